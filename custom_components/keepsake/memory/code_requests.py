"""Reads what someone wants done with a code of the house.

It goes by which words a sentence has, not by their order, since speech-to-text
gives neither punctuation nor tidy grammar. The lists are in `codes.yaml`.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from itertools import groupby

from ..errors import RefusedError
from ..language.inflection import inflection_of
from ..language.word_lists import Token, WordLists, spelling, split
from ..language.words import Words
from ..recall.terms import fold
from .codes import MAX_NAME, MAX_VALUE, MIN_VALUE, Told
from .secrets import find_secrets, is_about_banking

_SAME = "="
_RESIDENT = "@"
_PAUSES = frozenset(",.;!?，。；！？\n")
_QUOTED = re.compile(r"[\"'“‘「](.+)[\"'”’」]", re.DOTALL)
_MIN_STEM = 3


class Wish(Enum):
    """What is wanted."""

    HEAR = auto()
    LIST = auto()
    FORGET = auto()
    ALLOW = auto()
    WITHDRAW = auto()


@dataclass(frozen=True, slots=True)
class CodeRequest:
    """One way to read a sentence."""

    wish: Wish
    subject: tuple[str, ...] = ()
    is_exact: bool = False
    """No word such as "code" was said, so part of a name is not enough."""
    residents: tuple[str, ...] = ()
    everyone: bool = False


def requests_in(
    text: str, languages: Sequence[Words], residents: Mapping[str, str]
) -> Iterator[CodeRequest]:
    """Give the readings of a sentence, the strictest first."""
    tokens = _read(text, languages)
    if not _has(tokens, "other"):
        names = {
            f"{_RESIDENT}{key}": {name, *name.split()[:1]}
            for key, name in residents.items()
        }
        marked = [
            _as_resident(token, names, languages)
            for token in WordLists(names).mark(text, tokens)
        ]
        if request := _about_readers(marked):
            yield request
            return
        if _has(tokens, "forgetting"):
            yield _about(Wish.FORGET, tokens)
            return
        if _has(tokens, "kinds_plural") and not _subject(tokens):
            if _has(tokens, "asking", "listing"):
                yield CodeRequest(Wish.LIST)
        elif _has(tokens, "asking", "kinds") and not _has(tokens, "withdrawing"):
            yield _about(Wish.HEAR, tokens)
    # "My friend is here, what's the wifi password for her phone".
    for clause in _clauses(tokens):
        kinds = [at for at, token in enumerate(clause) if token.is_in("kinds")]
        asks = [at for at, token in enumerate(clause) if token.is_in("asking")]
        if kinds and asks and not _has(clause, "other", "withdrawing"):
            yield _about(Wish.HEAR, clause[asks[0] :])
            yield _about(Wish.HEAR, clause[asks[0] : kinds[0] + 1])


def asks_in_passing(text: str, languages: Sequence[Words]) -> bool:
    """Find a request to keep that no comma sets off. A yes is still needed."""
    return _has(_read(text, languages), "keeping")


def told_in(text: str, languages: Sequence[Words]) -> list[Told]:
    """Name each secret in a sentence. One that nothing names has no subject."""
    spans, tokens = find_secrets(text), _read(text, languages)
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    found = []
    for at in range(1, len(edges) - 1, 2):
        before, start, end, after = edges[at - 1 : at + 3]
        name = _name([t for t in tokens if before <= t.start and t.end <= start])
        if not _subject(name):
            tail = [t for t in tokens if end <= t.start and t.end <= after]
            name = _name(next((c for c in _clauses(tail) if _subject(c)), []))
        found.append(Told(_spelled(text, name), _subject(name), text[start:end]))
    return found


def declared_in(text: str, languages: Sequence[Words]) -> Told:
    """Read a text that is known to be a name and a code. Nothing of it is dropped."""
    tokens, spans = _read(text, languages), find_secrets(text)
    for at, token in enumerate(tokens):
        if spans and token.start > spans[0][0]:
            break
        if token.is_in("being") or token.text in {":", "：", "="}:
            name = _name(tokens[:at])
            value = text[token.end :].lstrip(" :：=").strip().removesuffix("。")
            if _subject(name):
                return Told(_spelled(text, name), _subject(name), _bare(value))
    if len(told := told_in(text, languages)) != 1:
        raise RefusedError("code_unnamed")
    return told[0]


def check_keepable(text: str, told: Sequence[Told]) -> None:
    """Refuse what is never kept."""
    if is_about_banking(text):
        raise RefusedError("bank_secret")
    for each in told:
        # A bare "my PIN" may well be a bank's.
        if not each.subject:
            raise RefusedError("code_unnamed")
        if len(each.name) > MAX_NAME or not MIN_VALUE <= len(each.value) <= MAX_VALUE:
            raise RefusedError("code_size")


@cache
def _lists(words: Words) -> WordLists:
    same = words.data("codes.same").items()
    return WordLists(
        words.data("codes.words")
        | {f"{_SAME}{word}": [word, *others] for word, others in same}
    )


def _read(text: str, languages: Sequence[Words]) -> list[Token]:
    """Mark a text in the language that knows most of it, or the first of equals."""
    tokens = split(text)
    words, read = max(
        ((words, list(_lists(words).mark(text, tokens))) for words in languages),
        key=lambda pair: sum(len(token.text) for token in pair[1] if token.lists),
    )
    if (inflection := inflection_of(words.language)) is None:
        return read
    # A code is found whichever case its name is in.
    return [
        replace(token, lists=frozenset({_SAME + inflection.base(fold(token.text))}))
        if token.is_word and not token.lists
        else token
        for token in read
    ]


def _as_resident(
    token: Token, names: Mapping[str, set[str]], languages: Sequence[Words]
) -> Token:
    """Mark a resident's name that is said in another case."""
    found = frozenset(
        key
        for words in languages
        if (inflection := inflection_of(words.language))
        for key, called in names.items()
        if any(token.is_in(_SAME + inflection.base(fold(name))) for name in called)
    )
    return replace(token, lists=found) if found else token


