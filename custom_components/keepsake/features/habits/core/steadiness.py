"""What stays the same each time: a level that people choose, or a machine's timing."""

from statistics import median_low

import numpy as np

from .activity import Activity, Seconds
from .habit import Act, After, Habit
from .trials import Trials
from .windows import FEWEST_DAYS

STEADY_SHARE = 0.8
# How far a level may be from the usual one: points of brightness, or degrees.
_LEVEL_LEEWAY = {"light": 5.0, "climate": 0.5}
# No hand keeps to these. A schedule in a device may be polled only once a minute.
_SAME_DELAY_SECONDS = 2
_SAME_TIME_SECONDS = 60


def steady_level(act: Act, trials: Trials, activity: Activity) -> float | None:
    """Return the brightness or set temperature that is nearly always chosen."""
    known = activity.levels.get(act, {})
    levels = [known[second] for second in trials.done.tolist() if second in known]
    if len(levels) < FEWEST_DAYS:
        return None
    usual, leeway = median_low(levels), _LEVEL_LEEWAY.get(act.domain, 0)
    near = sum(abs(level - usual) <= leeway for level in levels)
    return usual if near >= STEADY_SHARE * len(levels) else None


def is_automatic(habit: Habit, trials: Trials, activity: Activity) -> bool:
    """Tell by its timing whether a timer, or a rule outside Home Assistant, does it."""
    width = _SAME_DELAY_SECONDS if isinstance(habit.cue, After) else _SAME_TIME_SECONDS
    if _are_alike(trials.done - trials.opens[trials.taken], width):
        return True
    return habit.act.is_ending and any(
        _are_alike(_since(times, trials.done), _SAME_DELAY_SECONDS)
        for act, times in activity.acts.items()
        if act.entity_id == habit.act.entity_id and not act.is_ending
    )


def _since(times: Seconds, moments: Seconds) -> Seconds:
    """Return how long before each moment the last of some times was."""
    last = times.searchsorted(moments) - 1
    return moments[last >= 0] - times[last[last >= 0]]


def _are_alike(seconds: Seconds, width: int) -> bool:
    if len(seconds) < FEWEST_DAYS:
        return False
    ranked = np.sort(seconds)
    together = ranked.searchsorted(ranked + width, "right") - np.arange(len(ranked))
    return bool(together.max() >= STEADY_SHARE * len(ranked))
