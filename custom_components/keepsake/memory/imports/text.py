"""Hands out an import's text in pieces. Whole, 50 MB can take 200 MB as a string."""

import codecs
import io
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from charset_normalizer import from_bytes

from ...errors import RefusedError, UnreadableError

MAX_ITEM = 2**20
"""The most characters in one line, row or JSON item."""

_PIECE = 2**16
_SAMPLE = 2**20
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_WRITTEN_LINE = re.compile(r"\w.*")
_UNICODE = ("utf_8", "utf_16", "utf_32")
# Offered every code page, the library misreads most short files. So it is offered
# those that Windows saves in where the home's language is spoken.
_WESTERN_OR_CHINESE = ("cp1252", "gb2312")
_CODE_PAGES = {
    tag: pages
    for tags, pages in {
        "zh-Hans": ("gb18030", "cp1252"),
        "zh-Hant": ("cp950",),
        "ja": ("cp932",),
        "ko": ("cp949",),
        "pt pt-BR": ("cp1252",),
        "bs cs hr hu pl ro sk sl sq sr-Latn": ("cp1250",),
        "bg mk ru sr uk": ("cp1251",),
        "el": ("cp1253",),
        "tr": ("cp1254",),
        "he": ("cp1255",),
        "ar fa ur": ("cp1256",),
        "et lt lv": ("cp1257",),
        "th": ("cp874",),
    }.items()
    for tag in tags.split()
}


@dataclass(frozen=True, slots=True)
class ImportText:
    """A text that can be gone through any number of times."""

    content: bytes | str
    encoding: str = "utf_8"

    @classmethod
    def of_file(cls, content: bytes, language: str) -> ImportText:
        """Take a file's bytes."""
        matches = from_bytes(
            _sample(content),
            cp_isolation=[*_UNICODE, *_CODE_PAGES.get(language, _WESTERN_OR_CHINESE)],
            preemptive_behaviour=False,
            # Notes are full of the symbols that the library takes for noise.
            threshold=math.inf,
        )
        if not matches:
            raise RefusedError("upload_not_text")
        # The best comes first, but other text is hardly ever valid UTF-8 by chance.
        best = max(matches, key=lambda match: "utf_8" in match.could_be_from_charset)
        return cls(content, best.encoding)

    def pieces(self) -> Iterator[str]:
        """Yield the text with plain newlines."""
        content, line = self.content, 1
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        decoder = codecs.getincrementaldecoder(self.encoding)()
        for start in range(0, len(content), _PIECE):
            piece, last = (
                content[start : start + _PIECE],
                start + _PIECE >= len(content),
            )
            try:
                text = piece if isinstance(piece, str) else decoder.decode(piece, last)
            except UnicodeDecodeError as err:
                line += err.object.count(b"\n", 0, err.start)
                raise UnreadableError(line, "encoding") from None
            if "\0" in text:
                raise RefusedError("upload_not_text")
            text = newlines.decode(text, last)
            line += text.count("\n")
            # Files that were joined end to end have a byte order mark at each joint.
            text = text.replace("\n\ufeff", "\n").lstrip("\ufeff")
            # What is copied from a chat comes in a fence, whatever its format.
            yield _FENCE.sub("", text) if "```" in text else text

    def head(self) -> str:
        """Return the beginning, to tell the format by."""
        pieces = (piece for piece in self.pieces() if not piece.isspace())
        return next(pieces, "")

    def count_lines(self) -> int:
        """Count the lines that hold a letter or a digit, roughly but quickly."""
        return sum(len(_WRITTEN_LINE.findall(piece)) for piece in self.pieces())

    def lines(self) -> Iterator[str]:
        """Yield each line, without its newline."""
        return _lines(self.pieces())


def _lines(pieces: Iterable[str]) -> Iterator[str]:
    rest, count = "", 0
    for piece in pieces:
        *lines, rest = (rest + piece.replace("\xa0", " ")).split("\n")
        count += len(lines)
        yield from lines
        if len(rest) > MAX_ITEM:
            raise UnreadableError(count + 1, "too_long")
    yield rest


def _sample(content: bytes) -> bytes:
    """Return a small file whole, and of a large one a part that is not all ASCII."""
    starts = range(0, len(content), _SAMPLE)
    start = next((s for s in starts if not content[s : s + _SAMPLE].isascii()), 0)
    # Ending after an ASCII byte, at a multiple of four, cuts no character in two.
    ends = range(start + _SAMPLE, min(len(content), start + 2 * _SAMPLE), 4)
    end = next((e for e in ends if content[e - 1] < 0x80), start + 2 * _SAMPLE)
    return content[start:end]
