"""Learning from conversations: facts, and a digest of each day."""

from ...runtime.feature import Feature
from .setup import TalkLearning, async_setup

FEATURE = Feature(
    parts=TalkLearning,
    setup=async_setup,
)
