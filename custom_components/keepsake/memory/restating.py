"""Tells when two statements say the same, and when one may correct the other.

Words are compared, not meanings: an embedding puts "likes" beside "dislikes". Nothing
is stemmed or stripped of accents either, which would join "filho" to "filha".
"""

import re
import unicodedata
from collections.abc import Iterable

from ..language.words import Words

_HAN = "\u3040-\u30ff\u3400-\u9fff"
_NUMBER = r"(?:(?<!\w)[-+])?\d+(?:[.,:/]\d+)*"
# With no word after it, "a" or "o" is no article: a blood group, for one.
_LETTER = re.compile(r"[a-z](?:[+-]|\s*(?:[.,;!]|$))")
_PUNCTUATION = r"""\s.,;:!'"“”„«»()\-–—…。，、；：！「」"""


def _either(phrases: Iterable[str]) -> str:
    ordered = sorted(map(str, phrases), key=len, reverse=True)
    return "|".join(
        re.escape(p) if re.match(f"[{_HAN}]", p) else rf"\b{re.escape(p)}\b"
        for p in ordered
    )


class Restating:
    """Compares statements in one language."""

    def __init__(self, words: Words) -> None:
        self._same = {
            phrase: word
            for word, phrases in words.data("restating.same").items()
            for phrase in (word, *phrases)
        }
        self._filler = frozenset(words.data("restating.filler"))
        self._personal = frozenset(words.data("restating.first_person"))
        self._places = frozenset(words.data("restating.places"))
        self._opposing = frozenset(words.data("restating.opposing"))
        self._ending = re.compile(words.data("restating.ending"))
        known = _either((*self._same, *self._filler))
        self._token = re.compile(
            rf"{_NUMBER}|{known}|[{_HAN}]|[^\W\d{_HAN}]+|[^{_PUNCTUATION}]"
        )

    def key(self, text: str, speaker: str | None = None) -> str:
        """Return what is equal for any two rewordings of one statement."""
        tokens = self._tokens(text, speaker)
        if len(tokens) <= 12 and sum(map(_is_number, tokens)) <= 1:
            # "In the shed is the key" is "the key is in the shed", begun elsewhere.
            turns = (tokens[i:] + tokens[:i] for i in range(len(tokens)))
            tokens = min(turns, default=[text])
        return " ".join(tokens)

    def conflict(self, old: str, new: str) -> bool:
        """Tell whether two statements differ just in a place, a number or a "not"."""
        if self._tokens(old) == self._tokens(new):
            return False
        return not set(self.topics(old)).isdisjoint(self.topics(new))

    def topics(self, text: str) -> tuple[str, ...]:
        """Return what a statement shares with any that conflicts with it."""
        tokens = self._tokens(text)
        rest = [t for t in tokens if not _is_number(t) and t not in self._opposing]
        topics = {"where": self._placed(tokens), "what": rest}
        return tuple(f"{kind} {' '.join(t)}" for kind, t in topics.items() if t)

    def is_personal(self, text: str) -> bool:
        """Tell whether a statement is about whoever made it."""
        return not self._personal.isdisjoint(self._tokens(text))

    def _placed(self, tokens: list[str]) -> list[str]:
        """Return the thing that a statement puts somewhere."""
        at = next((i for i, token in enumerate(tokens) if token in self._places), 0)
        is_about_a_thing = self._opposing.isdisjoint(tokens[:at])
        return tokens[:at] if is_about_a_thing and at < len(tokens) - 1 else []

    def _tokens(self, text: str, speaker: str | None = None) -> list[str]:
        plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
        tokens = []
        for found in self._token.finditer(plain):
            token = self._same.get(found[0], found[0])
            if token in self._personal and speaker:
                tokens.append(f"{token}@{speaker}")
            elif token not in self._filler or _LETTER.match(plain, found.start()):
                tokens.append(self._ending.sub("", token))
        return tokens


def _is_number(token: str) -> bool:
    return token[-1].isdigit()
