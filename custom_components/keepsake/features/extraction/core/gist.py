"""Shortens a day's talk with no model, by picking the sentences that say most."""

import re
from collections import Counter
from collections.abc import Sequence

from ....language.words import Words
from ....memory.texts import shortened
from ....recall.terms import terms

_SENTENCE = re.compile(r"(?<=[.!?])\s+|(?<=[。！？\n])")
_MAX_SENTENCES = 1_000


def gist(words: Words, texts: Sequence[str], length: int) -> str:
    """Return at most `length` characters that cover the most of what came up."""
    pieces = (piece.strip() for text in texts for piece in _SENTENCE.split(text))
    sentences = [shortened(s, length) for s in dict.fromkeys(pieces) if s]
    sentences = sentences[-_MAX_SENTENCES:]
    empty = set(terms(words.data("recall.stop_words"), words.language))
    content = [set(terms(sentence, words.language)) - empty for sentence in sentences]
    uncovered = Counter(term for found in content for term in found)

    def worth(i: int) -> float:
        news = sum(uncovered[term] ** 0.5 for term in content[i])
        is_question = sentences[i].endswith(("?", "？"))
        return float(news / len(sentences[i]) ** 0.5 / (2 if is_question else 1))

    chosen: list[int] = []
    left = list(range(len(sentences)))
    while left := [i for i in left if i not in chosen and len(sentences[i]) <= length]:
        best = max(left, key=worth)
        if chosen and not worth(best):
            break
        chosen.append(best)
        length -= len(sentences[best]) + 3
        for term in content[best]:
            uncovered[term] = 0
    return " · ".join(sentences[i] for i in sorted(chosen))
