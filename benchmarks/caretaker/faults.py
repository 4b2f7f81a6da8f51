"""Plants faults. Their sizes come from the rows, not from what Keepsake learned."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from statistics import fmean

from custom_components.keepsake.features.caretaker.core.baselines import DAY, HOUR
from custom_components.keepsake.features.caretaker.core.findings import FindingKind
from custom_components.keepsake.features.caretaker.core.roles import OPENINGS, Role

from .replay import FREEZER, PERSON, Change, schedule, watch_for

_LINGER = 3 * HOUR
"""How long a fault goes on after it should have been found, to catch repeats."""


@dataclass(frozen=True)
class Fault:
    """An entity's changes from `start` to `end` are replaced by `changes`."""

    label: str
    kind: FindingKind
    entity_id: str
    start: float
    deadline: float
    """The first check after the fault has reached its full size, or the target."""
    changes: tuple[Change, ...] = ()
    since: float | None = None
    """For what can't wait: the moment from which the time to its alert counts."""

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


def simulate_phone(changes: list[Change], random: Random) -> list[Change]:
    """Track a resident, who is out when an hour's stillness lies between door uses."""
    rows = [Change(changes[0].time, PERSON, "home")]
    doors = {c.entity_id for c in changes}
    doors = {e for e in doors if watch_for(e).role is Role.OUTSIDE_DOOR}
    for left, back in pairwise(changes):
        if back.time - left.time >= HOUR and {left.entity_id, back.entity_id} <= doors:
            rows.append(Change(left.time + random.uniform(30, 300), PERSON, "not_home"))
            rows.append(Change(back.time + random.uniform(-120, 120), PERSON, "home"))
    return rows


def plant(
    past: list[Change], future: list[Change], now: float, random: Random
) -> Iterator[Fault]:
    """Give up to three faults of each kind that begin in the day from `now`."""
    start = now + random.uniform(0, DAY)
    seen: dict[str, list[Change]] = defaultdict(list)
    for change in (*past, *(change for change in future if change.time < start)):
        seen[change.entity_id].append(change)
    healthy = fmean(float(change.state) for change in seen.pop(FREEZER))
    seen.pop(PERSON, None)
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
            "A door left open",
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
                "An outside door at an unusual hour",
                FindingKind.UNUSUAL_HOUR,
                entity_id,
                when,
                _next_check(when),
                opening,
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
            yield Fault(
                "A silent sensor",
                FindingKind.SILENT,
                entity_id,
                start,
                _next_check(due),
            )

    yield from _failing_freezers(future, start, healthy + 5)
    outside = [e for e in seen if roles[e] is Role.OUTSIDE_DOOR]
    for entity_id in outside:
        night = now + (22 * HOUR + random.uniform(0, 8 * HOUR) - now) % DAY
        yield Fault(
            "An outside door left open at night",
            FindingKind.LEFT_OPEN,
            entity_id,
            night,
            night + 1800,
            (Change(night, entity_id, "off"), Change(night + 1, entity_id, "on")),
            since=night,
        )
        yield from _entries(future, now, entity_id, random)


def _failing_freezers(
    future: list[Change], start: float, limit: float
) -> Iterator[Fault]:
    rows = [c for c in future if c.entity_id == FREEZER and 0 <= c.time - start < DAY]
    for label, rate in (("by 1 °C an hour", 1), ("by 6 °C an hour", 6)):
        warming = tuple(
            Change(t, FREEZER, f"{float(v) + min(12, rate * (t - start) / HOUR):.1f}")
            for t, _, v in rows
        )
        crossings = [
            b.time
            for a, b in pairwise(warming)
            if float(a.state) <= limit < float(b.state)
        ]
        if crossings:
            past = crossings[-1]
            yield Fault(
                f"A freezer warming {label}",
                FindingKind.TOO_WARM,
                FREEZER,
                start,
                past + 1800,
                warming,
                since=past,
            )


def _entries(
    future: list[Change], now: float, door: str, random: Random
) -> Iterator[Fault]:
    for left, back in pairwise(c for c in future if c.entity_id == PERSON):
        if left.state == "not_home" and left.time < now + DAY:
            when = random.uniform(left.time + 600, back.time - 1200)
            yield Fault(
                "An entry into the empty home",
                FindingKind.ENTRY,
                door,
                when,
                when + 180,
                (Change(when, door, "on"), Change(when + 20, door, "off")),
                since=when,
            )


def _next_check(time: float) -> float:
    return next(schedule(time - 1, time + 2 * DAY))
