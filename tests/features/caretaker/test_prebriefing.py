import logging

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.setup import async_setup_component

from custom_components.keepsake.features.caretaker.setup import Caretaker
from custom_components.keepsake.runtime.build import plug_in
from custom_components.keepsake.runtime.hooks import Hooks
from tests.scripted.telegram import ALEX
from tests.scripted.waiting import until

DOOR = "binary_sensor.front_door"
OPEN = "Front door has been open since 10:00."


async def test_a_dry_run_sends_nothing_and_uses_nothing_up(home):
    await home.start()
    await home.watch(DOOR, "on", "door")
    home.skip(hours=1)
    result = await home.check(send=False)
    wanted = {
        "key": f"left_open:{DOOR}",
        "kind": "left_open",
        "severity": "warning",
        "text": OPEN,
        "entity_id": DOOR,
    }
    assert result["findings"][0].items() >= wanted.items()
    assert (result["message"], result["sent"], home.notes) == (OPEN, False, [])
    assert (await home.check())["sent"]


async def test_a_limit_on_a_warm_freezer_neither_repeats_nor_loses_the_alert(home):
    await home.start()
    for name in ("a", "b"):
        await home.watch(f"sensor.freezer_{name}", -2, "temperature", below=-30)
    assert (await home.check())["message"].count("too warm") == 2
    await home.watch("sensor.freezer_a", -2, above=-15)
    await home.watch("sensor.freezer_b", -2, above=0)
    assert await home.found() == ["Freezer a is at -2, above your limit of -15."]
    home.set("sensor.freezer_b", 1)
    await home.check()
    assert home.notes[1:] == ["Freezer b is at 1, above your limit of 0."]
    await home.watch("sensor.attic", 40, above=30, notify=True)
    assert "Attic is at 40, above your limit of 30." in await home.briefing()


async def test_a_model_words_the_alert(home, ollama):
    await home.start(ai_task=ollama.ai_task)
    await home.watch(DOOR, "on", "door")
    home.skip(hours=1)
    ollama.queue("Heads up: the front door has stood open since 10:00.")
    await home.check()
    assert home.notes == ["Heads up: the front door has stood open since 10:00."]
    assert ollama.requests[0].tools == []


@pytest.mark.parametrize(
    ("answer", "sent"), [({"now": [1]}, True), ({"now": []}, False), ([1], False)]
)
async def test_a_model_judges_a_borderline_case_once(home, ollama, answer, sent):
    await home.start(ai_task=ollama.ai_task)
    await home.keepsake.call(
        "remember", text="Keep the pump running", bank="goals", priority="P0"
    )
    pump = await home.watch("switch.pump", "on")
    # It has dropped out before, so it is no longer news by itself.
    for _ in range(2):
        home.set(pump, "on")
        await home.check(send=False)
        home.set(pump, "unavailable")
        home.skip(minutes=20)
        await home.check(send=False)
    ollama.queue(answer)
    assert (await home.check())["sent"] is sent
    asked = len(ollama.requests)
    await home.check()
    assert asked == len(ollama.requests) == 1 + sent


async def test_the_daily_cap_leaves_the_template(home, ollama):
    await home.start({"models": {"daily_calls": 0}}, ai_task=ollama.ai_task)
    await home.watch("sensor.attic", 40, above=30)
    assert (await home.check())["message"] == "Attic is at 40, above your limit of 30."
    assert ollama.requests == []


async def test_quiet_hours_hold_an_automations_check_but_not_a_persons(home, sam):
    await home.start()
    await home.watch("sensor.attic", 40, above=30)
    home.skip(hours=13)
    assert not (await home.check())["sent"]
    assert (await home.check(sam))["sent"]


async def test_a_residents_restriction_keeps_it_for_the_briefing(home):
    home.keepsake.write(
        "users.json", {"sam": {"restrictions": ["No front door alerts"]}}
    )
    await home.start()
    await home.watch(DOOR, "on", "door")
    home.skip(hours=1)
    assert not (await home.check())["sent"]
    assert OPEN in await home.briefing()


async def test_many_findings_are_one_message(home):
    await home.start()
    for n in range(8):
        await home.watch(f"sensor.room_{n}", 40, above=30)
    await home.check()
    await home.check()
    [note] = home.notes
    assert (note.count("above your limit"), "And 3 more" in note) == (5, True)


async def test_an_alert_lost_to_an_outage_and_a_restart_is_sent_after_all(
    home, telegram
):
    await home.start(notify=[telegram.notify[ALEX]])
    await home.watch("sensor.attic", 40, above=30)
    telegram.fail_next(1)
    await home.check()
    await home.keepsake.reload()
    await home.check()
    assert telegram.texts() == ["Attic is at 40, above your limit of 30."]


async def test_the_pause_switch_stops_the_schedule_and_outlasts_a_restart(home, hass):
    await home.start({})
    await home.watch(DOOR, "on", "door")
    switch = {"entity_id": "switch.keepsake_pause"}
    await hass.services.async_call("switch", "turn_on", switch, blocking=True)
    await home.keepsake.reload()
    for hours in (1, 10, 11):
        await home.wait(hours=hours)
    assert (hass.states.get("switch.keepsake_pause").state, home.notes) == ("on", [])
    await hass.services.async_call("switch", "turn_off", switch, blocking=True)
    await home.wait(hours=1)
    await until(lambda: home.notes, "the next check")
    assert home.notes == ["Front door has been open since 10:00 yesterday."]


