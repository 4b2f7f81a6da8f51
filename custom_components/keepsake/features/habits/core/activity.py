"""The compact record of what people did, one day at a time.

Every time here is on the wall clock. People keep to the wall clock, so a habit
stays at 22:00 when daylight saving begins or ends.
"""

import math
from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .habit import ADJUSTED, Act

DAY = 86_400
BURST_SECONDS = 120
READING_SECONDS = 1_800
READINGS_A_DAY = DAY // READING_SECONDS
NO_STATE = frozenset({"unavailable", "unknown", ""})
# A day with less than this share of a usual day's doings is a day away.
AWAY_SHARE = 0.25
# Where so little is recorded, a day or two of nothing is as likely a day at home.
SPARSE_DOINGS = 4
SPARSE_DAYS_AWAY = 3

type Seconds = NDArray[np.int64]
type Flags = NDArray[np.bool_]
type Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class ActivityDay:
    """One day: when each thing was done, and what the sensors read."""

    date: date
    acts: Mapping[Act, Sequence[int]] = field(default_factory=dict)
    """Seconds after midnight."""
    readings: Mapping[str, Sequence[float | None]] = field(default_factory=dict)
    """The value at each half hour."""
    levels: Mapping[Act, Sequence[float | None]] = field(default_factory=dict)
    """The brightness or set temperature at each of an act's times, where known."""


