"""Finds the days that a question names: "last Tuesday", "in May"."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

_ISO_DATE = r"(?<!\d)(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?!\d)"
_DAY = timedelta(days=1)
_SATURDAY = 5


@dataclass(frozen=True, slots=True)
class Period:
    """The days from `start` up to, but not including, `end`."""

    start: date
    end: date


class Calendar:
    """The ways in which one language names a period."""

    def __init__(self, dates: Mapping[str, Any]) -> None:
        self._names: dict[str, list[str]] = {
            slot: dates[f"{slot}s"] for slot in ("month", "weekday", "number")
        }
        self._calendar = [self._compile(p) for p in (_ISO_DATE, *dates["calendar"])]
        self._relative = [
            (self._compile(pattern), unit, back)
            for pattern, unit, back in dates["relative"]
        ]

    def find(self, folded: str, today: date) -> tuple[Period | None, str]:
        """Return the period that a folded text names, and the rest of the text."""
        # The 31st of February, or 999 years ago, is no period.
        with suppress(ValueError, OverflowError):
            for pattern in self._calendar:
                if found := pattern.search(folded):
                    period = _on_calendar(today, **self._slots(found))
                    return period, pattern.sub(" ", folded, count=1)
            for pattern, unit, back in self._relative:
                if found := pattern.search(folded):
                    slots = {"number": back} | self._slots(found)
                    period = _counted_back(today, unit, **slots)
                    return period, pattern.sub(" ", folded, count=1)
        return None, folded

    def _compile(self, pattern: str) -> re.Pattern[str]:
        for slot, names in self._names.items():
            choices = [*names, r"\d{1,3}"] if slot == "number" else names
            pattern = pattern.replace(f"{{{slot}}}", f"(?P<{slot}>{'|'.join(choices)})")
        return re.compile(pattern)

    def _slots(self, found: re.Match[str]) -> dict[str, int]:
        return {
            slot: int(text) if text.isdecimal() else self._place(slot, text)
            for slot, text in found.groupdict().items()
            if text
        }

    def _place(self, slot: str, text: str) -> int:
        names = self._names.get(slot, self._names["number"])
        return next(n for n, name in enumerate(names, 1) if re.fullmatch(name, text))


def _on_calendar(
    today: date,
    year: int | None = None,
    month: int | None = None,
    day: int | None = None,
) -> Period:
    """Without a year, it is the latest such date that has begun."""
    if year is None:
        year = today.year - ((month or 1, day or 1) > (today.month, today.day))
    if month is None:
        return Period(date(year, 1, 1), date(year + 1, 1, 1))
    if day is None:
        return _month(year * 12 + month - 1)
    return _days(date(year, month, day), 1)


def _counted_back(today: date, unit: str, number: int, weekday: int = 1) -> Period:
    monday = today - today.weekday() * _DAY - timedelta(weeks=number)
    match unit:
        case "day":
            return _days(today - number * _DAY, 1)
        case "weekday":
            back = (today.isoweekday() - weekday) % 7 or 7
            return _days(today - back * _DAY, 1)
        case "weekday_in_week":
            return _days(monday + (weekday - 1) * _DAY, 1)
        case "weekend":
            return _days(monday + _SATURDAY * _DAY, 2)
        case "week":
            return _days(monday, 7)
        case "month":
            return _month(today.year * 12 + today.month - 1 - number)
        case _:
            return _on_calendar(today, year=today.year - number)


def _days(start: date, count: int) -> Period:
    return Period(start, start + count * _DAY)


def _month(serial: int) -> Period:
    start, end = (date(n // 12, n % 12 + 1, 1) for n in (serial, serial + 1))
    return Period(start, end)
