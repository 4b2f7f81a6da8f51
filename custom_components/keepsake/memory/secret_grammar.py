"""What the word lists of `secrets.yaml` say about a few tokens in a row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from ..language.word_lists import Token
from .written_secrets import MASK

NEAR = 4
_ABBREVIATION = 2
_UNSPACED_LENGTHS = range(3, 17)
NAMES = ("passwords", "pins", "codes")
THINGS = ("locks", "doors", "networks", "guest_networks")
CUES = (*NAMES, *THINGS, "logins", "cards", "passes")
GRAMMAR = ("openers", "determiners", "pronouns", "joining", "placing", "belonging")
LINKING = ("being", "towards", "fillers", "changing")
SIGNS = frozenset(":：=-–—")
COMMAS = frozenset(",，、()（）")
QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "「": "」", "«": "»", "„": "“"}
NOTHING = Token("", 0, 0)
_MEASURE = re.compile(
    r"[$£€].*|.*[%°].?|[\d.,:/-]+(?:[a-z]{1,4}\d{0,2})?|\S+@\S+\.[a-z]+", re.IGNORECASE
)
# A door's keypad may have letters: "12A45", "4821B".
_KEYED = re.compile(r"\d+[a-d]\d+|\d{4,}[ab]", re.IGNORECASE)
_MIXED = re.compile(r"(?=.*[^\W\d])(?=.*[\d!#$&*@_+]).{5,}")


def sentences(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Group tokens by sentence."""
    sentence: list[Token] = []
    for token, following in zip(tokens, (*tokens[1:], NOTHING), strict=False):
        # A full stop before a small letter shortens a word, as in "no. is".
        last = sentence[-1].text if sentence else ""
        shortens = len(last) <= _ABBREVIATION and following.text[:1].islower()
        if (token.text == "." and shortens) or (token.text == "\n" and last in SIGNS):
            continue
        if token.text in ".!?;。！？；\n":
            yield sentence
            sentence = []
        else:
            sentence.append(token)
    yield sentence


@dataclass(frozen=True, slots=True)
class Adjectives:
    """How a language's remarks on a password, such as "expired", are told."""

    listed: frozenset[str]
    endings: tuple[str, ...]

    def describe(self, words: list[Token], *, is_network: bool) -> bool:
        """Tell whether these words speak of a password, and are not one."""
        first, *rest = words
        if first.is_in("number3"):
            return False
        if first.is_in("openers", "placing", "belonging", "asking", "trailers"):
            return True
        if not first.lists and is_measure(first):
            return True
        if first.is_in("number"):
            return not rest or rest[0].is_in("units", *GRAMMAR, "descriptions")
        if first.is_in("determiners", "pronouns"):
            # "My little pony" is a password. "My birthday" only hints at one.
            is_hint = any_in(rest[:NEAR], "descriptions", *CUES)
            return is_hint or len(rest) <= 1 or rest[0].is_in("remarks")
        if rest and rest[-1].is_in("descriptions"):
            return True
        goes_on = bool(rest) and rest[0].is_in(*GRAMMAR, *LINKING, "remarks")
        if first.is_in("remarks", "descriptions"):
            return not rest or goes_on
        is_adjective = first.text.islower() and first.text.endswith(self.endings)
        return is_adjective and (goes_on or is_network)


def any_in(tokens: Sequence[Token], *lists: str) -> bool:
    """Tell whether any token is in any of these lists."""
    return any(token.is_in(*lists) for token in tokens)


def ends_clause(token: Token) -> bool:
    """Tell whether a clause stops at a token."""
    return not token.text or token.text in COMMAS or token.is_in("joining")


def with_bare_links(tokens: list[Token]) -> list[Token]:
    """Tell an "is" that was typed without its accent from the "and" that it looks like.

    It is one before a likely code, or if a cue starts a sentence with no other.
    """
    if not any_in(tokens, "bare_being"):
        return tokens
    lead = list(takewhile(lambda token: not token.is_in(*CUES), tokens))
    lacks_verb = not any_in(tokens, "being") and all(
        token.is_in("determiners", "keeping", "fillers") or not token.is_word
        for token in lead
    )
    read = []
    for token, after in zip(tokens, (*tokens[1:], NOTHING), strict=True):
        is_link = token.is_in("bare_being") and (
            (lacks_verb and not after.is_in(*CUES, "determiners"))
            or after.is_in("number3")
            or is_mixed(after)
        )
        lacks_verb &= not is_link
        read.append(replace(token, lists=frozenset({"being"})) if is_link else token)
    return read


