"""Reads notes that stand one to a line, with or without Markdown around them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise

from ...errors import UnreadableError
from ..secrets import names_secrets
from ..texts import MAX_TEXT
from .csv_notes import NoteTable
from .notes import MAX_HEADING, WORD, ImportedNote, NoteReader
from .privacy import NO_SIGNS, SIGN_ROLES, PrivacySigns
from .vocabulary import FieldRole

_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_BOLD_LINE = re.compile(r"(\*\*|__)([^*_]+)\1[:：]?")
_MARKER = re.compile(
    r"(?:(?:[-*+–—]|\d{1,3}[.)])(?:\s+|$)|[•◦▪‣·●○☐☑☒✓✔]\s*|\[[ xX]?\](?:\s+|$)"
    r"|[(（]\d{1,3}[)）]\s*|\d{1,3}[、．）](?!\d)\s*|\d{1,3}\.(?=[\u3400-\u9fff]))+"
)
_QUOTE_MARKS = re.compile(r"^(?:>\s)+")
_DECORATION = re.compile(r"[-=*_#~>+|:,;\s]*|(?:```|~~~)\w*|<!--.*-->")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: \t]+")
_EMPHASIS = re.compile(r"(\*\*|`)(?=\S)([^*`]+)\1")
_CELL_BREAK = re.compile(r"(?<!\\)\|")
_QUOTED_CELL = re.compile(r'"((?:[^"]++|"")*+)("?)[,;\s]*')
_JSON_KEY = re.compile(r'(?:^|[{,])\s*"(\w+)":')
_LABEL = 7
"""The level of a line such as "Garden:", below that of any heading."""
_MAX_BLOCK = 250
_MAX_CELL_LINES = 50


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    text: str
    indent: int = 0
    is_item: bool = False


@dataclass(frozen=True, slots=True)
class _Section:
    level: int
    heading: str
    signs: PrivacySigns


def read_lines(lines: Iterable[str], reader: NoteReader) -> Iterator[ImportedNote]:
    """Read plain lines, lists, Markdown tables and a spreadsheet of one column."""
    page = _Page(reader)
    rest = page.past_the_top(_unquoted(_numbered(lines)))
    for line, following in pairwise(chain(rest, [_Line(0, "")])):
        yield from page.read(line, following)
    yield from page.flush()


def _numbered(lines: Iterable[str]) -> Iterator[_Line]:
    """Yield the lines that are not blank."""
    for number, raw in enumerate(lines, 1):
        if text := raw.strip():
            if len(text) > 2 * MAX_TEXT:
                raise UnreadableError(number, "too_long")
            indent = raw[: len(raw) - len(raw.lstrip())].expandtabs(4)
            yield _Line(number, _QUOTE_MARKS.sub("", text), len(indent))


def _unquoted(lines: Iterator[_Line]) -> Iterator[_Line]:
    """Undo a spreadsheet's quotes, which may span lines. Any others stay."""
    ahead: list[_Line] = []
    while line := (ahead.pop(0) if ahead else next(lines, None)):
        text, used = line.text, 0
        while (cell := _QUOTED_CELL.fullmatch(text)) and not cell[2]:
            ahead += islice(lines, used + 1 - len(ahead) if used == len(ahead) else 0)
            if used == min(len(ahead), _MAX_CELL_LINES):
                break
            text, used = f"{text}\n{ahead[used].text}", used + 1
        if cell and cell[2]:
            del ahead[:used]
            line = replace(line, text=cell[1].replace('""', '"').strip())
        yield line


