import json

from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import get_system_health_info
from pytest_homeassistant_custom_component.components.diagnostics import (
    get_diagnostics_for_config_entry,
)

from custom_components.keepsake.const import DOMAIN


async def test_the_event_entity_reports_findings_and_briefings(home, hass):
    await home.start()
    await home.watch("sensor.attic", 40, above=30)
    fact = await home.keepsake.call("remember", text="The spare key is in the shed")
    await home.check()
    found = hass.states.get("event.keepsake_report")
    assert (
        found.attributes.items()
        >= {
            "event_type": "finding",
            "kind": "threshold",
            "entity": "sensor.attic",
        }.items()
    )
    home.skip(minutes=1)
    await home.check()
    assert hass.states.get("event.keepsake_report") == found

    message = await home.briefing()
    assert hass.states.get("event.keepsake_report").attributes["message"] == message
    await home.keepsake.call("forget", id=fact["id"])
    assert "shed" not in str(hass.states.get("event.keepsake_report").attributes)


async def test_the_sensors_follow(home, hass, ollama):
    async def values():
        await home.keepsake.settle()
        keys = ("health", "last_briefing", "memory_count", "model_calls_today")
        return [hass.states.get(f"sensor.keepsake_{key}").state for key in keys]

    await home.start(ai_task=ollama.ai_task)
    assert await values() == ["not_checked", "unknown", "0", "0"]
    await home.keepsake.call("remember", text="The spare key is in the shed")
    await home.watch("sensor.remote", 15, "battery")
    await home.briefing()
    assert await values() == ["attention", "2026-03-16T17:00:00+00:00", "1", "1"]
    home.set("sensor.remote", 100)
    await home.wait(hours=14)
    assert (await values())[::3] == ["ok", "0"]
    await home.keepsake.say("What is muted?")
    await home.keepsake.settle()
    assert float(hass.states.get("sensor.keepsake_without_model").state) == 100


async def test_diagnostics_hold_no_private_text(hass, keepsake, hass_client, alex):
    options = {
        "people": {"links": [{"person": alex.person, "telegram_id": "424242"}]},
        "search": {"encoder": "off", "embeddings_key": "swordfish"},
    }
    hass.states.async_set("binary_sensor.nursery", "on", {"device_class": "smoke"})
    await keepsake.start(options)
    await keepsake.call("remember", text="The spare key is in the shed")
    report = await get_diagnostics_for_config_entry(hass, hass_client, keepsake.entry)
    assert (report["memories"]["facts"], report["findings"]) == (1, {"safety": 1})
    text = json.dumps(report).lower()
    assert [
        w for w in ("shed", "alex", "424242", "swordfish", "nursery") if w in text
    ] == []


async def test_system_health_says_whether_it_runs(hass, keepsake):
    assert await async_setup_component(hass, "system_health", {})
    await keepsake.start()
    info = await get_system_health_info(hass, DOMAIN)
    assert (info["loaded"], info["paused"], info["open_findings"]) == (True, False, 0)
    await keepsake.stop()
    assert await get_system_health_info(hass, DOMAIN) == {"loaded": False}
