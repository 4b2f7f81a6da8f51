"""Picks out the facts that share words with a sentence, before any is read closely."""

import heapq
from collections.abc import Iterable, Sequence

from ...recall.terms import fold
from ..records import Memory
from .lexicon import Lexicon
from .outline import MAX_LENGTH, Word

_MOST = 80


def sharing_words(
    lexicon: Lexicon, words: Sequence[Word], memories: Iterable[Memory]
) -> list[Memory]:
    """Return those with the most and the rarest of some words, or of their like."""
    texts = [
        (memory, fold(f"{memory.text} {memory.speaker or ''}"))
        for memory in memories
        if len(memory.text) <= MAX_LENGTH
    ]
    scores: dict[int, float] = {}
    for spellings in {frozenset(lexicon.spellings(w.senses | w.kinds)) for w in words}:
        found = [
            at
            for at, (_, text) in enumerate(texts)
            if any(map(text.__contains__, spellings))
        ]
        for at in found:
            scores[at] = scores.get(at, 0) + len(found) ** -0.25
    best = heapq.nlargest(_MOST, scores, key=lambda at: (scores[at], at))
    return [texts[at][0] for at in best]