def with_labels(tokens: list[Token]) -> list[Token]:
    """Pass over a name after a `labelled` cue, and a `code_articles` before a code.

    French has both: "le mot de passe Zalando est …", and "le code, c'est le 4821".
    """
    read = list(tokens)
    for at, token in enumerate(tokens[1:-1], 1):
        before, after = tokens[at - 1], tokens[at + 1]
        is_name = token.is_word and not (token.lists or is_mixed(token))
        is_code = after.is_in("number3") or _KEYED.fullmatch(after.text)
        if is_name and before.is_in("labelled") and after.is_in("being"):
            read[at] = replace(token, lists=frozenset({"keys"}))
        elif token.is_in("code_articles") and before.is_in("being") and is_code:
            read[at] = replace(token, lists=frozenset({"fillers"}))
    return read


def speaks_of_cue(head: Sequence[Token]) -> bool:
    """Tell whether these words, after a cue, still speak of it."""
    rest = [token for token in head if not token.is_in(*CUES, "keys")]
    if not rest or rest[-1].is_in("it"):
        return True
    if len(rest) > 1 and rest[0].text in COMMAS and rest[1].is_in("belonging"):
        del rest[0]
    return rest[0].is_in("belonging", "pronouns") and not any(
        ends_clause(token) or (token.is_in("being") and not token.is_in("having"))
        for token in rest
    )


def corrects_value(head: Sequence[Token], link: Token) -> bool:
    """Find "the password is not tulip, it's daisy", where the second value counts."""
    words = [token for token in head if token.is_word]
    return link.is_in("it") and any(
        verb.is_in("being") and denial.is_in("openers") and len(words) - at <= NEAR
        for at, (verb, denial) in enumerate(pairwise(words))
    )


def names_place(lead: Sequence[Token], link: Token) -> bool:
    """Tell "the shelf in the shed is 1250" from "for the shed it's 1250"."""
    words = [token for token in lead if not token.is_in("keeping", "fillers")]
    is_topic = (
        link.is_in("it")
        and all(token.is_in("belonging", "determiners") for token in words)
        and not any_in(words, "placing")
    )
    is_led = any_in(lead[-2:], "placing", "belonging") and not any_in(lead, "keys")
    return is_led and not is_topic


def is_labelled(head: Sequence[Token], value: Token, after: Token) -> bool:
    """Find "password for Netflix Spring2026", where no verb leads up to the value."""
    return (
        len(head) <= NEAR
        and head[0].is_in("belonging")
        and speaks_of_cue(head)
        and not head[-1].is_in(*GRAMMAR)
        and not any_in(head, "public", "numbered")
        and (is_mixed(value) or value.is_in("number4"))
        and (ends_clause(after) or after.is_in("trailers"))
    )


def unspaced_passphrase(
    tokens: Sequence[Token], cue: int, at: int
) -> tuple[int, int] | None:
    """Find a passphrase in a script where only the clause shows how far it goes."""
    links = [
        i for i in range(cue, at) if tokens[i].is_in("being") or tokens[i].text in SIGNS
    ]
    if not links:
        return None
    # What looks like a filler after the link is the passphrase's first character.
    words = list(
        takewhile(
            lambda t: t.is_word and not t.is_in("joining", "trailers", "keeping"),
            tokens[links[-1] + 1 :],
        )
    )
    if (
        sum(len(word.text) for word in words) not in _UNSPACED_LENGTHS
        or words[0].is_in("openers")
        or words[-1].is_in("closers")
        or any_in(words, "asking", "descriptions", *CUES)
    ):
        return None
    return words[0].start, words[-1].end


def is_measure(token: Token) -> bool:
    """Tell a price, a quantity, a date or an address from a code."""
    return bool(_MEASURE.fullmatch(token.text)) and not _KEYED.fullmatch(token.text)


def is_plain(token: Token) -> bool:
    """Tell whether a token is an ordinary word that no list has."""
    is_listed = token.lists or token.text == MASK
    return token.is_word and not (is_listed or token.is_unspaced or is_mixed(token))


def is_mixed(token: Token) -> bool:
    """Tell whether a token mixes letters with digits or signs, as no word does."""
    return (
        not token.lists and bool(_MIXED.fullmatch(token.text)) and not is_measure(token)
    )
