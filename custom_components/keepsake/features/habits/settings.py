"""Whether habits are looked for. The form has these among the weekly options."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class HabitSettings:
    """What is done about habits."""

    SECTION: ClassVar[str] = "weekly"

    habits: bool = True
    suggestions: bool = True
