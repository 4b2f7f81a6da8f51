"""Entities and their states, in the words that a person knows them by."""

from collections.abc import Iterable

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, State, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.translation import (
    async_get_cached_translations,
    async_get_translations,
    async_translate_state,
)

from ..language.words import Words, load_languages
from ..memory.texts import shortened

_MAX_NAME = 80


@callback
def entity_name(hass: HomeAssistant, entity_id: str) -> str:
    """Return an entity's friendly name, and never its raw id."""
    if state := hass.states.get(entity_id):
        return shortened(state.name, _MAX_NAME)
    return split_entity_id(entity_id)[1].replace("_", " ")


@callback
def state_name(hass: HomeAssistant, state: State, words: Words | None = None) -> str:
    """Return a state as the dashboard shows it: "Open", or "21.5 °C"."""
    if unit := state.attributes.get(ATTR_UNIT_OF_MEASUREMENT):
        return f"{state.state} {unit}"
    kind = state.attributes.get(ATTR_DEVICE_CLASS)
    word = state_word(hass, state.entity_id, state.state, kind, words)
    return shortened(word, _MAX_NAME)


@callback
def state_word(
    hass: HomeAssistant,
    entity_id: str,
    state: str,
    device_class: str | None,
    words: Words | None,
) -> str:
    """Translate a state: into the home's language, unless another's are loaded."""
    entry, domain = er.async_get(hass).async_get(entity_id), entity_id.partition(".")[0]
    platform, key = (entry.platform, entry.translation_key) if entry else (None, None)
    if words and _is_foreign(hass, words):
        # Home Assistant's own function takes no language.
        for category, component, path in (
            ("entity", platform, f"{domain}.{key}"),
            ("entity_component", domain, device_class),
            ("entity_component", domain, "_"),
        ):
            known = async_get_cached_translations(
                hass, words.language, category, component or domain
            )
            if word := known.get(
                f"component.{component}.{category}.{path}.state.{state}"
            ):
                return word
    return async_translate_state(hass, state, domain, platform, key, device_class)


async def async_load_state_words(
    hass: HomeAssistant, languages: Iterable[Words]
) -> None:
    """Have Home Assistant read its words for states in languages besides its own."""
    for words in languages:
        if _is_foreign(hass, words):
            await async_get_translations(hass, words.language, "entity_component")


def _is_foreign(hass: HomeAssistant, words: Words) -> bool:
    return words.language != load_languages().get(hass.config.language).language
