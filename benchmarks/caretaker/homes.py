"""Measures false alarms and found faults in one home."""

from bisect import bisect_left
from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import UTC
from pathlib import Path
from random import Random

from benchmarks.habits.history_file import read_rows
from custom_components.keepsake.features.caretaker.core.baselines import DAY
from custom_components.keepsake.features.caretaker.core.findings import FindingKind

from .faults import Fault, plant, simulate_freezer, simulate_phone
from .replay import (
    PERSON,
    Caretaker,
    Change,
    FixedThresholds,
    Keepsake,
    Pass,
    replay,
    watch_for,
)

LEARNING = 7 * DAY


@dataclass
class Score:
    """How one caretaker did, from its first day."""

    alerts: list[float] = field(default_factory=list)
    """The time of each alert about the home as it really was."""
    findings: int = 0
    planted: Counter[str] = field(default_factory=Counter)
    found: Counter[str] = field(default_factory=Counter)
    """Alerted within the target or, if it can wait, found once by the next check."""
    delays: defaultdict[str, list[float]] = field(
        default_factory=lambda: defaultdict(list)
    )
    """Seconds to the alert, for the faults that can't wait."""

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
    simulated = [
        *simulate_freezer(first, last, random),
        *simulate_phone(changes, random),
    ]
    changes = sorted([*changes, *simulated], key=_time)
    watches = [
        watch_for(entity_id)
        for entity_id in sorted({c.entity_id for c in changes} - {PERSON})
    ]
    runs = [(Keepsake(watches), Score()), (FixedThresholds(watches), Score())]
    for day in range(int(first) - 1, int(last), DAY):
        cut = bisect_left(changes, day + 1, key=_time)
        future = changes[cut:]
        faults = list(plant(changes[:cut], future, day + 1, random)) if cut else []
        if day + 1 < int(first) + LEARNING:
            # What is unusual can't be known yet. What can't wait counts from day two.
            faults = [fault for fault in faults if fault.since is not None]
        for caretaker, score in runs:
            for fault in (fault for fault in faults if fault.end <= last):
                _score(score, fault, _replay_fault(caretaker, fault, future, day))
            end = min(day + DAY, last)
            for result in replay(caretaker, _until(future, end), day, end):
                score.alerts += [result.time] * len(result.alerts)
                score.findings += len(result.found)
    return (last - first) / (7 * DAY), runs[0][1], runs[1][1]


def _replay_fault(
    caretaker: Caretaker, fault: Fault, future: list[Change], now: float
) -> list[Pass]:
    real = [
        change
        for change in _until(future, fault.end)
        if change.entity_id != fault.entity_id or change.time < fault.start
    ]
    changes = sorted([*real, *fault.changes], key=_time)
    passes = replay(deepcopy(caretaker), changes, now, fault.end)
    return [result for result in passes if result.time >= fault.start]


def _score(score: Score, fault: Fault, passes: list[Pass]) -> None:
    target = (fault.kind, fault.entity_id)
    # A door that opens at an odd hour in the empty home is reported as an entry.
    is_odd = fault.kind is FindingKind.UNUSUAL_HOUR
    same = {target, (FindingKind.ENTRY, fault.entity_id)} if is_odd else {target}
    found = [result.time for result in passes if same.intersection(result.found)]
    alerts = [result.time for result in passes if target in result.alerts]
    score.planted[fault.label] += 1
    if fault.since is None:
        score.found[fault.label] += (
            len(found) == 1 and found[0] <= fault.deadline and len(alerts) <= 1
        )
    elif alerts:
        score.found[fault.label] += alerts[0] <= fault.deadline
        score.delays[fault.label].append(max(0, alerts[0] - fault.since))


def _until(changes: list[Change], end: float) -> list[Change]:
    return changes[: bisect_left(changes, int(end) + 1, key=_time)]


def _time(change: Change) -> float:
    return change.time