async def test_start_up_raises_no_alarms_but_a_lasting_outage_is_one_finding(
    home, hass
):
    lights = [home.register(f"light.lamp_{n}", "hue", f"Lamp {n}") for n in range(40)]
    home.keepsake.write("monitored_entities.json", {"entities": lights})
    hass.set_state(CoreState.starting)
    await home.start()
    for light in lights:
        home.set(light, "unavailable")
    for _ in range(200):
        logging.getLogger("homeassistant.components.hue").error("Not ready")
    home.skip(minutes=20)
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await hass.async_block_till_done()
    home.skip(minutes=5)
    assert (await home.check())["message"] is None
    home.skip(minutes=15)
    assert (await home.check())["message"] == (
        "Hue seems to be down: Lamp 0, Lamp 1, Lamp 2 and 37 more are unavailable."
    )


async def test_the_battery_of_a_watched_device_counts_without_being_listed(home):
    await home.start()
    for device, entity_id in (
        ("Latch", "lock.back"),
        ("Robot", "vacuum.robot"),
        ("Other", None),
    ):
        home.set(
            home.register(f"sensor.{device.lower()}_battery", device=device),
            15,
            "battery",
        )
        if entity_id:
            await home.watch(home.register(entity_id, device=device), "locked")
    assert (await home.check())["message"] == "Low battery: Latch battery is at 15%."
    assert len(await home.found()) == 1


async def test_errors_are_grouped_cleaned_and_matched_with_experience(home, ollama):
    await home.start(ai_task=ollama.ai_task)
    for problem, solution in (
        ("The printer failed to connect", "Buy ink"),
        ("Reolink stream drops", "Reboot the recorder"),
    ):
        await home.keepsake.call(
            "remember", text=problem, bank="experience", solution=solution
        )
    logger = logging.getLogger("homeassistant.components.reolink.host")
    for n in range(3):
        logger.error("Stream %s failed at rtsp://sam:swordfish@cam.example", n)
    logger.warning("Only a warning")
    assert await home.found() == [
        (
            "New error from Reolink, 3 times: Stream 0 failed at "
            "rtsp://sam:[redacted]@cam.example What helped before: Reboot the recorder"
        )
    ]
    assert "Reboot the recorder" in await home.briefing()
    await home.briefing()
    entries = (await home.keepsake.read("daily/monday.json"))["entries"]
    assert [entry["kind"] for entry in entries] == ["error"]
    assert home.keepsake.files_with("swordfish") == []
    assert not any("swordfish" in request.text for request in ollama.requests)

    home.skip(hours=30)
    await home.keepsake.reload()
    assert await home.found() == []
    logger.error("Stream 9 failed at rtsp://cam.example")
    assert (await home.found())[0].startswith("Recurring error from Reolink")


async def test_our_own_errors_say_what_keepsake_was_doing(home):
    await home.start()

    async def broken(day, audience, words):
        raise KeyError("oops")

    plug_in(home.keepsake.runtime, Hooks(briefing=[broken]))
    await home.briefing()
    assert (await home.check())["message"].startswith(
        "Keepsake itself failed while writing the briefing, once:"
    )


async def test_our_automations_are_told_from_the_households(home, hass):
    steps = {
        "triggers": {"trigger": "event", "event_type": "go"},
        "actions": {"action": "notify.gone"},
    }
    config = [
        {"id": "keepsake_1", "alias": "Porch", **steps},
        {"id": "7", "alias": "Theirs", **steps},
    ]
    assert await async_setup_component(hass, "automation", {"automation": config})
    await home.start()
    hass.bus.async_fire("go")
    await hass.async_block_till_done()
    result = await home.check()
    assert result["message"].startswith(
        "The automation “Porch”, which Keepsake made, failed once"
    )
    assert "notify.gone" in result["message"]
    assert {f["kind"] for f in result["findings"] if "Theirs" in f["text"]} == {"error"}


async def test_the_briefing_has_the_days_findings_health_and_updates_once(home):
    await home.start()
    await home.watch(DOOR, "on", "door")
    await home.watch("sensor.remote", 15, "battery")
    home.set("update.router", "on", latest_version="2.1")
    home.set("update.skipped", "off", latest_version="9")
    await home.wait(hours=1)
    assert (await home.check())["message"] == OPEN
    home.set(DOOR, "off")
    await home.wait(minutes=1)

    first = await home.briefing()
    for line in (
        "Low battery: Remote is at 15%.",
        "Front door (left open): back to normal by 11:01.",
        "Router can be updated to 2.1.",
    ):
        assert first.count(line) == 1
    assert OPEN not in first

    home.skip(days=1)
    second = await home.briefing()
    assert "Still open: Remote (low batteries)." in second
    assert [
        w for w in ("15%", "Router", "entities") if w in first and w in second
    ] == []
    for name in ("router", "lamp", "plug"):
        home.set(f"update.{name}", "on", latest_version="2.2")
    assert "Ready to install: Lamp, Plug and Router." in await home.briefing()


async def test_a_time_limit_on_being_shut_is_none_on_being_open(home):
    await home.start()
    await home.watch(DOOR, "on", "door", events=["off"], **{"for": 60})
    home.skip(minutes=5)
    assert await home.found() == []


async def test_a_storm_of_different_errors_does_not_bury_our_own(home):
    await home.start()
    for n in range(100):
        logging.getLogger(f"noisy_{n}").error("Failed")
    logging.getLogger("custom_components.keepsake").error("Failed")
    findings = (await home.check())["findings"]
    assert (len(findings), findings[0]["kind"]) == (30, "own_error")


async def test_an_open_finding_is_back_right_after_a_reload(home, hass):
    await home.start()
    await home.watch("sensor.attic", 40, above=30)
    await home.check()
    await home.keepsake.reload()

    await until(
        home.keepsake.runtime.features[Caretaker].open_findings.open_cases,
        "the finding",
    )
    await hass.async_block_till_done()
    assert hass.states.get("sensor.keepsake_health").state == "attention"
