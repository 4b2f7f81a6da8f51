"""Brings the cases of a word together, in a language that declines its nouns.

Such a language has an `inflection.yaml`. Stemmers leave a stem's own changes alone,
and those are in most of the names that people give to rooms, devices and each other.
The files are read when this module is imported, which is done off the event loop.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import yaml

from .words import FOLDER, family

_WORD = re.compile(r"[^\W\d_]{2,40}")
# No rule reaches further into a base than this, or leaves less of it.
_CHANGING_LETTERS = 2


class Inflection:
    """One language's endings. Words are in lower case, without accents."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._rules = [(re.compile(ending), new) for ending, new in data["rules"]]
        irregular: Mapping[str, str] = data["irregular"]
        self._forms = {base: said.split() for base, said in irregular.items()}
        self._bases = {form: b for b, forms in self._forms.items() for form in forms}
        self.base = lru_cache(maxsize=4096)(self._base)

    def _base(self, word: str) -> str:
        if word in self._bases or not _WORD.fullmatch(word):
            return self._bases.get(word, word)
        for ending, new in self._rules:
            word = ending.sub(new, word)
        return word

    def beginnings(self, base: str) -> set[str]:
        """Return beginnings of words, one of which each form of a base has."""
        kept = max(_CHANGING_LETTERS, len(base) - _CHANGING_LETTERS)
        return {base[:kept], *self._forms.get(base, ())}


_INFLECTIONS = {
    family(path.parents[1].name): Inflection(
        yaml.load(path.read_bytes(), yaml.CSafeLoader)
    )
    for path in FOLDER.glob("*/understands/inflection.yaml")
}


def inflection_of(language: str) -> Inflection | None:
    """Return a language's endings, if it lists any."""
    return _INFLECTIONS.get(family(language))


def uninflected(folded: str, language: str) -> str:
    """Return what a folded name is in all of its cases. Most languages keep it."""
    if (inflection := inflection_of(language)) is None:
        return folded
    return _WORD.sub(lambda found: inflection.base(found[0]), folded)
