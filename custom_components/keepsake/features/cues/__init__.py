"""Cues: a model writes down when each fact would matter, for search to go by."""

from ...runtime.feature import Feature
from .setup import async_setup
from .writing import CueWriting

FEATURE = Feature(parts=CueWriting, setup=async_setup)
