"""The changes chosen with `monitor_entity`."""

import asyncio

import pytest
from homeassistant.setup import async_setup_component

from tests.scripted.telegram import ALEX

DOOR = "binary_sensor.door_01"
FREEZER = "sensor.t_02"
ATTRIBUTES = {
    DOOR: {"friendly_name": "Front door", "device_class": "door"},
    FREEZER: {"friendly_name": "Freezer", "unit_of_measurement": "°C"},
}


@pytest.fixture
async def change(hass, keepsake, clock):
    """Set states one after another, some minutes apart."""
    assert await async_setup_component(hass, "binary_sensor", {})
    hass.states.async_set(DOOR, "off", ATTRIBUTES[DOOR])
    hass.states.async_set(FREEZER, "-20", ATTRIBUTES[FREEZER])

    async def change(entity_id, *states, seconds=180):
        for state in states:
            hass.states.async_set(entity_id, state, ATTRIBUTES[entity_id])
            await hass.async_block_till_done()
            await clock.advance(seconds=seconds)

    return change


async def logged(keepsake):
    entries = (await keepsake.read("daily/monday.json"))["entries"]
    return [entry["text"] for entry in entries if entry["source"] == "monitor"]


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        (None, ["Front door: Open", "Front door: Closed"]),
        (["on"], ["Front door: Open"]),
        (True, ["Front door: Open"]),
        ("closed", ["Front door: Closed"]),
        (["unavailable"], ["Front door: unavailable"]),
    ],
)
async def test_chosen_changes_are_logged_by_name(keepsake, change, events, expected):
    await keepsake.start()
    chosen = {} if events is None else {"events": events}
    await keepsake.call("monitor_entity", entity_id=DOOR, **chosen)

    await change(DOOR, "on", "unavailable", "on", "off")

    assert await logged(keepsake) == expected


async def test_a_change_shows_in_the_file_at_once(keepsake, change):
    await keepsake.start()
    await keepsake.call("monitor_entity", entity_id=DOOR)

    await change(DOOR, "on", seconds=2)

    assert "Front door: Open" in (keepsake.folder / "daily/monday.json").read_text()


async def test_a_threshold_is_logged_when_crossed_for_long_enough(keepsake, change):
    await keepsake.start()
    result = await keepsake.call(
        "monitor_entity", entity_id=FREEZER, above=-15, below=-30, **{"for": "00:05:00"}
    )

    await change(FREEZER, "-14", "-16", "-13", "-12", "-11", "-10", "-31", "-32")

    assert await logged(keepsake) == ["Freezer: -12 °C", "Freezer: -32 °C"]
    assert result["entities"][0].items() >= {"above": -15, "for": "00:05:00"}.items()


async def test_readings_are_not_logged_one_by_one(keepsake, change):
    await keepsake.start()
    await keepsake.call("monitor_entity", entity_id=FREEZER)
    await change(FREEZER, "-19", "-18")
    assert await logged(keepsake) == []


async def test_flapping_collapses_into_one_entry(keepsake, change):
    await keepsake.start()
    await keepsake.call("monitor_entity", entity_id=DOOR)

    await change(DOOR, *["on", "off"] * 10, seconds=5)
    message = (await keepsake.call("briefing", send=False))["message"]

    assert await logged(keepsake) == [
        "Front door changed 20 times in a row, last to Closed"
    ]
    assert "Front door: 20 changes, last to Closed at 12:01" in message


async def test_stopping_drops_a_change_that_was_being_timed(keepsake, change, clock):
    await keepsake.start()
    await keepsake.call("monitor_entity", entity_id=DOOR, events="on", **{"for": 600})
    await change(DOOR, "on")

    await keepsake.call("monitor_entity", entity_id=DOOR, monitor=False)
    await clock.advance(minutes=20)

    assert await logged(keepsake) == []


async def test_a_hand_edit_needs_no_reload(keepsake, change, clock):
    await keepsake.start()
    events = [
        {"trigger_type": "state", "from": "on", "to": "off", "for": {"seconds": 30}}
    ]
    keepsake.write(
        "monitored_entities.json", {"entities": [{"entity_id": DOOR, "events": events}]}
    )
    await clock.advance(seconds=11)

    await change(DOOR, "on", "off")

    assert await logged(keepsake) == ["Front door: Closed"]


async def test_notify_tells_at_once_at_night_but_not_without_end(
    keepsake, change, clock, add_telegram_bot
):
    # Under this test's frozen clock, a polling bot hangs at unload.
    telegram = await add_telegram_bot(platform="broadcast")
    clock.set("2026-03-02 03:00")
    await keepsake.start(notify=[telegram.notify[ALEX]])
    await keepsake.call("monitor_entity", entity_id=DOOR, events="on", notify=True)

    await change(DOOR, *["on", "off"] * 12, seconds=1)

    assert telegram.texts(ALEX) == ["Front door: Open"] * 10


async def test_a_burst_that_opens_the_day_is_one_entry_too(hass, keepsake, change):
    await keepsake.start()
    await keepsake.call("monitor_entity", entity_id=DOOR)
    for state in ["on", "off"] * 50:
        hass.states.async_set(DOOR, state, ATTRIBUTES[DOOR])
    await asyncio.sleep(0)
    await keepsake.call("briefing", send=False)

    assert len(await logged(keepsake)) == 1
