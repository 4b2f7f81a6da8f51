"""Tells the facts that must never be missing from a prompt.

They are allergies, conditions, medicines, diets, pregnancy and access needs. What is
recognised by its words is never written down, so better lists reach old memories too.
"""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from ..language.elision import unelided
from ..language.word_lists import WordLists, split
from ..language.words import Words, load_languages
from .records import Bank, Memory

FACT_BANKS = (Bank.FACTS, Bank.PREFERENCES)
_KIND, _HARMLESS = "kind", "harmless"
# An ending alone is no name of a medicine, and nor is "April".
_SHORTEST_STEM = 2
_SILENT = re.compile("['’\u0300-\u036f]")
_BREAK = re.compile(r"[-/.!?]|(?<=\d)(?=[a-z])")


class VitalLevel(IntEnum):
    """How sure it is that a memory is vital. The surest get in when room is short."""

    NO = 0
    HINTED = 1
    NAMED = 2
    MARKED = 3


@dataclass(frozen=True, slots=True)
class _Serving:
    """How one language says how somebody likes a drink."""

    drink: re.Pattern[str]
    taste: re.Pattern[str]
    need: re.Pattern[str]


@dataclass(frozen=True, slots=True)
class _Vocabulary:
    lists: WordLists
    beginnings: tuple[str, ...]
    endings: tuple[str, ...]
    pairs: tuple[frozenset[str], ...]
    """The names of lists that count only together."""
    servings: tuple[_Serving, ...]


def is_vital(memory: Memory) -> bool:
    """Tell whether a memory belongs in every prompt."""
    return vital_level(memory) is not VitalLevel.NO


def vital_level(memory: Memory) -> VitalLevel:
    """Go by a memory's mark, and by its words if it has none."""
    if memory.vital is not None:
        return VitalLevel.MARKED if memory.vital else VitalLevel.NO
    return level_of_text(memory.text) if memory.bank in FACT_BANKS else VitalLevel.NO


def level_of_text(text: str) -> VitalLevel:
    """Read a text in each language that it may be in, since a memory names none."""
    known, plain = _vocabulary(load_languages().reading(text)), _plain(text)
    for serving in known.servings:
        if serving.drink.search(plain) and not serving.need.search(plain):
            plain = serving.taste.sub(" ", plain)
    found: set[str] = set()
    for token in known.lists.mark(plain, split(plain)):
        if token.is_in(_HARMLESS):
            continue
        if (
            token.is_in(_KIND)
            or token.text.startswith(known.beginnings)
            or token.text[_SHORTEST_STEM:].endswith(known.endings)
        ):
            return VitalLevel.NAMED
        found |= token.lists
    is_hinted = any(pair <= found for pair in known.pairs)
    return VitalLevel.HINTED if is_hinted else VitalLevel.NO


@lru_cache(maxsize=8)
def _vocabulary(languages: tuple[Words, ...]) -> _Vocabulary:
    lists: dict[str, list[str]] = defaultdict(list)
    beginnings, endings, pairs, servings = [], [], [], []
    for tag, words in enumerate(languages):
        for listed in words.data("vital.kinds").values():
            lists[_KIND] += _with_plurals(listed)
        lists[_HARMLESS] += _with_plurals(words.data("vital.harmless"))
        beginnings += _entries(words.data("vital.beginnings"))
        endings += _with_plurals(words.data("vital.endings"))
        parts = ("drink", "taste", "need")
        servings.append(_Serving(*(words.pattern(f"vital.serving.{p}") for p in parts)))
        for number, pair in enumerate(words.data("vital.pairs")):
            named = {f"{tag} {number} {n}": side for n, side in enumerate(pair)}
            lists |= {name: _with_plurals(side) for name, side in named.items()}
            pairs.append(frozenset(named))
    return _Vocabulary(
        WordLists(lists),
        tuple(beginnings),
        tuple(endings),
        tuple(pairs),
        tuple(servings),
    )


def _entries(listed: str) -> list[str]:
    return [entry for each in listed.split(",") if (entry := _plain(each).strip())]


def _with_plurals(listed: str) -> list[str]:
    return [entry + ending for entry in _entries(listed) for ending in ("", "s")]


def _plain(text: str) -> str:
    """Leave out what typing and speech recognition each write in their own way."""
    apart = unicodedata.normalize("NFKD", unelided(text)).casefold().replace("ł", "l")
    return _BREAK.sub(" ", _SILENT.sub("", apart))
