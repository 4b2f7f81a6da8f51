"""Tells by its shape alone that a value may be a code, whatever it is said to be for.

That is too little to mask or refuse a text, and enough to ask before sharing it.
"""

import re
from collections.abc import Sequence

from ..language.word_lists import Token
from .secret_grammar import GRAMMAR, NOTHING, any_in, ends_clause, is_measure

_LONGEST_CODE = 6
"""A longer number is more often a telephone's."""
_YEAR_OR_ROUND = re.compile(r"(?:19|20)\d\d|\d+00")
# A model's number has capitals and digits, and a password has a word in it.
_WORD_AND_MORE = re.compile(r"(?=.*[a-zà-ÿ]{3})(?=.*[\d!#$*@_+])[^./]{7,}")
_COUNTED = re.compile(r"[\d,]+[^\d]+|.*\d-.*|.*-\d.*")


def has_possible_code(tokens: Sequence[Token]) -> bool:
    """Tell whether a sentence has a number or a made-up word that nothing explains."""
    if any_in(tokens, "public", "numbered"):
        return False
    return any(
        _is_bare_number(token, after) or _is_made_up(token)
        for token, after in zip(tokens, (*tokens[1:], NOTHING), strict=False)
    )


def _is_bare_number(token: Token, after: Token) -> bool:
    if not token.is_in("number4") or token.is_in("time", "number8"):
        return False
    is_long = sum(map(str.isdecimal, token.text)) > _LONGEST_CODE
    if is_long or _YEAR_OR_ROUND.fullmatch(token.text) or after.is_in("units"):
        return False
    return ends_clause(after) or after.is_unspaced or after.is_in(*GRAMMAR, "trailers")


def _is_made_up(token: Token) -> bool:
    return (
        not token.lists
        and _WORD_AND_MORE.fullmatch(token.text) is not None
        and not is_measure(token)
        and not _COUNTED.fullmatch(token.text)
    )
