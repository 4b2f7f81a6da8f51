from datetime import datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from custom_components.keepsake.language.times import (
    Recurrence,
    next_occurrence,
    occurrences,
)

ZONE = ZoneInfo("Europe/Berlin")


def series(repeat, *first):
    start = datetime(*first, tzinfo=ZONE)
    found = occurrences(repeat, start, start - timedelta(days=1))
    return [f"{moment:%m-%d %H:%M%z}"[:-2] for moment in islice(found, 3)]


@pytest.mark.parametrize(
    ("repeat", "first", "expected"),
    [
        ("FREQ=DAILY", (2026, 3, 28, 2, 30), "28 02:30+01,29 03:30+02,30 02:30+02"),
        ("FREQ=DAILY", (2026, 10, 24, 2, 30), "24 02:30+02,25 02:30+02,26 02:30+01"),
        ("FREQ=HOURLY", (2026, 10, 25, 2), "25 02:00+02,25 02:00+01,25 03:00+01"),
        ("FREQ=MONTHLY", (2026, 1, 31, 9), "31 09:00+01,28 09:00+01,31 09:00+02"),
        ("FREQ=YEARLY", (2028, 2, 29, 9), "29 09:00+01,28 09:00+01,28 09:00+01"),
        ("rrule:freq=hourly;count=2", (2026, 1, 1, 9), "01 09:00+01,01 10:00+01"),
        ("FREQ=DAILY;UNTIL=20260102", (2026, 1, 1, 9), "01 09:00+01,02 09:00+01"),
    ],
)
def test_a_repeat_holds_across_clock_changes_and_month_ends(repeat, first, expected):
    assert [moment[3:] for moment in series(repeat, *first)] == expected.split(",")


def test_the_repeated_hour_of_autumn_brings_no_second_occurrence():
    first = datetime(2026, 10, 24, 2, 30, tzinfo=ZONE)
    again = datetime(2026, 10, 25, 2, 10, fold=1, tzinfo=ZONE)
    assert next_occurrence("FREQ=DAILY", first, again).day == 26


@pytest.mark.parametrize(
    "repeat",
    [
        "",
        "every day",
        "FREQ=SECONDLY",
        "FREQ=DAILY;INTERVAL=0",
        "FREQ=DAILY;COUNT=0",
        "FREQ=DAILY;UNTIL=soon",
        "FREQ=DAILY;BYEASTER=0",
        "FREQ=WEEKLY;BYDAY=XX",
        "FREQ=MONTHLY;BYMONTHDAY=32",
        "FREQ=MONTHLY;BYMONTHDAY=0",
        "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
        "FREQ=DAILY;INTERVAL=7;BYDAY=MO",
        "FREQ=MINUTELY;BYHOUR=3",
    ],
)
def test_a_rule_that_cannot_be_kept_is_refused(repeat):
    with pytest.raises(ValueError, match=r"\w"):
        Recurrence.parse(repeat)
