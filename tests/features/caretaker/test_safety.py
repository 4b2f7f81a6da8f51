import pytest
from homeassistant.core import CoreState

from tests.scripted.ollama import Held
from tests.scripted.telegram import ALEX

SMOKE = "binary_sensor.kitchen"


@pytest.mark.parametrize(
    ("entity_id", "device_class", "state", "text"),
    [
        (SMOKE, "smoke", "on", "Smoke detected: Kitchen."),
        (SMOKE, "gas", "on", "Gas detected: Kitchen."),
        (SMOKE, "carbon_monoxide", "on", "Carbon monoxide detected: Kitchen."),
        (SMOKE, "moisture", "on", "Water leak detected: Kitchen."),
        (
            "alarm_control_panel.house",
            None,
            "triggered",
            "The alarm has been triggered: House.",
        ),
    ],
)
async def test_danger_goes_out_at_night_with_nothing_configured(
    home, hass, entity_id, device_class, state, text
):
    await home.start()
    home.skip(hours=17)
    home.set(entity_id, "off", device_class)
    home.set(entity_id, state)
    home.set(entity_id, "off")
    await hass.async_block_till_done()
    assert home.notes == [f"🚨 {text}"]


async def test_no_model_mute_or_pause_holds_it_back(home, hass, ollama, telegram):
    ollama.default = Held("never")
    home.keepsake.write("mutes.json", {"mutes": [{"subjects": SMOKE}]})
    await home.start(ai_task=ollama.ai_task, notify=[telegram.notify[ALEX]])
    await home.watch(SMOKE, "off", "smoke", notify=True)
    assert "can't be muted" in await home.keepsake.say(
        "stop telling me about the kitchen"
    )
    await home.keepsake.runtime.home.scheduler.async_pause(True)
    home.set(SMOKE, "on")
    await telegram.wait_for_sent(1)
    await hass.async_block_till_done()
    [message] = telegram.sent
    assert (list(message.buttons), ollama.requests) == (["Got it"], [])
    assert hass.states.get("sensor.keepsake_health").state == "critical"


async def test_it_is_said_once_through_a_restart_and_again_for_a_new_fire(home, hass):
    await home.start()
    await home.watch(SMOKE, "off", "smoke", notify=True, events=["on"])
    home.set(SMOKE, "on")
    await hass.async_block_till_done()
    await home.keepsake.stop()
    hass.states.async_remove(SMOKE)
    hass.set_state(CoreState.not_running)
    await hass.config_entries.async_setup(home.keepsake.entry.entry_id)
    await hass.async_block_till_done()
    for state in ("unavailable", "on"):
        home.set(SMOKE, state, "smoke")
    await hass.async_block_till_done()
    assert len(home.notes) == 1
    for state in ("off", "on"):
        home.set(SMOKE, state)
    await hass.async_block_till_done()
    assert len(home.notes) == 2


async def test_an_alarm_that_is_on_at_the_start_is_new_only_after_a_long_gap(
    home, hass
):
    home.set(SMOKE, "on", "smoke")
    await home.start()
    assert hass.states.get("event.keepsake_report").attributes["kind"] == "safety"
    home.skip(hours=5)
    await home.keepsake.reload()
    assert len(home.notes) == 1
    await home.keepsake.stop()
    home.skip(hours=5)
    await home.keepsake.reload()
    assert len(home.notes) == 2


async def test_only_monitor_false_switches_a_detector_off(home, hass):
    await home.start()
    await home.watch(SMOKE, "off", "smoke", monitor=False)
    home.set(SMOKE, "on")
    assert (await home.found(), home.notes) == ([], [])


async def test_a_flapping_detector_floods_neither_the_chat_nor_the_log(home, hass):
    await home.start()
    for state in ("off", "on") * 30:
        home.set(SMOKE, state, "moisture")
        await hass.async_block_till_done()
    entries = (await home.keepsake.read("daily/monday.json"))["entries"]
    assert (len(home.notes), len(entries)) == (3, 3)
    await home.wait(minutes=15)
    assert len(home.notes) == 4
