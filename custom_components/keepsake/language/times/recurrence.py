"""Repeats, as RRULEs that keep to the wall clock."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from dateutil.rrule import rrulestr

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
FREQUENCIES = {
    "minutes": "MINUTELY",
    "hours": "HOURLY",
    "days": "DAILY",
    "weeks": "WEEKLY",
    "months": "MONTHLY",
    "years": "YEARLY",
}
_UNITS = {frequency: unit for unit, frequency in FREQUENCIES.items()}
_LISTS = {
    "BYMONTH": ("months", 1, 12),
    "BYMONTHDAY": ("month_days", -31, 31),
    "BYSETPOS": ("positions", -31, 31),
    "BYHOUR": ("hours", 0, 23),
    "BYMINUTE": ("minutes", 0, 59),
}
_BYDAY = re.compile(rf"([+-]?[1-5])?({'|'.join(WEEKDAYS)})")
_SHORTEST_MONTH = 28
_MAX_NUMBER = 10_000


@dataclass(frozen=True, slots=True)
class Recurrence:
    """The part of RFC 5545's RRULE that a household needs. `str()` writes it."""

    unit: str
    interval: int = 1
    weekdays: tuple[str, ...] = ()
    months: tuple[int, ...] = ()
    month_days: tuple[int, ...] = ()
    positions: tuple[int, ...] = ()
    hours: tuple[int, ...] = ()
    minutes: tuple[int, ...] = ()
    count: int | None = None
    until: str | None = None

    def __post_init__(self) -> None:
        if not 0 < self.interval <= _MAX_NUMBER or self.unit not in FREQUENCIES:
            raise ValueError("FREQ or INTERVAL is out of range")
        if self.count is not None and not 0 < self.count <= _MAX_NUMBER:
            raise ValueError("COUNT is out of range")
        if 0 in self.month_days + self.positions:
            raise ValueError("There is no day 0")
        # dateutil would search these for minutes if they never came true.
        by_month = self.month_days or self.positions
        if self.unit not in ("months", "years") and by_month:
            raise ValueError("BYMONTHDAY and BYSETPOS need MONTHLY or YEARLY")
        if self.unit == "days" and self.weekdays and self.interval % 7 == 0:
            raise ValueError("BYDAY with whole weeks needs WEEKLY")
        limited = self.weekdays or self.months or self.hours or self.minutes
        if self.is_elapsed and limited:
            raise ValueError("MINUTELY and HOURLY take only INTERVAL, COUNT and UNTIL")

    @property
    def is_elapsed(self) -> bool:
        """Whether it goes by a stopwatch, as a dose every eight hours does."""
        return self.unit in ("minutes", "hours")

    @classmethod
    def parse(cls, text: str) -> Recurrence:
        """Read an RRULE. Raises ValueError if it is malformed or unsupported."""
        items = text.strip().upper().removeprefix("RRULE:").strip(";").split(";")
        given = {k.strip(): v.strip() for k, _, v in (i.partition("=") for i in items)}
        lists = {}
        for key, (name, low, high) in _LISTS.items():
            if key in given:
                lists[name] = tuple(sorted({int(n) for n in given.pop(key).split(",")}))
                if not low <= lists[name][0] <= lists[name][-1] <= high:
                    raise ValueError(f"{key} is out of range")
        weekdays = tuple(given.pop("BYDAY").split(",")) if "BYDAY" in given else ()
        if not all(_BYDAY.fullmatch(day) for day in weekdays):
            raise ValueError("BYDAY is malformed")
        if until := given.pop("UNTIL", None):
            datetime.fromisoformat(until)
        rule = cls(
            _UNITS.get(given.pop("FREQ", ""), ""),
            int(given.pop("INTERVAL", 1)),
            weekdays,
            count=int(given.pop("COUNT")) if "COUNT" in given else None,
            until=until,
            **lists,
        )
        if given and given != {"WKST": "MO"}:
            raise ValueError(f"Unsupported: {', '.join(given)}")
        return rule

    def __str__(self) -> str:
        lists = {"BYDAY": self.weekdays} | {
            key: getattr(self, name) for key, (name, _, _) in _LISTS.items()
        }
        items = {
            "FREQ": FREQUENCIES[self.unit],
            "INTERVAL": self.interval if self.interval > 1 else None,
            **{key: ",".join(map(str, values)) for key, values in lists.items()},
            "COUNT": self.count,
            "UNTIL": self.until,
        }
        return ";".join(f"{key}={value}" for key, value in items.items() if value)

    def on_day(self, day: int) -> Recurrence:
        """Fix the day of the month. A month that is too short uses its last."""
        if day <= _SHORTEST_MONTH:
            return replace(self, month_days=(day,))
        days = tuple(range(_SHORTEST_MONTH, day + 1))
        return replace(self, month_days=days, positions=(-1,))

    def last_moment(self, first: datetime) -> datetime | None:
        """Return UNTIL in the zone of the first occurrence. A date includes its day."""
        if self.until is None:
            return None
        last = datetime.fromisoformat(self.until)
        if "T" not in self.until:
            last += timedelta(days=1, seconds=-1)
        zone = first.tzinfo
        return last.astimezone(zone) if last.tzinfo else last.replace(tzinfo=zone)


def existing(moment: datetime) -> datetime:
    """Move a time that the clocks skip to the hour after."""
    return moment.astimezone(UTC).astimezone(moment.tzinfo)


def occurrences(repeat: str, first: datetime, after: datetime) -> Iterator[datetime]:
    """Yield the occurrences later than `after`, in the zone of `first`.

    `first` needs a real zone, not the fixed offset that ISO 8601 text leaves.
    """
    rule = Recurrence.parse(repeat)
    last = rule.last_moment(first)
    moments = _elapsed(rule, first, after) if rule.is_elapsed else _by_wall(rule, first)
    # Times of one zone compare by the wall clock, which repeats an hour in autumn.
    for moment in moments:
        if last and moment.timestamp() > last.timestamp():
            return
        if moment.timestamp() > after.timestamp():
            yield moment


def next_occurrence(repeat: str, first: datetime, after: datetime) -> datetime | None:
    """Return the first occurrence later than `after`, or None when it has run out."""
    return next(occurrences(repeat, first, after), None)


def _elapsed(rule: Recurrence, first: datetime, after: datetime) -> Iterator[datetime]:
    step = timedelta(**{rule.unit: rule.interval})
    start = first.astimezone(UTC)
    number = max((after - start) // step, 0)
    while rule.count is None or number < rule.count:
        yield (start + number * step).astimezone(first.tzinfo)
        number += 1


def _by_wall(rule: Recurrence, first: datetime) -> Iterator[datetime]:
    placed = rule.weekdays or rule.month_days or rule.positions
    several = rule.hours or rule.minutes or (rule.unit == "years" and rule.months)
    if rule.unit in ("months", "years") and not placed and not several:
        rule = rule.on_day(first.day)
        if rule.unit == "years":
            rule = replace(rule, months=(first.month,))
    text = str(replace(rule, until=None))
    for wall in rrulestr(text, dtstart=first.replace(tzinfo=None, fold=0)):
        yield existing(wall.replace(tzinfo=first.tzinfo))
