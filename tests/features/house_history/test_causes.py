"""Why something changed, with real automations, scripts and scenes."""

import pytest
from homeassistant.components.logbook.helpers import async_determine_event_types
from homeassistant.components.logbook.processor import EventProcessor
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

LAMP = "input_boolean.lamp"
TURN_ON = {"action": "input_boolean.turn_on", "target": {"entity_id": LAMP}}
MOTION = {"trigger": "state", "entity_id": "binary_sensor.hall", "to": "on"}


@pytest.fixture
async def lamp(past):
    hass = past.hass
    config = {
        "binary_sensor": [],
        "input_boolean": {"lamp": {"name": "Hall light"}},
        "script": {"glow": {"alias": "Glow", "sequence": [TURN_ON]}},
        "scene": [{"name": "Cosy", "entities": {LAMP: "on"}}],
    }
    for domain in config:
        assert await async_setup_component(hass, domain, config)
    past.expose(LAMP)
    past.add("binary_sensor.hall", "Hall motion", "off", device_class="motion")
    past.at("03 20:00")
    return past


async def automate(past, trigger, action=TURN_ON, alias="Night light"):
    automation = {"id": "a", "alias": alias, "triggers": [trigger], "actions": [action]}
    assert await async_setup_component(
        past.hass, "automation", {"automation": [automation]}
    )


async def call(past, action, entity_id, context):
    await past.hass.services.async_call(
        *action.split("."), {"entity_id": entity_id}, blocking=True, context=context
    )


async def why(past, by=None):
    """Return the cause, on which the sentence and the action have to agree."""
    await past.hass.async_block_till_done()
    await past.start("03 21:30")
    (change,) = (await past.history(by, entity_id=LAMP))["changes"]
    answer = await past.ask("Why did the hall light come on?", by)
    assert answer.endswith(f"The cause was {change['cause']}.")
    return change["cause"]


async def test_an_automation_and_its_trigger_as_in_the_logbook(
    lamp, sam, recorder_mock
):
    hass = lamp.hass
    hass.config.components.add("frontend")
    assert await async_setup_component(hass, "logbook", {})
    await automate(lamp, MOTION, {"action": "script.glow"})
    lamp.set("03 21:00", "binary_sensor.hall", "on", sam.context)
    await hass.async_block_till_done()
    lamp.set("03 21:01", "binary_sensor.hall", "off")

    assert await why(lamp) == (
        "the automation “Night light”, with the script “Glow”, "
        "triggered by Hall motion changing to Detected"
    )
    logbook = EventProcessor(
        hass, async_determine_event_types(hass, [LAMP], None), [LAMP]
    )
    (line,) = await recorder_mock.async_add_executor_job(
        logbook.get_events,
        dt_util.as_utc(dt_util.start_of_local_day()),
        dt_util.utcnow(),
    )
    assert (line["state"], line["when"]) == ("on", "2026-03-03T20:00:00+00:00")
    assert "today at 9 pm" in await lamp.ask("When did the hall light come on?")


async def test_a_timed_automation_is_not_taken_for_a_wall_switch(lamp):
    await automate(lamp, {"trigger": "time", "at": "21:00:00"})
    await lamp.clock.reach("2026-03-03 21:00:01")
    await call(lamp, "automation.turn_off", "automation.night_light", Context())
    assert (
        await why(lamp) == "the automation “Night light”, triggered by the time of day"
    )


async def test_a_trigger_that_is_not_exposed_is_not_named(lamp):
    lamp.expose("binary_sensor.hall", False)
    await automate(lamp, MOTION)
    lamp.set("03 21:00", "binary_sensor.hall", "on")
    assert await why(lamp) == (
        "the automation “Night light”, "
        "triggered by something that isn't exposed to the assistant"
    )


@pytest.mark.parametrize("asker", ["alex", "sam"])
async def test_a_cause_tells_of_an_arrival_only_to_who_arrived(lamp, alex, sam, asker):
    lamp.set("03 20:10", sam.person, "not_home")
    arrival = {"trigger": "state", "entity_id": sam.person, "to": "home"}
    await automate(lamp, arrival, alias="Sam gets home")
    lamp.set("03 21:00", sam.person, "home")
    cause = await why(lamp, {"alex": alex, "sam": sam}[asker])
    assert ("Sam" in cause) == (asker == "sam")


@pytest.mark.parametrize(
    ("action", "entity_id", "cause"),
    [
        ("input_boolean.turn_on", LAMP, "Sam, through Home Assistant"),
        ("script.turn_on", "script.glow", "the script “Glow”, started by Sam"),
        ("scene.turn_on", "scene.cosy", "the scene “Cosy”, started by Sam"),
        (
            "automation.trigger",
            "automation.night_light",
            "the automation “Night light”, started by Sam",
        ),
    ],
)
async def test_a_person(lamp, sam, action, entity_id, cause):
    await automate(lamp, MOTION)
    await call(lamp, action, entity_id, sam.context)
    assert await why(lamp) == cause


async def test_a_command_with_no_user(lamp):
    await call(lamp, "input_boolean.turn_on", LAMP, Context())
    assert "voice request" in await why(lamp)


async def test_a_device_that_comes_back_after_a_power_cut(lamp):
    lamp.play(LAMP, "03 20:30 unavailable", "03 20:35 on")
    assert "came back online" in await why(lamp)


async def test_whoever_set_a_cover_moving_opened_it(past, sam):
    past.add("cover.garage", "Garage door", "closed", device_class="garage")
    past.set("03 20:00:00", "cover.garage", "opening", sam.context)
    past.set("03 20:00:20", "cover.garage", "open")
    await past.start("03 21:00")
    assert "The cause was Sam" in await past.ask("Who opened the garage?")
