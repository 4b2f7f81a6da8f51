"""A day of the record, as someone may have edited it."""

from datetime import UTC, date

import pytest

from custom_components.keepsake.errors import ShapeError
from custom_components.keepsake.features.habits.core.activity import READINGS_A_DAY
from custom_components.keepsake.features.habits.core.day_file import DAYS
from custom_components.keepsake.storage.shape import Fields


def read(name, reading):
    readings = {"sensor.hall": " ".join([reading] * READINGS_A_DAY)}
    return DAYS.parse(f"activity/{name}.json", Fields({"readings": readings}, UTC))


@pytest.mark.parametrize("reading", ["warm", "inf", "1 2"])
def test_readings_that_are_not_a_days_numbers_are_refused(reading):
    with pytest.raises(ShapeError):
        read("2026-03-02", reading)


def test_a_file_named_for_no_real_date_counts_as_long_past():
    assert read("2026-02-28", "20").date == date(2026, 2, 28)
    assert read("2026-02-30", "20").date == date.min
