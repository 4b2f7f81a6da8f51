"""Reminders, and messages from one resident to another."""

from ...runtime.feature import Feature
from .actions import ACTIONS
from .panel import COMMANDS
from .setup import ReminderParts, async_setup

FEATURE = Feature(
    parts=ReminderParts, setup=async_setup, actions=ACTIONS, panel=COMMANDS
)
