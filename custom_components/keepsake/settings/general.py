"""The schedule, the memory folder, and the limits on models."""

from dataclasses import dataclass
from datetime import time
from typing import ClassVar

DEFAULT_FOLDER = "memory"


@dataclass(frozen=True, slots=True)
class ScheduleSettings:
    """When the cycles run, in Home Assistant's time zone."""

    SECTION: ClassVar[str] = "schedule"

    briefing: bool = True
    briefing_time: time = time(21)
    morning_briefing: bool = False
    morning_briefing_time: time = time(7)
    prebriefing: bool = True
    prebriefing_start: time = time(8)
    prebriefing_end: time = time(20)
    prebriefing_minutes: int = 30
    discovery: bool = True
    discovery_time: time = time(6)
    weekly_compile: bool = True
    weekly_day: str = "sunday"
    weekly_time: time = time(0, 5)


@dataclass(frozen=True, slots=True)
class MemorySettings:
    """Where memory is kept, and what of it."""

    SECTION: ClassVar[str] = "memory"

    folder: str = DEFAULT_FOLDER
    archive_days: int = 400
    emotions: bool = True


@dataclass(frozen=True, slots=True)
class ModelSettings:
    """The limits on work that a model does in the background."""

    SECTION: ClassVar[str] = "models"

    daily_calls: int = 60
    timeout: int = 120
