"""Reads a turn's tool calls and their results: what was done, and did it all work."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, llm

from .core.lessons import Run
from .core.rule import RuleCall
from .targets import IsGuarded, is_sensitive, room_of
from .tools import DEVICE_TOOLS


def read_run(
    hass: HomeAssistant,
    uses: Iterable[tuple[llm.ToolInput, llm.ToolResult | None]],
    guarded: IsGuarded,
) -> Run:
    """Judge the tools that were used in a turn."""
    calls: list[RuleCall] = []
    failed = other = False
    for asked, result in uses:
        call = as_call(asked)
        if result is None or has_failed(result):
            failed = True
        elif touched := _touched(hass, call, result.data):
            calls.append(RuleCall(call.tool, call.args, touched))
            failed |= all(hass.states.is_state(e, STATE_UNAVAILABLE) for e in touched)
        else:
            other = True
    entity_ids = {entity_id for call in calls for entity_id in call.entities}
    return Run(
        calls=tuple(calls),
        failed=failed,
        used_other_tools=other,
        sensitive=bool(calls) and is_sensitive(hass, entity_ids, guarded),
        rooms=frozenset(room_of(hass, entity_id) for entity_id in entity_ids),
    )


def as_call(asked: llm.ToolInput) -> RuleCall:
    """Take a tool call without what the tool would ignore."""
    return RuleCall(
        # An agent with several APIs puts each one's name in front.
        asked.tool_name.removeprefix(f"{llm.LLM_API_ASSIST}__"),
        {
            key: value
            for key, value in asked.tool_args.items()
            if not intent.is_blank_slot_value(value) and value != []
        },
    )


def has_failed(result: llm.ToolResult) -> bool:
    """Tell whether a call failed, wholly or for some of its entities."""
    return (
        result.error
        or "error" in result.data
        or result.data.get("response_type") == "error"
        or bool(entities_in(result.data, "failed"))
    )


def entities_in(data: Mapping[str, Any], outcome: str) -> dict[str, str]:
    """Return the ids and names under `success` or `failed` in an intent's answer."""
    answer = data.get("data")
    targets = answer.get(outcome, ()) if isinstance(answer, Mapping) else ()
    return {one["id"]: one["name"] for one in targets if one["type"] == "entity"}


def _touched(
    hass: HomeAssistant, call: RuleCall, data: Mapping[str, Any]
) -> dict[str, str]:
    if call.script:
        # A script that answers is asked for its answer, which only a model can word.
        state = None if data.get("result") else hass.states.get(call.script)
        return {state.entity_id: state.name} if state else {}
    return entities_in(data, "success") if call.action in DEVICE_TOOLS else {}
