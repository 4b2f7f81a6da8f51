"""Turns a text into terms that match whatever their case, accents or endings."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

import Stemmer

from ..language.inflection import inflection_of

# Scripts whose words run together: Thai, kana, Han and Hangul.
_UNSPACED = (
    "\u0e01-\u0e4e\u3005\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7a3"
    "\U00020000-\U000323af"
)
# `\w` leaves out the vowel signs of Indic scripts.
_INDIC = "\u0900-\u0963\u0971-\u0dff"
_RUN = re.compile(rf"([{_UNSPACED}]+)|((?:[^\W_{_UNSPACED}]|[{_INDIC}])+)")
# On Cyrillic and kana the same marks make another letter, so they stay there.
_ACCENT = re.compile(
    "(?<=[a-z\u03b1-\u03c9])[\u0300-\u036f]+|[\u0591-\u05bd\u064b-\u0652]"
)
_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "ё": "е"})
_ASCII_WORDS = bytes(
    ord(char.lower()) if char.isascii() and char.isalnum() else ord(" ")
    for char in map(chr, range(256))
)
_STEMMER_NAMES = {"nb": "no", "nn": "no"}
_LONGEST_STEMMED = 40


def fold(text: str) -> str:
    """Return a text in lower case, without accents or full-width forms."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", _ACCENT.sub("", apart)).translate(_STROKED)


def terms(text: str, language: str) -> list[str]:
    """Return the folded, stemmed words of a text, in order and with repeats.

    Chinese, Japanese, Korean and Thai give each character and each pair of them.
    """
    stem = _stemmer(language)
    if text.isascii():
        return list(map(stem, text.encode().translate(_ASCII_WORDS).decode().split()))
    found: list[str] = []
    for run, word in _RUN.findall(fold(text)):
        if word:
            found.append(stem(word))
        else:
            found += run
            found += map("".join, pairwise(run))
    return found


def runs_together(text: str) -> bool:
    """Tell whether a text starts in a script that has no spaces between words."""
    return bool((found := _RUN.match(text)) and found[1])


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    if inflection := inflection_of(language):
        return inflection.base
    family = language.partition("-")[0].lower()
    try:
        stemmer = Stemmer.Stemmer(_STEMMER_NAMES.get(family, family), 0)
    except KeyError, UnicodeError:
        # Homes that write Chinese or Japanese borrow English words.
        stemmer = Stemmer.Stemmer("en", 0)

    @lru_cache(maxsize=4096)
    def stem(word: str) -> str:
        # Without its tilde, the stemmer no longer knows "limões" for a plural.
        if family == "pt" and word.endswith("oes"):
            word = f"{word[:-3]}ao"
        return str(stemmer.stemWord(word)) if len(word) <= _LONGEST_STEMMED else word

    return stem
