"""`briefing`."""

from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv

from ...runtime.action import Action, ActionCall
from .briefings import Briefings
from .core.edition import BriefingKind


async def _async_briefing(briefings: Briefings, call: ActionCall) -> dict[str, Any]:
    audience = call.caller.audience
    language = (
        call.turn.input.language
        if call.turn
        else await briefings.async_language_of(call.caller)
    )
    write = briefings.async_send if call.data["send"] else briefings.async_write
    briefing = await write(audience, call.data["kind"], language)
    return {
        "message": briefing.message,
        "written_by": briefing.written_by,
        "sent": briefing.sent,
    }


ACTIONS = (
    Action(
        "briefing",
        probatio.Schema(
            {
                probatio.Optional("send", default=True): cv.boolean,
                probatio.Optional("kind", default="evening"): probatio.Coerce(
                    BriefingKind
                ),
            }
        ),
        _async_briefing,
    ),
)
