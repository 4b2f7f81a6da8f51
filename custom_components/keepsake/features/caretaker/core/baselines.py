"""What is usual for one entity, learned a change at a time in constant memory.

Times are POSIX seconds, because this runs on every state change.
"""

import math
from dataclasses import dataclass, field
from datetime import datetime

from .temperatures import Temperatures

HOUR = 3600
DAY = 24 * HOUR
SLOTS = 96
"""Quarter hours in a day."""

_REMEMBERED = 56 * DAY
_BANDS = 8
_BAND = DAY // _BANDS
_SMOOTHING = 45 * 60
_SETTLING = 3 * DAY
_STILL = 14 * HOUR

type Records = list[list[float]]
"""The few longest spells lately, longest first, each as [seconds, when]."""


def note(records: Records, seconds: float, when: float) -> None:
    """Keep a spell if it is among the longest, and let old records lapse."""
    kept = [record for record in records if when - record[1] < _REMEMBERED]
    records[:] = sorted([*kept, [seconds, when]], reverse=True)[:4]


def longest(records: Records) -> float:
    """Return the longest spell, or zero."""
    return records[0][0] if records else 0


def longest_habitual(records: Records) -> float:
    """Return the longest spell but for a lone mishap, which is not the norm."""
    first, second = longest(records), longest(records[1:])
    return second if first > 3 * second else first


@dataclass(slots=True)
class Levels:
    """The range that a number keeps to, in each three hours of the day."""

    value: float
    time: float
    smooth: float
    typical: float
    usual: list[list[float]] = field(
        default_factory=lambda: [[] for _ in range(_BANDS)]
    )
    today: list[list[float]] = field(
        default_factory=lambda: [[] for _ in range(_BANDS)]
    )

    def smoothed(self, now: float) -> float:
        """Return the value with brief swings, such as a defrost, evened out."""
        left = math.exp(-max(0, now - self.time) / _SMOOTHING)
        return self.value + (self.smooth - self.value) * left

    def learn(self, value: float, local: datetime, age: float, new_day: bool) -> None:
        """Take in a reading."""
        time = local.timestamp()
        held = max(0, time - self.time)
        self.smooth = self.smoothed(time)
        self.typical += (self.value - self.typical) * min(
            1, held / max(1, min(age, _SETTLING))
        )
        band = local.hour * _BANDS // 24
        # A steady number isn't reported again, but it held through those hours too.
        for back in range(min(_BANDS, int(held // _BAND))):
            _widen(self.today[band - back - 1], self.value)
        if new_day:
            self._close_day()
        _widen(self.today[band], value)
        self.value, self.time = value, time

    def expected(self, hour: int) -> tuple[float, float] | None:
        """Return the range seen around this hour on earlier days."""
        band = hour * _BANDS // 24
        near = [n for step in (-1, 0, 1) for n in self.usual[(band + step) % _BANDS]]
        return (min(near), max(near)) if near else None

    def _close_day(self) -> None:
        for usual, today in zip(self.usual, self.today, strict=True):
            if usual and today:
                # Old extremes give way slowly, so the range follows the seasons.
                usual[:] = [
                    a + (b - a) * 0.05 for a, b in zip(usual, today, strict=True)
                ]
            for value in today:
                _widen(usual, value)
            today.clear()


def _widen(span: list[float], value: float) -> None:
    span[:] = (min(span[0], value), max(span[1], value)) if span else (value, value)


@dataclass(slots=True)
class Baseline:
    """An entity's last known state, and its habits."""

    first_seen: float
    state: str = ""
    changed: float = 0
    """When the state last really changed. A restart or an outage is no change."""
    active_since: float | None = None
    beyond_since: float | None = None
    """Since when it has been past a limit that the household set."""
    lost_since: float | None = None
    unsure: bool = False
    """It is unavailable or unknown, so `state` may be out of date."""
    spells: Records = field(default_factory=list)
    gaps: Records = field(default_factory=list)
    outages: Records = field(default_factory=list)
    uses: int = 0
    last_day: int = 0
    days: int = 0
    """A bit for each of the 28 days up to `last_day` on which it changed."""
    slots: list[int] = field(default_factory=list)
    """The quarter hours of the day in which it has been used lately."""
    earlier_slots: list[int] = field(default_factory=list)
    slots_since: float = 0
    odd_use: float | None = None
    """When it was last used at an unusual hour."""
    levels: Levels | None = None
    temperatures: Temperatures | None = None

    def mark_day(self, day: int) -> bool:
        """Count a day as one with a change, and tell whether it is a new one."""
        if day <= self.last_day:
            return False
        self.days = (self.days << min(day - self.last_day, 28) | 1) & (1 << 28) - 1
        self.last_day = day
        return True

    def in_daily_use(self) -> bool:
        """Tell whether it changed on most days, up to its last change."""
        count = self.days.bit_count()
        return count >= 4 and count >= 0.6 * self.days.bit_length()

    def mark_use(self, local: datetime) -> int:
        """Count a use, and return the quarter hours to the nearest earlier one."""
        slot = local.hour * 4 + local.minute // 15
        self.uses += 1
        if local.timestamp() - self.slots_since > _REMEMBERED:
            self.earlier_slots, self.slots = self.slots, []
            self.slots_since = local.timestamp()
        if slot in self.slots:
            return 0
        apart = [abs(slot - seen) for seen in (*self.slots, *self.earlier_slots)]
        self.slots.append(slot)
        return min((min(n, SLOTS - n) for n in apart), default=SLOTS // 2)


@dataclass(slots=True)
class Absences:
    """The times when nothing stirred: a holiday is not forty broken sensors."""

    last_stir: float = 0
    periods: list[list[float]] = field(default_factory=list)

    def stir(self, time: float) -> None:
        """Take in a sign of life."""
        if self.last_stir and time - self.last_stir > _STILL:
            self.periods = [*self.periods[-19:], [self.last_stir + _STILL, time]]
        self.last_stir = max(self.last_stir, time)

    def lived(self, start: float, end: float, back: float | None = None) -> float:
        """Return the seconds between two times, less those when the home stood empty.

        `back` is since when somebody is known to be at home.
        """
        current = (self.last_stir + _STILL, end if back is None else back)
        away = sum(
            max(0, min(end, until) - max(start, since))
            for since, until in (*self.periods, current)
        )
        return end - start - away
