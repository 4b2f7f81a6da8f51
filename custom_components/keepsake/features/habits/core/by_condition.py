"""Habits by condition: "below 15 °C outside, the heating goes on around 19:00".

Two things have to be beyond luck: that the act keeps to a time at all, and that
a reading tells the days with it from the days without.
"""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .activity import Activity, Flags, Floats
from .by_time import centred, is_reliable
from .habit import EVERY_DAY, WEEKDAYS, WEEKEND, Act, Clock, Condition, Habit
from .significance import as_lopsided, at_least
from .trials import Candidate, Trials, put_to_test
from .windows import FEWEST_DAYS, LEEWAYS, STEP_MINUTES, Windows, around

DAY_SETS = (EVERY_DAY, WEEKDAYS, WEEKEND)
MOST_A_DAY = 4
# Neighbouring thresholds split the days almost alike, so they count as a few tries.
TRIES_A_SENSOR = 8 * len(DAY_SETS)
MOST_RATE_OTHERWISE = 0.4


def regular_times(act: Act, windows: Windows, activity: Activity) -> list[Candidate]:
    """Return the times that an act keeps to, on however few of the days."""
    days = windows.seen.shape[1]
    hits = windows.seen.sum(axis=1)
    rate = np.clip(hits / days, windows.odds, 0.999)
    surprise = rate * np.log(rate / windows.odds)
    surprise += (1 - rate) * np.log((1 - rate) / (1 - windows.odds))
    found = []
    for _ in range(MOST_A_DAY):
        width, step = map(int, np.unravel_index(surprise.argmax(), surprise.shape))
        if surprise[width, step] * days < FEWEST_DAYS:
            break
        # The sharpest window leaves out the stragglers, which would count as misses.
        leeway = LEEWAYS[min(width + 1, len(LEEWAYS) - 1)]
        clock = Clock(step * STEP_MINUTES, leeway)
        habit = centred(Habit(act, clock), clock, activity)
        luck = at_least(int(hits[width, step]), days, windows.odds[width, step])
        found.append(Candidate(habit, put_to_test(habit, activity), luck))
        surprise[:, around(step, leeway + max(LEEWAYS))] = 0
    return found


def by_condition(habit: Habit, activity: Activity) -> Candidate | None:
    """Find the reading that best tells on which days a regular time is kept."""
    assert isinstance(habit.cue, Clock)
    best: tuple[float, Clock] | None = None
    by_calendar = 1.0
    for days in DAY_SETS:
        clock = replace(habit.cue, days=days)
        trials = put_to_test(replace(habit, cue=clock), activity)
        for luck, condition in _conditions(trials, activity):
            if best is None or luck < best[0]:
                best = luck, replace(clock, condition=condition)
        for order in (trials.opens, -trials.opens):
            if split := _split(order.astype(float), trials.taken):
                by_calendar = min(by_calendar, split[0])
    # A habit that began or ended in autumn would otherwise be blamed on the cold.
    if best is None or by_calendar < best[0]:
        return None
    found = replace(habit, cue=best[1])
    trials = put_to_test(found, activity)
    if not is_reliable(trials):
        return None
    return Candidate(found, trials, best[0])


def _conditions(
    trials: Trials, activity: Activity
) -> Iterator[tuple[float, Condition]]:
    if min(trials.hits, len(trials) - trials.hits) < FEWEST_DAYS:
        return
    for entity_id in activity.readings:
        values = activity.read(entity_id, trials.opens)
        known = ~np.isnan(values)
        for sign in (1, -1):
            if split := _split(sign * values[known], trials.taken[known]):
                luck, inside, outside = split
                threshold = _roundest(*sorted((sign * inside, sign * outside)))
                yield luck, Condition(entity_id, sign > 0, threshold)


def _split(values: Floats, taken: Flags) -> tuple[float, float, float] | None:
    """Cut so that low values go with hits: the luck, and the values at the cut."""
    days, all_hits = len(values), int(taken.sum())
    if days < 2 * FEWEST_DAYS:
        return None
    order = values.argsort(kind="stable")
    values, hits = values[order], taken[order].cumsum()[:-1]
    low = np.arange(1, days)
    rate, otherwise = hits / low, (all_hits - hits) / (days - low)
    fit = (rate - otherwise) * np.sqrt(low * (days - low))
    fit[
        (values[:-1] == values[1:])
        | (np.minimum(hits, days - low) < FEWEST_DAYS)
        | (otherwise > MOST_RATE_OTHERWISE)
    ] = 0
    if fit[cut := int(fit.argmax())] <= 0:
        return None
    luck = as_lopsided(int(hits[cut]), cut + 1, all_hits, days)
    return luck, float(values[cut]), float(values[cut + 1])


def _roundest(low: float, high: float) -> float:
    """Return the number that a person would pick between two others."""
    halfway = (low + high) / 2
    size = math.ceil(math.log10(high - low))
    rounded = (round(halfway, digits) for digits in range(-size - 1, -size + 3))
    return next((value for value in rounded if low < value < high), halfway) + 0.0
