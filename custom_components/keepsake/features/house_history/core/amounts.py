"""The lowest, the highest and the mean of a sensor, and what a meter counted."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .subjects import WATTS, Behaviour
from .timeline import HOUR, Timeline, number

# Home Assistant's own rule, so that the figures agree with its Energy dashboard.
_RESET_BELOW = 0.9


class Extreme(NamedTuple):
    """A lowest or highest value."""

    value: float
    time: float
    is_rough: bool = False
    """Only its hour is known."""


@dataclass(frozen=True, slots=True)
class Amounts:
    """A numeric entity's figures for a period."""

    known_from: float
    lowest: Extreme | None = None
    highest: Extreme | None = None
    mean: float | None = None
    used: float | None = None
    used_unit: str | None = None


def amounts(timeline: Timeline) -> Amounts:
    """Work out the figures, from statistics first and then from the states."""
    entity, hours = timeline.entity, timeline.hours
    known_from = hours[0].start if hours else timeline.known_from
    start = max(timeline.period.start, hours[-1].start + HOUR if hours else 0)
    if entity.behaviour is Behaviour.METER:
        parts = [*(hour.change for hour in hours), _counted(timeline, start)]
        known = [part for part in parts if part is not None]
        return Amounts(
            known_from, used=sum(known) if known else None, used_unit=entity.unit
        )
    lows = [Extreme(h.lowest, h.start, True) for h in hours if h.lowest is not None]
    highs = [Extreme(h.highest, h.start, True) for h in hours if h.highest is not None]
    means = [hour.mean for hour in hours if hour.mean is not None]
    area, seconds = sum(means) * HOUR, float(len(means) * HOUR)
    end = timeline.period.end
    if timeline.samples and start < end:
        values = np.array(timeline.numbers, dtype=float)
        edges = np.array([*timeline.times, end])
        held = ~np.isnan(values) & ((edges[:-1] >= start) | (edges[1:] > start))
        since = np.maximum(edges[:-1], start)[held]
        values, lengths = values[held], edges[1:][held] - since
        area += float((values * lengths).sum())
        seconds += float(lengths.sum())
        if len(values):
            for found, at in ((lows, values.argmin()), (highs, values.argmax())):
                found.append(Extreme(float(values[at]), float(since[at])))
    is_power = entity.behaviour is Behaviour.POWER and seconds > 0
    return Amounts(
        known_from,
        min(lows, default=None),
        max(highs, key=lambda extreme: extreme.value, default=None),
        area / seconds if seconds else None,
        area * WATTS[entity.unit or "W"] / HOUR / 1000 if is_power else None,
        "kWh" if is_power else None,
    )


def _counted(timeline: Timeline, start: float) -> float | None:
    """Add up a meter's steps. One that was reset has counted up from zero."""
    may_fall = timeline.entity.state_class == "total"
    total, last, last_reset = 0.0, None, None
    for time, state, reset in timeline.samples:
        if (value := number(state)) is None:
            continue
        if last is not None and time >= start:
            was_reset = (
                reset is not None and reset != last_reset
                if may_fall
                else value < _RESET_BELOW * last
            )
            total += value if was_reset else value - last
        last, last_reset = value, reset
    return None if last is None else total