def _has(tokens: Sequence[Token], *lists: str) -> bool:
    return any(token.is_in(*lists) for token in tokens)


def _about(wish: Wish, tokens: Sequence[Token]) -> CodeRequest:
    is_exact = not _has(tokens, "kinds", "kinds_plural")
    return CodeRequest(wish, _subject(tokens), is_exact)


def _about_readers(tokens: Sequence[Token]) -> CodeRequest | None:
    residents: list[str] = []
    rest = []
    for at, token in enumerate(tokens):
        keys = [name[1:] for name in token.lists if name.startswith(_RESIDENT)]
        # In "Sam's locker" the name is the code's. A name that two share is nobody's.
        if len(keys) == 1 and not _has(tokens[at + 1 : at + 2], "having"):
            residents += keys
        else:
            rest.append(Token(token.text, token.start, token.end) if keys else token)
    everyone = _has(rest, "everyone")
    if _has(rest, "withdrawing") or (residents and _has(rest, "forgetting")):
        wish = Wish.WITHDRAW
    elif _has(rest, "allowing") and (residents or everyone):
        wish = Wish.ALLOW
    else:
        return None
    about = _about(wish, rest)
    return CodeRequest(wish, about.subject, about.is_exact, tuple(residents), everyone)


def _subject(tokens: Sequence[Token]) -> tuple[str, ...]:
    words = []
    for token in tokens:
        if same := [name[1:] for name in token.lists if name.startswith(_SAME)]:
            words.append(spelling(same[0]))
        elif token.is_word and not token.lists:
            plain = unicodedata.normalize("NFD", spelling(token.text))
            word = "".join(c for c in plain if not unicodedata.combining(c))
            words.append(word.removesuffix("s") if len(word) > _MIN_STEM else word)
    return tuple(dict.fromkeys(words))


def _clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    groups = groupby(tokens, lambda t: t.text in _PAUSES or t.is_in("joining"))
    return [list(clause) for is_break, clause in groups if not is_break]


def _name(tokens: Sequence[Token]) -> list[Token]:
    """Return the last words that say what a code is for, without those around them."""
    start = next((c[0].start for c in _clauses(tokens)[::-1] if _subject(c)), 0)
    naming = [
        at
        for at, token in enumerate(tokens)
        if token.start >= start and (token.is_in("kinds") or _subject([token]))
    ]
    return list(tokens[naming[0] : naming[-1] + 1]) if naming else []


def _spelled(text: str, name: Sequence[Token]) -> str:
    return " ".join(text[name[0].start : name[-1].end].split()) if name else ""


def _bare(value: str) -> str:
    value = value.removesuffix(".")
    return quoted[1] if (quoted := _QUOTED.fullmatch(value)) else value
