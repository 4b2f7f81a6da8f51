"""Makes a note of a JSON item or of a table's row, whatever its fields are called."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from ...storage.shape import Json
from ..secrets import holds_secret
from .privacy import NO_SIGNS, SIGN_ROLES, PrivacySigns, SignReader
from .vocabulary import FieldRole, ImportWords, folded

# An export has all of these in each item, and its other keys need no guessing at.
_EXPORTED = frozenset(("id", "text", "when", "source", "bank", "person"))
_AS_NAMED = frozenset(
    ("id", "speaker", "source", "conversation_id", "priority", "status", "due")
)
_TAG_BREAK = re.compile(r"\s*[,;，；、]\s*")
_DAY = re.compile(
    # A letter may stand for "year", "month" and "day", as in East Asia.
    r"(\d{1,4})([-/.]|[^\W\0-~])(\d\d?)(?:[-/.]|[^\W\0-~])(\d{1,4})[^\W\0-~]?"
    r"(?:\s+(\d\d?)(:[\d:]+))?"
)
_MONTHS = 12
WORD = re.compile(r"[\u3400-\u9fff]{1,2}|[^\s\u3400-\u9fff]+")
MAX_HEADING = 100
_TITLE_WORDS = 8
_TITLE_WORDS_IN_CELLS = 5


@dataclass(frozen=True, slots=True)
class ImportedNote:
    """One thing to import, not yet checked."""

    fields: Json
    """Under the names that a bank's file has, but for the owner."""
    signs: PrivacySigns = NO_SIGNS
    line: int | None = None
    """None for an item of a list, which is known by its number."""
    context: tuple[str, ...] = ()
    """Readings with a heading or a column's name, which may show it to be a secret."""
    exported: bool = False


