"""Reads JSON the way people save it, and finds the line of a value."""

import json
import re
from dataclasses import dataclass
from typing import Any

import orjson

from . import pieces
from .errors import UnreadableError

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_COMMENT = re.compile(rf"{_STRING}|((?://|#)[^\n]*|/\*.*?(?:\*/|\Z))", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*+[\]}}])")
_TOKEN = re.compile(rf"{_STRING}|[\[\]{{}},:]|[^\s\[\]{{}},:]+")


@dataclass(frozen=True, slots=True)
class Reading:
    """What a file says."""

    data: Any
    comments: tuple[str, ...] = ()


def decode(content: bytes) -> str:
    """Turn UTF-8, -16 or -32, with or without a BOM, into text with plain newlines."""
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as err:
        raise UnreadableError(
            content.count(b"\n", 0, err.start) + 1, "encoding"
        ) from err
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_json(content: bytes) -> Reading:
    """Parse JSON that may have comments, trailing commas and any Unicode encoding."""
    try:
        return Reading(pieces.loads(content))
    except orjson.JSONDecodeError:
        text, comments = _strict(decode(content))
    if not text.strip():
        raise UnreadableError(1, "empty")
    try:
        return Reading(orjson.loads(text), comments)
    except orjson.JSONDecodeError as err:
        raise UnreadableError(err.lineno, "syntax", err.msg) from err


def line_of(content: bytes, path: tuple[str | int, ...]) -> int:
    """Return the line of the value at a path, or of its nearest parent."""
    text, _ = _strict(decode(content))
    offset = 0
    for place, start in _walk(text):
        if place == path[: len(place)]:
            offset = start
    return text.count("\n", 0, offset) + 1


def reject_repeated_keys(content: bytes) -> None:
    """Raise where a key stands twice, since a parser would silently drop one."""
    text, _ = _strict(decode(content))
    seen = set()
    for place, start in _walk(text):
        if place in seen:
            line = text.count("\n", 0, start) + 1
            raise UnreadableError(line, "repeated_key", str(place[-1]))
        seen.add(place)


def _strict(text: str) -> tuple[str, tuple[str, ...]]:
    """Blank out comments and trailing commas, keeping every line where it is."""
    comments: list[str] = []

    def blank(match: re.Match[str]) -> str:
        found = match[1]
        if found is None or (found.startswith("/*") and not found.endswith("*/")):
            return match[0]
        if found != ",":
            comments.append(found.strip("/*# \t\n"))
        return re.sub(r"[^\n]", " ", found)

    text = _TRAILING_COMMA.sub(blank, _COMMENT.sub(blank, text))
    return text, tuple(filter(None, comments))


def _walk(text: str) -> list[tuple[tuple[str | int, ...], int]]:
    """List the path and offset of every value in valid JSON."""
    places: list[tuple[tuple[str | int, ...], int]] = []
    path: list[str | int] = []
    wants_key = False
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token in {"]", "}"}:
            path.pop()
            wants_key = False
        elif token == ",":
            if isinstance(path[-1], int):
                path[-1] += 1
            else:
                wants_key = True
        elif wants_key:
            path[-1], wants_key = orjson.loads(token), False
        elif token != ":":
            places.append((tuple(path), match.start()))
            if token in {"[", "{"}:
                wants_key = token == "{"
                path.append("" if wants_key else 0)
    return places
