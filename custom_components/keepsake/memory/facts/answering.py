"""Finds the facts that answer a question in its own words, or in listed synonyms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..records import Memory
from ..vital import is_vital
from .asking import FactQuestion
from .candidates import sharing_words
from .comparison import FactComparison
from .lexicon import Lexicon
from .outline import outline

_MOST_ANSWERS = 2
_MOST_VITAL = 8


@dataclass(frozen=True, slots=True)
class Fit:
    """A fact that answers a question."""

    memory: Memory
    distance: int
    """How much it says of its subject that the question didn't, and the reverse."""
    needs_meaning: bool = False
    """It lacks the question's verb, so the two have to be close in meaning."""


def find_fits(
    lexicon: Lexicon, question: FactQuestion, memories: Iterable[Memory]
) -> list[Fit]:
    """Read the facts that may answer a question. Blocks."""
    if not question.needed:
        return []
    asked = (*question.needed, *question.optional)
    compared = (
        (m, FactComparison(question, outline(lexicon, m.text, m.speaker)))
        for m in sharing_words(lexicon, asked, memories)
    )
    return [
        Fit(memory, each.distance(), bool(each.missing))
        for memory, each in compared
        if each.is_answer()
    ]


def closest(fits: Sequence[Fit], *, latest: bool = False) -> list[Memory]:
    """Return the best, or both of a tie, the newer first. A wider tie is no answer."""
    least = min((fit.distance for fit in fits), default=0)
    best = {fit.memory.id: fit.memory for fit in fits if fit.distance == least}
    newest = sorted(best.values(), key=lambda memory: memory.when, reverse=True)
    told = list({(m.text.casefold(), m.speaker): m for m in newest}.values())
    if latest:
        return told[:1]
    # Someone with three allergies has all of them.
    most = _MOST_VITAL if all(map(is_vital, told)) else _MOST_ANSWERS
    return told if len(told) <= most else []
