"""The options of the weekly compile. Its day and time are part of the schedule."""

from dataclasses import dataclass
from datetime import time
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class WeeklySettings:
    """What the weekly compile looks for, and what the household hears of it."""

    SECTION: ClassVar[str] = "weekly"

    habits: bool = True
    suggestions: bool = True
    report: bool = True
    report_time: time = time(9)
