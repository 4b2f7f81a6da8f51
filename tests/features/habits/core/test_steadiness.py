import pytest

from custom_components.keepsake.features.habits.core.automation import automation_for
from custom_components.keepsake.features.habits.core.day_file import read_day, write_day
from custom_components.keepsake.features.habits.core.wording import Thing, describe
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.storage.shape import Fields
from tests.features.habits.core.homes import Home


def after_the_door(entity_id, state, delay):
    home = Home(days=28)
    for day in home.days:
        for hours in ((7, 11), (12, 17), (19, 23)):
            minute = home.random.uniform(*hours) * 60
            home.do(day, minute, "binary_sensor.door")
            home.do(day, minute + home.random.uniform(*delay) / 60, entity_id, state)
    return [habit.act.entity_id for habit, _ in home.habits()]


@pytest.mark.parametrize(
    ("entity_id", "state", "delay", "is_habit"),
    [
        ("light.hall", "on", (5, 50), True),
        ("binary_sensor.motion", "on", (5, 50), False),
        ("binary_sensor.motion", "off", (89, 91), False),
        ("light.hall", "on", (1, 2), False),
        ("light.hall", "off", (90, 91), False),
    ],
)
def test_only_a_hand_on_a_device_ends_a_sequence(entity_id, state, delay, is_habit):
    assert after_the_door(entity_id, state, delay) == [entity_id] * is_habit


def test_sensors_schedules_and_timers_have_no_habits():
    home = Home()
    home.keep("binary_sensor.bed", 1380)
    home.keep("fan.shower", 420)
    home.keep("fan.shower", 460, state="off")
    for day in home.days:
        home.do(day, 1080 + home.random.uniform(0, 0.5), "switch.aquarium")

    [(habit, _)] = home.habits()

    assert (habit.act.entity_id, habit.act.state) == ("fan.shower", "on")


@pytest.mark.parametrize(("days", "found"), [(10, 0), (16, 0), (21, 1)])
def test_a_time_has_to_last_into_a_third_week(days, found):
    home = Home(days=days)
    home.keep("light.porch", 1200)

    assert len(home.habits()) == found


def at_nine(entity_id, state, levels):
    home = Home(days=21)
    for day in home.days:
        home.do(day, 1258 + day % 5, entity_id, state, levels[day % len(levels)])
    return home


@pytest.mark.parametrize(
    ("entity_id", "state", "levels", "said", "data"),
    [
        ("light.a", "on", [40, 42, 40], "goes on at 40%", [{"brightness_pct": 40}]),
        ("light.a", "on", [20, 60, 100], "goes on", [None]),
        ("light.a", "adjusted", [15], "is set to 15%", [{"brightness_pct": 15}]),
        (
            "climate.a",
            "heat",
            [20.5],
            "is set to heat at 20.5 °C",
            [{"hvac_mode": "heat"}, {"temperature": 20.5}],
        ),
        ("climate.a", "adjusted", [17], "is set to 17 °C", [{"temperature": 17}]),
    ],
)
def test_a_steady_level_is_said_and_proposed(entity_id, state, levels, said, data):
    [(habit, _)] = at_nine(entity_id, state, levels).habits()

    things = {entity_id: Thing("Den", unit="°C")}
    text = describe(habit, things, load_words("en"))
    config = automation_for(habit, text)
    assert text == f"Den {said} around 21:00 each day"
    assert [step.get("data") for step in config["actions"]] == data
    only_if_on = (entity_id, state) == ("light.a", "adjusted")
    assert bool(config["conditions"]) == only_if_on


def test_adjusting_to_anything_is_no_habit():
    assert at_nine("climate.a", "adjusted", [17, 19, 22]).habits() == []


def test_levels_are_stored_and_dropped_when_their_times_were_edited():
    day = at_nine("light.a", "on", [40]).record()[0]
    stored = write_day(day)
    assert read_day(day.date, Fields(stored)).levels == day.levels != {}

    stored["done"]["light.a"]["on"] += " 23:00:00"
    assert read_day(day.date, Fields(stored)).levels == {}
