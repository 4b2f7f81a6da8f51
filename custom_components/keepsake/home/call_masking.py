"""Keeps what is told to Keepsake out of Home Assistant's recorder.

Home Assistant announces each action with a `call_service` event that holds its data,
and has no way to opt out. The action has its own copy by then, and listeners of one
event type run before the recorder's, so the event can be given other data in time.
"""

from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.components import script
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SERVICE_DATA, EVENT_CALL_SERVICE
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    HomeAssistant,
    ServiceCall,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.util.read_only_dict import ReadOnlyDict

from ..const import DOMAIN
from ..memory.secrets import MASK
from .pipelines import own_agents

# Any other field is masked, so that a new one is safe without being thought of.
_HARMLESS = {ATTR_ENTITY_ID, "agent_id", "bank", "kind", "operation", "tool"}


@callback
def mask_calls(hass: HomeAssistant) -> None:
    """Mask the calls of Keepsake's actions, of its agent, and of its blueprints."""

    @callback
    def mask(event: Event[dict[str, Any]]) -> None:
        data = event.data[ATTR_SERVICE_DATA]
        event.data[ATTR_SERVICE_DATA] = _masked(data)

    @callback
    def is_ours(call: Mapping[str, Any]) -> bool:
        domain, service = call["domain"], call["service"]
        data = call.get(ATTR_SERVICE_DATA)
        if not data:
            return False
        if domain == script.DOMAIN:
            return any(_is_our_script(hass, s) for s in _scripts(hass, service, data))
        if domain == "conversation":
            return str(data.get("agent_id")) in own_agents(hass)
        return bool(domain == DOMAIN)

    hass.bus.async_listen(EVENT_CALL_SERVICE, mask, is_ours)


@callback
def mask_telegram_calls(
    hass: HomeAssistant, holds_code: Callable[[str], bool]
) -> CALLBACK_TYPE:
    """Mask the call that sends a code to a chat."""

    @callback
    def mask(event: Event[dict[str, Any]]) -> None:
        data = event.data[ATTR_SERVICE_DATA]
        event.data[ATTR_SERVICE_DATA] = {**data, "message": MASK}

    @callback
    def sends_code(call: Mapping[str, Any]) -> bool:
        return call["domain"] == "telegram_bot" and holds_code(
            str(call.get(ATTR_SERVICE_DATA, {}).get("message"))
        )

    return hass.bus.async_listen(EVENT_CALL_SERVICE, mask, sends_code)


def mask_failed_call(call: ServiceCall) -> None:
    """Mask a call that failed. If nobody waits for it, it is logged with its data."""
    call.data = ReadOnlyDict(_masked(call.data))


def _masked(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value if key in _HARMLESS else MASK for key, value in data.items()}


def _scripts(hass: HomeAssistant, service: str, data: Mapping[str, Any]) -> list[str]:
    """List the scripts that a call may run."""
    if service != "turn_on":
        entity_id = er.async_get(hass).async_get_entity_id(
            script.DOMAIN, script.DOMAIN, service
        )
        return [entity_id or f"{script.DOMAIN}.{service}"]
    if data.keys() - {ATTR_ENTITY_ID, "variables"}:
        # It goes by area or label.
        return hass.states.async_entity_ids(script.DOMAIN)
    named = data.get(ATTR_ENTITY_ID, ())
    listed = named.split(",") if isinstance(named, str) else named
    return [str(entity_id).strip().lower() for entity_id in listed]


def _is_our_script(hass: HomeAssistant, entity_id: str) -> bool:
    return (script.blueprint_in_script(hass, entity_id) or "").startswith(f"{DOMAIN}/")
