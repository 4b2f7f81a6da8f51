"""Finds secrets in a language of which only the words for them are known.

With no grammar to go by, whatever may be the value counts as the value.
"""

import re
from collections.abc import Collection, Iterator

from ..language.basics import (
    BASICS,
    DIALECTS,
    HARMLESS,
    NETWORKS,
    SHARED,
    Basics,
    PhraseList,
    plain,
)
from .written_secrets import MASK

type _Span = tuple[int, int]

# No sentence ends inside a word, after an initial or a colon, or before a last word.
_SENTENCE = re.compile(
    r"(?:[^.!?。！？؟।\n]|[.!?](?=[^\s.!?])|(?<=\b[^\W\d])\.|(?<=:)\n"
    r"|[.\n](?=\s?[!-~]{4,80}$))+[?？؟]?"
)
_LATIN_WORD = re.compile(
    r"[#*@$]?[0-9A-Za-zÀ-ɏ０-ｚ](?:[0-9A-Za-zÀ-ɏ０-ｚ#*$%&@_]|[-.!/+](?=\w))*"
)
_DIGITS = re.compile(r"\d(?:[ ,-]{0,2}\d){2,}")
_QUOTED = re.compile(r"[\"„“«「]\s?([^\"„“”«»「」]{3,80}?)\s?[\"“”»」]")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1dff\u3040-\ud7ff]")
_LABEL_END = re.compile(r"[:：=]|\s[—–]\s")
_EDGES = " \t\n.,:：=、—–"
_SHORTEST, _SHORTEST_BEFORE, _SPOKEN_DIGITS = 3, 8, 3
_LABEL_WORDS = 3
_CUES = PhraseList.joined(
    cues for each in BASICS.values() for cues in (each.passwords, each.codes)
)


def limited_secrets(
    text: str, in_use: Collection[str], *, passphrases: bool = True
) -> Iterator[_Span]:
    """Find where each begins and ends. `in_use` are the home's languages."""
    said = HARMLESS.blanked(plain(text.replace(MASK, "\0" * len(MASK))))
    for tag, basics in BASICS.items() if _CUES.is_in(said) else ():
        if tag in DIALECTS and tag not in in_use:
            continue
        if not (basics.passwords.is_in(said) or basics.codes.is_in(said)):
            continue
        for sentence in _SENTENCE.finditer(said):
            at, end = sentence.span()
            values = _values(basics, text[at:end], sentence[0], in_use=tag in in_use)
            for start, stop in values:
                value = sentence[0][start:stop]
                is_shaped = any(map(str.isdigit, value)) or basics.digits.is_in(value)
                if "\0" not in value and (passphrases or is_shaped):
                    yield at + start, at + stop


def _values(basics: Basics, text: str, said: str, *, in_use: bool) -> Iterator[_Span]:
    passwords = list(basics.passwords.find(said))
    if not (cues := passwords or list(basics.codes.find(said))):
        return
    cue = cues[0]
    verbs = list(basics.being.find(said))
    is_foreign = not cue[0].isascii() and _OTHER_SCRIPT.match(cue[0])
    if not (in_use or is_foreign or any(not SHARED.is_in(c[0]) for c in passwords)):
        # "Code" and "PIN" are everyone's words, so the verb has to show the language.
        verbs = [
            verb
            for verb in verbs
            if verb.start() >= cue.end()
            and (
                not SHARED.is_in(verb[0])
                or (passwords and not text[slice(*verb.span())].isascii())
            )
        ]
        if verbs:
            spans = _shaped(basics, text, said)
            yield from (span for span in spans if span[0] >= verbs[0].end())
        return
    shaped = list(_shaped(basics, text, said))
    yield from shaped
    if said.endswith(("?", "？", "؟")) or "\0" in said or (shaped and not passwords):
        return
    if passwords or in_use:
        links = [*verbs, *_LABEL_END.finditer(said)]
        if after := [link.end() for link in links if link.start() >= cue.end()]:
            yield from _trimmed(said, min(after), len(said))
        elif passwords and not shaped:
            yield from _unlinked(basics, said, cue, verbs)


def _unlinked(
    basics: Basics, said: str, cue: re.Match[str], verbs: list[re.Match[str]]
) -> Iterator[_Span]:
    """Find a value of plain words that no "is" leads up to."""
    before = said[: verbs[0].start()].split() if verbs else []
    is_label = not verbs and len(said[cue.end() :].split()) <= _LABEL_WORDS
    if not basics.being.phrases or (is_label and not basics.forgetting.is_in(said)):
        yield from _trimmed(said, cue.end(), len(said))
    # A question word is shorter: a spoken "what is the password" has no question mark.
    elif len(before) == 1 and len(before[0]) >= _SHORTEST_BEFORE:
        yield from _trimmed(said, 0, verbs[0].start())


def _shaped(basics: Basics, text: str, said: str) -> Iterator[_Span]:
    """Find what looks like no word of the language."""
    yield from (found.span() for found in _DIGITS.finditer(said))
    yield from (found.span(1) for found in _QUOTED.finditer(said))
    stands_out = _OTHER_SCRIPT.search(said) is not None
    for found in _LATIN_WORD.finditer(text):
        word, folded = found[0], said[slice(*found.span())]
        is_long = len(NETWORKS.blanked(folded).strip()) > _SHORTEST
        if is_long and (stands_out or re.search(r"[\d#*$%&@]", word)):
            yield found.span()
    if len(digits := list(basics.digits.find(said))) >= _SPOKEN_DIGITS:
        yield digits[0].start(), digits[-1].end()


def _trimmed(said: str, start: int, end: int) -> Iterator[_Span]:
    part = said[start:end]
    if len(value := part.strip(_EDGES)) >= _SHORTEST:
        start += part.index(value)
        yield start, start + len(value)
