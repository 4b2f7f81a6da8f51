"""Splits a text into tokens, and tells which of a language's word lists each is in."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from .elision import ELIDED

_UNSPACED = "\u0e00-\u0e7f\u3040-\u9fff"
_LETTER = rf"[^\W{_UNSPACED}]"
_TOKEN = re.compile(
    # With a digit or a sign in it, "l'amour42" may be a password, and stays whole.
    rf"{ELIDED}(?![^\s]{{0,40}}[\d#*$%&@_+])|"
    rf"\[\w+\]|['’]s\b|[#*@$£€]?{_LETTER}"
    rf"(?:{_LETTER}|[#*$%&@°]|[-.!?/+^~]{{1,3}}(?={_LETTER})"
    rf"|['’](?!s\b)(?={_LETTER})|(?<=\d)[:,](?=\d))*|\S|\n",
    re.IGNORECASE,
)
# What stands before the last part of a compound. With a digit, it may be a password.
_MODIFIER = re.compile(r"((?:[^\W\d_]|-){2,60}[^\W\d_])-?")
_UNSPACED_LETTER = re.compile(f"[{_UNSPACED}]")


@dataclass(frozen=True, slots=True)
class Token:
    """A word, a listed phrase or a punctuation mark, with its place in the text."""

    text: str
    start: int
    end: int
    lists: frozenset[str] = frozenset()

    def is_in(self, *names: str) -> bool:
        """Tell whether it is in any of these lists."""
        return not self.lists.isdisjoint(names)

    @property
    def is_word(self) -> bool:
        """Whether it is more than punctuation."""
        return any(map(str.isalnum, self.text))

    @property
    def is_unspaced(self) -> bool:
        """Whether it is in a script that doesn't set words apart."""
        return _UNSPACED_LETTER.match(self.text) is not None


def split(text: str) -> list[Token]:
    """Split a text. In a script without spaces, each character is a token."""
    return [Token(found[0], *found.span()) for found in _TOKEN.finditer(text)]


def spelling(text: str) -> str:
    """Return what "Wi-Fi", "wi fi" and "wifi" have in common."""
    folded = text.casefold().replace("’", "'")
    return folded.replace("-", "").replace(" ", "") or folded


class WordLists:
    """Named lists of words and phrases.

    An unlisted word that ends in one of the list `compounds` is read as two words.
    """

    def __init__(self, lists: Mapping[str, Iterable[str]]) -> None:
        self._lists: dict[str, frozenset[str]] = {}
        # A set takes more room than a phrase, so equal ones are shared.
        shared: dict[frozenset[str], frozenset[str]] = {}
        for name, phrases in lists.items():
            for phrase in map(spelling, () if name == "compounds" else phrases):
                names = self._lists.get(phrase, frozenset()) | {name}
                self._lists[phrase] = shared.setdefault(names, names)
        self._heads = sorted(lists.get("compounds", ()), key=len, reverse=True)
        self._sorted = sorted(self._lists)

    def mark(self, text: str, tokens: Sequence[Token]) -> Iterator[Token]:
        """Join the tokens of each longest listed phrase, and name its lists."""
        if self._heads:
            tokens = [part for token in tokens for part in self._parts(token)]
        spellings, at = [spelling(token.text) for token in tokens], 0
        while at < len(tokens):
            phrase, last, lists = "", at, None
            for end in range(at, len(tokens)):
                phrase += spellings[end]
                if phrase in self._lists:
                    last, lists = end, self._lists[phrase]
                if not self._goes_on(phrase):
                    break
            start, stop = tokens[at].start, tokens[last].end
            yield Token(text[start:stop], start, stop, lists) if lists else tokens[at]
            at = last + 1

    def _goes_on(self, phrase: str) -> bool:
        """Tell whether a longer phrase begins with this one."""
        after = bisect_right(self._sorted, phrase)
        return after < len(self._sorted) and self._sorted[after].startswith(phrase)

    def _parts(self, token: Token) -> list[Token]:
        """Split "Fahrradschloss-Code" in three."""
        text, start = token.text, token.start
        for head in () if spelling(text) in self._lists else self._heads:
            cut = len(text) - len(head)
            if text[cut:].lower() == head and (
                found := _MODIFIER.fullmatch(text[:cut])
            ):
                first = Token(found[1], start, start + found.end(1))
                return [*self._parts(first), Token(text[cut:], start + cut, token.end)]
        return [token]
