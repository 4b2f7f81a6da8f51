"""One folder for each feature. `runtime/feature.py` has the form of one."""

from typing import Any

from ..runtime.feature import Feature
from . import (
    automations,
    briefing,
    caretaker,
    commands,
    cues,
    extraction,
    follow_ups,
    habits,
    house_history,
    reminders,
    weekly,
)

FEATURES: tuple[Feature[Any], ...] = (
    briefing.FEATURE,
    extraction.FEATURE,
    cues.FEATURE,
    follow_ups.FEATURE,
    caretaker.FEATURE,
    automations.FEATURE,
    commands.FEATURE,
    habits.FEATURE,
    weekly.FEATURE,
    reminders.FEATURE,
    house_history.FEATURE,
)
"""Set up in this order, so a feature stands after those that it uses."""
