"""Tells from its wording that something may not be for the whole household.

A false alarm costs one question and a miss can't be undone, so the word lists are
broad, and it is the harmless uses of their words that have to be named.
"""

import re
from functools import cache

from ..language.basics import pleads_secrecy
from ..language.spelling import UNACCENTED
from ..language.words import Words, compile_pattern, load_languages
from .secrets import may_hold_code

_LIST = re.compile(r"(?<!\?P)<([a-z_]+)>")
_PLAIN = UNACCENTED | {ord("’"): "'"}
_EDGES = " \t\n,.;:!?–—-，。；：！？"
_MAX_ASIDES = 4
_SECRECY = ("aside", "unaware")


def asks_for_secrecy(words: Words, text: str) -> bool:
    """Tell whether a text says, in any language, that something is not to be told."""
    return pleads_secrecy(text) or any(
        _has(each, name, _without_harmless(each, text))
        for each in {words, *load_languages().reading(text)}
        for name in _SECRECY
    )


def sounds_private(words: Words, text: str, speaker: str | None = None) -> bool:
    """Look for secrecy, a gift, or the speaker's own health or money."""
    return asks_for_secrecy(words, text) or any(
        _sounds_private(each, text, speaker) for each in _possible(words, text)
    )


def _sounds_private(words: Words, text: str, speaker: str | None) -> bool:
    plain = _without_harmless(words, text)
    if _has(words, "secrecy", plain):
        return True
    if speaker:
        # A model writes "Alex is pregnant" where Alex said "I'm pregnant".
        names = {speaker, *speaker.split()[:1]}
        named = "|".join(re.escape(name.translate(_PLAIN)) for name in names)
        own = words.data("sensitivity.self")
        plain = re.sub(rf"(?i)(?<![a-z])({named})(?![a-z])", own, plain)
    plain = _pattern(words, "someone_else").sub(" _ ", plain)
    return _has(words, "own_state", plain) or (
        _has(words, "first_person", plain) and _has(words, "own_matter", plain)
    )


def may_be_private(words: Words, text: str, speaker: str | None = None) -> bool:
    """Judge what is to be stored: what isn't known to be ordinary counts too."""
    return (
        sounds_private(words, text, speaker)
        or any(
            _has(each, name, _without_harmless(each, text))
            for each in _possible(words, text)
            for name in ("instruction", "own_news", "gift")
        )
        or may_hold_code(text)
    )


def hushes_last_turn(words: Words, text: str) -> bool:
    """Tell whether a text may mean that what came before it is private."""
    plain = _without_harmless(words, text)
    return asks_for_secrecy(words, text) or (
        _has(words, "pointing_back", plain)
        and (_has(words, "secrecy", plain) or _has(words, "instruction", plain))
    )


def without_asides(words: Words, text: str) -> str:
    """Take out "don't tell Sam" and its like, where they stand apart from the rest."""
    for name in ("last_aside", "first_aside", "inner_aside") * _MAX_ASIDES:
        plain = _without_harmless(words, text)
        if found := _pattern(words, name).search(plain):
            text = f"{text[: found.start()]} {text[found.end() :]}".strip(_EDGES)
    return text


def compile_hints(words: Words) -> None:
    """Compile a language's patterns. It takes a while, so do it off the loop."""
    for name in words.data("sensitivity.patterns"):
        _pattern(words, name)


def _possible(words: Words, text: str) -> set[Words]:
    """Add any language that fits a text better than the one it is said to be in."""
    return {words, *load_languages().noticed(text, words, wary=False)}


def _without_harmless(words: Words, text: str) -> str:
    plain = text.translate(_PLAIN)
    return _pattern(words, "harmless").sub(lambda found: "_" * len(found[0]), plain)


def _has(words: Words, name: str, plain: str) -> bool:
    return _pattern(words, name).search(plain) is not None


@cache
def _pattern(words: Words, name: str) -> re.Pattern[str]:
    parts = words.data("sensitivity.lists") | words.data("sensitivity.patterns")
    source = parts[name]
    while _LIST.search(source):
        source = _LIST.sub(lambda found: f"(?:{parts[found[1]]})", source)
    return compile_pattern(source.translate(_PLAIN))
