"""`share_memory` and `use_tool`."""

from dataclasses import replace
from typing import Any

import probatio
from homeassistant.components import conversation
from homeassistant.helpers import llm

from ..assistant.tools import async_run_tool
from ..const import DOMAIN
from ..errors import RefusedError
from ..home import fields
from ..runtime import Runtime
from ..runtime.action import Action, ActionCall

TOOLS = ("remember", "recall", "forget", "goals", "day", "monitor")


async def _async_share_memory(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    assistant = runtime.assistant
    memory_id, audience = call.data["id"], call.caller.audience
    if not call.caller.in_turn:
        shared = await assistant.sharing.share(memory_id, audience)
        return {"id": shared.id, "shared": True}
    # A model that reaches this action only gets to ask.
    if not (memory := runtime.memory.memories.get(memory_id, audience)):
        raise RefusedError("unknown_memory", field="id", id=memory_id)
    if not (turn := call.turn):
        raise RefusedError("nobody_to_ask")
    turn.draft.remarks.append(assistant.consent.ask_to_share(turn, memory))
    return {"id": memory_id, "shared": False}


async def _async_use_tool(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    context = llm.LLMContext(
        platform=DOMAIN,
        context=call.context,
        language=runtime.host.hass.config.language,
        assistant=conversation.DOMAIN,
        device_id=None,
    )
    return await async_run_tool(
        next(
            spec
            for spec in runtime.features.collect(lambda hooks: hooks.tools)
            if spec.name == call.data["tool"]
        ),
        call.data["arguments"],
        replace(call.caller, in_turn=True),
        call.turn,
        context,
    )


ACTIONS = (
    Action(
        "share_memory",
        probatio.Schema({probatio.Required("id"): fields.ID}),
        _async_share_memory,
    ),
    Action(
        "use_tool",
        probatio.Schema(
            {
                probatio.Required("tool"): probatio.In(TOOLS),
                probatio.Optional("arguments", default=dict): {str: object},
            }
        ),
        _async_use_tool,
    ),
)
