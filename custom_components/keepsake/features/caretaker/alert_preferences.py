"""Gathers what the household wants to hear from its options, goals and profiles."""

from homeassistant.util import dt as dt_util

from ...language.words import Words
from ...memory.audience import HOUSEHOLD
from ...memory.banks import DEFAULT_PRIORITY
from ...memory.household import Profiles
from ...memory.memories import Memories
from ...memory.records import Bank
from ...storage.documents import Document
from .core.alert_decision import AlertPreferences, Sensitivity
from .core.mutes import Mentions
from .muting import Muting
from .settings import AlertSettings

_IMPORTANT = ("P0", "P1")
_MOST_GOALS = 200
"""Only the latest count, since their words are stemmed on the event loop."""


def read_alert_preferences(
    settings: AlertSettings,
    muting: Muting,
    memories: Memories,
    users: Document[Profiles],
    words: Words,
) -> AlertPreferences:
    """Return the wishes as they stand now."""
    now = dt_util.now()
    goals = [
        goal.text
        for goal in memories.visible(HOUSEHOLD, [Bank.GOALS])
        if goal.is_current(now)
        and goal.details.get("status", "open") == "open"
        and goal.details.get("priority", DEFAULT_PRIORITY) in _IMPORTANT
    ]
    restrictions: list[object] = []
    for profile in users.value.everyone:
        listed = profile.traits.get("restrictions") or []
        restrictions += listed if isinstance(listed, list) else [listed]
    fillers = words.data("caretaker.fillers")
    return AlertPreferences(
        sensitivity=Sensitivity(settings.sensitivity),
        quiet=(settings.quiet_start, settings.quiet_end),
        mutes=muting.mutes,
        priorities=Mentions(goals[-_MOST_GOALS:], words.language, fillers),
        restrictions=Mentions(map(str, restrictions), words.language, fillers),
    )
