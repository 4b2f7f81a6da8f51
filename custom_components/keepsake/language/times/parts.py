"""What was said about a time, before a calendar is consulted."""

from collections import defaultdict
from dataclasses import dataclass, fields, replace
from datetime import timedelta
from typing import Any

from ..phrases import Phrase

_DATE = ("year", "month", "day", "pair", "weekdays", "nth", "which", "weekend")
_DAY = (*_DATE, "easter", "days", "weeks", "months", "years")
_CLOCK = ("hour", "minute", "second", "clock")
_TIME_OF_DAY = (*_CLOCK, "meridiem", "part")


class UnclearTimeError(ValueError):
    """The parts contradict each other, or name a time that doesn't exist."""


@dataclass(frozen=True, slots=True)
class Length:
    """Months and days go by the calendar; `elapsed` goes by a stopwatch."""

    months: int = 0
    days: int = 0
    elapsed: timedelta = timedelta()

    @property
    def span(self) -> timedelta:
        """All of it but the months."""
        return timedelta(self.days) + self.elapsed


@dataclass(frozen=True, slots=True)
class TimeParts:
    """Each field is a slot that a template in `times.yaml` can fill."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    """-1 is the month's last."""
    pair: tuple[int, ...] | None = None
    """The numbers of "5/3", whose order depends on the country."""
    weekdays: tuple[int, ...] | None = None
    """From the slot `weekday`. Monday is 0."""
    nth: int | None = None
    """Which such weekday of the month; -1 is the last."""
    which: str | None = None
    """A weekday's "this", "next" or "last". A "nearest" night may be just over.

    With "onward", it is the first such weekday from the date on, as some holidays are.
    """
    weekend: int | None = None
    easter: int | None = None
    """Days after Easter Sunday."""
    days: int | None = None
    """Calendar days from today, and likewise the next three: "next week" is 1."""
    weeks: int | None = None
    months: int | None = None
    years: int | None = None
    hour: int | None = None
    minute: int | None = None
    """Negative in "ten to five" and "halb drei"."""
    second: int | None = None
    clock: str | None = None
    """`literal` for "07:00", `written` for "7h", and `now` for "this time tomorrow"."""
    meridiem: str | None = None
    part: str | None = None
    """A key of `parts_of_day`."""
    offset: Length | None = None
    """From now. A template gives a length as `role`, `amount`, `unit` and `sign`."""
    shift: Length | None = None
    """From the rest of the time: "two days before"."""
    lasting: Length | None = None
    every: str | None = None
    """The unit that it repeats by."""
    interval: int | None = None
    starting: int | None = None
    """Whether the day is where a repeat starts: "every day from Monday"."""
    until: TimeParts | None = None
    skipped: tuple[int, ...] | None = None
    """The weekdays that a repeat leaves out: the slot `weekday`, with `skipping`."""
    also_at: tuple[TimeParts, ...] | None = None
    """A repeat's further times of day."""

    @property
    def is_of_repeat(self) -> bool:
        """Whether it says how often, how long for, or on which days not."""
        return bool(self.every or self.lasting or self.until or self.skipped)

    @property
    def has_day(self) -> bool:
        """Whether anything places it in the calendar."""
        return bool(self.offset) or any(getattr(self, n) is not None for n in _DAY)

    @property
    def has_clock(self) -> bool:
        """Whether it is given to the minute."""
        return self.hour is not None or is_within_day(self.offset)

    def given(self) -> dict[str, Any]:
        """Return the fields that are filled."""
        values = {name: getattr(self, name) for name in _NAMES}
        return {name: value for name, value in values.items() if value is not None}

    def time_of_day(self) -> TimeParts:
        """Return only the clock and the part of the day."""
        return TimeParts(**{name: getattr(self, name) for name in _TIME_OF_DAY})

    def without_time_of_day(self) -> TimeParts:
        """Return all but the clock and the part of the day."""
        return replace(self, **dict.fromkeys(_TIME_OF_DAY))

    def joined(self, other: TimeParts) -> TimeParts:
        """Add what was said elsewhere in a sentence, which must not contradict it."""
        mine, theirs = self.given(), other.given()
        if {self.part, other.part} == {"evening", "night"}:
            mine["part"] = theirs["part"] = "night"
        if {self.every, other.every} == {"days", "weeks"}:
            # "Every morning on weekdays" is no more often than on weekdays.
            daily = mine if self.every == "days" else theirs
            if daily.get("interval", 1) == 1:
                daily["every"] = "weeks"
        clash = any(mine[name] != theirs[name] for name in mine.keys() & theirs.keys())
        if clash or (self.hour is not None and other.hour is not None):
            raise UnclearTimeError
        return TimeParts(**mine | theirs)

    def amended(self, answer: TimeParts) -> TimeParts:
        """Take in the answer to a question, which overrules what it speaks of."""
        dropped: list[str] = []
        if answer.has_day and not self._is_narrowed_by(answer):
            dropped += [*_DAY, "offset", "shift"]
        if answer.has_clock:
            dropped += [*_CLOCK, "meridiem", "also_at"]
        if answer.part or answer.meridiem or answer.clock or (answer.hour or 0) > 12:
            dropped += ["part", "meridiem", "clock"]
        if is_within_day(answer.offset) or is_within_day(self.offset):
            dropped += [*_CLOCK, "part", "offset"]
        kept = replace(self, **dict.fromkeys(dropped))
        return replace(kept, **answer.given())

    def _is_narrowed_by(self, answer: TimeParts) -> bool:
        """Tell whether "Tuesday" answers "next week", rather than replacing it."""
        mine, theirs = (set(_DAY) & p.given().keys() for p in (self, answer))
        if theirs == {"weekdays"}:
            return mine <= {"weeks", "weekend"}
        if theirs == {"weeks"}:
            return mine == {"weekdays"}
        return theirs == {"day"} and mine <= {"month", "months", "year", "years"}


