"""Works out the rule that the parts of a repeat describe."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise, product

from .parts import TimeParts, UnclearTimeError
from .recurrence import WEEKDAYS, Recurrence

_HOUR = timedelta(hours=1)
_EARLIEST_GUESS = 5 * _HOUR
_MOST_A_DAY = 8


def with_plain_days(parts: TimeParts) -> TimeParts:
    """Turn "except Sundays", and "every month by the tenth", into the days meant."""
    due_by = {"months": "day", "weeks": "weekdays"}.get(parts.every or "")
    until = parts.until
    if until and until.given().keys() == {due_by} and not parts.has_day:
        parts = replace(parts, until=None).joined(until)
    if not parts.skipped:
        return parts
    is_daily = parts.every == "days" and (parts.interval or 1) == 1
    days = parts.weekdays or (range(len(WEEKDAYS)) if is_daily else ())
    left = tuple(day for day in days if day not in parts.skipped)
    if not left or (parts.weekdays and parts.starting):
        raise UnclearTimeError
    return replace(parts, every="weeks", weekdays=left, skipped=None)


def times_of_day(options: Sequence[Sequence[timedelta]]) -> list[timedelta]:
    """Settle "at nine and at five" by their order. One rule has one minute."""
    if len(options) > _MOST_A_DAY:
        raise UnclearTimeError
    ways = list(product(*options))
    if len(ways) > 1:
        ways = [
            way
            for way in ways
            if way[0] >= _EARLIEST_GUESS and all(a < b for a, b in pairwise(way))
        ]
    if len(ways) != 1 or len({clock % _HOUR for clock in ways[0]}) > 1:
        raise UnclearTimeError
    return list(ways[0])


def rule_of(parts: TimeParts) -> Recurrence:
    """Return how often and on which days, with no hours and no end."""
    unit, interval = parts.every or "", parts.interval or 1
    if parts.interval == 0:
        raise UnclearTimeError
    if unit == "days" and interval == 1 and parts.weekdays and not parts.starting:
        unit = "weeks"
    if parts.nth and unit == "weeks":
        unit = "months"
    rule = Recurrence(unit, interval)
    if rule.is_elapsed:
        return rule
    if unit == "years" and parts.month:
        rule = replace(rule, months=(parts.month,))
    if unit in ("months", "years") and parts.day:
        return rule.on_day(parts.day)
    if parts.weekdays and (unit == "weeks" or parts.nth):
        names = tuple(WEEKDAYS[n] for n in parts.weekdays)
        if parts.nth and len(names) == 1:
            return replace(rule, weekdays=(f"{parts.nth}{names[0]}",))
        return replace(
            rule, weekdays=names, positions=(parts.nth,) if parts.nth else ()
        )
    if (parts.weekdays and not parts.starting) or rule.months:
        raise UnclearTimeError
    return rule
