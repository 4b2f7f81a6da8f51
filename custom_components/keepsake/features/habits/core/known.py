"""The habits that the household has been told of, from week to week."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from ....storage.shape import Fields, Json, without_blanks
from .activity import Activity
from .habit import (
    ADJUSTED,
    DAY_NAMES,
    EVERY_DAY,
    Act,
    After,
    Clock,
    Condition,
    Evidence,
    Habit,
)
from .mining import RECENT_DAYS, as_chosen, find_habits
from .steadiness import is_automatic
from .trials import evidence_for, put_to_test
from .windows import FEWEST_DAYS

MOST_HABITS = 60
FADING_TIME = timedelta(weeks=3)
# Lower than it takes to be found, so that a habit doesn't come and go each week.
STILL_KEPT_RATE = 0.6
_TIME = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)")
_GRID_ROW = re.compile(r"\d{1,6}( \d{1,6}){23}")


@dataclass(frozen=True, slots=True)
class KnownHabit:
    """A habit under a name that lasts while its time drifts."""

    id: str
    habit: Habit
    evidence: Evidence
    first_found: date
    fading_since: date | None = None


def review(
    known: Sequence[KnownHabit],
    activity: Activity,
    today: date,
    unwanted: Sequence[Habit] = (),
) -> list[KnownHabit]:
    """Mine again: new habits join, kept ones are recounted, and stopped ones fade."""
    if activity.latest(RECENT_DAYS).at_home.sum() < FEWEST_DAYS:
        # Nobody has stopped doing anything just because they are away.
        return list(known)
    unseen, kept = list(known), []
    for habit, evidence in find_habits(activity):
        if any(map(habit.resembles, unwanted)):
            continue
        if same := next((old for old in unseen if old.habit.resembles(habit)), None):
            unseen.remove(same)
            kept.append(KnownHabit(same.id, habit, evidence, same.first_found))
        else:
            kept.append(KnownHabit(_name(habit), habit, evidence, today))
    fading = []
    for old in unseen:
        if any(old.habit.resembles(new.habit) for new in kept):
            continue
        trials = put_to_test(old.habit, activity)
        if is_automatic(old.habit, trials, activity):
            continue
        recounted = replace(old, evidence=evidence_for(old.habit, activity))
        is_kept = trials.rate >= STILL_KEPT_RATE and not trials.has_stopped
        if is_kept and (chosen := as_chosen(old.habit, activity)):
            kept.append(replace(recounted, habit=chosen, fading_since=None))
        elif today - (since := old.fading_since or today) < FADING_TIME:
            fading.append(replace(recounted, fading_since=since))
    return [*kept, *fading][:MOST_HABITS]


def write_habit(known: KnownHabit) -> Json:
    """Return the form that insights.json holds."""
    habit, evidence = known.habit, known.evidence
    data: Json = {
        "id": known.id,
        "kind": habit.kind.value,
        "entity_id": habit.act.entity_id,
        "state": habit.act.state,
    }
    if habit.level is not None:
        data["level"] = habit.level
    if isinstance(cue := habit.cue, After):
        data["after"] = {
            "entity_id": cue.act.entity_id,
            "state": cue.act.state,
            "seconds": cue.seconds,
            "only_at_night": cue.only_at_night,
        }
    else:
        data["at"] = cue.time
        data["leeway_minutes"] = cue.leeway
        data["days"] = [DAY_NAMES[day] for day in sorted(cue.days)]
        if condition := cue.condition:
            side = "below" if condition.below else "above"
            data["when"] = {"entity_id": condition.entity_id, side: condition.threshold}
    return data | without_blanks(
        {
            "hits": evidence.hits,
            "chances": evidence.chances,
            "since": evidence.since.isoformat(),
            "last_seen": evidence.last_seen and evidence.last_seen.isoformat(),
            "first_found": known.first_found.isoformat(),
            "fading_since": known.fading_since and known.fading_since.isoformat(),
            "grid": [" ".join(map(str, row)) for row in evidence.grid],
        }
    )


def read_habit(fields: Fields) -> KnownHabit:
    """Read the stored form. Raises ShapeError."""
    if (since := fields.day("since")) is None:
        raise fields.wrong("since", "missing")
    rows = fields.texts("grid")
    if len(rows) != len(DAY_NAMES) or not all(map(_GRID_ROW.fullmatch, rows)):
        raise fields.wrong("grid", "number")
    cue = _after(fields.child("after")) if "after" in fields.data else _clock(fields)
    habit = Habit(_act(fields), cue, fields.number("level"))
    if habit.act.state == ADJUSTED and habit.level is None:
        raise fields.wrong("level", "missing")
    return KnownHabit(
        fields.required("id"),
        habit,
        Evidence(
            _whole(fields, "hits", 10**6),
            _whole(fields, "chances", 10**6),
            since,
            fields.day("last_seen"),
            tuple(tuple(map(int, row.split())) for row in rows),
        ),
        fields.day("first_found") or since,
        fields.day("fading_since"),
    )


def _name(habit: Habit) -> str:
    """Name a habit so that it mostly gets the same name if it is found again."""
    cue = habit.cue
    mark = cue.act if isinstance(cue, After) else (cue.minute // 60, sorted(cue.days))
    return hashlib.sha256(f"{habit.act}{mark}".encode()).hexdigest()[:10]


def _act(fields: Fields) -> Act:
    return Act(fields.required("entity_id"), fields.required("state"))


def _after(fields: Fields) -> After:
    seconds = _whole(fields, "seconds", 3600)
    return After(_act(fields), seconds, fields.flag("only_at_night"))


def _clock(fields: Fields) -> Clock:
    if not (time := _TIME.fullmatch(fields.required("at"))):
        raise fields.wrong("at", "time")
    if not set(names := fields.texts("days")) <= set(DAY_NAMES):
        raise fields.wrong("days", "choice")
    condition = None
    if (when := fields.child("when")).data:
        below = "below" in when.data
        if (threshold := when.number("below" if below else "above")) is None:
            raise when.wrong("above", "missing")
        condition = Condition(when.required("entity_id"), below, threshold)
    return Clock(
        int(time[1]) * 60 + int(time[2]),
        _whole(fields, "leeway_minutes", 360),
        frozenset(map(DAY_NAMES.index, names)) or EVERY_DAY,
        condition,
    )


def _whole(fields: Fields, key: str, most: int) -> int:
    if (number := fields.number(key)) is None or not 0 <= number <= most:
        raise fields.wrong(key, "number")
    return int(number)
