"""Learned commands: what a model has done alike several times needs no model."""

from ...runtime.feature import Feature
from .actions import ACTIONS
from .options import SECTIONS
from .panel import COMMANDS
from .setup import Commands, async_setup

FEATURE = Feature(
    parts=Commands, setup=async_setup, actions=ACTIONS, panel=COMMANDS, options=SECTIONS
)
