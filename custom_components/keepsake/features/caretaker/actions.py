"""`monitor_entity`, `prebriefing` and `discover_entities`."""

from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv

from ...home.pacing import paced
from ...runtime.action import Action, ActionCall
from .monitoring import CHOICES, async_monitor
from .setup import Caretaker


async def _async_prebriefing(caretaker: Caretaker, call: ActionCall) -> dict[str, Any]:
    outcome = await caretaker.prebriefing.async_run(
        send=call.data["send"], by_person=call.context.user_id is not None
    )
    return {
        "findings": [case.as_dict(call.words) async for case in paced(outcome.cases)],
        "message": outcome.message,
        "sent": outcome.sent,
    }


async def _async_discover_entities(
    caretaker: Caretaker, _call: ActionCall
) -> dict[str, Any]:
    found = await caretaker.discovery.async_run()
    return {"added": found.added, "removed": found.removed, "total": found.total}


async def _async_monitor_entity(
    caretaker: Caretaker, call: ActionCall
) -> dict[str, Any]:
    choices = dict(call.data)
    entities = await async_monitor(
        caretaker.monitor.hass,
        caretaker.monitor.monitored,
        choices.pop("entity_id"),
        choices,
        exposed_only=call.caller.in_turn,
    )
    return {"entities": entities}


ACTIONS = (
    Action(
        "monitor_entity",
        CHOICES.extend(
            {
                probatio.Required("entity_id"): probatio.All(
                    cv.entity_ids, probatio.Length(min=1)
                )
            }
        ),
        _async_monitor_entity,
    ),
    Action(
        "prebriefing",
        probatio.Schema({probatio.Optional("send", default=True): cv.boolean}),
        _async_prebriefing,
    ),
    Action("discover_entities", probatio.Schema({}), _async_discover_entities),
)
