"""Reads what a spreadsheet saves, and tells it from sentences that have commas."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from ...errors import UnreadableError
from .notes import ImportedNote, NoteReader
from .privacy import NO_SIGNS, SIGN_ROLES, PrivacySigns
from .text import MAX_ITEM
from .vocabulary import FieldRole, folded

type CsvRow = tuple[int, list[str]]
"""The line on which a row begins, and its cells."""

_DELIMITERS = "\t;,|"
_SAMPLE_ROWS = 60
_MAX_TITLES = 5
_MAX_ABOVE_HEADER = 30
_MAX_NAME = 40
_MAX_COLUMNS = 200
_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
_MARKDOWN = re.compile(r"^[ \t]*(?:[-*+•]\s|#+\s|\d+[.)]\s|\|)", re.MULTILINE)
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-)[-|: \t]+$", re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*"')


@dataclass(frozen=True, slots=True)
class CsvLayout:
    """How a file is divided into cells."""

    delimiter: str
    header_line: int | None = None


def find_layout(head: str, reader: NoteReader) -> CsvLayout | None:
    """Return the layout of a text that begins like this, or None if it is no table."""
    declared = _DECLARED.match(head)
    delimiters = declared[1] if declared else _DELIMITERS
    lines = head.split("\n")
    if _TABLE_RULE.search(head):
        return None
    samples = {each: _sample(lines, each) for each in delimiters}
    spaced = {each: _is_spaced(head, each) for each in delimiters}
    headers = [
        (score, -line, delimiter)
        for delimiter, rows in samples.items()
        for at, (line, _) in enumerate(rows[:_MAX_ABOVE_HEADER])
        if not _MARKDOWN.match(lines[line - 1])
        and (score := _header_score(rows, at, spaced[delimiter], reader))
    ]
    if headers:
        _, line, delimiter = max(headers)
        return CsvLayout(delimiter, -line)
    if not declared and 2 * len(_MARKDOWN.findall(head)) > sum(map(bool, lines)):
        return None
    for delimiter, rows in samples.items():
        if declared or (_is_even(rows) and not _is_prose(head, delimiter)):
            return CsvLayout(delimiter, _lone_header(rows, reader))
    return None


def read_csv(
    lines: Iterable[str], layout: CsvLayout, reader: NoteReader
) -> Iterator[ImportedNote]:
    """Read the rows. Titles above the header become the tags of those below."""
    rows, above = _rows(lines, layout.delimiter), NO_SIGNS
    if layout.header_line is None:
        yield from (_without_header(row, reader) for row in rows)
        return
    top: list[CsvRow] = []
    for line, cells in rows:
        if line == layout.header_line:
            titles = []
            for row in top:
                filled = list(filter(None, row[1]))
                if len(top) <= _MAX_TITLES and reader.is_title(filled):
                    titles.append(" ".join(filled))
                else:
                    note = _without_header(row, reader)
                    yield replace(note, signs=note.signs | above)
            table = NoteTable(cells, layout.delimiter, reader)
            for note in filter(None, (table.note(row, above) for row in rows)):
                yield _under(titles, note) if titles else note
            return
        top.append((line, cells))
        above |= reader.signs.of_heading(": ".join(filter(None, cells)))


class NoteTable:
    """Reads the rows under one header."""

    def __init__(self, header: list[str], delimiter: str, reader: NoteReader) -> None:
        self._header = header[:_MAX_COLUMNS]
        self._delimiter = delimiter
        self._reader = reader

    def note(self, row: CsvRow, above: PrivacySigns) -> ImportedNote | None:
        """Make a note of a row, unless it is empty or another header."""
        line, cells = row
        header, width = self._header, len(self._header)
        if not any(cells) or cells == header:
            return None
        names, role = [cell for cell in cells if cell], self._reader.words.role
        is_names = len(names) > 1 and all(role(name, exact=True) for name in names)
        if is_names and self._reader.text_column(cells) is not None:
            self._header = cells[:_MAX_COLUMNS]
            return None
        if any(cells[width:]):
            # Only in the last column is it plain where a stray delimiter belongs.
            if self._reader.text_column(header) != width - 1:
                raise UnreadableError(line, "cells")
            for cell in cells[width:_MAX_COLUMNS]:
                above |= self._reader.signs.of_cell(cell)
            text = f"{self._delimiter} ".join(filter(None, cells[width - 1 :]))
            cells = [*cells[: width - 1], text]
        return self._reader.of_row(header, (cells + [""] * width)[:width], above, line)


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[CsvRow]:
    """Yield the rows that hold something."""
    start, size = 1, 0

    def bounded() -> Iterator[str]:
        nonlocal size
        for number, line in enumerate(lines):
            if (size := size + len(line) + 1) > MAX_ITEM:
                raise UnreadableError(start, "too_long")
            yield (
                "\n"
                if not number and _DECLARED.match(line)
                else f"{line.rstrip(' ')}\n"
            )

    rows = csv.reader(
        bounded(), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    try:
        for row in rows:
            if any(row) and any(cells := [cell.strip() for cell in row]):
                yield start, cells
            start, size = rows.line_num + 1, 0
    except csv.Error:
        raise UnreadableError(start, "quote") from None


def _sample(lines: list[str], delimiter: str) -> list[CsvRow]:
    rows: list[CsvRow] = []
    # A mistake is told when the file is read, and the beginning may end inside a cell.
    with suppress(UnreadableError):
        rows.extend(islice(_rows(lines, delimiter), _SAMPLE_ROWS))
    return rows


def _header_score(rows: list[CsvRow], at: int, spaced: bool, reader: NoteReader) -> int:
    """Count the known names in a row, or return 0 if it is no header."""
    names = [cell for cell in rows[at][1] if cell]
    if len(names) < 2 or any(len(name) > _MAX_NAME for name in names):
        return 0
    if at and at == len(rows) - 1 and spaced:
        return 0
    role = reader.words.role
    exact = sum(role(name, exact=True) is not None for name in names)
    known = sum(role(name) is not None for name in names)
    if exact >= 2 and (exact == len(names) or not spaced or _is_even(rows[at:])):
        return exact + known
    if any(reader.signs.of_cell(name).owners for name in names):
        return 0
    # In "Sam's pills;private" the word is a value, as it is in the rows below.
    marks = {"", *reader.words.private}
    values = (folded(cell) for _, cells in rows[at:] for cell in cells[1:])
    if known == 1 and marks.issuperset(values):
        return 0
    # "Note, the bins go out on Tuesday" has a known name too.
    is_short = all(len(name.split()) <= (2 if spaced else 4) for name in names)
    is_first = at <= _MAX_TITLES and all(sum(map(bool, c)) == 1 for _, c in rows[:at])
    has_cells = any(len(cells) > 1 for _, cells in rows[at + 1 :])
    is_table = _is_even(rows[at:]) or (has_cells and not spaced)
    has_sign = any(role(name) in SIGN_ROLES for name in names)
    has_text = any(role(name, exact=True) is FieldRole.TEXT for name in names)
    is_named = (
        has_text
        or ((exact or known >= 2 or has_sign) and not spaced)
        or (exact and has_sign)
    )
    return exact + known if is_named and is_short and is_first and is_table else 0


def _lone_header(rows: list[CsvRow], reader: NoteReader) -> int | None:
    """Find a header such as "Notes;;", which names only the first column."""
    for line, cells in rows[:3]:
        if sum(map(bool, cells)) > 1:
            break
        if reader.words.role("".join(cells), exact=True) is FieldRole.TEXT:
            return line
    return None


def _is_even(rows: Sequence[CsvRow]) -> bool:
    """Tell whether nearly all rows have the same number of cells, and several."""
    if len(rows) < 2:
        return False
    [(width, count)] = Counter(len(cells) for _, cells in rows).most_common(1)
    return width > 1 and count >= 0.8 * len(rows)


def _is_spaced(head: str, delimiter: str) -> bool:
    """Tell whether a space mostly follows the delimiter, as it does in a sentence."""
    bare = _QUOTED.sub("", head)
    return 2 * bare.count(f"{delimiter} ") > bare.count(delimiter)


def _is_prose(head: str, delimiter: str) -> bool:
    if delimiter == "\t":
        return bool(re.search(r"^\t+[^\t\n]+$", head, re.MULTILINE))
    # Nor is the comma of "1,500" or "21,5" a delimiter, or one in Chinese.
    inside = re.findall(r"\d,\d|[\u3400-\u9fff],[\u3400-\u9fff]", head)
    is_inside = delimiter == "," and len(inside) == head.count(",")
    return is_inside or _is_spaced(head, delimiter)


def _under(titles: list[str], note: ImportedNote) -> ImportedNote:
    tags = [*note.fields.get("tags", ()), *titles]
    return replace(note, fields=note.fields | {"tags": tags})


def _without_header(row: CsvRow, reader: NoteReader) -> ImportedNote:
    line, cells = row
    signs, kept = NO_SIGNS, []
    for cell in filter(None, cells):
        signs |= reader.signs.of_cell(cell)
        kept.append(cell)
    note = reader.of_text(", ".join(kept), signs, line)
    return ImportedNote(note.fields, note.signs, line, (": ".join(kept),))
