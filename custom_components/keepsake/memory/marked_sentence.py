"""One sentence's tokens, and what each way of finding a secret asks about them."""

import re

from ..language.word_lists import Token
from .secret_grammar import (
    NOTHING,
    Adjectives,
    ends_clause,
    is_measure,
    is_mixed,
    with_bare_links,
    with_labels,
)

type Span = tuple[int, int]

REACH = 16
"""How many tokens may lie between a cue and its value."""
_LETTERED_CODE = re.compile(r"(?=(?:\D*\d){3})[a-z0-9#*]{4,12}", re.IGNORECASE)


class MarkedSentence:
    """Tokens that are marked with one language's lists."""

    def __init__(
        self, text: str, tokens: list[Token], adjectives: Adjectives, *, fits: bool
    ) -> None:
        self._text = text
        self._tokens = with_labels(with_bare_links(tokens))
        self._adjectives = adjectives
        self._fits = fits
        self._lists = frozenset[str]().union(*(token.lists for token in tokens))

    def _at(self, at: int) -> Token:
        return self._tokens[at] if 0 <= at < len(self._tokens) else NOTHING

    def _has(self, *lists: str) -> bool:
        return not self._lists.isdisjoint(lists)

    def _before(self, at: int, reach: int) -> list[Token]:
        """Return the tokens that lead up to a place, within its clause."""
        start = at
        while start > at - reach and not ends_clause(self._at(start - 1)):
            start -= 1
        return self._tokens[start:at]

    def _span(self, at: int) -> Span:
        token = self._tokens[at]
        shouts = is_mixed(token) and self._text.startswith("!", token.end)
        return token.start, token.end + shouts

    def _is_code(self, at: int) -> bool:
        """Tell whether a token has a code's digits, and counts or measures nothing."""
        token = self._at(at)
        lettered = _LETTERED_CODE.fullmatch(token.text) and not is_measure(token)
        is_shaped = token.is_in("number3") or bool(lettered)
        return is_shaped and not self._at(at + 1).is_in("units")
