"""The weekly compile: reads the week, and revises persona, profiles and banks."""

from ...runtime.feature import Feature
from .actions import ACTIONS
from .options import SECTIONS
from .panel import COMMANDS
from .setup import Weekly, async_setup

FEATURE = Feature(
    parts=Weekly, setup=async_setup, actions=ACTIONS, panel=COMMANDS, options=SECTIONS
)
