"""Reads JSON the way people save it, and finds the line of a value."""

import io
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import orjson
from lark import Lark, Token, UnexpectedInput

from ..errors import UnreadableError
from . import pieces

# JSON with comments and trailing commas. Lark is plain Python, so the event loop runs
# on while a thread parses, and it does not recurse.
_GRAMMAR = r"""
    ?value: object | array | STRING | LITERAL
    object: LBRACE (pair ("," pair)*)? ","? "}"
    array: LSQB (value ("," value)*)? ","? "]"
    pair: STRING ":" value

    LBRACE: "{"
    LSQB: "["
    STRING: /"(?:[^"\\\n]|\\.)*+"/
    LITERAL: /true|false|null|-?[0-9][0-9.eE+-]*/
    COMMENT: /(\/\/|#)[^\n]*|\/\*[\s\S]*?\*\//

    %ignore COMMENT
    %ignore /[ \t\n\ufeff]+/
"""
_NOT_STRICT = frozenset("/#,]}\ufeff")
# orjson writes 254 levels, and the journal adds a few.
_MAX_DEPTH = 250


@dataclass(frozen=True, slots=True)
class FileContent:
    """What a file says."""

    data: Any
    comments: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Located:
    """A value, with the lines of what is in it."""

    value: Any
    line: int
    inside: dict[str | int, _Located] | None = None
    depth: int = 0
    repeated: tuple[int, str] | None = None
    """The line and name of a key that stands twice in it."""


def decode(content: bytes) -> str:
    """Turn UTF-8, -16 or -32, with or without a BOM, into text with plain newlines."""
    try:
        return io.TextIOWrapper(
            io.BytesIO(content), json.detect_encoding(content)
        ).read()
    except UnicodeDecodeError as err:
        line = content.count(b"\n", 0, err.start) + 1
        raise UnreadableError(line, "encoding") from err


def read_json(content: bytes) -> FileContent:
    """Parse JSON that may have comments, trailing commas and any Unicode encoding."""
    try:
        return FileContent(pieces.loads(content))
    except orjson.JSONDecodeError:
        text = decode(content)
    if not text.strip():
        raise UnreadableError(1, "empty")
    try:
        return FileContent(orjson.loads(text))
    except orjson.JSONDecodeError as err:
        # The slower parser would only stop at the same place.
        if text[err.pos : err.pos + 1] not in _NOT_STRICT:
            raise UnreadableError(err.lineno, "syntax", err.msg) from err
    comments: list[str] = []
    found = _parse(text, lambda comment: comments.append(comment.strip("/*# \t\n")))
    return FileContent(found.value, tuple(filter(None, comments)))


def line_of(content: bytes, path: tuple[str | int, ...]) -> int:
    """Return the line of the value at a path, or of its nearest parent."""
    try:
        found = _parse(decode(content))
    except UnreadableError as err:
        return err.line
    for step in path:
        if not found.inside or step not in found.inside:
            break
        found = found.inside[step]
    return found.line


def reject_repeated_keys(content: bytes) -> None:
    """Raise where a key stands twice, since a parser would silently drop one.

    Also raise for nesting so deep that the file could not be written again.
    """

    def depth_of(pairs: list[tuple[str, Any]]) -> _Depth:
        if len(dict(pairs)) < len(pairs):
            raise ValueError
        return _deepest([value for _, value in pairs], _MAX_DEPTH)

    try:
        json.loads(content, object_pairs_hook=depth_of)
    except ValueError, RecursionError:
        if repeated := _parse(decode(content)).repeated:
            raise UnreadableError(repeated[0], "repeated_key", repeated[1]) from None


@dataclass(frozen=True, slots=True)
class _Depth:
    """Stands for an object that has been checked."""

    levels: int


def _deepest(values: list[Any], room: int) -> _Depth:
    levels = 0
    for value in values if room else ():
        inner = _deepest(value, room - 1) if type(value) is list else value
        if type(inner) is _Depth:
            levels = max(levels, inner.levels)
    if levels >= room:
        raise ValueError
    return _Depth(levels + 1)


def _parse(text: str, on_comment: Callable[[str], object] = len) -> _Located:
    parser = _parser()
    parsing, token = parser.parse_interactive(text), None
    try:
        for token in parser.lex(text, dont_ignore=True):
            if token.type == "COMMENT":
                on_comment(token)
            elif token.type not in parser.ignore_tokens:
                parsing.feed_token(token)
        return _located(parsing.feed_eof(token))  # type: ignore[no-untyped-call]
    except UnexpectedInput as err:
        line = max(err.line, 1)
        raise UnreadableError(line, "syntax", f"{line}:{max(err.column, 1)}") from err


@cache
def _parser() -> Lark:
    return Lark(
        _GRAMMAR, start="value", parser="lalr", lexer="basic", transformer=_Builder()
    )


class _Builder:
    """Lark calls the method of each rule's name with that rule's parts."""

    def pair(self, parts: list[Any]) -> tuple[_Located, _Located]:
        return _located(parts[0]), _located(parts[1])

    def array(self, parts: list[Any]) -> _Located:
        items = [_located(part) for part in parts[1:]]
        return _nest([item.value for item in items], parts[0], dict(enumerate(items)))

    def object(self, parts: list[Any]) -> _Located:
        inside: dict[str | int, _Located] = {}
        repeated = None
        for key, item in parts[1:]:
            if key.value in inside:
                repeated = repeated or (key.line, key.value)
            inside[key.value] = item
        value = {key: item.value for key, item in inside.items()}
        return _nest(value, parts[0], inside, repeated)


def _nest(
    value: Any,
    opening: Any,
    inside: dict[str | int, _Located],
    repeated: tuple[int, str] | None = None,
) -> _Located:
    depth = 1 + max((item.depth for item in inside.values()), default=0)
    if depth > _MAX_DEPTH:
        raise UnreadableError(opening.line, "nested")
    repeated = repeated or next(
        (i.repeated for i in inside.values() if i.repeated), None
    )
    return _Located(value, opening.line, inside, depth, repeated)


def _located(part: Any) -> _Located:
    if not isinstance(part, Token):
        found: _Located = part
        return found
    try:
        return _Located(orjson.loads(part.value), part.line or 1)
    except orjson.JSONDecodeError as err:
        raise UnreadableError(part.line or 1, "syntax", err.msg) from err
