"""`update_goal` and `emotion_trend`."""

from dataclasses import asdict
from typing import Any

import probatio
from homeassistant.util import dt as dt_util

from ..errors import RefusedError
from ..home import fields
from ..memory.banks import GOAL_STATUSES, show_memory
from ..memory.emotions import trends
from ..memory.records import Bank
from ..runtime import Runtime
from ..runtime.action import Action, ActionCall
from .memories import DUE, PRIORITY


async def _async_update_goal(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    changes = dict(call.data)
    audience = runtime.home.people.audience_for(
        call.caller, changes.pop("person", None)
    )
    if turn := call.turn:
        turn.check_storable(changes.get("note", ""))
    goal = await runtime.memory.goals.update(changes.pop("id"), audience, changes)
    return {"goal": show_memory(goal.memory)}


async def _async_emotion_trend(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    audience = runtime.home.people.audience_for(call.caller, call.data.get("person"))
    if not runtime.memory.remembering.keeps_emotions:
        raise RefusedError("emotions_off")
    if audience.person is None:
        raise RefusedError("emotion_needs_person")
    await runtime.memory.memories.loaded.wait()
    felt = runtime.memory.memories.visible(audience, [Bank.EMOTIONS])
    now, days = dt_util.now(), call.data["days"]
    found = await runtime.host.workers.run(
        lambda: list(map(asdict, trends(felt, now, days)))
    )
    return {"feelings": found}


ACTIONS = (
    Action(
        "update_goal",
        probatio.Schema(
            {
                probatio.Required("id"): fields.ID,
                probatio.Optional("status"): probatio.In(GOAL_STATUSES),
                probatio.Optional("priority"): PRIORITY,
                probatio.Optional("due"): probatio.Maybe(DUE),
                probatio.Optional("note"): fields.NOTE,
                probatio.Optional("person"): fields.PERSON,
            }
        ),
        _async_update_goal,
    ),
    Action(
        "emotion_trend",
        probatio.Schema(
            {
                probatio.Optional("days", default=14): fields.whole(1, 3650),
                probatio.Optional("person"): fields.PERSON,
            }
        ),
        _async_emotion_trend,
    ),
)