_NAMES = tuple(field.name for field in fields(TimeParts))


def is_within_day(length: Length | None) -> bool:
    """Tell whether a length is measured by the clock, not by the calendar."""
    return length is not None and bool(length.elapsed)


def parts_of(phrase: Phrase) -> TimeParts:
    """Turn a template's slots into parts."""
    slots = dict(phrase.slots)
    values = {name: slots[name] for name in _NAMES if name in slots}
    if weekdays := phrase.every("weekday"):
        name = "skipped" if "skipping" in slots else "weekdays"
        values[name] = tuple(sorted(set(weekdays)))
    if "pair" in slots:
        values["pair"] = tuple(phrase.every("pair"))
    if "hhmm" in slots:
        values["hour"], values["minute"] = divmod(slots["hhmm"], 100)
    if "to" in slots:
        values["minute"] = slots.get("minute", 0) - slots["to"]
    if slots.get("year", 100) < 100:
        values["year"] += 2000 + slots.get("decade", 0)
    if role := slots.get("role"):
        totals = _amounts(phrase)
        if role == "every":
            values["every"], values["interval"] = _interval(totals)
        else:
            values[role] = length_of(totals, slots.get("sign", 1))
    return TimeParts(**values)


def _amounts(phrase: Phrase) -> dict[str, float]:
    """Add up "two and a half hours". `more` is a share of the unit before it."""
    totals: dict[str, float] = {}
    amounts: list[float] = []
    unit, times = "", 1
    for slot, value in phrase.slots:
        if slot == "amount":
            amounts.append(value)
        elif slot == "times":
            times = value
        elif slot == "unit":
            unit = value
            amount = sum(amounts) if amounts else 1
            totals[unit] = totals.get(unit, 0) + times * amount
            amounts, times = [], 1
        elif slot == "more":
            totals[unit] += value
    return totals


def length_of(amounts: dict[str, float], sign: int = 1) -> Length:
    """Add up amounts of units, from "seconds" to "years"."""
    of = defaultdict(float, amounts)
    months, share = divmod(of["years"] * 12 + of["months"], 1)
    days = of["weeks"] * 7 + of["days"] + round(share * 30)
    elapsed = timedelta(hours=of["hours"], minutes=of["minutes"], seconds=of["seconds"])
    if elapsed or days % 1:
        return Length(sign * int(months), 0, sign * (elapsed + timedelta(days)))
    return Length(sign * int(months), sign * int(days))


def _interval(amounts: dict[str, float]) -> tuple[str, int]:
    (unit, amount), *others = amounts.items()
    if not others and not amount % 1:
        return unit, int(amount)
    length = length_of(amounts)
    minutes, rest = divmod(length.elapsed, timedelta(minutes=1))
    if rest or (length.months and (length.days or minutes)):
        raise UnclearTimeError
    if minutes:
        return "minutes", minutes
    return ("months", length.months) if length.months else ("days", length.days)
