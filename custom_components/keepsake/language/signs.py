"""Notices a language that the home isn't set to, by its commonest words."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from .basics import plain

_WORD = re.compile(r"[^\W\d]+")
# A word for a password counts even in the midst of another language.
_STEM_WORTH = 10


@dataclass(frozen=True, slots=True)
class LanguageSigns:
    """What `common.yaml` says about telling a language from others."""

    words: frozenset[str]
    stems: tuple[str, ...]
    letter: str

    @classmethod
    def of(cls, common: Mapping[str, Any]) -> Self:
        """Read them from a language's `common.yaml`."""
        words, stems = (
            plain(common["signs"][name]).replace(",", " ").split()
            for name in ("words", "stems")
        )
        return cls(frozenset(words), tuple(stems), common["script"]["letter"])

    def weight(self, said: str, words: Collection[str], stem_worth: int) -> int:
        """Count the signs in a `plain` text with these words."""
        stems = sum(stem in said for stem in self.stems)
        return len(self.words.intersection(words)) + stem_worth * stems


class ForeignSigns:
    """Rules out most texts for a fraction of what weighing each language costs."""

    def __init__(
        self, signs: Mapping[str, LanguageSigns], known: Sequence[str]
    ) -> None:
        others = [each for tag, each in signs.items() if tag not in known]
        # To outweigh a known language takes a sign that it lacks.
        usual = signs[known[0]].words if known else frozenset()
        self._words = {word for each in others for word in each.words} - usual
        self._stems = {stem for each in others for stem in each.stems}
        self._letters = [re.compile(each.letter) for each in others if each.letter]

    def are_in(self, text: str) -> bool:
        """Tell whether `shown_by` may find a language in a text."""
        said = plain(text)
        return (
            not self._words.isdisjoint(_WORD.findall(said))
            or any(map(said.__contains__, self._stems))
            or (not text.isascii() and any(each.search(text) for each in self._letters))
        )


def shown_by(
    text: str, signs: Mapping[str, LanguageSigns], known: Collection[str], *, wary: bool
) -> list[str]:
    """Name the languages that fit a sentence of a text better than the known do.

    To the `wary`, one word for a password or an illness is enough.
    """
    worth = _STEM_WORTH if wary else 0
    found = {
        tag
        for tag, each in signs.items()
        if each.letter and not text.isascii() and re.search(each.letter, text)
    }
    for said in re.split(r"[.!?]\s|\n", plain(text)):
        words = _WORD.findall(said)
        weights = {tag: each.weight(said, words, worth) for tag, each in signs.items()}
        # Related languages share words, so the best alone would often be wrong.
        least = max(max(weights.values()) / 2, *(weights[tag] + 1 for tag in known))
        found.update(tag for tag, weight in weights.items() if weight >= least)
    return sorted(found.difference(known))
