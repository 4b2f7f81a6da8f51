"""Finds the rule that a new wording may mean. Likeness never runs anything."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest

from ....language.command_wording import CommandPhrase, CommandWording
from ....memory.audience import Audience
from .rule import Rule
from .rule_index import RuleIndex, SpeakerPlace, holds_in
from .slots import Rooms

ASK_FROM = 0.78
HINT_FROM = 0.62
SHORTLIST = 24
_NOT_AN_ORDER = ("story", "task", "negated", "follow_up", "conditional", "pleasantry")


@dataclass(frozen=True, slots=True)
class Likeness:
    """A rule, one of its phrases, and how close that is to what was said."""

    rule: Rule
    phrase: str
    score: float


def shortlist(
    phrase: CommandPhrase,
    book: RuleIndex,
    place: SpeakerPlace,
    rooms: Rooms,
    wording: CommandWording,
) -> list[Likeness]:
    """Return the phrases worth comparing, scored by the words that they share."""
    if phrase.question or any(wording.has(cue, phrase) for cue in _NOT_AN_ORDER):
        return []
    said = set(phrase.tokens) - wording.small_words

    def shared(key: str) -> float:
        theirs = set(key.split()) - wording.small_words
        return 2 * len(said & theirs) / (len(said) + len(theirs) or 1)

    return [
        Likeness(shown, key, shared(key))
        for key in nlargest(SHORTLIST, book.keys, key=shared)
        for rule in book.having(key)
        if rule.enabled
        and rule.calls
        and not rule.slots
        and holds_in(rule, place, rooms)
        and phrase.key not in map(wording.key, rule.declined)
        and (shown := rule.shown_to(Audience(place.person)))
    ]


def closest(
    candidates: Sequence[Likeness],
    meanings: Sequence[float] | None,
    phrase: CommandPhrase,
    rooms: Rooms,
    wording: CommandWording,
) -> Likeness | None:
    """Pick the best candidate that doesn't plainly mean something else.

    `meanings` are the encoder's similarities, if it is ready.
    """
    scores = meanings or [0.0] * len(candidates)
    mine = _contrasts(phrase, rooms, wording)
    fitting = [
        Likeness(one.rule, one.phrase, max(one.score, meaning))
        for one, meaning in zip(candidates, scores, strict=True)
        if max(one.score, meaning) >= HINT_FROM
        and _contrasts(wording.phrase(one.phrase), rooms, wording) == mine
    ]
    return max(fitting, key=lambda one: one.score, default=None)


def worth_asking(
    likeness: Likeness, phrase: CommandPhrase, wording: CommandWording
) -> bool:
    """Tell whether to ask. A wording that drops the device's name means another."""
    names = " ".join(n for call in likeness.rule.calls for n in call.entities.values())
    named = set(wording.key(names).split()) & set(likeness.phrase.split())
    return likeness.score >= ASK_FROM and named.issubset(phrase.tokens)


def _contrasts(
    phrase: CommandPhrase, rooms: Rooms, wording: CommandWording
) -> set[str | None]:
    areas = {rooms.id_of(name) for _, name in rooms.named_in(phrase.tokens)}
    return areas | wording.marks("contrast", phrase)
