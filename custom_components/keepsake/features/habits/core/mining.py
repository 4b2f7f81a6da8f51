"""Runs the three searches, and tells each habit once."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from .activity import Activity
from .by_condition import TRIES_A_SENSOR, by_condition, regular_times
from .by_sequence import SAME_OCCASION_SECONDS, by_sequence, explains
from .by_time import by_time
from .habit import ADJUSTED, Evidence, Habit, HabitKind
from .significance import SECOND_TEST_RATE, assured_rate, beyond_luck
from .steadiness import is_automatic, steady_level
from .trials import Candidate, evidence_for, put_to_test
from .windows import FEWEST_DAYS, WINDOWS_TRIED, Windows, is_frequent

MOST_DAYS = 56
# A habit taken up lately would drown in the weeks before it.
RECENT_DAYS = 21


def find_habits(activity: Activity) -> list[tuple[Habit, Evidence]]:
    """Return the habits that are still kept, surest first."""
    found = [
        (candidate.habit, evidence_for(candidate.habit, activity))
        for candidate in _search(activity)
    ]
    recent = activity.latest(RECENT_DAYS)
    if len(activity) >= RECENT_DAYS + 7:
        known: dict[str, list[Candidate]] = defaultdict(list)
        for habit, _ in found:
            known[habit.act.entity_id].append(
                Candidate(habit, put_to_test(habit, recent), 0)
            )
        found += [
            (candidate.habit, evidence_for(candidate.habit, recent))
            for candidate in _search(recent)
            if not _repeats(candidate, known[candidate.habit.act.entity_id])
        ]
    spans = {recent.first: recent, activity.first: activity}
    chosen = [
        (levelled, evidence)
        for habit, evidence in found
        if (levelled := as_chosen(habit, spans[evidence.since]))
    ]
    return sorted(chosen, key=lambda pair: -assured_rate(pair[1].hits, pair[1].chances))


def as_chosen(habit: Habit, activity: Activity) -> Habit | None:
    """Give a habit its level, or return None if it is nothing that people choose."""
    trials = put_to_test(habit, activity)
    level = steady_level(habit.act, trials, activity)
    if is_automatic(habit, trials, activity) or (
        habit.act.state == ADJUSTED and level is None
    ):
        return None
    return replace(habit, level=level)


def _search(activity: Activity) -> list[Candidate]:
    if activity.at_home.sum() < FEWEST_DAYS:
        return []
    timed: list[Candidate] = []
    regular: list[Candidate] = []
    tried = 0
    for act, times in activity.acts.items():
        if act.action and is_frequent(times):
            tried += WINDOWS_TRIED
            windows = Windows.of(times, activity)
            timed += by_time(act, windows, activity)
            if activity.readings:
                regular += regular_times(act, windows, activity)
    regular = beyond_luck(regular, tried)
    conditional = beyond_luck(
        [found for time in regular if (found := by_condition(time.habit, activity))],
        len(regular) * len(activity.readings) * TRIES_A_SENSOR,
        SECOND_TEST_RATE,
    )
    timed = beyond_luck(timed, tried)
    # A cue says more than a condition, and a condition more than the clock alone.
    return _told_once(
        candidate
        for candidate in (
            *by_sequence(activity),
            *sorted(
                (*conditional, *timed), key=lambda found: found.habit.act.is_ending
            ),
        )
        if not candidate.trials.has_stopped
    )


def _told_once(candidates: Iterable[Candidate]) -> list[Candidate]:
    by_entity: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in candidates:
        kept = by_entity[candidate.habit.act.entity_id]
        if candidate.habit.kind is HabitKind.SEQUENCE or not _repeats(candidate, kept):
            kept.append(candidate)
    return [candidate for kept in by_entity.values() for candidate in kept]


def _repeats(candidate: Candidate, others: Iterable[Candidate]) -> bool:
    """Tell whether another habit of the same entity already covers its occasions."""
    return any(
        candidate.habit.resembles(other.habit)
        or explains(candidate.trials.done, other.trials.done, SAME_OCCASION_SECONDS)
        for other in others
    )
