"""Follow-ups: a word about a goal or a recent topic, at the end of a reply."""

from ...runtime.feature import Feature
from .heartbeat import Heartbeat
from .options import SECTIONS
from .setup import async_setup

FEATURE = Feature(parts=Heartbeat, setup=async_setup, options=SECTIONS)
