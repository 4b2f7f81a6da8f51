"""Finds a password of plain words that follows its label, as on a slip of paper.

With no verb to go by, the label and the value have to be all that the clause says:
"wifi password sunflower", but not "I found the wifi password yesterday".
"""

from collections.abc import Sequence
from itertools import takewhile

from ..language.word_lists import Token
from .secret_grammar import (
    COMMAS,
    CUES,
    NEAR,
    NOTHING,
    THINGS,
    Adjectives,
    any_in,
    ends_clause,
    is_plain,
)

_OWNERS = (*THINGS, "guarded", "users", "banks", "logins", "keys")
"""What a password may be for."""
_FIRSTS = ("users", "logins", "networks", "guest_networks")
_SHORTEST = 4


def bare_password(
    tokens: Sequence[Token], cue: int, at: int, adjectives: Adjectives
) -> tuple[int, int] | None:
    """Return where the value begins and ends, if one begins at this place."""
    words = list(takewhile(lambda t: is_plain(t) or t.is_in("number"), tokens[at:]))
    if not words or len(words) > NEAR or not is_plain(words[0]):
        return None
    after = next(iter(tokens[at + len(words) :]), NOTHING)
    lead = list(takewhile(lambda t: not ends_clause(t), reversed(tokens[:cue])))[::-1]
    head = [token for token in tokens[cue + 1 : at] if token.text not in COMMAS]
    follows_user = _follows_user(tokens[: cue - len(lead)], lead)
    is_found = (
        (not after.text or after.text in COMMAS or after.is_in("trailers"))
        and words[-1].end - words[0].start >= _SHORTEST
        and not (words[0].text.islower() and words[0].text.endswith(adjectives.endings))
        and (follows_user or _opens_label(lead, tokens[cue]))
        and _closes_label(head)
        # In "mot de passe Netflix", the name is still to come.
        and (follows_user or bool(head) or not tokens[cue].is_in("labelled"))
    )
    return (words[0].start, words[-1].end) if is_found else None


def _follows_user(earlier: Sequence[Token], lead: list[Token]) -> bool:
    """Tell "the user is sam and the password sunflower", which lacks an "is"."""
    is_second = any_in(earlier, "being") and any_in(earlier[-1:], "pairing") and lead
    return (
        (bool(is_second) or any_in(earlier, *_FIRSTS))
        and not any_in(earlier[-2:], "remarks", *CUES)
        and all(token.is_in("determiners") for token in lead)
    )


def _opens_label(lead: list[Token], cue: Token) -> bool:
    """Tell whether the words before a cue only say what it is for."""
    lead = [token for token in lead if token.is_word and not token.is_in("fillers")]
    if lead and lead[0].is_in("keeping"):
        # Elsewhere an article starts a sentence, and the next word is its verb.
        lead = [token for token in lead if not token.is_in("keeping", "determiners")]
    names = [token for token in lead if not token.is_in(*_OWNERS)]
    may_be_named = cue.is_in("named_before") or any_in(lead, *_OWNERS)
    return len(names) <= may_be_named and all(map(is_plain, names))


def _closes_label(head: list[Token]) -> bool:
    """Tell whether the words after a cue only say what it is for, and all of that."""
    if not head:
        return True
    *before, last = head
    leads_up = all(t.is_in("belonging", "determiners", *_OWNERS) for t in before)
    return leads_up and (last.is_in(*_OWNERS) or is_plain(last))
