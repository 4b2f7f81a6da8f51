"""Puts a habit to the test: every chance that it had, and which were taken."""

from dataclasses import dataclass
from datetime import timedelta

import numpy as np

from .activity import DAY, Activity, Flags, Seconds
from .habit import NIGHT_FROM, NIGHT_UNTIL, After, Clock, Evidence, Habit

LATELY_CHANCES = 6
STOPPED_RATE = 0.3


@dataclass(frozen=True, slots=True)
class Trials:
    """The chances that a habit had, oldest first."""

    opens: Seconds
    """When each chance began."""
    taken: Flags
    done: Seconds
    """When the thing was done, for each chance taken."""

    def __len__(self) -> int:
        return len(self.opens)

    @property
    def hits(self) -> int:
        """The number of chances taken."""
        return len(self.done)

    @property
    def rate(self) -> float:
        """The share of chances taken."""
        return self.hits / max(len(self), 1)

    @property
    def has_stopped(self) -> bool:
        """Tell whether the latest chances were nearly all let go."""
        lately = self.taken[-max(LATELY_CHANCES, len(self) // 6) :]
        return bool(lately.sum() < STOPPED_RATE * len(lately))


@dataclass(frozen=True, slots=True)
class Candidate:
    """A habit that looks real, with the odds that luck alone would look as good."""

    habit: Habit
    trials: Trials
    luck: float


def put_to_test(habit: Habit, activity: Activity) -> Trials:
    """Count a habit on any days, whether or not it was found on them."""
    times = activity.times(habit.act)
    if isinstance(habit.cue, After):
        opens = cues(habit.cue, activity)
        # Two things in the same second are one device with two entities, or a scene.
        return within(times, opens + 1, habit.cue.seconds - 1)
    return within(times, _openings(habit.cue, activity), habit.cue.leeway * 120)


def within(times: Seconds, opens: Seconds, seconds: int) -> Trials:
    """Look for one of some times in the seconds after each opening."""
    following = np.append(times, np.iinfo(np.int64).max)[times.searchsorted(opens)]
    taken = following <= opens + seconds
    return Trials(opens, taken, following[taken])


def cues(after: After, activity: Activity) -> Seconds:
    """Return the moments at which a sequence's cue came, on days at home."""
    times = activity.times(after.act)
    keep = activity.at_home[times // DAY]
    if after.only_at_night:
        hour = times % DAY // 3600
        keep &= (hour >= NIGHT_FROM) | (hour < NIGHT_UNTIL)
    return times[keep]


def evidence_for(habit: Habit, activity: Activity) -> Evidence:
    """Sum up how a habit fared."""
    trials = put_to_test(habit, activity)
    grid = np.zeros((7, 24), int)
    days = trials.done // DAY
    np.add.at(grid, (activity.weekdays[days], trials.done % DAY // 3600), 1)
    return Evidence(
        trials.hits,
        len(trials),
        activity.first,
        activity.first + timedelta(int(days[-1])) if trials.hits else None,
        tuple(map(tuple, grid.tolist())),
    )


def _openings(clock: Clock, activity: Activity) -> Seconds:
    days = np.flatnonzero(
        activity.at_home & np.isin(activity.weekdays, list(clock.days))
    )
    opens = days * DAY + (clock.minute - clock.leeway) * 60
    if (condition := clock.condition) is None:
        return opens
    # Read before the act, so that what the act itself changes is not taken for a cause.
    values = activity.read(condition.entity_id, opens)
    if condition.below:
        return opens[values < condition.threshold]
    return opens[values > condition.threshold]
