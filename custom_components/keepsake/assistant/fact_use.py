"""Tells which of a prompt's hundreds of facts a reply drew on, by the words they share.

Counting them all as sources would erase every reply with any one forgotten fact.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..language.words import Words
from ..memory.records import Memory
from ..memory.vital import is_vital
from ..recall.terms import runs_together, terms

# A shared word weighs one over the number of facts that have it.
_POSSIBLE = 0.25
_CLEAR = 2
# One Chinese character says less than a word does.
_CHARACTER = 0.25


@dataclass(frozen=True, slots=True)
class FactUse:
    """The facts behind a reply."""

    clear: list[Memory]
    """It repeats much of these, or gave a tool a value from them."""
    possible: list[Memory]
    """It shares a rare word with these, which is enough to be erased with them."""
    maybe_given: list[Memory]
    """It gave a tool a word that these have, but that many others have too."""


def find_use(
    facts: Sequence[Memory], words: Words, said: str, reply: str, arguments: str
) -> FactUse:
    """Compare a reply and its tools' arguments with the facts at hand. Blocks."""
    of_facts = [_cached_words(fact.text[:2_000], words) for fact in facts]
    counts = Counter(word for own in of_facts for word in own)
    heard, replied, passed = (_words(t, words) for t in (said, reply, arguments))

    def weight(shared: frozenset[str]) -> float:
        return sum(
            (_CHARACTER if len(word) == 1 and runs_together(word) else 1) / counts[word]
            for word in shared - heard
        )

    use = FactUse([], [], [])
    for fact, own in zip(facts, of_facts, strict=True):
        shared, given = own & replied, (own & passed) - heard
        if (
            (len(shared) > 1 and 2 * len(shared) > len(own))
            or weight(shared) >= _CLEAR
            or weight(given) >= _POSSIBLE
            or any(map(str.isdecimal, given))
        ):
            use.clear.append(fact)
            continue
        if given:
            use.maybe_given.append(fact)
        if (
            weight(shared) >= _POSSIBLE
            or (shared and 2 * len(shared) >= len(own))
            or (shared - heard and is_vital(fact))
        ):
            use.possible.append(fact)
    return use


def _words(text: str, words: Words) -> frozenset[str]:
    return frozenset(terms(text, words.language)) - _stop_words(words)


_cached_words = lru_cache(maxsize=2048)(_words)


@lru_cache(maxsize=8)
def _stop_words(words: Words) -> frozenset[str]:
    return frozenset(terms(words.data("recall.stop_words"), words.language))
