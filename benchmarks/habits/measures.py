"""The measurements."""

import random
import time
import tracemalloc
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction

import numpy as np

from custom_components.keepsake.features.habits.core.activity import (
    DAY,
    Activity,
    ActivityDay,
)
from custom_components.keepsake.features.habits.core.habit import (
    After,
    Clock,
    Evidence,
    Habit,
    HabitKind,
)
from custom_components.keepsake.features.habits.core.mining import find_habits
from custom_components.keepsake.features.habits.core.trials import put_to_test

from .history_file import fold
from .household import Row, simulate

HOLDS_AT = 0.7
# The share of the days, from and to, that is held out. The first is the target's.
SPLITS = {
    "last third": (Fraction(2, 3), Fraction(1)),
    "last quarter": (Fraction(3, 4), Fraction(1)),
    "last half": (Fraction(1, 2), Fraction(1)),
    "middle third": (Fraction(1, 3), Fraction(2, 3)),
    "first third": (Fraction(0), Fraction(1, 3)),
    "first half": (Fraction(0), Fraction(1, 2)),
}


def lay_out(days: list[ActivityDay]) -> Activity:
    """Lay out all of some days."""
    return Activity.of(days, days[0].date, days[-1].date)


def mine(rows: list[Row]) -> list[tuple[Habit, Evidence]]:
    """Go from state changes to habits, as the product does."""
    return find_habits(lay_out(fold(rows)))


def planted(seeds: Iterable[int], noise: float = 1) -> dict[HabitKind, Counter[str]]:
    """Count, for each kind, what was planted, found, reported and right."""
    counts: dict[HabitKind, Counter[str]] = {kind: Counter() for kind in HabitKind}
    for seed in seeds:
        home = simulate(seed, noise=noise)
        mined = [habit for habit, _ in mine(home.rows)]
        for truth in home.planted:
            counts[truth.kind].update(
                planted=1, found=any(is_match(truth, habit) for habit in mined)
            )
        for habit in mined:
            counts[habit.kind].update(
                reported=1, right=any(is_match(truth, habit) for truth in home.planted)
            )
    return counts


def is_match(truth: Habit, habit: Habit) -> bool:
    """Ask for the same act and cue: days, time within 20 minutes, sensor and side."""
    if (truth.act, truth.kind) != (habit.act, habit.kind):
        return False
    if isinstance(truth.cue, After) and isinstance(habit.cue, After):
        return truth.cue.act == habit.cue.act and not habit.cue.only_at_night
    assert isinstance(truth.cue, Clock)
    assert isinstance(habit.cue, Clock)
    carry, late = divmod(habit.cue.minute - truth.cue.minute + 720, 1440)
    if abs(late - 720) > 20:
        return False
    if {(day + carry) % 7 for day in habit.cue.days} != truth.cue.days:
        return False
    wanted, got = truth.cue.condition, habit.cue.condition
    return (
        wanted is None
        or got is None
        or (
            (wanted.entity_id, wanted.below) == (got.entity_id, got.below)
            and abs(wanted.threshold - got.threshold) <= 0.15 * wanted.threshold
        )
    )


@dataclass(frozen=True)
class HeldOut:
    """How habits fared on days that they were not found on."""

    habits: int = 0
    holding: int = 0
    hits: int = 0
    chances: int = 0

    def __add__(self, other: HeldOut) -> HeldOut:
        """Pool two results."""
        return HeldOut(
            self.habits + other.habits,
            self.holding + other.holding,
            self.hits + other.hits,
            self.chances + other.chances,
        )


def held_out(days: list[ActivityDay]) -> tuple[HeldOut, HeldOut]:
    """Mine two thirds and count on the last: Keepsake's result, and the baseline's."""
    early, late = _split(days, "last third")
    return (
        _fare((habit for habit, _ in find_habits(early)), late),
        _fare(_seen_on_three_days(early), late),
    )


def held_out_by_kind(
    days: list[ActivityDay], split: str
) -> Iterator[tuple[HabitKind, HeldOut]]:
    """Hold out any part of the days, and tell how each habit fared on it."""
    mined, unseen = _split(days, split)
    for habit, _ in find_habits(mined):
        yield habit.kind, _fare([habit], unseen)


def _split(days: list[ActivityDay], split: str) -> tuple[Activity, Activity]:
    start, end = (int(len(days) * share) for share in SPLITS[split])
    return lay_out(days[:start] + days[end:]), lay_out(days[start:end])


def _fare(habits: Iterable[Habit], late: Activity) -> HeldOut:
    result = HeldOut()
    for habit in habits:
        trials = put_to_test(habit, late)
        result += HeldOut(1, trials.rate >= HOLDS_AT, trials.hits, len(trials))
    return result


def _seen_on_three_days(activity: Activity) -> Iterable[Habit]:
    """Find the baseline: the same hour, or within two minutes, on three days."""
    for act, times in activity.acts.items():
        if not act.action:
            continue
        hours = Counter((np.unique(times // 3600) % 24).tolist())
        for hour in (hour for hour, days in hours.items() if days >= 3):
            yield Habit(act, Clock(hour * 60 + 30, 30))
        for cue in activity.acts:
            if cue.entity_id != act.entity_id:
                habit = Habit(act, After(cue, 120))
                if len(np.unique(put_to_test(habit, activity).done // DAY)) >= 3:
                    yield habit


def shifted(rows: list[Row], seed: int) -> list[Row]:
    """Turn each day of each entity round the clock by its own random offset."""
    chance = random.Random(seed)
    offsets: dict[tuple[str, int], int] = defaultdict(lambda: chance.randrange(DAY))
    moved = []
    for when, entity_id, state in rows:
        midnight = datetime.combine(when.date(), datetime.min.time())
        second = (when - midnight).seconds + offsets[entity_id, when.toordinal()]
        moved.append((midnight + timedelta(seconds=second % DAY), entity_id, state))
    return sorted(moved)


def cost(scale: int) -> tuple[int, float, float]:
    """Fold and mine a home: its changes, the processor seconds and the peak MB."""
    rows = simulate(0, scale=scale, busy=True).rows
    start = time.process_time()
    mine(rows)
    seconds = time.process_time() - start
    tracemalloc.start()
    mine(rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return len(rows), seconds, peak / 1e6
