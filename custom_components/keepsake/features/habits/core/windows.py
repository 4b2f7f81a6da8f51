"""Slides windows over the clock, and counts the days with an act in each."""

from dataclasses import dataclass

import numpy as np

from .activity import DAY, Activity, Flags, Floats, Seconds
from .habit import DAY_MINUTES

STEP_MINUTES = 5
STEPS = DAY_MINUTES // STEP_MINUTES
LEEWAYS = (15, 30, 45, 60)
# Windows that overlap by more than half are hardly separate tries.
WINDOWS_TRIED = sum(DAY_MINUTES // leeway for leeway in LEEWAYS)
WAKING_SHARE = 16 / 24
FEWEST_DAYS = 5


@dataclass(frozen=True, slots=True)
class Windows:
    """For one act: every leeway, around every fifth minute, on every day at home."""

    seen: Flags
    """By leeway, day and step."""
    odds: Floats
    """By leeway and step: how often the window would be hit with no habit behind it."""
    all_day: Floats
    """By leeway: how often a window would be hit if the act kept to no time."""

    @classmethod
    def of(cls, times: Seconds, activity: Activity) -> Windows:
        """Count an act. The days run on into each other, so midnight is no edge."""
        margin = max(LEEWAYS) // STEP_MINUTES
        steps = len(activity) * STEPS
        counts = np.bincount(
            times // (STEP_MINUTES * 60) + margin + 1, minlength=steps + 2 * margin + 1
        ).cumsum()
        seen, odds, all_day = [], [], []
        for leeway in LEEWAYS:
            reach = leeway // STEP_MINUTES
            hit = counts[margin + reach :][:steps] > counts[margin - reach :][:steps]
            seen.append(hit.reshape(-1, STEPS)[activity.at_home])
            rate = seen[-1].mean(axis=0)
            # Something done all day, or all evening, is not done "around" any time.
            sides = np.arange(STEPS) + reach * np.array([[-4], [-2], [2], [4]])
            nearby = rate[sides % STEPS].mean(axis=0)
            all_day.append(rate.mean() / WAKING_SHARE)
            odds.append(np.maximum(nearby, all_day[-1]))
        return cls(np.array(seen), np.clip(odds, 0.005, 0.99), np.array(all_day))


def is_frequent(times: Seconds) -> bool:
    """Tell whether an act was seen on enough days to be worth trying."""
    return len(np.unique(times // DAY)) >= FEWEST_DAYS


def around(step: int, minutes: int) -> Seconds:
    """Return the steps within some minutes of one, across midnight too."""
    reach = minutes // STEP_MINUTES
    return np.arange(step - reach, step + reach + 1) % STEPS
