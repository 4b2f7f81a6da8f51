"""The options of the weekly compile. Its day and time are part of the schedule."""

from dataclasses import dataclass
from datetime import time

from ..habits.settings import HabitSettings


@dataclass(frozen=True, slots=True)
class WeeklySettings(HabitSettings):
    """What the weekly compile looks for, and what the household hears of it."""

    report: bool = True
    report_time: time = time(9)
