"""Finds what a person said, where a model's rewording of it can't be checked."""

import re
from collections.abc import Sequence

from ..recall.terms import terms

_SENTENCE = re.compile(r".+?(?:(?<!\d)[.!?]+(?:\s+|$)|[。！？।\n]+|$)", re.DOTALL)


def own_words(reworded: str, said: Sequence[str], language: str) -> str:
    """Return the whole sentences behind a rewording. `said` ends with the latest.

    Nothing less than a sentence is safe, since its "not" may stand anywhere.
    """
    wanted = set(terms(reworded, language))

    def shared(text: str) -> int:
        return len(wanted.intersection(terms(text, language)))

    message = max(reversed(said), key=shared)
    sentences = _SENTENCE.findall(message)
    used = [at for at, sentence in enumerate(sentences) if shared(sentence)]
    return "".join(sentences[used[0] : used[-1] + 1] if used else sentences).strip()
