"""Looks up words in `facts.yaml`: their roles, and what else means the same."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from ...language.elision import ELIDED
from ...language.inflection import inflection_of
from ...language.words import Words
from ...recall.terms import fold, terms

_HAN = "\u3040-\u30ff\u3400-\u9fff"
_PIECE = re.compile(
    rf"{ELIDED}|"
    rf"\d+(?:[.,:/]\d+)*|[{_HAN}]|[^\W\d_{_HAN}]+|(?<=\w)'[a-z]+|[,;.。!?$£€¥]",
    re.IGNORECASE,
)
_MAX_PHRASE = 5
_WORDS_AT_HAND = 2048
# Words with these roles are found in any form, and the others only as they are listed.
_INFLECTED = frozenset(
    {"verb", "weak", "keeping", "placing", "holding", "kin", "spot", "job", "unit"}
    | {"day", "period", "daypart"}
)
# These leave a word the roles of its other forms.
_MARKING = frozenset(
    {"changed", "fetched", "ended", "house", "liking", "timer"}
    | {"category", "title", "over", "returned", "with_negation", "living", "relocated"}
    | {"buying"}
)
_VERBS = ("verb", "weak", "keeping", "placing", "holding")

type _Key = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class LexiconEntry:
    """A word or a listed phrase."""

    text: str
    roles: frozenset[str]
    senses: frozenset[str]
    """Two words mean the same if they share one."""
    kinds: frozenset[str]
    """The senses of what it is a kind or a sign of: a flat white is a coffee."""


class Lexicon:
    """One language's word lists."""

    def __init__(self, words: Words) -> None:
        data = words.data("facts")
        self.is_spaced: bool = words.data("common.spaced")
        self.is_head_first: bool = data["head_first"]
        self.verb_form: re.Pattern[str] = re.compile(data["verb_form"])
        self.participle: re.Pattern[str] = re.compile(data["participle"])
        self.own_verb: re.Pattern[str] = re.compile(data["own_verb"])
        self.is_declined = inflection_of(words.language) is not None
        self._language = words.language
        self._plural = re.compile(data["plural"]) if data["plural"] else None
        self._endings = str.maketrans(
            data["same_endings"][::2], data["same_endings"][1::2]
        )
        self._base = lru_cache(_WORDS_AT_HAND)(self._base_of)
        self._entry = lru_cache(_WORDS_AT_HAND)(self._entry_of)
        self._verbs = {
            self._stem(key[0])
            for role in _VERBS
            for key in _keys(data["roles"][role])
            if len(key) == 1
        }
        self._listed: dict[_Key, set[str]] = defaultdict(set)
        self._inflected: dict[_Key, set[str]] = defaultdict(set)
        self._groups: dict[_Key, set[str]] = defaultdict(set)
        self._kinds: dict[_Key, set[str]] = defaultdict(set)
        self._spellings: dict[str, set[str]] = defaultdict(set)
        for role, phrases in data["roles"].items():
            for key in _keys(phrases):
                self._listed[key].add(role)
                if role in _INFLECTED:
                    self._inflected[self._bases(key)].add(role)
        # Typed without its accents, a word is the listed one, unless that is another.
        for key, roles in list(self._listed.items()):
            self._listed.setdefault(tuple(map(fold, key)), roles)
        for group in data["same"]:
            self._note(self._groups, {group}, group)
        for line in data["includes"]:
            kind, _, members = line.partition("=")
            senses = {s for key in _keys(kind) for s in self._senses(self._bases(key))}
            self._note(self._kinds, senses, members)
        tables = (self._listed, self._inflected, self._groups, self._kinds)
        self._openings = {key[:2] for table in tables for key in table if key[1:]}
        # Many words have the same roles and kinds, and a set takes much room.
        self._shared: dict[frozenset[str], frozenset[str]] = {}

    def entries(self, text: str) -> Iterator[LexiconEntry]:
        """Split a text into the longest listed phrases, and single words."""
        said = _pieces(text)
        pieces = tuple(map(str.casefold, said))
        bases, openings, at = self._bases(pieces), self._openings, 0
        while at < len(pieces):
            end = at + 1
            if pieces[at : at + 2] in openings or bases[at : at + 2] in openings:
                for end in range(min(at + _MAX_PHRASE, len(pieces)), at, -1):
                    base = bases[at:end]
                    is_known = base in self._groups or base in self._kinds
                    if is_known or self._roles(pieces[at:end], base):
                        break
            yield self._entry(*said[at:end])
            at = end

    def spellings(self, senses: frozenset[str]) -> set[str]:
        """Return beginnings of words, one of which a text with such a word has."""
        found = set(senses).union(*(self._spellings.get(s, ()) for s in senses))
        first = (fold(spelling).partition(" ")[0] for spelling in found)
        if inflection := inflection_of(self._language):
            return {each for word in first for each in inflection.beginnings(word)}
        # A stem may end in a letter that its word lacks: "batteri".
        return {w[:-1] if len(w) > 4 or w[2:].endswith("i") else w for w in first}

    def _entry_of(self, *said: str) -> LexiconEntry:
        key = tuple(map(str.casefold, said))
        base = self._bases(key)
        roles = frozenset({"number"} if key[0][0].isdigit() else self._roles(key, base))
        kinds = frozenset(self._kinds.get(base, ()))
        return LexiconEntry(
            (" " if self.is_spaced else "").join(said),
            self._shared.setdefault(roles, roles),
            self._senses(base),
            self._shared.setdefault(kinds, kinds),
        )

    def _roles(self, key: _Key, base: _Key) -> set[str]:
        roles = self._listed.get(key, set())
        return roles | self._inflected.get(base, set()) if roles <= _MARKING else roles

    def _note(self, table: dict[_Key, set[str]], senses: set[str], listed: str) -> None:
        for base in map(self._bases, _keys(listed)):
            table[base] |= senses
            for sense in senses:
                self._spellings[sense].add(base[0])

    def _senses(self, base: _Key) -> frozenset[str]:
        return frozenset({" ".join(base), *self._groups.get(base, ())})

    def _bases(self, key: _Key) -> _Key:
        return tuple(map(self._base, key))

    def _base_of(self, word: str) -> str:
        stem = self._stem(word)
        if self._plural is None or stem in self._verbs:
            return stem
        # A stemmer would join "filho" to "filha", and folding "avô" to "avó".
        last = word[-1].translate(self._endings)
        return str(self._plural.sub("", fold(word[:-1]) + last))

    def _stem(self, word: str) -> str:
        found = terms(word, self._language) if word.isalpha() else []
        return found[0] if found else word


def _pieces(text: str) -> list[str]:
    return _PIECE.findall(unicodedata.normalize("NFKC", text).replace("’", "'"))


def _keys(phrases: str) -> list[_Key]:
    return [
        _key(phrase)
        for phrase in map(str.strip, phrases.casefold().split(","))
        if phrase
    ]


def _key(phrase: str) -> _Key:
    # An ending such as 's is only a piece after a word, and l' only before one.
    if phrase.endswith("'"):
        return tuple(_pieces(f"{phrase}a")[:-1])
    return (phrase,) if phrase.startswith("'") else tuple(_pieces(phrase))


@cache
def lexicon_for(words: Words) -> Lexicon:
    """Return a language's lexicon. Build it off the loop: it takes a while."""
    return Lexicon(words)
