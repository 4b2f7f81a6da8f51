"""What is known of one entity over a period. Times are seconds since the epoch."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from .subjects import MOVING, NO_STATE, AskedEntity, Behaviour

HOUR = 3600
DAY = 24 * HOUR

type Sample = tuple[float, str, str | None]
"""A time, a state, and the entity's `detail`. A plain tuple, as there are so many."""


def number(state: str) -> float | None:
    """Read a state as a finite number."""
    try:
        value = float(state)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


class Interval(NamedTuple):
    """A stretch of time, without its end."""

    start: float
    end: float

    def holds(self, time: float) -> bool:
        """Tell whether a time lies within."""
        return self.start <= time < self.end

    def overlap(self, other: Interval) -> float:
        """Return the seconds that two intervals share."""
        return max(0.0, min(self.end, other.end) - max(self.start, other.start))


class NotedState(NamedTuple):
    """A change in Keepsake's own record."""

    time: float
    state: str
    by_hand: bool
    """It is from the activity files, which lack whatever automations did."""


class HourFigures(NamedTuple):
    """An hour of long-term statistics."""

    start: float
    lowest: float | None = None
    highest: float | None = None
    mean: float | None = None
    change: float | None = None


@dataclass(frozen=True, slots=True)
class PastChange:
    """A change, with what it takes to look up its cause."""

    entity: AskedEntity
    time: float
    state: str = ""
    detail: str | None = None
    begun: float | None = None
    """When the recorded state that bears the cause was written, if one does."""
    after_outage: bool = False
    by_hand: bool = False


@dataclass(frozen=True, eq=False)
class Timeline:
    """The recorder's states from `known_from` on, and other records before that."""

    entity: AskedEntity
    period: Interval
    known_from: float
    samples: Sequence[Sample] = ()
    """The first may be from before the period: it is the state at its start."""
    starts_with_change: bool = False
    """The first sample is a change, though the state before it has been purged."""
    noted: Sequence[NotedState] = ()
    hours: Sequence[HourFigures] = ()

    @cached_property
    def numbers(self) -> list[float | None]:
        """Each sample's state as a number."""
        read = cache(number)
        return [read(sample[1]) for sample in self.samples]

    @cached_property
    def times(self) -> list[float]:
        """Each sample's time."""
        return [sample[0] for sample in self.samples]

    @property
    def is_complete(self) -> bool:
        """Whether the recorder covers the whole period."""
        return self.known_from <= self.period.start

    def preceded_by(self, earlier: Timeline) -> Timeline:
        """Join on the timeline that ends where this one starts."""
        joined = replace(
            self,
            period=Interval(earlier.period.start, self.period.end),
            noted=[*earlier.noted, *self.noted],
            hours=[*earlier.hours, *self.hours],
        )
        if not self.is_complete or not earlier.samples:
            return joined
        own = (sample for sample in self.samples if sample[0] >= self.period.start)
        return replace(
            joined,
            samples=[*earlier.samples, *own],
            known_from=earlier.known_from,
            starts_with_change=earlier.starts_with_change,
        )

    def changes(self, most: int) -> tuple[list[PastChange], int]:
        """Return the latest changes in the period, and how many there are in all."""
        samples, entity = self.samples, self.entity
        found = self._changed_samples()
        changes = [
            PastChange(entity, noted.time, noted.state, by_hand=noted.by_hand)
            for noted in self.noted[-most:]
        ]
        for index in found[-most:]:
            time, state, detail = samples[index]
            before = samples[max(index - 1, 0)]
            changes.append(
                PastChange(
                    entity,
                    time,
                    state,
                    detail if entity.domain == "climate" else None,
                    begun=before[0] if before[1] in MOVING else time,
                    after_outage=before[1] == "unavailable",
                )
            )
        return changes[-most:], len(self.noted) + len(found)

    def _changed_samples(self) -> list[int]:
        """Leave out what a restart or an outage merely repeats."""
        found = []
        start, end = self.period
        with_detail = self.entity.domain == "climate"
        last: object = "" if self.starts_with_change else None
        for index, (time, state, detail) in enumerate(self.samples):
            if state in NO_STATE:
                never_yet = self.entity.behaviour is Behaviour.MOMENT
                if last is None and never_yet and state == "unknown":
                    last = ""
                continue
            value = (state, detail) if with_detail else state
            if last is not None and value != last and start <= time < end:
                found.append(index)
            last = value
        return found