class DayBuilder:
    """Folds state changes into days. Each entity's must come oldest first."""

    def __init__(self) -> None:
        self._times: dict[Act, array[int]] = {}
        self._latest: dict[Act, int] = {}
        self._offline: set[str] = set()
        self._readings: dict[str, dict[int, float]] = {}
        self._levels: dict[Act, dict[int, float]] = {}
        self._last_act: dict[str, Act] = {}

    def change(
        self, when: datetime, entity_id: str, state: str, level: float | None = None
    ) -> None:
        """Note a change that a person made. A burst of chatter counts once."""
        if state in NO_STATE:
            self._offline.add(entity_id)
            return
        if entity_id in self._offline:
            # A device that comes back reports its state; nobody touched it.
            self._offline.remove(entity_id)
            return
        act, second = Act(entity_id, state), _wall_second(when)
        last = self._last_act.get(entity_id, act)
        is_soon = second - self._latest.get(last, 0) <= BURST_SECONDS
        if state == ADJUSTED and is_soon and not last.is_ending:
            # Switching on and then dimming is one thing done.
            act = last
        self._last_act[entity_id] = act
        times = self._times.setdefault(act, array("q"))
        if not times or abs(second - self._latest[act]) > BURST_SECONDS:
            times.append(second)
        elif act.is_ending:
            # A burst begins with its first "on" and ends with its last "off".
            times[-1] = second
        self._latest[act] = second
        if level is not None and second - times[-1] <= BURST_SECONDS:
            self._levels.setdefault(act, {})[times[-1]] = level

    def reading(self, when: datetime, entity_id: str, value: float | None) -> None:
        """Note a sensor's value, which stands until the next. None is no value."""
        slot = -(-_wall_second(when) // READING_SECONDS)
        self._readings.setdefault(entity_id, {})[slot] = (
            value if value is not None and math.isfinite(value) else math.nan
        )

    def days(self, first: date, last: date) -> Iterable[ActivityDay]:
        """Give the record of each day from one date to another, both included."""
        times = {act: np.sort(seen) for act, seen in self._times.items()}
        slots = np.arange(
            first.toordinal() * READINGS_A_DAY, (last.toordinal() + 1) * READINGS_A_DAY
        )
        readings = {
            entity_id: _standing(values, slots).reshape(-1, READINGS_A_DAY)
            for entity_id, values in self._readings.items()
        }
        for row, ordinal in enumerate(range(first.toordinal(), last.toordinal() + 1)):
            midnight = ordinal * DAY
            acts, levels = {}, {}
            for act, seen in times.items():
                start, end = seen.searchsorted((midnight, midnight + DAY))
                if end > start:
                    acts[act] = (seen[start:end] - midnight).tolist()
                    if known := self._levels.get(act):
                        levels[act] = list(map(known.get, seen[start:end].tolist()))
            yield ActivityDay(
                date.fromordinal(ordinal),
                acts,
                {
                    entity_id: [
                        None if math.isnan(value) else round(value, 1)
                        for value in values[row].tolist()
                    ]
                    for entity_id, values in readings.items()
                },
                levels,
            )


@dataclass(frozen=True, slots=True)
class Activity:
    """A run of days, laid out for counting. Times are seconds from its start."""

    first: date
    at_home: Flags
    """For each day, whether it was recorded and people were about."""
    acts: Mapping[Act, Seconds]
    readings: Mapping[str, Floats]
    levels: Mapping[Act, Mapping[int, float]]
    """By the time of the act."""

    @classmethod
    def of(cls, days: Iterable[ActivityDay], first: date, last: date) -> Activity:
        """Lay out the days between two dates. A missing day counts as a day away."""
        length = (last - first).days + 1
        doings = np.zeros(length)
        times: dict[Act, array[int]] = {}
        readings: dict[str, Floats] = {}
        levels: dict[Act, dict[int, float]] = {}
        for day in days:
            if not 0 <= (row := (day.date - first).days) < length:
                continue
            for act, seconds in day.acts.items():
                times.setdefault(act, array("q")).extend(
                    row * DAY + second for second in seconds
                )
                doings[row] += len(seconds)
            for act, known in day.levels.items():
                levels.setdefault(act, {}).update(
                    (row * DAY + second, level)
                    for second, level in zip(day.acts[act], known, strict=True)
                    if level is not None
                )
            for entity_id, values in day.readings.items():
                if entity_id not in readings:
                    readings[entity_id] = np.full((length, READINGS_A_DAY), np.nan)
                readings[entity_id][row] = np.array(values, dtype=float)
        return cls(
            first,
            _at_home(doings),
            {act: np.sort(times[act]) for act in sorted(times)},
            {entity_id: readings[entity_id].ravel() for entity_id in sorted(readings)},
            levels,
        )

    def __len__(self) -> int:
        return len(self.at_home)

    @property
    def weekdays(self) -> NDArray[np.int64]:
        """The weekday of each day, Monday being 0."""
        return (np.arange(len(self)) + self.first.weekday()) % 7

    def times(self, act: Act) -> Seconds:
        """Return when something was done, oldest first."""
        return self.acts.get(act, np.empty(0, np.int64))

    def read(self, entity_id: str, moments: Seconds) -> Floats:
        """Return what a sensor read at some moments, NaN where that isn't known."""
        if (values := self.readings.get(entity_id)) is None:
            return np.full(len(moments), np.nan)
        slots: Seconds = np.maximum(moments, 0) // READING_SECONDS
        return values[slots]

    def latest(self, days: int) -> Activity:
        """Return the last days alone."""
        skipped = max(len(self) - days, 0)
        start = skipped * DAY
        return Activity(
            self.first + timedelta(skipped),
            self.at_home[skipped:],
            {act: seen[seen >= start] - start for act, seen in self.acts.items()},
            {
                entity_id: values[skipped * READINGS_A_DAY :]
                for entity_id, values in self.readings.items()
            },
            {
                act: {second - start: level for second, level in known.items()}
                for act, known in self.levels.items()
            },
        )


def _at_home(doings: Floats) -> Flags:
    if not doings.any():
        return doings > 0
    # The upper quartile is still a day at home when most of the weeks were not.
    usual = np.quantile(doings[doings > 0], 0.75)
    at_home: Flags = doings >= AWAY_SHARE * usual
    if usual <= SPARSE_DOINGS:
        for before, after in pairwise(np.flatnonzero(at_home)):
            if after - before <= SPARSE_DAYS_AWAY:
                at_home[before:after] = True
    return at_home


def _wall_second(when: datetime) -> int:
    return when.toordinal() * DAY + when.hour * 3600 + when.minute * 60 + when.second


def _standing(values: Mapping[int, float], slots: Seconds) -> Floats:
    known = sorted(values)
    levels = np.array([math.nan, *(values[slot] for slot in known)])
    return levels[np.searchsorted(known, slots, side="right")]
