import logging

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.setup import async_setup_component

from custom_components.keepsake.features.caretaker.core.log_masking import mask_personal

GONE = {"action": "notify.mobile_app_old_phone", "data": {"message": "Hello"}}
TRUE = "{{ true }}"


@pytest.mark.parametrize("step", [GONE, {"action": "script.tell"}])
async def test_a_failed_run_is_one_finding_with_its_cause(home, hass, step):
    choose = {"choose": [{"conditions": TRUE, "sequence": [step]}]}
    automation = {
        "alias": "Tell everybody when the washing machine has finished its cycle",
        "triggers": {"trigger": "event", "event_type": "go"},
        "actions": [{"if": TRUE, "then": [choose]}],
    }
    scripts = {"script": {"tell": {"sequence": [GONE]}}}
    assert await async_setup_component(hass, "script", scripts)
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await home.start()
    for times in ("once", "2 times"):
        hass.bus.async_fire("go")
        await hass.async_block_till_done()
        assert await home.found() == [
            (
                f"The automation “{automation['alias']}” failed {times}: "
                "Action notify.mobile_app_old_phone not found"
            )
        ]


async def test_a_mistake_in_an_actions_form_is_no_finding(
    hass, keepsake, hass_ws_client, caplog
):
    await keepsake.start()
    client = await hass_ws_client(hass)
    for data in ({"entity_id": "light.none"}, {"above": "high"}):
        step = {"action": "keepsake.monitor_entity", "data": data}
        await client.send_json_auto_id({"type": "execute_script", "sequence": [step]})
        assert not (await client.receive_json())["success"]
    assert sum(record.levelname == "ERROR" for record in caplog.records) >= 2
    assert (await keepsake.call("prebriefing"))["findings"] == []


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("get?lat=52.37&lon=-4.9&units=si", "get?#&#&units=si"),
        ("{'latitude': 52.3731, 'longitude': 4.8922}", "{'#, '#}"),
        ("/points/38.88,-77.03 failed", "/points/# failed"),
        ("No station near 52.373169 today", "No station near # today"),
        ("Login for sam.b+ha@example.co.uk.", "Login for #."),
        ("user=sam%40example.org", "user=#"),
        ("from 203.0.113.9:8123 and 81.2.69.160.", "from #:8123 and #."),
        ("host [2001:db8::8a2e:370:7334]:443", "host [#]:443"),
        ("A4:C1:38:0B:5E:77, a4-c1-38-0b-5e-77 or a4c1380b5e77", "#, # or #"),
        ("192.168.1.20 took 10.00312 seconds at 12:30:05 on 2026.10.4", None),
    ],
)
def test_what_tells_who_or_where_is_masked(text, masked):
    assert mask_personal(text).replace("[redacted]", "#") == (masked or text)


async def test_a_briefing_names_what_can_be_put_right_and_counts_the_rest(home):
    await home.start()
    await home.watch("sensor.remote", 15, "battery")
    for n in range(6):
        for name, message in (
            ("met", "Error fetching met data: Cannot connect to host"),
            ("tv", "Timeout fetching tv data"),
            ("hub", "Unexpected reply 0x1f"),
        ):
            logging.getLogger(f"homeassistant.components.{name}{n}").error(message)
    logging.getLogger("homeassistant.components.ring").error(
        "Authentication failed while fetching ring data: sam@example.org"
    )
    briefing = await home.briefing()
    places = [briefing.index(t) for t in ("Low battery", "from Ring", "18 other err")]
    assert (places, briefing.count("New error")) == (sorted(places), 1)
    assert "sam@" not in briefing
    assert home.keepsake.files_with("sam@example") == []


async def test_nothing_is_well_before_a_check_and_a_restart_keeps_findings(home, hass):
    def health():
        return hass.states.get("sensor.keepsake_health").state

    await home.start({})
    assert health() == "not_checked"
    await home.wait(minutes=1)
    await home.wait(minutes=1)
    assert health() == "ok"
    await home.watch("sensor.attic", 40, above=30)
    await home.check()
    await home.keepsake.stop()
    hass.states.async_remove("sensor.attic")
    hass.set_state(CoreState.not_running)
    await hass.config_entries.async_setup(home.keepsake.entry.entry_id)
    await hass.async_block_till_done()
    assert health() == "attention"
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await home.wait(minutes=3)
    assert health() == "attention"
    home.set("sensor.attic", 20)
    await home.wait(minutes=20)
    await home.check()
    assert (health(), len(home.notes)) == ("ok", 1)
