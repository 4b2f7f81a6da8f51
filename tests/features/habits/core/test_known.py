from contextlib import suppress
from datetime import timedelta

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.errors import ShapeError
from custom_components.keepsake.features.habits.core.automation import automation_for
from custom_components.keepsake.features.habits.core.day_file import read_day, write_day
from custom_components.keepsake.features.habits.core.habit import (
    WEEKDAYS,
    Act,
    After,
    Clock,
    Condition,
    Evidence,
    Habit,
)
from custom_components.keepsake.features.habits.core.known import (
    KnownHabit,
    read_habit,
    review,
    write_habit,
)
from custom_components.keepsake.features.habits.core.wording import (
    Thing,
    describe,
    describe_evidence,
)
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.storage.shape import Fields
from tests.features.habits.core.homes import MONDAY, Home

EVIDENCE = Evidence(11, 13, MONDAY, MONDAY, ((0,) * 24,) * 7)
THINGS = {
    "light.hall": Thing("Hall {light}"),
    "binary_sensor.door": Thing("Front door", "door"),
    "climate.lounge": Thing("Heating"),
    "weather.home": Thing("Outside", unit="°C"),
}
BY_TIME = Habit(Act("light.hall", "off"), Clock(1320, 30, WEEKDAYS))
BY_DAYS = Habit(Act("climate.lounge", "dry"), Clock(485, 15, frozenset({1, 3})))
BY_DOOR = Habit(Act("light.hall", "on"), After(Act("binary_sensor.door", "on"), 120))
BY_COLD = Habit(
    Act("climate.lounge", "heat"),
    Clock(1140, 30, condition=Condition("weather.home", True, 14.5)),
)
ALL = (BY_TIME, BY_DAYS, BY_DOOR, BY_COLD)
JUNK = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


def week(number, known, *, until=99, minute=1200, **home_life):
    home = Home(days=7 * number, **home_life)
    home.keep("light.porch", minute, lambda day: day < until)
    return review(known, home.activity(), home.last)


def test_a_habit_keeps_its_name_while_its_time_drifts():
    [first] = week(3, [], minute=1190)
    [later] = week(4, [first], minute=1215)

    assert (later.id, later.first_found) == (first.id, first.first_found)
    assert later.habit != first.habit


def test_a_habit_that_stops_fades_and_then_goes():
    [kept] = week(4, [], until=28)
    [fading] = week(5, [kept], until=28)

    assert (kept.fading_since, fading.fading_since) == (None, MONDAY + timedelta(34))
    assert (fading.evidence.hits, fading.evidence.chances) == (28, 35)
    assert week(6, [fading], until=28)[0].fading_since == fading.fading_since
    assert week(8, [fading], until=28) == []
    assert week(6, [fading])[0].fading_since is None


def test_nothing_fades_during_a_long_holiday():
    known = week(4, [])

    assert week(8, known, away=range(28, 56)) == known


@pytest.mark.parametrize(
    ("habit", "text", "evidence"),
    [
        (BY_TIME, "Hall {light} goes off around 22:00 on weekdays", "weekdays"),
        (
            BY_DAYS,
            "Heating is set to dry around 08:05 on Tuesdays and Thursdays",
            "such days",
        ),
        (
            BY_DOOR,
            "Hall {light} goes on within 2 minutes after Front door opens",
            "times",
        ),
        (
            BY_COLD,
            "When Outside is below 14.5 °C, Heating is set to heat around 19:00 each day",  # noqa: E501
            "such days",
        ),
    ],
)
def test_a_habit_is_put_into_words(habit, text, evidence):
    words = load_words("en")

    assert describe(habit, THINGS, words) == text
    assert describe_evidence(habit, EVIDENCE, words) == f"11 of 13 {evidence}"


@pytest.mark.parametrize("language", ["pt-BR", "zh-Hans"])
def test_every_language_has_its_own_words(language):
    words, english = load_words(language), load_words("en")

    for habit in ALL:
        assert THINGS[habit.act.entity_id].name in describe(habit, THINGS, words)
        assert describe(habit, THINGS, words) != describe(habit, THINGS, english)
        assert " of " not in describe_evidence(habit, EVIDENCE, words)


def test_a_habit_becomes_an_automation():
    assert automation_for(BY_COLD, "Warm") == {
        "alias": "Warm",
        "triggers": [{"trigger": "time", "at": "19:00:00"}],
        "conditions": [
            {
                "condition": "numeric_state",
                "entity_id": "weather.home",
                "attribute": "temperature",
                "below": 14.5,
            }
        ],
        "actions": [
            {
                "action": "climate.set_hvac_mode",
                "target": {"entity_id": "climate.lounge"},
                "data": {"hvac_mode": "heat"},
            }
        ],
    }
    [weekdays] = automation_for(BY_TIME, "")["conditions"]
    assert weekdays["weekday"] == ["mon", "tue", "wed", "thu", "fri"]
    assert automation_for(BY_DOOR, "")["triggers"][0]["to"] == "on"


@pytest.mark.parametrize(
    "habit",
    [
        Habit(Act("lock.front", "unlocked"), BY_TIME.cue),
        Habit(Act("binary_sensor.door", "on"), BY_TIME.cue),
        Habit(BY_DOOR.act, After(BY_DOOR.cue.act, 600)),
    ],
)
def test_some_habits_are_left_to_people(habit):
    assert automation_for(habit, "") is None


@seed(7)
@settings(deadline=None, database=None)
@given(st.sampled_from(ALL), st.data(), JUNK)
def test_a_stored_habit_reads_back_or_names_what_is_wrong(habit, data, junk):
    known = KnownHabit("a", habit, EVIDENCE, MONDAY)
    stored = write_habit(known)
    assert read_habit(Fields(stored)) == known

    stored[data.draw(st.sampled_from(sorted(stored)))] = junk
    with suppress(ShapeError):
        read = read_habit(Fields(stored))
        assert read_habit(Fields(write_habit(read))) == read


@seed(7)
@settings(deadline=None, database=None)
@given(st.sampled_from(["done", "readings"]), JUNK)
def test_a_stored_day_reads_back_or_names_what_is_wrong(key, junk):
    home = Home(days=2)
    home.weather([None, 3.25])
    for day in home.record():
        stored = write_day(day)
        assert write_day(read_day(day.date, Fields(stored))) == stored

    stored[key] = {"light.hall": {"on": junk} if key == "done" else junk}
    with suppress(ShapeError):
        read = read_day(MONDAY, Fields(stored))
        assert all(0 <= s < 86_400 for times in read.acts.values() for s in times)
        assert all(len(values) == 48 for values in read.readings.values())
