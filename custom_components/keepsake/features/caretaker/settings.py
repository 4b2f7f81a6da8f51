"""How readily, and when, the caretaker may interrupt."""

from dataclasses import dataclass
from datetime import time
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class AlertSettings:
    """Neither applies to safety findings."""

    SECTION: ClassVar[str] = "alerts"

    sensitivity: str = "normal"
    quiet_start: time = time(22)
    quiet_end: time = time(7)
