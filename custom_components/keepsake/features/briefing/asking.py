"""Answers "give me my briefing"."""

from homeassistant.util import dt as dt_util

from ...assistant.turn import Reply, Turn
from ...language.sentences import hear
from .briefings import Briefings
from .core.edition import BriefingKind


async def async_briefing_step(briefings: Briefings, turn: Turn) -> Reply | None:
    """Say the briefing for whoever is listening, with no model."""
    if not (heard := hear(turn.words, "briefing.sentences", turn.text)):
        return None
    if turn.audience.guests:
        return Reply(turn.words.say("briefing.guests"), "sentence")
    now = dt_util.now()
    kind = BriefingKind.at(now) if heard.name == "now" else BriefingKind(heard.name)
    briefing = await briefings.async_speak(turn.audience, kind, turn.words)
    turn.provenance.quoted += briefing.sources or ()
    return Reply(briefing.message, "sentence")
