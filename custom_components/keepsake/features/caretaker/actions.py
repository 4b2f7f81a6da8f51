"""`prebriefing` and `discover_entities`."""

from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv

from ...home.pacing import paced
from ...runtime import Runtime
from ...runtime.action import Action, ActionCall


async def _async_prebriefing(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    outcome = await runtime.caretaker.prebriefing.async_run(
        send=call.data["send"], by_person=call.context.user_id is not None
    )
    return {
        "findings": [case.as_dict() async for case in paced(outcome.cases)],
        "message": outcome.message,
        "sent": outcome.sent,
    }


async def _async_discover_entities(
    runtime: Runtime, _call: ActionCall
) -> dict[str, Any]:
    found = await runtime.caretaker.discovery.async_run()
    return {"added": found.added, "removed": found.removed, "total": found.total}


ACTIONS = (
    Action(
        "prebriefing",
        probatio.Schema({probatio.Optional("send", default=True): cv.boolean}),
        _async_prebriefing,
    ),
    Action("discover_entities", probatio.Schema({}), _async_discover_entities),
)
