"""Finds the stretches in which something was on, open, running or at home."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import batched, pairwise, zip_longest

import numpy as np

from .subjects import WATTS, Behaviour, Phase
from .timeline import HOUR, Interval, PastChange, Timeline

RUNNING_WATTS = 10.0
LONGEST_PAUSE = 15 * 60
"""A washing machine soaks, and a dishwasher dries, on next to no power."""
SHORTEST_RUN = 30

_OPPOSITE = {Phase.ACTIVE: Phase.RESTING, Phase.RESTING: Phase.ACTIVE}
# These go offline when they are switched off at the wall.
_MAY_LOSE_POWER = {Behaviour.SWITCH, Behaviour.APPLIANCE, Behaviour.STATUS}

type _Step = tuple[float, Phase]


@dataclass(slots=True)
class Stint:
    """One run, from coming on to going off."""

    start: float
    change: PastChange | None
    """What began it, or None if it was already under way when the record begins."""
    pieces: list[Interval] = field(default_factory=list)
    """Without its pauses and outages. Empty if its length isn't known."""
    is_ongoing: bool = False
    is_rough: bool = False
    """It is from hourly statistics."""

    @property
    def seconds(self) -> float:
        """How long it lasted."""
        return sum(piece.end - piece.start for piece in self.pieces)

    @property
    def end(self) -> float:
        """When it was last known to be going on."""
        return self.pieces[-1].end if self.pieces else self.start


def stints(timeline: Timeline, *, active: bool = True) -> list[Stint]:
    """List a timeline's runs or, with `active` off, the rests between them."""
    entity = timeline.entity
    if entity.behaviour is Behaviour.MOMENT:
        changes, _ = timeline.changes(len(timeline.samples) + len(timeline.noted))
        return [Stint(change.time, change) for change in changes]
    if entity.behaviour is Behaviour.POWER:
        older, steps = _from_hours(timeline, active), _power_steps(timeline)
    else:
        phase = cache(entity.phase)
        older = _from_notes(timeline, active)
        steps = [(time, phase(s, detail)) for time, s, detail in timeline.samples]
    if not active:
        steps = [(time, _OPPOSITE.get(phase, phase)) for time, phase in steps]
    return [*older, *_from_steps(timeline, steps, active)]


def begun_in(runs: Iterable[Stint], period: Interval) -> list[Stint]:
    """Keep the runs that were seen to begin in a period."""
    return [run for run in runs if run.change and period.holds(run.start)]


def seconds_in(runs: Iterable[Stint], period: Interval) -> float:
    """Add up the time in a period during which at least one of the runs went on."""
    total, reached = 0.0, period.start
    for piece in sorted(piece for run in runs for piece in run.pieces):
        total += piece.overlap(Interval(reached, period.end))
        reached = max(reached, piece.end)
    return total


def seconds_by_state(timeline: Timeline) -> dict[str, float]:
    """Add up the time that the recorder has of each state."""
    totals: dict[str, float] = {}
    start, end = timeline.period
    for (time, state, _), (until, _, _) in pairwise(
        [*timeline.samples, (end, "", None)]
    ):
        if (seconds := min(until, end) - max(time, start)) > 0:
            totals[state] = totals.get(state, 0) + seconds
    return totals


def seconds_offline(timeline: Timeline) -> float:
    """Add up the time in which an entity was unavailable."""
    if all(sample[1] != "unavailable" for sample in timeline.samples):
        return 0
    return seconds_by_state(timeline).get("unavailable", 0)


def _from_steps(
    timeline: Timeline, steps: Sequence[_Step], active: bool
) -> Iterator[Stint]:
    entity = timeline.entity
    may_restart = active and entity.behaviour in _MAY_LOSE_POWER
    run: Stint | None = None
    seen_rest = active and timeline.starts_with_change
    before: _Step = (0, Phase.RESTING)
    for step, (until, _) in pairwise([*steps, (timeline.period.end, Phase.OFFLINE)]):
        time, phase = step
        was_offline = before[1] is Phase.OFFLINE
        if was_offline and may_restart and time - before[0] > HOUR:
            yield from filter(None, [run])
            run, seen_rest = None, True
        if phase is Phase.RESTING:
            yield from filter(None, [run])
            run, seen_rest = None, True
        elif phase is Phase.ACTIVE and run is None:
            begun = before[0] if before[1] is Phase.MOVING else time
            change = PastChange(entity, time, begun=begun, after_outage=was_offline)
            run = Stint(time, change if seen_rest else None)
        if run and phase in (Phase.ACTIVE, Phase.MOVING):
            run.pieces.append(Interval(time, until))
        if phase is not before[1]:
            before = step
    if run:
        run.is_ongoing = before[1] is not Phase.OFFLINE
        yield run


def _power_steps(timeline: Timeline) -> list[_Step]:
    """Turn watts into on and off, across a cycle's pauses and without blips."""
    limit = RUNNING_WATTS / WATTS[timeline.entity.unit or "W"]
    values, end = timeline.numbers, timeline.period.end
    times = [*timeline.times, end]
    is_busy = np.array(values, dtype=float) > limit
    flips = np.flatnonzero(np.diff(is_busy, prepend=False, append=False)).tolist()
    busy: list[Interval] = []
    for on, off in batched(flips, 2, strict=True):
        goes_on = busy and times[on] - busy[-1].end <= LONGEST_PAUSE
        busy.append(Interval(busy.pop().start if goes_on else times[on], times[off]))
    first = next((times[n] for n, v in enumerate(values) if v is not None), None)
    if first is None:
        return []
    steps: list[_Step] = []
    for start, stop in busy:
        if stop == end or stop - start >= SHORTEST_RUN:
            steps.append((start, Phase.ACTIVE))
            steps += [(stop, Phase.RESTING)] if stop < end else []
    return steps if steps and steps[0][0] == first else [(first, Phase.RESTING), *steps]


def _from_notes(timeline: Timeline, active: bool) -> list[Stint]:
    entity = timeline.entity
    wanted = Phase.ACTIVE if active else Phase.RESTING
    runs: list[Stint] = []
    before: str | None = None
    for noted, after in zip_longest(timeline.noted, timeline.noted[1:]):
        if entity.phase(noted.state) is not wanted:
            if entity.phase(noted.state) is _OPPOSITE[wanted]:
                before = None
            continue
        # "Washing" and then "rinsing" is one run, but "on" twice is two.
        if before in (None, noted.state):
            change = PastChange(entity, noted.time, noted.state, by_hand=noted.by_hand)
            runs.append(Stint(noted.time, change))
        before = noted.state
        # The notes have a thermostat's mode, and not whether it was heating.
        timed = after and not (noted.by_hand or after.by_hand or entity.detail)
        if timed and after.state != noted.state:
            runs[-1].pieces.append(Interval(noted.time, after.time))
    return runs


def _from_hours(timeline: Timeline, active: bool) -> list[Stint]:
    entity = timeline.entity
    limit = RUNNING_WATTS / WATTS[entity.unit or "W"]
    busy = {hour.start for hour in timeline.hours if (hour.highest or 0) > limit}
    step = -HOUR if active else HOUR
    return [
        Stint(time, PastChange(entity, time), is_rough=True)
        for time in sorted(busy)
        if time + step not in busy
    ]
