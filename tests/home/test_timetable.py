"""Times on the wall clock."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from custom_components.keepsake.home.timetable import Timetable, before_night

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    "start", [datetime(2026, 3, 27, tzinfo=UTC), datetime(2026, 10, 23, tzinfo=UTC)]
)
def test_a_time_that_daylight_saving_skips_or_repeats_comes_once_a_day(start):
    timetable = Timetable((time(2, 30),))
    moments = [
        (start + timedelta(hours=3, minutes=10 * n)).astimezone(BERLIN)
        for n in range(600)
    ]

    due = sorted({timetable.latest(now) for now in moments})

    assert [d.astimezone(BERLIN).day for d in due] == list(
        range(start.day, start.day + 5)
    )
    assert all(timetable.latest(now) <= now < timetable.next(now) for now in moments)


def test_a_weekly_time_and_regular_ones_past_midnight():
    monday = datetime(2026, 3, 2, 12, tzinfo=BERLIN)
    assert Timetable((time(0, 5),), 6).next(monday) == datetime(
        2026, 3, 8, 0, 5, tzinfo=BERLIN
    )
    assert Timetable.every(90, time(22), time(1)).times == (
        time(22),
        time(23, 30),
        time(1),
    )


@pytest.mark.parametrize(
    ("due", "latest"),
    [((21, 0), (23, 0)), ((8, 0), (11, 0)), ((23, 30), (23, 45)), ((5, 0), (5, 15))],
)
def test_how_late_a_message_may_be(due, latest):
    assert before_night(datetime(2026, 3, 2, *due, tzinfo=BERLIN)).time() == time(
        *latest
    )
