"""Reads "dat het wachtwoord van de wifi zonnebloem is", where "is" comes last."""

from collections.abc import Sequence

from ..language.word_lists import Token
from .secret_grammar import CUES, NEAR, NOTHING, any_in, ends_clause

_REACH = 16


def with_early_links(tokens: list[Token]) -> list[Token]:
    """Put an empty "is" before each value that one of the list `closing` follows."""
    if not any_in(tokens, "closing"):
        return tokens
    places = {_value_after(tokens, at) for at in range(len(tokens))}
    read = []
    for at, token in enumerate(tokens):
        if at in places:
            read.append(Token("\0", token.start, token.start, frozenset({"being"})))
        read.append(token)
    return read


def _value_after(tokens: Sequence[Token], cue: int) -> int | None:
    """Return where a cue's value begins, in a clause that a "that" opens."""
    lead = tokens[max(0, cue - NEAR) : cue]
    if not tokens[cue].is_in(*CUES) or not any_in(lead, "keeping"):
        return None
    ahead = (*tokens[: cue + _REACH], NOTHING, NOTHING)
    end = cue + 1
    while ahead[end].is_word and not ahead[end].is_in("being", "closing"):
        end += 1
    after = ahead[end + 1]
    if (
        not ahead[end].is_in("closing")
        or not (ends_clause(after) or after.is_in("trailers"))
        or ahead[end - 1].is_in("remarks", "changing")
    ):
        return None
    # Pass over "van de wifi", which says what it is the password of.
    at = cue + 1
    while at < end and ahead[at].is_in("belonging", "guarded", "keys", *CUES):
        if ahead[at].is_in("belonging"):
            at += 1 + ahead[at + 1].is_in("determiners")
        at += 1
    return at if at < end else None
