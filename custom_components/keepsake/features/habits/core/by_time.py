"""Habits by time: "the light goes off around 22:00 on weekdays"."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .activity import DAY, Activity, Floats
from .habit import DAY_MINUTES, EVERY_DAY, WEEKDAYS, WEEKEND, Act, Clock, Habit
from .significance import assured_rate, at_least
from .trials import Candidate, Trials, put_to_test, within
from .windows import LEEWAYS, STEP_MINUTES, Windows, around

KEPT_RATE = 0.8
LEAST_ASSURED_RATE = 0.55
MOST_A_DAY = 8
# The best of many windows flatters, so a time has to have lasted into a third week.
FEWEST_HITS = 8
SHORTEST_RUN_DAYS = 17
# The 127 sets of weekdays share one try between them. The usual sets get most of it.
_SHARES = {EVERY_DAY: 0.4, WEEKDAYS: 0.25, WEEKEND: 0.25}
_OTHER_SHARE = 0.1 / 124


def by_time(act: Act, windows: Windows, activity: Activity) -> Iterator[Candidate]:
    """Yield the times of day at which an act stands out, clearest first."""
    weekday = np.eye(7)[activity.weekdays[activity.at_home]].T
    hits = weekday @ windows.seen
    chances = weekday.sum(axis=1)
    # People who are away every weekend do nothing "each day".
    chances = np.where(chances, chances, np.bincount(activity.weekdays, minlength=7))
    misses = chances[:, None] - hits
    odds = np.minimum(windows.odds, KEPT_RATE)[:, None, :]
    # By leeway, weekday and step: how much better a habit explains it than luck does.
    support = hits * np.log(KEPT_RATE / odds)
    support += misses * np.log((1 - KEPT_RATE) / (1 - odds))
    for _ in range(MOST_A_DAY):
        total = np.maximum(support, 0).sum(axis=1)
        width, step = map(int, np.unravel_index(total.argmax(), total.shape))
        if total[width, step] < -math.log(_OTHER_SHARE):
            return
        days = _days(support[width, :, step])
        clock = Clock(step * STEP_MINUTES, LEEWAYS[width], days)
        habit = centred(Habit(act, clock), clock, activity)
        trials = put_to_test(habit, activity)
        background = max(windows.all_day[width], _next_door(habit, trials, activity))
        if is_reliable(trials, background):
            luck = at_least(trials.hits, len(trials), background)
            yield Candidate(habit, trials, luck / _SHARES.get(days, _OTHER_SHARE))
        for day in days:
            support[:, day, around(step, clock.leeway + max(LEEWAYS))] = 0


def is_reliable(trials: Trials, background: float = 0.0) -> bool:
    """Tell whether it has lasted, on most of the days that luck doesn't explain."""
    if trials.hits < FEWEST_HITS:
        return False
    if round((trials.done[-1] - trials.done[0]) / DAY) < SHORTEST_RUN_DAYS:
        return False
    assured = assured_rate(trials.hits, len(trials))
    return assured - background >= LEAST_ASSURED_RATE * (1 - background)


def _next_door(habit: Habit, trials: Trials, activity: Activity) -> float:
    """Return the rate just before or after: a busy morning is no habit."""
    assert isinstance(habit.cue, Clock)
    times, width = activity.times(habit.act), habit.cue.leeway * 120
    return max(
        within(times, trials.opens + side * width, width).rate for side in (-1, 1)
    )


def centred(habit: Habit, clock: Clock, activity: Activity) -> Habit:
    """Move a habit to the time at which it is typically done."""
    done = put_to_test(habit, activity).done
    if not len(done):
        return habit
    late = (done - clock.minute * 60 + DAY // 2) % DAY - DAY // 2
    shift = round(float(late.mean()) / 60 / STEP_MINUTES) * STEP_MINUTES
    carry, minute = divmod(clock.minute + shift, DAY_MINUTES)
    days = frozenset((day + carry) % 7 for day in clock.days)
    return replace(habit, cue=replace(clock, minute=minute, days=days))


def _days(support: Floats) -> frozenset[int]:
    """Choose the weekdays. An unusual set has to explain a good deal more."""
    own = frozenset(np.flatnonzero(support > 0).tolist())
    return max(
        (*_SHARES, own),
        key=lambda days: (
            support[list(days)].sum() + math.log(_SHARES.get(days, _OTHER_SHARE))
        ),
    )
