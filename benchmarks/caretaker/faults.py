"""Plants faults. Their sizes come from the rows, not from what Keepsake learned."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from custom_components.keepsake.features.caretaker.core.baselines import DAY, HOUR
from custom_components.keepsake.features.caretaker.core.findings import FindingKind
from custom_components.keepsake.features.caretaker.core.roles import OPENINGS, Role

from .replay import FREEZER, Change, schedule, watch_for

_LINGER = 3 * HOUR
"""How long a fault goes on after it should have been found, to catch repeats."""


@dataclass(frozen=True)
class Fault:
    """An entity's changes from `start` to `end` are replaced by `changes`."""

    kind: FindingKind
    entity_id: str
    start: float
    deadline: float
    """The first check after the fault has reached its full size."""
    changes: tuple[Change, ...] = ()

    @property
    def end(self) -> float:
        """When the replay of this fault stops."""
        return self.deadline + _LINGER


def simulate_freezer(start: float, end: float, random: Random) -> list[Change]:
    """Make a healthy freezer: compressor cycles, noise, and a daily defrost."""
    level, swing = random.uniform(-24, -17), random.uniform(0.5, 2.5)
    period, defrost = random.uniform(40, 90) * 60, random.uniform(0, DAY)
    changes = []
    for time in range(int(start), int(end), 600):
        value = (
            level + swing * math.sin(time * math.tau / period) + random.gauss(0, 0.2)
        )
        value += 8 * max(0, 1 - abs((time - defrost) % DAY - 1800) / 1800)
        changes.append(Change(time, FREEZER, f"{value:.1f}"))
    return changes


def plant(
    past: list[Change], future: list[Change], now: float, random: Random
) -> Iterator[Fault]:
    """Give up to three faults of each kind that begin in the day from `now`."""
    start = now + random.uniform(0, DAY)
    seen: dict[str, list[Change]] = defaultdict(list)
    for change in (*past, *(change for change in future if change.time < start)):
        seen[change.entity_id].append(change)
    del seen[FREEZER]
    roles = {entity_id: watch_for(entity_id).role for entity_id in seen}

    def some(entity_ids: list[str]) -> list[str]:
        return random.sample(entity_ids, min(3, len(entity_ids)))

    shut = [e for e in seen if roles[e] in OPENINGS and seen[e][-1].state == "off"]
    for entity_id in some(shut):
        spells = [
            b.time - a.time for a, b in pairwise(seen[entity_id]) if a.state == "on"
        ]
        due = start + max(3 * max(spells, default=0), 1800)
        yield Fault(
            FindingKind.LEFT_OPEN,
            entity_id,
            start,
            _next_check(due),
            (Change(start, entity_id, "on"),),
        )

    for entity_id in some([e for e in shut if roles[e] is Role.OUTSIDE_DOOR]):
        rows = [
            *seen[entity_id],
            *(c for c in future if c.entity_id == entity_id and c.time < start + DAY),
        ]
        times = [change.time for change in rows if change.state == "on"]
        odd = [
            when
            for when in range(int(start) + 1, int(start + DAY), 300)
            if all(3 * HOUR <= (when - time) % DAY <= 21 * HOUR for time in times)
        ]
        if odd:
            when = random.choice(odd)
            opening = (
                Change(when, entity_id, "on"),
                Change(when + 20, entity_id, "off"),
            )
            yield Fault(
                FindingKind.UNUSUAL_HOUR, entity_id, when, _next_check(when), opening
            )

    days = len({change.time // DAY for rows in seen.values() for change in rows})
    daily = [
        entity_id
        for entity_id, rows in seen.items()
        if len({row.time // DAY for row in rows}) >= 0.8 * days
        and rows[-1].state == "off"
    ]
    for entity_id in some(daily):
        rows = seen[entity_id]
        due = rows[-1].time + 3 * max(b.time - a.time for a, b in pairwise(rows))
        if due > start:
            yield Fault(FindingKind.SILENT, entity_id, start, _next_check(due))

    deadline = _next_check(start + 8 * HOUR)
    warming = tuple(
        Change(time, FREEZER, f"{float(state) + min(8, (time - start) / HOUR):.1f}")
        for time, entity_id, state in future
        if entity_id == FREEZER and start <= time <= deadline + _LINGER
    )
    yield Fault(FindingKind.TOO_WARM, FREEZER, start, deadline, warming)


def _next_check(time: float) -> float:
    return next(schedule(time - 1, time + 2 * DAY))
