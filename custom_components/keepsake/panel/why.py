"""WebSocket commands that tell why a turn was answered as it was."""

from typing import Any

import probatio
from homeassistant.util import dt as dt_util

from ..assistant.traces import Trace
from ..errors import RefusedError
from ..home import fields
from ..runtime import Runtime
from ..runtime.paging import PAGE, page_of
from ..runtime.panel_command import PanelCommand, PanelRequest
from ..storage.shape import stamp
from .browsing import shown


async def _async_list(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    traces = runtime.assistant.traces.recent(request.caller.audience)
    turns = list(map(_turn, page_of(traces, request.data)))
    return {"turns": turns, "total": len(traces)}


async def _async_get(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    audience = request.caller.audience
    traces = runtime.assistant.traces.recent(audience)
    trace = next((t for t in traces if t.id == request.data["turn_id"]), None)
    if trace is None:
        raise RefusedError("unknown_turn")
    recalled = (runtime.memory.memories.get(each, audience) for each in trace.recalled)
    agent = runtime.host.hass.states.get(trace.agent_id)
    agent_name = agent.name if agent else trace.agent_id
    return _turn(trace) | {
        "agent": agent_name if trace.route == "model" else None,
        "recalled": [shown(memory, dt_util.now()) for memory in recalled if memory],
        "tools": [{"name": t.name, "failed": bool(t.failure)} for t in trace.tools],
        "prompt": trace.prompt,
    }


def _turn(trace: Trace) -> dict[str, Any]:
    return {
        "id": trace.id,
        "when": stamp(trace.time),
        "text": trace.text,
        "reply": trace.reply,
        "route": trace.route,
        "outcome": trace.outcome.value,
        "speaker": trace.speaker,
        "channel": trace.channel,
    }


COMMANDS = (
    PanelCommand("turns/list", _async_list, PAGE),
    PanelCommand("turns/get", _async_get, {probatio.Required("turn_id"): fields.ID}),
)
