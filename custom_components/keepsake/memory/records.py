"""A memory, and the banks that memories are kept in."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from types import MappingProxyType
from typing import Any

from .cues import are_outdated, cue_check

NOTHING: Mapping[str, Any] = MappingProxyType({})
PROCEDURE = "procedure"
"""The source and tag of an experience that lists the steps of a task."""


class Bank(StrEnum):
    """The kinds of memory."""

    FACTS = "facts"
    PREFERENCES = "preferences"
    GOALS = "goals"
    EXPERIENCE = "experience"
    EMOTIONS = "emotions"
    SESSIONS = "sessions"
    VERSIONS = "versions"
    HISTORY = "history"


@dataclass(frozen=True, slots=True, kw_only=True)
class Memory:
    """One thing that Keepsake knows, with where it came from."""

    id: str
    bank: Bank
    text: str
    when: datetime
    source: str
    person: str | None = None
    """The owner, a `person.*` entity id. None means the household."""
    tags: tuple[str, ...] = ()
    expires: datetime | None = None
    inferred: bool = False
    replaces: str | None = None
    replaced_by: str | None = None
    reinforced: int = 0
    last_reinforced: datetime | None = None
    faded: bool = False
    """Kept out of prompts until it comes up again; a search still finds it."""
    speaker: str | None = None
    """A label on a history turn. It grants nothing; `person` does."""
    conversation_id: str | None = None
    derived_from: tuple[str, ...] = ()
    """Ids of the turns and memories that this one was made from."""
    vital: bool | None = None
    """Whether it belongs in every prompt. None means that nobody has said."""
    cues: tuple[str, ...] = ()
    """Situations in which it would matter. They are searched, and never shown."""
    cue_check: str | None = None
    """Ties the cues to this text. With no cues, it says that none are wanted."""
    details: Mapping[str, Any] = NOTHING
    """The bank's own fields, and any key that a person added by hand."""

    def __post_init__(self) -> None:
        # Here, so that no way of changing a text can leave the old one's cues on it.
        if self.cue_check and are_outdated(self.cue_check, self.text, self.cues):
            object.__setattr__(self, "cues", ())
            object.__setattr__(self, "cue_check", None)
        elif self.cues or self.cue_check:
            object.__setattr__(self, "cue_check", cue_check(self.text, self.cues))

    def is_current(self, now: datetime) -> bool:
        """Tell whether it is neither replaced nor expired."""
        return self.replaced_by is None and (self.expires is None or self.expires > now)
