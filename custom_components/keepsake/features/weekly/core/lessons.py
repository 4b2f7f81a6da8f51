"""Where each learned text came from.

Whatever has no lesson behind it was written by a person, and is theirs.
"""

from dataclasses import dataclass
from datetime import date

from ....storage.shape import Fields, Json, without_blanks
from .pages import FILES, Place


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    """A text that the weekly compile wrote, or would like to."""

    place: Place
    text: str
    evidence: tuple[str, ...]
    """Ids of the entries and memories that support it."""
    learned: date
    replaced: str = ""
    """What stood there before, for a field with a single value."""
    retired: bool = False
    """Taken out again by the weekly compile, not by a person."""
    to_propose: bool = False
    """Needs approval, and nobody has been asked yet."""
    last_version: int = 0
    """The last version that holds it. It is kept for as long as that version is."""


def write_lesson(lesson: Lesson) -> Json:
    """Return the stored form."""
    return without_blanks(
        {
            "file": lesson.place.file,
            "profile": lesson.place.profile,
            "field": lesson.place.field,
            "text": lesson.text,
            "evidence": list(lesson.evidence),
            "learned": lesson.learned.isoformat(),
            "replaced": lesson.replaced or None,
            "retired": lesson.retired,
            "to_propose": lesson.to_propose,
            "last_version": lesson.last_version,
        }
    )


def read_lesson(fields: Fields) -> Lesson:
    """Read the stored form. Raises ShapeError."""
    if (learned := fields.day("learned")) is None:
        raise fields.wrong("learned", "missing")
    file = fields.choice("file", FILES, "")
    return Lesson(
        place=Place(file, fields.required("field"), fields.text("profile")),
        text=fields.required("text"),
        evidence=fields.texts("evidence"),
        learned=learned,
        replaced=fields.text("replaced") or "",
        retired=fields.flag("retired"),
        to_propose=fields.flag("to_propose"),
        last_version=int(fields.number("last_version") or 0),
    )
