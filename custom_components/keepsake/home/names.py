"""Entities and their states, in the words that a person knows them by."""

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, State, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.translation import async_translate_state

from ..memory.texts import shortened

_MAX_NAME = 80


@callback
def entity_name(hass: HomeAssistant, entity_id: str) -> str:
    """Return an entity's friendly name, and never its raw id."""
    if state := hass.states.get(entity_id):
        return shortened(state.name, _MAX_NAME)
    return split_entity_id(entity_id)[1].replace("_", " ")


@callback
def state_name(hass: HomeAssistant, state: State) -> str:
    """Return a state as the dashboard shows it: "Open", or "21.5 °C"."""
    if unit := state.attributes.get(ATTR_UNIT_OF_MEASUREMENT):
        return f"{state.state} {unit}"
    entry = er.async_get(hass).async_get(state.entity_id)
    translated = async_translate_state(
        hass,
        state.state,
        state.domain,
        entry.platform if entry else None,
        entry.translation_key if entry else None,
        state.attributes.get(ATTR_DEVICE_CLASS),
    )
    return shortened(translated, _MAX_NAME)