class NoteReader:
    """Makes notes."""

    def __init__(self, words: ImportWords) -> None:
        self.words = words
        self.signs = SignReader(words)

    def of_text(
        self, text: str, above: PrivacySigns, line: int | None = None, heading: str = ""
    ) -> ImportedNote:
        """Make a note of bare text. Its heading becomes its tag."""
        signs = above | self.signs.of_text(text)
        if not heading:
            return ImportedNote({"text": text}, signs, line)
        fields = {"text": text, "tags": [heading]}
        return ImportedNote(fields, signs, line, (f"{heading}: {text}",))

    def of_item(self, item: Json, above: PrivacySigns) -> ImportedNote:
        """Make a note of a JSON object."""
        exported = item.keys() >= _EXPORTED
        text_key = "text" if "text" in item else self._text_name(list(item))
        fields, signs, context = {}, above, []
        for name, value in item.items():
            if name == text_key:
                fields["text"] = "" if value is None else value
                continue
            signs |= self.signs.of_field(name, value, exact=exported)
            role = self.words.role(name, exact=True)
            if name == "person" or (role in SIGN_ROLES and not exported):
                continue
            key = name.lower()
            is_ours = key in _AS_NAMED or key == role
            fields[key if is_ours and key not in item else name] = value
            if isinstance(value, str | int) and not (exported or is_ours):
                context.append(f"{name}: {value}")
        if not exported and isinstance(text := fields.get("text"), str):
            signs |= self.signs.of_text(text) | self._of_name(text_key)
        return ImportedNote(fields, signs, None, tuple(context), exported)

    def of_row(
        self, header: Sequence[str], row: Sequence[str], above: PrivacySigns, line: int
    ) -> ImportedNote:
        """Make a note of a row. A cell that fits no field is kept by its header."""
        at = self.text_column(header)
        fields: Json = {}
        signs, text, subject, rest = above, "", "", {}
        for column, (name, cell) in enumerate(zip(header, row, strict=True)):
            role = self.words.role(name)
            if column == at:
                text = cell
                signs |= self._of_name(name)
                continue
            signs |= (
                self.signs.of_field(name, cell) if name else self.signs.of_cell(cell)
            )
            if not cell or self._take(fields, name, cell):
                continue
            if role is FieldRole.SUBJECT and not subject:
                subject = cell
            elif role not in SIGN_ROLES or self._is_remark(role, cell):
                rest[name if name and name not in rest else f"{name}#{column + 1}"] = (
                    cell
                )
        context = tuple(f"{name}: {cell}" for name, cell in rest.items())
        if at is None or not text:
            named = (c if n[0] == "#" else f"{n}: {c}" for n, c in rest.items())
            parts = [subject, *named] if at is None or subject else []
            subject, text, rest = "", ", ".join(filter(None, parts)), {}
        text = ": ".join(filter(None, (subject, text)))
        # "When: every Tuesday" is no time, and must not be read as the memory's own.
        kept = {name[0].upper() + name[1:]: cell for name, cell in rest.items()}
        fields = kept | fields | {"text": text}
        return ImportedNote(fields, signs | self.signs.of_text(text), line, context)

    def text_column(self, header: Sequence[str]) -> int | None:
        """Find the column that holds the notes themselves."""
        name = self._text_name(header)
        return None if name is None else header.index(name)

    def is_private_title(self, text: str) -> bool:
        """Tell "Private" and "Private notes" from "Private parking"."""
        rest, found = self.words.private_word.subn("", folded(text))
        return bool(found) and (not rest or self.words.role(rest) is FieldRole.TEXT)

    def is_title(self, cells: Sequence[str]) -> bool:
        """Tell a title above a table's header from a note that stands there."""
        text = " ".join(cells)
        most = _TITLE_WORDS if len(cells) == 1 else _TITLE_WORDS_IN_CELLS
        return (
            len(WORD.findall(text)) <= most
            and len(text) <= MAX_HEADING
            and text[-1] not in ".。"
            and not holds_secret(text)
        )

    def _text_name(self, names: Sequence[str]) -> str | None:
        role = self.words.role
        texts = [name for name in names if role(name) is FieldRole.TEXT]
        # "Private notes" holds the text where nothing else does.
        texts = texts or [
            name
            for name in names
            if self.is_private_title(name) and not role(name, exact=True)
        ]
        return min(texts, key=self.words.rank, default=None)

    def _of_name(self, text_name: str | None) -> PrivacySigns:
        return PrivacySigns(
            private=self.words.role(text_name or "") is FieldRole.PRIVATE
        )

    def _is_remark(self, role: FieldRole | None, cell: str) -> bool:
        """Tell a column of private remarks from one of ticks."""
        return role is FieldRole.PRIVATE and len(cell.split()) > 1

    def _take(self, fields: Json, name: str, cell: str) -> bool:
        """Put a cell in the field of a memory that it belongs to, if there is one."""
        role, key = self.words.role(name), name.lower()
        if key in _AS_NAMED:
            fields[key] = _iso(cell) or cell if key == "due" else cell
        elif role is FieldRole.BANK and (bank := self.words.banks.get(folded(cell))):
            fields["bank"] = bank.value
        elif role in {FieldRole.BANK, FieldRole.TAGS}:
            fields["tags"] = [
                *fields.get("tags", ()),
                *filter(None, _TAG_BREAK.split(cell)),
            ]
        elif role is FieldRole.EXPIRES:
            fields["expires"] = _iso(cell) or cell
        elif role is FieldRole.WHEN and (when := _iso(cell)):
            fields["when"] = when
        else:
            return False
        return True


def _iso(cell: str) -> str | None:
    """Read a spreadsheet's date, unless it could be two: 01/02/2026 gives None."""
    try:
        if not (found := _DAY.fullmatch(cell)):
            return cell if datetime.fromisoformat(cell) else None
        first, middle, last = int(found[1]), int(found[3]), int(found[4])
        if len(found[1]) == 4:
            day = date(first, middle, last)
        elif len(found[4]) != 4:
            return None
        elif first > _MONTHS or first == middle or found[2] == ".":
            day = date(last, middle, first)
        elif middle > _MONTHS:
            day = date(last, first, middle)
        else:
            return None
    except ValueError:
        return None
    return f"{day}T{found[5]:0>2}{found[6]}" if found[5] else str(day)
