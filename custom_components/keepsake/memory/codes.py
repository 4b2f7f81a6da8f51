"""A code of the house, who may hear it, and which one a name means."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .owner_keys import OwnerKind, is_gone

MAX_CODES = 200
MAX_PER_OWNER = 50
MAX_NAME = 100
MIN_VALUE = 3
MAX_VALUE = 200
_MIN_PART = 4

type Subject = Sequence[str]
"""The words of a name that say what a code is for: "bike" and "lock"."""


@dataclass(frozen=True, slots=True)
class Told:
    """A code as somebody has just told it."""

    name: str
    subject: tuple[str, ...]
    value: str

    def __repr__(self) -> str:
        """Keep the value out of any log."""
        return "Told(…)"


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Code:
    """A code that is kept."""

    id: str
    name: str
    subject: Subject
    value: str
    owner: str | None
    """None if nobody known told it. Then it is every resident's."""
    readers: Sequence[str] = ()
    everyone: bool = False
    """It may be said anywhere, to anyone."""

    def may_hear(self, listener: str | None) -> bool:
        """Tell whether it may be said to a person in private, or with None, aloud."""
        return self.everyone or (
            listener is not None
            and (listener in self.readers or self.may_change(listener))
        )

    def may_change(self, speaker: str | None) -> bool:
        """Tell whether someone may replace, share or forget it."""
        if self.owner is None or (self.everyone and is_gone(self.owner)):
            return self.everyone or OwnerKind.PERSON.has(speaker)
        return self.owner == speaker

    def is_for(self, subject: Subject) -> bool:
        """Tell whether a subject is just this code's."""
        return _within(subject, self.subject) and _within(self.subject, subject)


def meant(codes: Iterable[Code], subject: Subject) -> list[Code]:
    """List the codes of just this subject, or else those whose names include it."""
    found = [code for code in codes if subject and _within(subject, code.subject)]
    return [code for code in found if code.is_for(subject)] or found


def _within(words: Subject, name: Subject) -> bool:
    """Compare so that "padlock", "pad lock" and "lock" find each other."""
    joined = "".join(name)
    return "".join(words) == joined or all(
        word in name or (len(word) >= _MIN_PART and word in joined) for word in words
    )
