"""What the names of columns and keys mean, in every language at once."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache

from ...language.words import Languages
from ..records import Bank

_LONGEST_NAME = 80
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ACCENT = re.compile("[\u0300-\u036f\ufe0f]")
_GAP = re.compile(r"[\s!-/:-@\[-`{-~’“”–—、。【】]+")
_HAN = re.compile("[\u3400-\u9fff]")


class FieldRole(StrEnum):
    """What a column or a key holds."""

    TEXT = auto()
    SUBJECT = auto()
    PERSON = auto()
    MAYBE_PERSON = auto()
    PRIVATE = auto()
    SHARED = auto()
    AUDIENCE = auto()
    SECRET = auto()
    BANK = auto()
    TAGS = auto()
    WHEN = auto()
    EXPIRES = auto()


def folded(text: str) -> str:
    """Drop case, accents and punctuation."""
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return _GAP.sub(" ", plain).strip().casefold().replace("ł", "l")


def any_of(phrases: Iterable[str]) -> str:
    """Return a pattern for whole words. One Chinese character is in too many."""
    ordered = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    spaced = "|".join(re.escape(p) for p in ordered if p and not _HAN.match(p))
    han = [re.escape(p) for p in ordered if _HAN.match(p) and len(p) > 1]
    return f"(?:{'|'.join([f'(?<![a-z])(?:{spaced or "(?!)"})(?![a-z])', *han])})"


class ImportWords:
    """The word lists of `importing.yaml`, and the names of the residents."""

    def __init__(self, languages: Languages, residents: Iterable[str]) -> None:
        def listed(*keys: str) -> list[str]:
            return [
                folded(word)
                for words in languages.all.values()
                for key in keys
                for word in words.data(f"importing.{key}")
            ]

        self.residents = frozenset(map(folded, residents)) - {""}
        self.private = frozenset(listed("private", "private_abroad"))
        self.yes = frozenset(listed("yes"))
        self.no = frozenset(listed("no"))
        self.household = frozenset(listed("household"))
        self.me = frozenset(listed("me"))
        self.only = frozenset(listed("only"))
        self.lists = frozenset(listed("lists"))
        self.banks = {bank.value: bank for bank in Bank} | {
            word: bank
            for bank in (Bank.FACTS, Bank.PREFERENCES, Bank.GOALS)
            for word in listed(f"banks.{bank}")
        }
        names = {
            role: listed(f"names.{role}")
            for role in FieldRole
            if role is not FieldRole.PRIVATE
        }
        self._texts = names[FieldRole.TEXT]
        self._exact = dict.fromkeys(self.private, FieldRole.PRIVATE) | {
            name: role for role, some in reversed(names.items()) for name in some
        }
        self.private_word = re.compile(any_of(self.private))
        self.resident_name = re.compile(any_of(self.residents))
        self.person_word = any_of(names[FieldRole.PERSON])
        self._within = {FieldRole.PRIVATE: self.private_word} | {
            role: re.compile(any_of(names[role]))
            for role in (
                FieldRole.AUDIENCE,
                FieldRole.SHARED,
                FieldRole.PERSON,
                FieldRole.TEXT,
            )
        }
        self._cached_role = lru_cache(1000)(self._role)

    def role(self, name: str, *, exact: bool = False) -> FieldRole | None:
        """Tell what a name stands for: "Owner", or unless `exact`, "Owner's name"."""
        return self._cached_role(name[:_LONGEST_NAME], exact=exact)

    def _role(self, name: str, *, exact: bool) -> FieldRole | None:
        key = folded(_CAMEL.sub(" ", name))
        if (role := self._exact.get(key)) or exact:
            return role
        return next((r for r, words in self._within.items() if words.search(key)), None)

    def rank(self, name: str) -> int:
        """Order the names of texts, the likeliest first."""
        key = folded(name[:_LONGEST_NAME])
        return self._texts.index(key) if key in self._texts else len(self._texts)
