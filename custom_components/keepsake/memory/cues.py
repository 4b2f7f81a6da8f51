"""Cues: situations in which a memory would matter. Only search ever reads them."""

import zlib
from collections.abc import Iterable, Sequence

from .texts import printable

MAX_CUES = 20
MAX_CUE_LENGTH = 200


def tidy_cues(cues: Iterable[str]) -> tuple[str, ...]:
    """Put each cue on one line, and drop blanks and repeats."""
    lines = (" ".join(printable(cue).split()) for cue in cues)
    return tuple(dict.fromkeys(filter(None, lines)))


def cue_check(text: str, cues: Sequence[str]) -> str:
    """Return a checksum of a text and one of its cues, which tell when either moves."""
    return f"{_checksum(text)}-{_checksum(' '.join(cues))}"


def are_outdated(check: str, text: str, cues: Sequence[str]) -> bool:
    """Tell whether the text has been changed and its cues have not."""
    old_text, _, old_cues = check.partition("-")
    return old_text != _checksum(text) and old_cues == _checksum(" ".join(cues))


def _checksum(text: str) -> str:
    # Case, spacing and punctuation change nothing that a cue depends on.
    letters = "".join(filter(str.isalnum, text.casefold()))
    return f"{zlib.crc32(letters.encode()):08x}"
