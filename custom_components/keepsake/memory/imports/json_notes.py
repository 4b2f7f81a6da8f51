"""Reads JSON, JSON Lines and the data given to an action, one item at a time."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ...errors import ShapeError, UnreadableError
from ...storage.journal import FORMAT_KEY, FORMAT_VERSION
from ...storage.reading import read_json
from ...storage.shape import Json
from ..banks import ITEMS
from .notes import ImportedNote, NoteReader
from .privacy import NO_SIGNS, PrivacySigns
from .text import MAX_ITEM, ImportText
from .vocabulary import folded

MAX_DEPTH = 32
_MAX_KEYS = 1000
_MAX_LENIENT = 50_000

_STRING = r'"(?:[^"\\\n]++|\\.)*+(?:"|\\?\Z)'
_COMMENT = r"(?://|#)[^\n]*+|/\*(?s:.*?)\*/"
_BLANK = rf"(?:\s++|{_COMMENT})*+"
_SPACE = re.compile(_BLANK)
_SCALAR = re.compile(rf"{_STRING}|[^\s,:\[\]{{}}]*")
_NEXT_BRACKET = re.compile(rf'(?:[^"\[\]{{}}/#]++|{_STRING}|{_COMMENT})*+(.?)')
# Notes may begin with a bracket too: "[ ] Buy milk", "[[Boiler]]", "{{ a template }}".
_START = re.compile(
    rf"""{_BLANK}(?:
        \{{(?![{{%]|[^{{}}":\n]+\}})
        | (?:\[{_BLANK})++(?:["'{{]|\Z|[\]\s]+\Z|\],|(?:-?[\d.]+|null)\s*(?:,|\]+\s*\Z))
        | (?:\[\s*){{3}}
        | (?:{_STRING}\s*\n\s*)++\{{"
    )""".replace("#", r"\#"),
    re.VERBOSE,
)
_ESCAPED_LINES = re.compile(
    rf'(?=(?s:.*?)\\(?:u[0-9a-f]{{4}}|"))(?:\s*{_STRING}$)++\s*', re.MULTILINE
)


def is_json(head: str) -> bool:
    """Tell whether a text that begins like this is meant to be JSON."""
    return bool(_START.match(head) or _ESCAPED_LINES.fullmatch(head))


class _Cursor:
    """A place in JSON text, of which only a window is in memory."""

    def __init__(self, text: ImportText) -> None:
        self._pieces = text.pieces()
        self._window, self._at, self._lines_before = "", 0, 0
        self._ended = False

    @property
    def line(self) -> int:
        return self._lines_before + self._window.count("\n", 0, self._at) + 1

    def peek(self) -> str:
        """Go past blanks and comments, and return the next character."""
        while True:
            self._fill()
            start, found = self._at, _SPACE.match(self._window, self._at)
            end = found.end() if found else start
            if end == len(self._window) and not self._ended:
                # The window may end inside a comment, so stop before its last line.
                end = self._window.rfind("\n", start) + 1 or end
            self._at = end
            if end == start:
                return self._window[end : end + 1]

    def take(self, mark: str) -> bool:
        """Go past a punctuation mark, if it comes next."""
        found = self.peek() == mark
        self._at += found
        return found

    def expect(self, mark: str) -> None:
        if not self.take(mark):
            raise UnreadableError(self.line, "syntax", f"expected {mark}")

    def until(self, close: str) -> Iterator[None]:
        """Stop at each member of the list or object that was just opened."""
        while not self.take(close):
            yield
            if self.peek() != close:
                self.expect(",")

    def value(self) -> Any:
        """Parse the next value, once it is known to be shallow and short."""
        end = self._end_of_value()
        text = self._window[self._at : end]
        try:
            value = _parse(text)
        except UnreadableError as err:
            line = self.line + err.line - 1
            if err.cause == "empty":
                raise UnreadableError(line, "syntax", "expected a value") from None
            raise UnreadableError(line, err.cause, err.detail) from None
        self._at = end
        return value

    def _end_of_value(self) -> int:
        is_scalar = self.peek() not in {"[", "{"}
        end, depth, limit = self._at, 0, self._at + MAX_ITEM
        if is_scalar and (found := _SCALAR.match(self._window, end, limit)):
            end = found.end()
        while not is_scalar and (
            found := _NEXT_BRACKET.match(self._window, end, limit)
        ):
            end = found.end()
            depth += 1 if found[1] in {"[", "{"} else -1
            if depth > MAX_DEPTH:
                raise UnreadableError(self.line, "too_deep", str(MAX_DEPTH))
            if depth == 0 or found[1] not in {"[", "]", "{", "}"}:
                break
        if end >= limit:
            raise UnreadableError(self.line, "too_long")
        return end

    def _fill(self) -> None:
        if self._ended or len(self._window) - self._at > MAX_ITEM:
            return
        self._lines_before = self.line - 1
        parts = [self._window[self._at :]]
        while not self._ended and sum(map(len, parts)) < 2 * MAX_ITEM:
            piece = next(self._pieces, None)
            self._ended = piece is None
            parts.append(piece or "")
        self._window, self._at = "".join(parts), 0


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    """Refuse a key that stands twice, since a parser would drop a text or an owner."""
    data: Json = {}
    for key, value in pairs:
        if key in data:
            raise UnreadableError(1, "repeated_key", key[:60])
        data[key] = value
    return data


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


def _parse(text: str) -> Any:
    try:
        return _DECODER.decode(text)
    except UnreadableError:
        raise
    except ValueError as err:
        # The parser that allows comments needs a hundred times an item's size.
        if len(text) > _MAX_LENIENT:
            raise UnreadableError(
                getattr(err, "lineno", 1), "syntax", getattr(err, "msg", "")
            ) from None
        return read_json(text.encode(errors="ignore")).data


def read_json_text(text: ImportText, reader: NoteReader) -> Iterator[ImportedNote]:
    """Read lists, objects that hold a list, and single items, one after another."""
    for number, (item, above) in enumerate(_items(text, reader)):
        yield _note(item, above, number, reader)


def read_data(data: object, reader: NoteReader) -> Iterator[ImportedNote]:
    """Read a list, an export or a single item that is parsed already."""
    for number, (item, above) in enumerate(_unpacked(data, reader)):
        yield _note(item, above, number, reader)


def _items(
    text: ImportText, reader: NoteReader
) -> Iterator[tuple[object, PrivacySigns]]:
    cursor = _Cursor(text)
    if cursor.peek() == "{":
        # An owner may be named after the list, so the other keys are read first.
        outline = _outline(_Cursor(text), reader)
        if lists := _lists_of(outline, reader):
            above = _signs_around(outline, lists, reader)
            for key in _keys(cursor):
                if key in lists:
                    yield from ((item, above) for item in _listed(cursor))
                else:
                    cursor.value()
    while cursor.take(",") or cursor.peek():
        if cursor.peek() == "[":
            yield from ((item, NO_SIGNS) for item in _listed(cursor))
        elif cursor.peek() in {"{", '"'}:
            yield from _unpacked(cursor.value(), reader)
        elif cursor.peek():
            raise UnreadableError(cursor.line, "object")


def _listed(cursor: _Cursor) -> Iterator[Any]:
    cursor.expect("[")
    return (cursor.value() for _ in cursor.until("]"))


def _keys(cursor: _Cursor) -> Iterator[str]:
    cursor.expect("{")
    seen: set[str] = set()
    for _ in cursor.until("}"):
        if not isinstance(key := cursor.value(), str):
            raise UnreadableError(cursor.line, "syntax", "expected a key")
        if key in seen:
            raise UnreadableError(cursor.line, "repeated_key", key[:60])
        if len(seen) > _MAX_KEYS or len(key) > _MAX_KEYS:
            raise UnreadableError(cursor.line, "too_long")
        seen.add(key)
        cursor.expect(":")
        yield key


def _outline(cursor: _Cursor, reader: NoteReader) -> Json:
    """Read an object, with its lists of notes left empty."""
    outline: Json = {}
    size = 0
    for key in _keys(cursor):
        if folded(key) in reader.words.lists and cursor.peek() == "[":
            outline[key] = []
            for _ in _listed(cursor):
                pass
        else:
            outline[key] = cursor.value()
            if (size := size + _measure(outline[key])) > MAX_ITEM:
                raise UnreadableError(cursor.line, "too_long")
    return outline


def _lists_of(data: Json, reader: NoteReader) -> list[str]:
    """Name the keys that hold notes, unless the object is a note itself."""
    if "text" in data:
        return []
    return [
        key
        for key, value in data.items()
        if isinstance(value, list | tuple) and folded(str(key)) in reader.words.lists
    ]


def _signs_around(data: Json, lists: list[str], reader: NoteReader) -> PrivacySigns:
    version = data.get(FORMAT_KEY)
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise UnreadableError(1, "newer")
    rest = {str(key): value for key, value in data.items() if key not in lists}
    if _measure(rest) > MAX_ITEM:
        raise UnreadableError(1, "too_long")
    signs = NO_SIGNS
    for key, value in rest.items():
        if value and isinstance(value, list) and version is None and key != "tags":
            raise UnreadableError(1, "other_list", key[:60])
        signs |= reader.signs.of_field(key, value, exact=version is not None)
    return signs


def _unpacked(
    data: object, reader: NoteReader
) -> Iterator[tuple[object, PrivacySigns]]:
    if isinstance(data, dict) and (lists := _lists_of(data, reader)):
        above = _signs_around(data, lists, reader)
        return ((item, above) for key in lists for item in data[key])
    return ((item, NO_SIGNS) for item in (data if isinstance(data, list) else [data]))


def _note(
    item: object, above: PrivacySigns, number: int, reader: NoteReader
) -> ImportedNote:
    if _measure(item) > MAX_ITEM:
        raise ShapeError((ITEMS, number), "too_long")
    if item is None or isinstance(item, str):
        return reader.of_text(str(item or ""), above)
    if not isinstance(item, dict):
        raise ShapeError((ITEMS, number), "object")
    return reader.of_item({str(key): value for key, value in item.items()}, above)


def _measure(value: object) -> int:
    """Count characters and values, up to just past the limit. Refuse what is deep."""
    size, level = 1, [value]
    for _ in range(MAX_DEPTH + 1):
        below: list[object] = []
        for each in level:
            if isinstance(each, str | dict | list | tuple):
                size += len(each)
            if size > MAX_ITEM:
                return size
            if isinstance(each, dict):
                below += (*each, *each.values())
            elif isinstance(each, list | tuple):
                below += each
        if not (level := below):
            return size
    raise UnreadableError(1, "too_deep", str(MAX_DEPTH))
