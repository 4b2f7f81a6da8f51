"""Picks out the facts that share words with a sentence, before any is read closely."""

import heapq
from collections.abc import Iterable, Sequence
from itertools import compress, count, repeat
from operator import contains

from ...recall.terms import fold
from ..records import Memory
from .lexicon import Lexicon
from .outline import MAX_LENGTH, Word

_MOST = 80


def sharing_words(
    lexicon: Lexicon,
    words: Sequence[Word],
    memories: Iterable[Memory],
    most: int = _MOST,
) -> list[Memory]:
    """Return those with the most and the rarest of some words, or of their like."""
    short = [memory for memory in memories if len(memory.text) <= MAX_LENGTH]
    texts = [fold(f"{m.text} {m.speaker}" if m.speaker else m.text) for m in short]
    scores: dict[int, float] = {}
    for spellings in {frozenset(lexicon.spellings(w.senses | w.kinds)) for w in words}:
        found: set[int] = set()
        for spelling in spellings:
            found.update(compress(count(), map(contains, texts, repeat(spelling))))
        worth = max(len(found), 1) ** -0.25
        for at in found:
            scores[at] = scores.get(at, 0) + worth
    best = heapq.nlargest(most, zip(scores.values(), scores, strict=True))
    return [short[at] for _, at in best]
