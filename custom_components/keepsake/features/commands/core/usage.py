"""What changes with every turn: sightings, each rule's uses, and the day's counts.

It is kept apart from rules.json, which is then rewritten only when a rule changes.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum

from ....storage.shape import Fields, Json, stamp
from .promotion import Sighting, read_sighting

MAX_SIGHTINGS = 600
SIGHTINGS_LAST = timedelta(days=90)
DAYS_KEPT = 400


class Answerer(StrEnum):
    """Who answered a turn."""

    MODEL = "model"
    RULE = "rule"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class AnswerCounts:
    """Turns by who answered them."""

    with_model: int = 0
    without_model: int = 0
    by_rule: int = 0
    """These count as turns without a model too."""

    @property
    def calls_saved(self) -> int:
        """A model needs one call to choose its tools, and one to word its reply."""
        return 2 * self.by_rule


@dataclass(frozen=True, slots=True)
class Uses:
    """How often a rule has run."""

    count: int = 0
    last: datetime | None = None


@dataclass(frozen=True, slots=True)
class RuleUsage:
    """One reading of the file."""

    sightings: tuple[Sighting, ...]
    uses: Mapping[str, Uses]
    days: Mapping[str, AnswerCounts]
    total: AnswerCounts

    def on(self, day: date) -> AnswerCounts:
        """Return one day's counts."""
        return self.days.get(day.isoformat(), AnswerCounts())

    def share_without_model(self, today: date) -> float | None:
        """Return the percentage of the last seven days' turns that took no model."""
        week = [self.on(today - timedelta(days=ago)) for ago in range(7)]
        without = sum(tally.without_model for tally in week)
        turns = without + sum(tally.with_model for tally in week)
        return round(100 * without / turns, 1) if turns else None


def read_practice(fields: Fields) -> RuleUsage:
    """Read the file."""
    uses, days = fields.child("uses"), fields.child("days")
    return RuleUsage(
        tuple(map(read_sighting, fields.children("sightings"))),
        {rule_id: _read_uses(uses.child(rule_id)) for rule_id in uses.data},
        {day: _read_tally(days.child(day)) for day in days.data},
        _read_tally(fields.child("total")),
    )


def count_turn(data: Json, by: Answerer, rule_id: str | None, now: datetime) -> None:
    """Count a turn, and the rule that answered it."""
    days = _part(data, "days")
    keys = ["with_model" if by is Answerer.MODEL else "without_model"]
    keys += ["by_rule"] if by is Answerer.RULE else []
    for tally in (_part(days, now.date().isoformat()), _part(data, "total")):
        for key in keys:
            tally[key] = _count(Fields(tally), key) + 1
    for day in sorted(days)[:-DAYS_KEPT]:
        del days[day]
    if rule_id:
        uses = _part(_part(data, "uses"), rule_id)
        uses |= {"count": _count(Fields(uses), "count") + 1, "last": stamp(now)}


def revise_sightings(
    data: Json,
    now: datetime,
    *,
    drop: Callable[[Sighting], bool] = lambda _: False,
    add: Sighting | None = None,
) -> None:
    """Drop and add sightings, and let the oldest go."""
    kept = [
        fields.data
        for fields in Fields(data, now.tzinfo).children("sightings")
        if now - (sighting := read_sighting(fields)).when < SIGHTINGS_LAST
        and not drop(sighting)
        and not (add and add.id == sighting.id)
    ]
    data["sightings"] = [*kept, *([add.as_json()] if add else [])][-MAX_SIGHTINGS:]


def _part(data: Json, key: str) -> Json:
    part: Json = data.get(key) or {}
    data[key] = part
    return part


def _count(fields: Fields, key: str) -> int:
    return max(0, int(fields.number(key) or 0))


def _read_uses(fields: Fields) -> Uses:
    return Uses(_count(fields, "count"), fields.moment("last"))


def _read_tally(fields: Fields) -> AnswerCounts:
    keys = ("with_model", "without_model", "by_rule")
    return AnswerCounts(*(_count(fields, key) for key in keys))
