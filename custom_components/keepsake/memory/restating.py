"""Tells when two statements say the same, and when one may correct the other.

Words are compared, not meanings: an embedding puts "likes" beside "dislikes". Nothing
is stemmed or stripped of accents either, which would join "filho" to "filha", and Luca
to Lucas.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from unicodedata import normalize

from ..language.words import Words
from .records import Memory
from .statements import StatementReader
from .superseding import Relation, relate

_HAN = "\u3040-\u30ff\u3400-\u9fff"
_NUMBER = r"(?:(?<!\w)[-+])?\d+(?:[.,:/]\d+)*"
# With no word after it, "a" or "o" is no article: a blood group, for one.
_LETTER = re.compile(r"[a-z](?:[+-]|\s*(?:[.,;!]|$))")
_PUNCTUATION = r"""\s.,;:!'"“”„«»()\-–—…。，、；：！「」"""


def _either(phrases: Iterable[str]) -> str:
    ordered = sorted(map(str, phrases), key=len, reverse=True)
    unspaced = [re.escape(p) for p in ordered if re.match(f"[{_HAN}]", p)]
    spaced = [re.escape(p) for p in ordered if not re.match(f"[{_HAN}]", p)]
    # With a boundary of its own, each phrase would be tried in full at every place.
    return "|".join([*unspaced, *([rf"\b(?:{'|'.join(spaced)})\b"] if spaced else ())])


class Restating:
    """Compares statements in one language."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self._same = {
            phrase: word
            for word, phrases in words.data("restating.same").items()
            for phrase in (word, *phrases)
        }
        self._filler = frozenset(words.data("restating.filler"))
        self._variable = self._filler.union(*map(str.split, self._same.values()))
        self._personal = frozenset(words.data("restating.first_person"))
        self._places = frozenset(words.data("restating.places"))
        self._being = frozenset(words.data("restating.being"))
        self.reader = StatementReader(words)
        # One new statement is judged against many old ones in a row.
        self._key = lru_cache(4)(self.key)
        self._read = lru_cache(4)(self.reader.read)
        known = _either((*self._same, *self._filler))
        self._token = re.compile(
            rf"{_NUMBER}|{known}|[{_HAN}]|[^\W\d{_HAN}]+|[^{_PUNCTUATION}]"
        )

    def key(self, text: str, speaker: str | None = None) -> str:
        """Return what is equal for any two rewordings of one statement."""
        tokens = self._tokens(text)
        verbs = [i for i, token in enumerate(tokens) if token in self._being]
        if len(verbs) == 1 and tokens[0] in self._places:
            # "In the shed is the key". Any other change of order may change the sense.
            tokens = tokens[verbs[0] :] + tokens[: verbs[0]]
        kept = [token for token in tokens if token not in self._filler] or [text]
        is_own = speaker and not self._personal.isdisjoint(tokens)
        return " ".join([*kept, f"@{speaker}"] if is_own else kept)

    def may_restate(self, text: str, memories: Iterable[Memory]) -> list[Memory]:
        """Rule out most of those with another key, far sooner than making it."""
        # A word that nothing else stands for has to be there letter for letter.
        needed = sorted(
            {token for token in self._tokens(text) if token.isalnum()} - self._variable,
            key=len,
            reverse=True,
        )
        longest = "".join(needed[:1])
        return [
            memory
            for memory in memories
            if longest in (plain := normalize("NFKC", memory.text).casefold())
            and all(map(plain.__contains__, needed))
        ]

    def judge(self, old: Memory, new: Memory, *, corrects: bool = False) -> Relation:
        """Tell what a new memory means for an old one."""
        if self._key(old.text, old.speaker) == self._key(new.text, new.speaker):
            return Relation.SAME
        first, second = (self._read(m.text, m.speaker) for m in (old, new))
        relation = relate(first, second, corrects=corrects)
        if relation is Relation.UNRELATED:
            return relation
        # Two unknown speakers may be two people.
        is_other = old.speaker != new.speaker or old.speaker is None
        is_anothers = is_other and self.is_personal(old.text)
        if is_anothers and first.subject != second.subject:
            return Relation.UNRELATED
        # What lapses must not take with it what would have stayed.
        is_shorter = new.expires is not None and old.expires is None
        is_guess = not self.words.is_full
        if relation is Relation.REPLACES and (is_shorter or is_anothers or is_guess):
            return Relation.MAY_REPLACE
        return relation

    def conflict(self, old: str, new: str) -> bool:
        """Tell whether two statements may not both be true."""
        return self.key(old) != self.key(new) and (
            relate(self.reader.read(old), self.reader.read(new))
            is not Relation.UNRELATED
        )

    def topics(self, text: str) -> tuple[str, ...]:
        """Return what a statement shares with most that conflict with it."""
        said = self.reader.read(text)
        about = (*said.subject, said.aspect, *said.frame)
        return " ".join(about), " ".join(sorted(said.words))

    def is_personal(self, text: str) -> bool:
        """Tell whether a statement is about whoever made it."""
        return not self._personal.isdisjoint(self._tokens(text))

    def _tokens(self, text: str) -> list[str]:
        plain = normalize("NFKC", text).casefold().replace("’", "'")
        return [
            f"{found[0]}."
            if found[0] in self._filler and _LETTER.match(plain, found.start())
            else self._same.get(found[0], found[0])
            for found in self._token.finditer(plain)
        ]


@cache
def restating_for(words: Words) -> Restating:
    """Return a language's comparer. Build it off the loop: it takes a while."""
    return Restating(words)