class _Page:
    """Follows the headings and lists of one file."""

    def __init__(self, reader: NoteReader) -> None:
        self._reader = reader
        self._sections = [_Section(0, "", NO_SIGNS)]
        self._block: list[_Line] = []
        """An item with whatever is indented under it."""
        self._table: NoteTable | None = None
        self._has_notes = False

    def past_the_top(self, lines: Iterator[_Line]) -> Iterator[_Line]:
        """Take in front matter, or the header of a single column with its title."""
        top = list(islice(lines, _MAX_CELL_LINES))
        texts, role = [line.text for line in top], self._reader.words.role
        end = 0
        notes: list[_Line] = []
        if texts[:1] == ["---"] and "---" in texts[1:]:
            inside = texts[1 : texts.index("---", 1)]
            if inside and re.match(r"[a-z][\w-]*:", inside[0]):
                end = len(inside) + 2
                for name, _, value in (text.partition(":") for text in inside):
                    signs = self._reader.signs
                    self._mark(signs.of_field(name, value.strip("\"' ")))
                    self._mark(signs.of_text(f"{name}:{value}".replace("- ", ":")))
        for at, text in enumerate(texts[:3] if not end else ()):
            if _MARKER.match(text) or _HEADING.match(text) or text[-1:] in ".。:：":
                break
            if role(text, exact=True) is FieldRole.TEXT:
                end = at + 1
                self._mark(self._reader.signs.of_heading(" ".join(texts[:at])))
                notes = [n for n in top[:at] if not self._reader.is_title([n.text])]
                title = " ".join(n.text for n in top[:at] if n not in notes)
                self._sections[0] = replace(
                    self._sections[0], heading=title[:MAX_HEADING]
                )
        return chain(notes, top[end:], lines)

    def read(self, line: _Line, following: _Line) -> Iterator[ImportedNote]:
        """Take in one line, and yield the notes that it completes."""
        text = line.text
        if _DECORATION.fullmatch(text):
            return
        # Read as sentences, JSON would be parted from its owners.
        for key in _JSON_KEY.findall(text):
            if self._reader.words.role(key, exact=True) in SIGN_ROLES:
                raise UnreadableError(line.number, "mixed")
        if "|" in text and _TABLE_RULE.fullmatch(following.text):
            yield from self.flush()
            self._table = NoteTable(_cells(text), "|", self._reader)
        elif self._table and "|" in text:
            row = line.number, _cells(text)
            if note := self._table.note(row, self._sections[-1].signs):
                reading = f"{self._sections[-1].heading}: {note.fields['text']}"
                yield replace(note, context=(*note.context, reading))
        else:
            self._table = None
            if heading := self._heading(line, following):
                yield from self.flush()
                self._open(*heading)
            else:
                yield from self._add(line)

    def flush(self) -> Iterator[ImportedNote]:
        """Yield the notes of the block. A short item is the subject of those below."""
        block, self._block = self._block, []
        reader, section = self._reader, self._sections[-1]
        signs, items = section.signs, []
        for line in block:
            anyone = len(block) > 1 or not self._has_notes
            if (setting := reader.signs.of_setting(line.text, anyone=anyone)) is None:
                items.append(line)
            else:
                signs |= setting
        if not items:
            self._mark(signs)
        parents: list[tuple[int, str, PrivacySigns]] = []
        for line, following in pairwise([*items, _Line(0, "", -1)]):
            self._has_notes = True
            parents = [parent for parent in parents if parent[0] < line.indent]
            _, subject, above = parents[-1] if parents else (0, "", signs)
            text = f"{subject}: {line.text}" if subject else line.text
            note = reader.of_text(text, above, line.number, section.heading)
            if following.indent <= line.indent:
                yield note
            elif _is_label(line.text) and len(text) <= MAX_TEXT:
                above |= reader.signs.of_heading(line.text)
                parents.append((line.indent, text.rstrip(":： "), above))
            else:
                parents.append((line.indent, subject, note.signs))
                yield note

    def _add(self, line: _Line) -> Iterator[ImportedNote]:
        marker = _MARKER.match(line.text)
        text = _EMPHASIS.sub(r"\2", line.text[marker.end() if marker else 0 :])
        # That is how a list of memories is written in YAML.
        text = text.removeprefix("text: ") if marker or line.indent else text
        if not text:
            return
        if self._block and line.indent <= self._block[0].indent:
            yield from self.flush()
        elif len(self._block) >= _MAX_BLOCK:
            first = self._block[0]
            yield from self.flush()
            self._block = [first]
        is_wrapped = (
            self._block
            and not marker
            and (last := self._block[-1]).is_item
            and line.indent > last.indent
            and self._reader.signs.of_setting(text, anyone=True) is None
            and self._reader.signs.of_setting(last.text, anyone=True) is None
        )
        if is_wrapped:
            if len(last.text) > MAX_TEXT:
                raise UnreadableError(last.number, "too_long")
            self._block[-1] = replace(last, text=f"{last.text} {text}")
        else:
            self._block.append(_Line(line.number, text, line.indent, bool(marker)))

    def _heading(self, line: _Line, following: _Line) -> tuple[int, str] | None:
        text, under = line.text, following.text
        if found := _HEADING.fullmatch(text):
            return len(found[1]), found[2].rstrip("# ")
        if len(text) > MAX_HEADING or line.indent or _MARKER.match(text):
            return None
        if following.number == line.number + 1 and len(under) >= 3:
            # A short row of dashes is more often a divider between two notes.
            is_underline = len(under) >= len(text) - 2 and _is_label(text)
            if not under.strip("=") or (is_underline and not under.strip("-")):
                return 1 if under[0] == "=" else 2, text
        bold = _BOLD_LINE.fullmatch(text)
        name = bold[2] if bold else text
        is_set_off = name[-1:] in ":：" or (bold and _is_label(name))
        # "Private notes" or "Passwords", on a line of its own.
        is_sign = len(name) < 30 and (
            self._reader.is_private_title(name)
            or (_is_label(name) and names_secrets(name))
        )
        return (_LABEL, name) if under and (is_set_off or is_sign) else None

    def _open(self, level: int, heading: str) -> None:
        heading = _EMPHASIS.sub(r"\2", heading).rstrip(":： ")
        above = [section for section in self._sections if section.level < level]
        signs = above[-1].signs | self._reader.signs.of_heading(heading)
        self._sections = [*above, _Section(level, heading[:MAX_HEADING], signs)]
        self._has_notes = False

    def _mark(self, signs: PrivacySigns) -> None:
        """Apply signs to the rest of the section. A new owner ends the last one's."""
        section = self._sections[-1]
        owners = signs.owners - section.signs.owners or section.signs.owners
        marked = replace(section.signs | signs, owners=owners)
        self._sections[-1] = replace(section, signs=marked)


def _is_label(text: str) -> bool:
    return text[-1:] in ":：" or (
        len(WORD.findall(text)) <= 3 and text[-1] not in ".!?。！？"
    )


def _cells(row: str) -> list[str]:
    cells = _CELL_BREAK.split(row.removeprefix("|").removesuffix("|"))
    return [_EMPHASIS.sub(r"\2", cell).replace("\\|", "|").strip() for cell in cells]
