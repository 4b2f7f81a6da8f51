import pytest

from tests.scripted.telegram import ALEX

FREEZER = "sensor.freezer_temperature"
UNITS = [("°C", lambda c: c), ("°F", lambda c: round(c * 1.8 + 32, 1))]


async def thermometer(home, entity_id, value, unit="°C", **attributes):
    home.set(entity_id, value, "temperature", unit_of_measurement=unit, **attributes)
    await home.watch(entity_id, value)
    await home.check()


@pytest.mark.parametrize(("unit", "scale"), UNITS)
async def test_a_freezer_failing_at_night_is_told_once_within_half_an_hour(
    home, unit, scale
):
    await home.start()
    await thermometer(home, FREEZER, scale(-18), unit)
    home.skip(hours=15)
    for value, minutes in ((2, 1), (-18, 60), (-6, 20), (-10, 15), (-18, 120)):
        home.set(FREEZER, scale(value))
        await home.wait(minutes=minutes)
    assert home.notes == []
    home.set(FREEZER, scale(-2))
    await home.wait(minutes=29)
    await home.wait(minutes=40)
    await home.wait(hours=5)
    await home.check()
    assert home.notes == [f"Freezer temperature is too warm, at {scale(-2)} {unit}."]


async def test_the_households_own_limit_on_a_fridge_holds_at_night(home):
    await home.start()
    await home.watch("sensor.fridge", 4, "temperature", above=6)
    home.skip(hours=14)
    home.set("sensor.fridge", 7)
    await home.wait(minutes=5)
    assert home.notes == []
    await home.wait(minutes=24)
    assert home.notes == ["Fridge is at 7, above your limit of 6."]


async def test_a_garage_left_open_at_night_is_told_and_an_inside_door_is_not(home):
    await home.start()
    await home.watch("cover.big_door", "closed", "garage")
    await home.watch("binary_sensor.bedroom_door", "on", "door")
    home.skip(hours=13)
    home.set("cover.big_door", "open")
    await home.wait(minutes=10)
    assert home.notes == []
    for minutes in (10, 8 * 60, 90):
        await home.wait(minutes=minutes)
        await home.check()
    assert home.notes == ["Big door has been open since 23:00."]


async def test_a_door_that_is_open_every_night_stops_waking_people(home):
    await home.start()
    door = await home.watch("binary_sensor.balcony_door", "off", "door")
    home.skip(hours=13)
    for _ in range(6):
        home.set(door, "on")
        await home.wait(hours=1)
        home.set(door, "off")
        await home.wait(hours=23)
    assert len(home.notes) == 3


@pytest.mark.parametrize(("unit", "scale"), UNITS)
async def test_cold_pipes_are_told_and_a_cold_garden_or_fridge_is_not(
    home, unit, scale
):
    await home.start()
    await home.keepsake.call("remember", text="The stopcock is behind the dryer")
    places = ("basement", "garden", "kitchen_fridge", "probe_3")
    for place in places:
        await thermometer(home, f"sensor.{place}", scale(7), unit)
    home.skip(hours=16)
    for place in places:
        home.set(f"sensor.{place}", scale(2))
    await home.wait(minutes=11)
    [note] = home.notes
    assert note.splitlines() == [
        f"Basement is at {scale(2)} {unit}. Pipes there could freeze.",
        "You told me: The stopcock is behind the dryer",
    ]


async def test_the_pause_switch_and_a_mute_hold_it_back(home):
    await home.start()
    door = await home.watch("binary_sensor.front_door", "on", "door")
    await home.keepsake.runtime.home.scheduler.async_pause(True)
    await home.wait(hours=13)
    await home.keepsake.say("stop telling me about the front door")
    await home.keepsake.runtime.home.scheduler.async_pause(False)
    await home.wait(minutes=1)
    assert (home.notes, home.hass.states.get(door).state) == ([], "on")


@pytest.mark.parametrize(
    "text",
    [
        "The stopcock is under the stairs",
        "Main shut-off valve: garage, left wall",
        "To turn the water off, pull the blue lever in the cellar",
        "O registro da água fica atrás do tanque",
        "水的总阀在厨房水槽下面",
    ],
)
async def test_a_leak_comes_with_where_to_stop_the_water(home, sam, text):
    await home.start()
    for other in (text, "The main gas shut-off valve is outside", "Tom likes water"):
        await home.keepsake.call("remember", text=other)
    await home.keepsake.call(
        "remember", sam, text="My cash is behind the stop tap", person=sam.person
    )
    home.set("binary_sensor.sink", "on", "moisture")
    await home.hass.async_block_till_done()
    assert home.notes == [f"🚨 Water leak detected: Sink.\nYou told me: {text}"]


async def test_a_forgotten_memory_leaves_the_alert_that_is_waiting(home, telegram):
    await home.start(notify=[telegram.notify[ALEX]])
    fact = await home.keepsake.call("remember", text="The stopcock is in the pantry")
    telegram.fail_next(1)
    home.set("binary_sensor.sink", "on", "moisture")
    await home.keepsake.settle()
    assert "journal/outbox.json" in home.keepsake.files_with("pantry")
    await home.keepsake.call("forget", id=fact["id"])
    await home.keepsake.settle()
    assert home.keepsake.files_with("pantry") == []
    await home.wait(minutes=1)
    await telegram.wait_for_sent(1)
    assert telegram.texts() == ["🚨 Water leak detected: Sink."]
