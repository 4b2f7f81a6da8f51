"""Habits: what people do by hand, found in the recorder and proposed."""

from ...runtime.feature import Feature
from .setup import Habits, async_setup

FEATURE = Feature(
    parts=Habits,
    setup=async_setup,
)
