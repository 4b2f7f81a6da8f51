"""House history: what happened in the house, and why."""

from ...runtime.feature import Feature
from .actions import ACTIONS
from .reader import HistoryReader
from .setup import async_setup

FEATURE = Feature(parts=HistoryReader, setup=async_setup, actions=ACTIONS)
