"""The briefing: what the household should know, once a day."""

from ...runtime.feature import Feature
from .actions import ACTIONS
from .briefings import Briefings
from .setup import async_setup

FEATURE = Feature(parts=Briefings, setup=async_setup, actions=ACTIONS)
