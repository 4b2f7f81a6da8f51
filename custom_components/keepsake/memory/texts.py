"""What a text has to be before it is stored."""

import re

from ..errors import RefusedError

MAX_TEXT = 16_000

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
# Chinese and Japanese put no spaces between words, so any place in them is an edge.
_LETTER = r"[^\W\u3040-\u9fff]"
_EDGE = rf"(?!(?<={_LETTER}){_LETTER}|(?<=\d)[.,:]\d)"


def printable(text: str) -> str:
    """Drop control characters, and the half characters that JSON cannot hold."""
    return _UNPRINTABLE.sub("", text)


def checked(text: str, field: str = "text") -> str:
    """Return a text without stray characters, or refuse one that is empty or long."""
    if len(text) > MAX_TEXT:
        raise RefusedError("too_long", field=field, limit=MAX_TEXT)
    if not (text := printable(text).strip()):
        raise RefusedError("empty_field", field=field)
    return text


def repeats(text: str, phrase: str) -> bool:
    """Look for a phrase as whole words: "likes tea" is not in "likes teaching"."""
    text, phrase = text.casefold(), phrase.casefold()
    return phrase in text and bool(re.search(_EDGE + re.escape(phrase) + _EDGE, text))


def shortened(text: str, limit: int) -> str:
    """Put a text on one line of at most this many characters."""
    line = " ".join(text[: limit * 4].split())
    if len(line) <= limit:
        return line
    head = line[: limit - 1]
    words, _, _ = head.rpartition(" ")
    return (words if len(words) > limit // 2 else head).rstrip(",;: ") + "…"


def one_line(text: object, limit: int = 160) -> str:
    """Flatten outside text, so that it can't pose as a line of Keepsake's own."""
    shown = "".join(char if char.isprintable() else " " for char in str(text))
    line = " ".join(shown.split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"
