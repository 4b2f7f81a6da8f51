"""Measures false alarms and found faults in one home."""

from bisect import bisect_left
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import UTC
from pathlib import Path
from random import Random

from benchmarks.habits.history_file import read_rows
from custom_components.keepsake.features.caretaker.core.baselines import DAY
from custom_components.keepsake.features.caretaker.core.findings import FindingKind

from .faults import Fault, plant, simulate_freezer
from .replay import Caretaker, Change, FixedThresholds, Keepsake, replay, watch_for

LEARNING = 7 * DAY


@dataclass
class Score:
    """How one caretaker did, after its week of learning."""

    alerts: list[float] = field(default_factory=list)
    """The time of each alert about the home as it really was."""
    findings: int = 0
    planted: Counter[FindingKind] = field(default_factory=Counter)
    found: Counter[FindingKind] = field(default_factory=Counter)
    """Found by the next check, and exactly once."""

    def worst_week(self) -> int:
        """Return the most alerts in any seven days."""
        return max(
            (sum(0 <= b - a < 7 * DAY for b in self.alerts) for a in self.alerts),
            default=0,
        )


def measure(path: Path, seed: int) -> tuple[float, Score, Score]:
    """Return the weeks that count, Keepsake's score and the fixed thresholds'."""
    random = Random(f"{seed} {path.stem}")
    changes = [
        Change(when.replace(tzinfo=UTC).timestamp(), entity_id, state)
        for when, entity_id, state in read_rows(path)
    ]
    first, last = changes[0].time, changes[-1].time
    changes = sorted([*changes, *simulate_freezer(first, last, random)], key=_time)
    watches = [
        watch_for(entity_id) for entity_id in sorted({c.entity_id for c in changes})
    ]
    runs = [(Keepsake(watches), Score()), (FixedThresholds(watches), Score())]
    for day in range(int(first) - 1, int(last), DAY):
        cut = bisect_left(changes, day + 1, key=_time)
        future = changes[cut:]
        counts = day + 1 >= int(first) + LEARNING
        faults = list(plant(changes[:cut], future, day + 1, random)) if counts else []
        for caretaker, score in runs:
            for fault in (fault for fault in faults if fault.end <= last):
                score.planted[fault.kind] += 1
                score.found[fault.kind] += _finds(
                    deepcopy(caretaker), fault, future, day
                )
            end = min(day + DAY, last)
            for result in replay(caretaker, _until(future, end), day, end):
                if counts:
                    score.alerts += [result.time] * len(result.alerts)
                    score.findings += len(result.found)
    return max(0, last - first - LEARNING) / (7 * DAY), runs[0][1], runs[1][1]


def _finds(
    caretaker: Caretaker, fault: Fault, future: list[Change], now: float
) -> bool:
    real = [
        change
        for change in _until(future, fault.end)
        if change.entity_id != fault.entity_id or change.time < fault.start
    ]
    passes = replay(
        caretaker, sorted([*real, *fault.changes], key=_time), now, fault.end
    )
    passes = [result for result in passes if result.time >= fault.start]
    target = (fault.kind, fault.entity_id)
    times = [result.time for result in passes if target in result.found]
    alerts = sum(target in result.alerts for result in passes)
    return len(times) == 1 and times[0] <= fault.deadline and alerts <= 1


def _until(changes: list[Change], end: float) -> list[Change]:
    return changes[: bisect_left(changes, int(end) + 1, key=_time)]


def _time(change: Change) -> float:
    return change.time
