"""Notices a language that the home isn't set to, by its commonest words."""

import re
from collections.abc import Collection, Mapping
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

    def weight(self, said: str, words: Collection[str]) -> int:
        """Count the signs in a `plain` text with these words."""
        stems = sum(stem in said for stem in self.stems)
        return len(self.words.intersection(words)) + _STEM_WORTH * stems


def shown_by(
    text: str, signs: Mapping[str, LanguageSigns], known: Collection[str]
) -> list[str]:
    """Name the languages that fit a sentence of a text better than the known do."""
    found = {
        tag
        for tag, each in signs.items()
        if each.letter and not text.isascii() and re.search(each.letter, text)
    }
    for said in re.split(r"[.!?]\s|\n", plain(text)):
        words = _WORD.findall(said)
        weights = {tag: each.weight(said, words) for tag, each in signs.items()}
        # Related languages share words, so the best alone would often be wrong.
        least = max(max(weights.values()) / 2, *(weights[tag] + 1 for tag in known))
        found.update(tag for tag, weight in weights.items() if weight >= least)
    return sorted(found.difference(known))
