"""Reads a where, who, when, what or which question."""

from dataclasses import dataclass
from enum import StrEnum

from .lexicon import Lexicon
from .outline import TIMES, Outline, Word, outline

MAX_LENGTH = 160
_LEAD_IN = ("grammar", "does", "near", "place", "self", "article", "of", "unreal")


class Wanted(StrEnum):
    """The kind of answer. Each has the role `wants_…` in `facts.yaml`."""

    NUMBER = "number"
    """A date or an amount: Chinese asks for both with one word."""
    PHONE = "phone"
    CLOCK = "clock"
    DAY = "day"
    SIZE = "size"
    AMOUNT = "amount"
    PLACE = "place"
    TIME = "time"
    PERSON = "person"
    NAME = "name"
    THING = "thing"


WHEN = frozenset({Wanted.TIME, Wanted.DAY, Wanted.CLOCK})


@dataclass(frozen=True, slots=True)
class FactQuestion:
    """What is asked."""

    text: str
    speaker: str | None
    wanted: Wanted
    said: Outline
    needed: tuple[Word, ...]
    """A fact has to account for each of these."""
    optional: tuple[Word, ...]
    """A fact may leave these out, if it says nothing else in their place."""
    is_about_earlier: bool
    """It asks how things were before a change."""


def read_question(
    lexicon: Lexicon, text: str, speaker: str | None
) -> FactQuestion | None:
    """Return None for anything but one plain question."""
    said = outline(lexicon, text, speaker)
    asks = _asking_word(said, is_spaced=lexicon.is_spaced)
    if asks is None or len(text) > MAX_LENGTH:
        return None
    # "What is her size" asks what "what size" does.
    naming = [asks]
    if asks.has("wants_thing"):
        naming += (word for word in said.words if not word.has("asks"))
    wanted = next(
        (kind for kind in Wanted if any(w.has(f"wants_{kind}") for w in naming)),
        Wanted.THING,
    )
    if wanted is Wanted.PLACE and _is_stranded(said):
        wanted = Wanted.THING
    nouns = [word for phrase in said.phrases for word in phrase.words]
    content = [
        word
        for word in said.words
        if word in nouns
        or word.has("verb", "weak", "placing", "holding", "self", "number", *TIMES)
    ]
    idle = ("asks", "having", f"wants_{wanted}")
    content = [word for word in content if not word.has(*idle)]
    soft: tuple[str, ...] = ("generic", "optional", "own", "self", "weak")
    if wanted in WHEN:
        soft += ("period", "daypart", "latest")
    # "Which bank is the loan with" is answered by a name alone.
    if len(said.phrases) > 1 and said.phrases[0].head.has("business"):
        soft += ("business",)
    needed = [word for word in content if not word.has(*soft)]
    if not needed:
        needed = [w for w in content if w in nouns and not w.has("own")]
    subjects = len(needed) + any(word.has("self") for word in content)
    if wanted is Wanted.THING and subjects == 1:
        # "What does Sam need" is not answered by what Sam has.
        needed += (word for word in content if word.has("weak"))
    optional = [word for word in content if word not in needed]
    # "What do I take before bed" is about now.
    following = {p.lead for p in said.phrases} if lexicon.is_spaced else set()
    is_earlier = any(word not in following for word in said.having("earlier"))
    return FactQuestion(
        text, speaker, wanted, said, tuple(needed), tuple(optional), is_earlier
    )


def _is_stranded(said: Outline) -> bool:
    """Tell "waar houdt Sam van", whose last word turns "where" into "what"."""
    words = [word for word in said.words if not word.has("clause")]
    return words[-1].has("stranded")


def _asking_word(said: Outline, *, is_spaced: bool) -> Word | None:
    words = [word for word in said.words if not word.has("clause")]
    for at, word in enumerate(words):
        if not word.has("asks"):
            continue
        is_first = all(before.has(*_LEAD_IN) for before in words[:at])
        after = words[at + 1 : at + 2]
        if is_spaced and any(w.has("self") and not w.has("having") for w in after):
            # "When I get home, …". A verb that holds its "I" goes on with the question.
            return word if at or word.has("wants_thing", "wants_place") else None
        if not is_spaced or is_first or word is words[-1]:
            return word
    return None
