"""Evens out how a text is written, and reads the numbers in it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from unicode_rbnf import RbnfEngine

_SAME = {"’": "'", "、": ",", "。": ".", "–": "-", "—": ",", "º": "°", "ª": "°"}
# Letter for letter, so that a match has the same place in the text as it was said.
UNACCENTED = {
    code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x250)
} | str.maketrans("łŁ", "lL")
_JOINING_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])")
_OUTSIDE_SLOTS = re.compile(r"(?:^|(?<=[}>]))[^{<]+")
_RANGES = {
    "cardinal": (*range(121), 150, 180, 200, 240, 300, 360, 365),
    "ordinal": range(1, 32),
    "year": range(1990, 2061),
}


def fold(text: str) -> str:
    """Drop case, accents and hyphens, keeping every character in its place."""
    return _JOINING_HYPHEN.sub(" ", "".join(map(_fold_character, text)))


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    if character.isspace():
        return " "
    plain = _SAME.get(character) or unicodedata.normalize("NFKD", character)
    return plain.lower()[0]


def respellings(variants: Iterable[str]) -> dict[int, str]:
    """Map each letter that may be written as two to those: "äae" gives "ae" for "ä"."""
    return {ord(variant[0]): variant[1:] for variant in variants if variant[2:]}


def in_either_spelling(template: str, variants: Iterable[str]) -> str:
    """Let a template's letters be written in both ways. Its slots stay as they are."""
    both = {at: f"({chr(at)}|{two})" for at, two in respellings(variants).items()}
    return _OUTSIDE_SLOTS.sub(lambda found: found[0].translate(both), template)


class NumberWords:
    """One kind of number, as a language spells it."""

    def __init__(self, spellings: Iterable[tuple[str, int]]) -> None:
        # CLDR marks the joints of long German and Dutch numbers with soft hyphens.
        self._values = {fold(word.replace("\xad", "")): n for word, n in spellings}
        self._lengths: dict[str, set[int]] = {}
        for word in self._values:
            self._lengths.setdefault(word[0], set()).add(len(word))
        self.openings = tuple({word[:3] for word in self._values})

    def at(self, folded: str, start: int) -> list[tuple[int, int]]:
        """Return the end and the value of each number that starts at a position."""
        return [
            (start + length, self._values[word])
            for length in self._lengths.get(folded[start : start + 1], ())
            if len(word := folded[start : start + length]) == length
            and word in self._values
        ]


def load_numbers(
    data: Mapping[str, Any], variants: Sequence[str]
) -> dict[str, NumberWords]:
    """Spell out the CLDR rule sets that a language file names. Blocks on the disk."""
    engine = RbnfEngine.for_language(data["language"])
    usual = {ord(pair[0]): pair[1] for pair in variants}
    longer = respellings(variants)
    return {
        kind: NumberWords(
            (spelled.translate(usual), number)
            for number in numbers
            for word in engine.format_number(
                number, ruleset_names=data[kind]
            ).text_by_ruleset.values()
            for spelled in (word, word.translate(longer))
        )
        for kind, numbers in _RANGES.items()
    }
