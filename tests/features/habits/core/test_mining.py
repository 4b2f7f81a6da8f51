from datetime import timedelta

import pytest

from benchmarks.habits import measures
from benchmarks.habits.household import simulate
from custom_components.keepsake.features.habits.core.habit import (
    EVERY_DAY,
    WEEKDAYS,
    WEEKEND,
    Act,
    After,
    Habit,
    HabitKind,
)
from tests.features.habits.core.homes import Home


def test_a_weekday_habit_is_found_with_its_evidence():
    home = Home(days=21)
    home.keep("light.lounge", 1320, lambda d: d % 7 < 5 and d not in (2, 9), "off")

    [(habit, evidence)] = home.habits()

    assert habit.act == Act("light.lounge", "off")
    assert (habit.cue.time, habit.cue.days) == ("22:00", WEEKDAYS)
    assert (evidence.hits, evidence.chances) == (13, 15)
    assert evidence.last_seen == home.first + timedelta(18)
    assert [sum(row[21:23]) for row in evidence.grid] == [3, 3, 1, 3, 3, 0, 0]


def test_quiet_days_count_in_a_home_with_a_single_light():
    home = Home(days=21)
    home.changes.clear()
    home.keep("light.lounge", 1320, lambda d: d % 7 < 5 and d not in (2, 9), "off")

    [(habit, evidence)] = home.habits()

    assert (habit.cue.days, evidence.hits, evidence.chances) == (WEEKDAYS, 13, 15)


def test_people_who_are_away_every_weekend_do_nothing_each_day():
    home = Home(away=[day for day in range(56) if day % 7 >= 5])
    home.keep("switch.heater", 1080)

    assert [habit.cue.days for habit, _ in home.habits()] == [WEEKDAYS]


def test_a_later_start_at_weekends_is_a_habit_of_its_own():
    home = Home()
    home.keep("switch.coffee", 420, lambda day: day % 7 < 5)
    home.keep("switch.coffee", 540, lambda day: day % 7 >= 5)

    found = {(habit.cue.time, habit.cue.days) for habit, _ in home.habits()}

    assert found == {("07:00", WEEKDAYS), ("09:00", WEEKEND)}


def test_a_habit_may_keep_to_any_days_of_the_week():
    home = Home()
    home.keep("fan.gym", 1080, lambda day: day % 7 in (0, 2, 4))

    [(habit, _)] = home.habits()

    assert habit.cue.days == {0, 2, 4}


def test_a_habit_around_midnight_is_one_habit():
    home = Home()
    home.keep("light.bed", 1440, state="off")

    [(habit, evidence)] = home.habits()

    assert habit.cue.time in {"23:55", "00:00", "00:05"}
    assert habit.cue.days == EVERY_DAY
    assert evidence.hits >= 55


def test_days_away_are_not_missed_chances():
    home = Home(away=range(20, 40))
    home.keep("light.porch", 1200)
    home.do(25, 600, "binary_sensor.cat_flap")

    [(_, evidence)] = home.habits()

    assert (evidence.hits, evidence.chances) == (36, 36)


def test_a_burst_of_chatter_counts_once():
    home = Home(days=7)
    for flicker in range(200):
        home.do(3, 600 + flicker / 2, "binary_sensor.hall", ("on", "off")[flicker % 2])

    acts = home.record()[3].acts

    assert acts[Act("binary_sensor.hall", "on")] == [36_000]
    assert acts[Act("binary_sensor.hall", "off")] == [36_000 + 199 * 30]
    assert home.habits() == []


def test_a_device_that_comes_back_every_night_has_no_habit():
    home = Home()
    for day in home.days:
        home.do(day, 180, "light.hall", "unavailable")
        home.do(day, 181, "light.hall", "off")

    assert home.habits() == []


def come_home(home, lit=lambda minute: True):
    for day in home.days:
        for hours in ((7, 11), (12, 17), (19, 23)):
            minute = home.random.uniform(*hours) * 60
            home.do(day, minute, "binary_sensor.door")
            home.do(day, minute + 0.1, "binary_sensor.door", "off")
            if lit(minute):
                home.do(day, minute + home.random.uniform(1, 1.9), "light.hall")
                home.do(day, minute + 4, "light.hall", "off")


def test_a_sequence_is_told_once_without_its_echoes():
    come_home(home := Home(days=14))

    [(habit, evidence)] = home.habits()

    door = Act("binary_sensor.door", "on")
    assert habit == Habit(Act("light.hall", "on"), After(door, 120))
    assert (evidence.hits, evidence.chances) == (42, 42)


def test_a_sequence_may_hold_only_after_dark():
    come_home(home := Home(), lit=lambda minute: minute > 18 * 60)

    [(habit, _)] = [
        pair for pair in home.habits() if pair[0].act == Act("light.hall", "on")
    ]

    assert habit.cue.only_at_night


def test_two_things_done_by_the_same_clock_are_no_sequence():
    home = Home()
    for day in home.days:
        home.do(day, 420 + day // 14 / 2, "light.bed")
        home.do(day, 422 + day // 14 / 2 + day % 3 / 10, "switch.radio")

    assert [habit.kind for habit, _ in home.habits()] == [
        HabitKind.TIME,
        HabitKind.TIME,
    ]


@pytest.mark.parametrize("below", [True, False])
def test_a_habit_that_depends_on_the_weather_names_the_threshold(below):
    home = Home()
    outside = [home.random.choice((9, 12, 14, 16, 19, 21)) for _ in home.days]
    home.weather(outside)
    home.weather([home.random.uniform(40, 80) for _ in home.days], "sensor.humidity")
    home.keep("climate.lounge", 1140, lambda day: (outside[day] < 15) == below, "heat")

    [(habit, evidence)] = home.habits()

    condition = habit.cue.condition
    assert (condition.entity_id, condition.below) == ("sensor.outside", below)
    assert (condition.threshold, habit.cue.time) == (15, "19:00")
    assert evidence.rate == 1


def test_a_habit_taken_up_in_autumn_is_not_blamed_on_the_cold():
    home = Home()
    home.weather([20 - day / 4 + home.random.uniform(-3, 3) for day in home.days])
    home.keep("switch.piano", 1020, lambda day: day >= 35)

    [(habit, evidence)] = home.habits()

    assert (habit.kind, evidence.hits, evidence.chances) == (HabitKind.TIME, 21, 21)


def test_a_habit_that_has_stopped_is_not_found():
    home = Home()
    home.keep("light.porch", 1200, lambda day: day < 46)

    assert home.habits() == []


@pytest.mark.parametrize("days", [1, 4, 30])
def test_an_empty_home_has_no_habits(days):
    assert Home(days=days, away=range(days)).habits() == []


def test_planted_habits_are_found_among_noise_and_vanish_when_shifted():
    counts = sum(measures.planted([1, 2]).values(), start=measures.Counter())

    assert counts["found"] >= 0.9 * counts["planted"] > 0
    assert counts["right"] >= 0.9 * counts["reported"]
    assert measures.mine(measures.shifted(simulate(1).rows, 1)) == []
