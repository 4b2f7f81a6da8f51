"""Habits by sequence: "the hall light goes on within two minutes of the front door"."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from .activity import DAY, Activity, Seconds
from .habit import ADJUSTED, Act, After, Habit
from .significance import assured_rate, at_least, beyond_luck
from .steadiness import is_automatic
from .trials import Candidate, cues, put_to_test, within
from .windows import FEWEST_DAYS, is_frequent

DELAYS = (60, 120, 300, 600)
LEAST_ASSURED_RATE = 0.65
SPELL_SECONDS = 3600
MOST_SPELLS = 100
SAMPLE = 32
SAMPLE_RATE = 0.45
SAME_OCCASION_SECONDS = 600
# Where a cue is moved to see what luck gives: a little aside, and to other days.
_ASIDE = np.array([-1800, -1200, -600, 600, 1200, 1800])
_OTHER_DAYS = np.array([-7, -2, -1, 1, 2, 7]) * DAY


def by_sequence(activity: Activity) -> list[Candidate]:
    """Find what follows what, with each thing done put down to one cue."""
    acts = [act for act, times in activity.acts.items() if is_frequent(times)]
    candidates = [
        candidate
        for habit in _shortlist(acts, activity)
        if (candidate := _weigh(habit, activity))
    ]
    doable = sum(bool(act.action) for act in acts)
    tried = doable * (len(acts) - 1) * len(DELAYS) * 2
    return _distinct(beyond_luck(candidates, tried), activity)


def explains(done: Seconds, others: Seconds, seconds: int = 0) -> bool:
    """Tell whether most of some moments are at, or near, one of some others."""
    return within(np.sort(others), done - seconds, 2 * seconds).rate > 0.5


def _shortlist(acts: list[Act], activity: Activity) -> Iterator[Habit]:
    """Look behind a sample of each cue, since trying every pair is quadratic."""
    if not acts:
        return
    times = np.concatenate([activity.acts[act] for act in acts])
    which = np.repeat(np.arange(len(acts)), [len(activity.acts[act]) for act in acts])
    order = times.argsort()
    times, which = times[order], which[order]
    # An adjustment is no state that an automation could wait for.
    for cue in (act for act in acts if act.state != ADJUSTED):
        for at_night in (False, True):
            after = After(cue, max(DELAYS), at_night)
            if len(moments := cues(after, activity)) < FEWEST_DAYS:
                continue
            count = min(SAMPLE, len(moments))
            sample = moments[np.linspace(0, len(moments) - 1, count).astype(int)]
            spans = times.searchsorted([sample, sample + after.seconds], side="right")
            followers = np.bincount(
                np.concatenate([which[start:end] for start, end in spans.T])
            )
            for index in np.flatnonzero(followers >= SAMPLE_RATE * count):
                if acts[index].action and acts[index].entity_id != cue.entity_id:
                    yield Habit(acts[index], after)


def _weigh(widest: Habit, activity: Activity) -> Candidate | None:
    assert isinstance(widest.cue, After)
    most = put_to_test(widest, activity).hits
    for seconds in DELAYS:
        after = After(widest.cue.act, seconds, widest.cue.only_at_night)
        habit = Habit(widest.act, after)
        trials = put_to_test(habit, activity)
        if trials.hits >= 0.9 * most:
            break
    if assured_rate(trials.hits, len(trials)) < LEAST_ASSURED_RATE:
        return None
    if not is_frequent(trials.done):
        return None
    times = activity.times(habit.act)
    odds = len(times) * seconds / (activity.at_home.sum() * DAY)
    for shifts in (_ASIDE, _OTHER_DAYS):
        moved = (trials.opens + shifts[:, None]).ravel() % (len(activity) * DAY)
        moved = moved[activity.at_home[moved // DAY]]
        odds = max(odds, within(times, moved, seconds).rate)
    # One busy spell is one piece of evidence, however many cues it held.
    spells = min(1 + int((np.diff(trials.opens) > SPELL_SECONDS).sum()), MOST_SPELLS)
    return Candidate(habit, trials, at_least(round(trials.rate * spells), spells, odds))


def _distinct(candidates: list[Candidate], activity: Activity) -> list[Candidate]:
    """Drop echoes: the door closing as well as opening, or two effects of one cause."""
    kept = []
    by_act: dict[Act, list[Seconds]] = defaultdict(list)
    by_pair: dict[frozenset[str], list[Seconds]] = defaultdict(list)
    by_hand = []
    for candidate in candidates:
        if is_automatic(candidate.habit, candidate.trials, activity):
            # What a machine did is then put down to no other cue, nor to the clock.
            by_act[candidate.habit.act].append(candidate.trials.done)
            kept.append(candidate)
        else:
            by_hand.append(candidate)
    for candidate in sorted(by_hand, key=_merit, reverse=True):
        done = candidate.trials.done
        same_act = by_act[candidate.habit.act]
        same_pair = by_pair[frozenset(candidate.habit.entity_ids)]
        if (same_act and explains(done, np.concatenate(same_act))) or any(
            explains(done, other, SAME_OCCASION_SECONDS) for other in same_pair
        ):
            continue
        kept.append(candidate)
        same_act.append(done)
        same_pair.append(done)
    return kept


def _merit(candidate: Candidate) -> float:
    """Prefer what is kept more often, more surely, and starts something."""
    habit, trials = candidate.habit, candidate.trials
    assert isinstance(habit.cue, After)
    endings = habit.act.is_ending + habit.cue.act.is_ending
    return trials.hits * trials.rate * 0.8**endings * 0.9**habit.cue.only_at_night
