"""Writes a rule as a native automation with a sentence trigger."""

from collections.abc import Iterator
from typing import Any

from homeassistant.core import HomeAssistant

from ..automations.targets import domain_of
from .core.rule import Rule, RuleCall
from .core.slots import as_number
from .targets import targets_of
from .tools import DEVICE_TOOLS

_SWITCHING = {
    ("cover", "turn_on"): "open_cover",
    ("cover", "turn_off"): "close_cover",
    ("button", "turn_on"): "press",
    ("input_button", "turn_on"): "press",
}


def has_native_form(rule: Rule) -> bool:
    """Tell whether every call has an action that does the same."""
    return bool(rule.calls) and all(
        call.script or ((tool := DEVICE_TOOLS.get(call.action)) and tool.action)
        for call in rule.calls
    )


def as_automation(hass: HomeAssistant, rule: Rule, reply: str) -> dict[str, Any]:
    """Return the configuration. Raises `FaultError` if the rule no longer fits."""
    sentences = list(dict.fromkeys(filter(None, map(_as_sentence, rule.phrases))))
    steps = [step for call in rule.calls for step in _steps(hass, call)]
    return {
        "alias": _as_sentence(rule.name).capitalize(),
        "triggers": [{"trigger": "conversation", "command": sentences}],
        "actions": [*steps, {"set_conversation_response": reply}],
    }


def _as_sentence(phrase: str) -> str:
    """Drop what hassil would read as syntax, or refuse as punctuation."""
    words = "".join(c if c.isalnum() or c in "'%°-.," else " " for c in phrase).split()
    return " ".join(filter(None, (word.strip(".,'") for word in words)))


def _steps(hass: HomeAssistant, call: RuleCall) -> Iterator[dict[str, Any]]:
    reached = [state.entity_id for state in targets_of(hass, call)]
    entity_ids = sorted(call.entities or reached)
    data = {key: _plain(value) for key, value in call.settings.items()}
    if call.script:
        yield _step("script.turn_on", entity_ids, {"variables": data} if data else {})
        return
    tool = DEVICE_TOOLS[call.action]
    if tool.domains:
        data = {tool.renames.get(key, key): value for key, value in data.items()}
        if isinstance(level := data.get("volume_level"), int | float):
            data["volume_level"] = level / 100
        yield _step(str(tool.action), entity_ids, {**data, **tool.fixed})
        return
    for domain in sorted(set(map(domain_of, entity_ids))):
        service = _SWITCHING.get((domain, str(tool.action)), tool.action)
        its = [entity_id for entity_id in entity_ids if domain_of(entity_id) == domain]
        yield _step(f"{domain}.{service}", its, {})


def _step(action: str, entity_ids: list[str], data: dict[str, Any]) -> dict[str, Any]:
    step = {"action": action, "target": {"entity_id": entity_ids}}
    return step | {"data": data} if data else step


def _plain(value: object) -> object:
    if (number := as_number(value)) is not None:
        return int(number) if number.is_integer() else number
    # Home Assistant would run a text with braces as a template.
    return value if isinstance(value, bool) else str(value).replace("{", "(")
