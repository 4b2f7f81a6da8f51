"""The few words that Keepsake has of each language without a folder.

The table is read when this module is imported, which Home Assistant does off its
event loop.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from pathlib import Path
from typing import Self

import yaml

_UNSPACED = "\u0e00-\u0e7f\u3040-\u9fff"
# Python counts no vowel sign of an Indian script as part of a word.
LETTER = rf"(?:[^\W{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff\u200c\u200d])"
_BEYOND_ALPHABETS = re.compile(r"[^\0-\u08ff]")
# Letter for letter, so that a match has the same place in the text as it was said.
_PLAIN = {
    code: unicodedata.normalize("NFD", chr(code))[0].lower()
    for code in (*range(0x41, 0x5B), *range(0xC0, 0x590), *range(0x1E00, 0x1F00))
} | str.maketrans({"’": "'", "-": " ", "ł": "l", "Ł": "l", "ı": "i", "ς": "σ"})


def plain(text: str) -> str:
    """Take out case, accents and hyphens, and keep the length."""
    return text.translate(_PLAIN)


class PhraseList:
    """Phrases with commas between them. A star stands for the rest of a word."""

    def __init__(self, listed: str) -> None:
        self.phrases = tuple(p for each in listed.split(",") if (p := each.strip()))
        self._plain = sorted(map(plain, self.phrases), key=len, reverse=True)
        self._stems = [max(phrase.split("*"), key=len) for phrase in self._plain]

    @classmethod
    def joined(cls, lists: Iterable[PhraseList]) -> Self:
        """Make one list of several, which is quicker to look for than each of them."""
        return cls(",".join({phrase for each in lists for phrase in each.phrases}))

    def find(self, text: str) -> Iterator[re.Match[str]]:
        """Find them in a `plain` text. Only the few that may be there are compiled."""
        likely = tuple(compress(self._plain, map(text.__contains__, self._stems)))
        if not likely:
            return iter(())
        # The two agree on most texts, and the long one takes milliseconds each time.
        letter = LETTER if _BEYOND_ALPHABETS.search(text) else r"\w"
        return _pattern(likely, letter).finditer(text)

    def is_in(self, text: str) -> bool:
        """Tell whether a `plain` text has one."""
        return any(self.find(text))

    def blanked(self, text: str) -> str:
        """Put spaces in their place in a `plain` text."""
        for found in self.find(text):
            text = f"{text[: found.start()]}{' ' * len(found[0])}{text[found.end() :]}"
        return text


@lru_cache(maxsize=256)
def _pattern(phrases: tuple[str, ...], letter: str) -> re.Pattern[str]:
    unspaced = [phrase for phrase in phrases if re.search(f"[{_UNSPACED}]", phrase)]
    sources = list(map(re.escape, unspaced))
    if spaced := "|".join(
        f"{letter}{{0,30}}".join(map(re.escape, phrase.split("*")))
        for phrase in phrases
        if phrase not in unspaced
    ):
        sources.append(f"(?<!{letter})(?:{spaced})(?!{letter})")
    return re.compile("|".join(sources))


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Basics:
    """One language's entry in `basics.yaml`."""

    ask: str
    unchanged: str
    agree: PhraseList
    refuse: PhraseList
    polite: PhraseList
    passwords: PhraseList
    codes: PhraseList
    being: PhraseList
    digits: PhraseList
    secrecy: PhraseList
    unrecorded: PhraseList
    saving: PhraseList
    forgetting: PhraseList

    def answer(self, text: str) -> bool | None:
        """Read a yes or a no. Anything more, or both at once, is neither."""
        said = plain(text)
        without_no = self.refuse.blanked(said)
        without_yes = self.agree.blanked(without_no)
        refuses, agrees = without_no != said, without_yes != without_no
        if agrees == refuses or any(map(str.isalnum, self.polite.blanked(without_yes))):
            return None
        return agrees


_TABLE = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
SHARED, HARMLESS, NETWORKS = (
    PhraseList(_TABLE[name]) for name in ("shared", "harmless", "networks")
)
DIALECTS = frozenset(_TABLE["dialects"])
BASICS: dict[str, Basics] = {
    tag: Basics(
        ask=entry.pop("ask"),
        unchanged=entry.pop("unchanged"),
        **{name: PhraseList(listed) for name, listed in entry.items()},
    )
    for tag, entry in _TABLE.pop("languages").items()
}
_UNRECORDED = PhraseList.joined(each.unrecorded for each in BASICS.values())
_SECRECY = PhraseList.joined([_UNRECORDED, *(each.secrecy for each in BASICS.values())])


def pleads_secrecy(text: str) -> bool:
    """Tell whether a text says "between us" or "don't store this" in any of them."""
    return _SECRECY.is_in(plain(text))


def bars_storing(text: str) -> bool:
    """Tell whether a text says "don't store this" in any of them."""
    return _UNRECORDED.is_in(plain(text))
