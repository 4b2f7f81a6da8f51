"""A memory, and the banks that memories are kept in."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from types import MappingProxyType
from typing import Any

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
    details: Mapping[str, Any] = NOTHING
    """The bank's own fields, and any key that a person added by hand."""

    def is_current(self, now: datetime) -> bool:
        """Tell whether it is neither replaced nor expired."""
        return self.replaced_by is None and (self.expires is None or self.expires > now)
