"""How commands are learned, and who gets the tasks."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class CommandSettings:
    """Rules that exist keep working whatever is set here."""

    SECTION: ClassVar[str] = "commands"

    learn: bool = True
    ask_if_alike: bool = True
    task_agent: str = ""
