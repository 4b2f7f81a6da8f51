"""Finds passwords, codes, tokens and card numbers, in log lines and in what people say.

Households mix languages, so all that a text may be in are listened for at once.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from ..language.word_lists import Token, WordLists, spelling, split
from ..language.words import Words, load_languages
from .limited_secrets import limited_secrets
from .possible_codes import has_possible_code
from .secret_grammar import CUES, NAMES, THINGS, Adjectives, sentences
from .spoken_numbers import Numbers
from .spoken_secrets import SecretSentence
from .written_secrets import MASK, ibans, written_secrets

__all__ = [
    "MASK",
    "find_secrets",
    "holds_secret",
    "is_about_banking",
    "mask_values",
    "may_hold_code",
    "names_secrets",
    "redact",
]

type Span = tuple[int, int]

_CARD_NUMERALS = 7
"""A card's number, said in pairs, takes at least this many words."""

# "PIN" and "code" are words of many languages, so what clears them has to be shared.
_SHARED = ("public", "numbered", "units")


class _Language:
    def __init__(self, file: dict[str, Any]) -> None:
        self.adjectives = Adjectives(
            frozenset(file.get("remarks", ())), tuple(file.get("endings", ()))
        )
        self._lists = WordLists(file | {"endings": ()})
        self._numbers = Numbers(file.get("digits", {}), file.get("repeats", {}))
        self._number_words = {spelling(word) for word in file.get("digits", ())}
        self._cues = {
            spelling(cue) for name in (*CUES, "unlocking") for cue in file.get(name, ())
        }

    def may_find(self, text: str, tokens: list[Token]) -> bool:
        """Rule out most texts cheaply, since an import checks thousands."""
        squeezed = spelling(text)
        numerals = sum(map(str.isdigit, text)) + sum(
            token.text.casefold() in self._number_words for token in tokens
        )
        return numerals >= _CARD_NUMERALS or any(cue in squeezed for cue in self._cues)

    def read(self, text: str, tokens: list[Token]) -> list[Token]:
        return list(self._numbers.join(text, list(self._lists.mark(text, tokens))))


@lru_cache(maxsize=8)
def _together(languages: tuple[Words, ...]) -> list[_Language]:
    files = [words.data("secrets") for words in languages]
    shared = {
        name: [word for file in files for word in file.get(name, ())]
        for name in _SHARED
    }
    return [_Language(file | shared) for file in files]


def _languages(text: str) -> list[_Language]:
    return _together(load_languages().reading(text))


def holds_secret(text: str) -> bool:
    """Tell whether a text gives away a password, a code, a token or a card number."""
    return next(_secrets(text), None) is not None


def may_hold_code(text: str) -> bool:
    """Tell whether a text has what looks like a code, though nothing calls it one."""
    return any(
        has_possible_code(language.read(text, tokens))
        for language in _languages(text)
        for tokens in sentences(split(text))
    )


def names_secrets(title: str) -> bool:
    """Tell a title such as "Our passwords" or "Door codes" from a note."""
    tokens = [token for token in split(title) if token.is_word]
    kinds = (*NAMES, "logins")
    return any(
        any(token.is_in(*kinds) for token in read)
        and all(
            token.is_in(*kinds, *THINGS, "guarded", "determiners", "pairing")
            for token in read
        )
        for read in (language.read(title, tokens) for language in _languages(title))
    )


def find_secrets(text: str, *, passphrases: bool = True) -> list[Span]:
    """Tell where each secret begins and ends, with or without those of plain words."""
    spans: list[Span] = []
    for start, end in sorted(_secrets(text, passphrases=passphrases)):
        if spans and start <= spans[-1][1]:
            spans[-1] = spans[-1][0], max(end, spans[-1][1])
        else:
            spans.append((start, end))
    return spans


def redact(text: str, mask: str = MASK) -> str:
    """Return a text with each secret in it masked, and the rest untouched."""
    pieces: list[str] = []
    done = 0
    for start, end in find_secrets(text):
        pieces += (text[done:start], mask)
        done = end
    return "".join((*pieces, text[done:]))


def mask_values(text: str, values: Iterable[str]) -> str:
    """Mask known secrets however they are spaced, but not inside longer words."""
    for value in sorted(values, key=len, reverse=True):
        if letters := re.sub(r"[\s-]", "", value):
            spaced = r"[\s-]*".join(map(re.escape, letters))
            edge = "0-9" if letters.isdecimal() else "0-9a-zà-ÿ"
            pattern = rf"(?<![\[{edge}]){spaced}(?![{edge}])"
            text = re.sub(pattern, MASK, text, flags=re.IGNORECASE)
    return text


def is_about_banking(text: str) -> bool:
    """Tell whether a text has an IBAN or a card's number, or speaks of a bank."""
    tokens = split(text)
    return any(ibans(text)) or any(
        token.is_in("banks", "cards", "card_number")
        for language in _languages(text)
        for token in language.read(text, tokens)
    )


def _secrets(text: str, *, passphrases: bool = True) -> Iterator[Span]:
    yield from written_secrets(text)
    yield from limited_secrets(text, load_languages().in_use, passphrases=passphrases)
    whole, languages = split(text), _languages(text)
    if not any(language.may_find(text, whole) for language in languages):
        return
    for tokens in sentences(whole):
        readings = [language.read(text, tokens) for language in languages]
        known = [sum(len(t.text) for t in read if t.lists) for read in readings]
        for language, read, letters in zip(languages, readings, known, strict=True):
            # To a language that doesn't know them, any words look like a passphrase.
            fits = passphrases and letters == max(known)
            yield from SecretSentence(
                text, read, language.adjectives, fits=fits
            ).secrets()
