"""Tells a question that is Home Assistant's from one that it would only guess at."""

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent

from ..compat.recognition import async_recognise
from ..language.words import Words
from ..memory.facts.asking import FactQuestion
from ..recall.terms import terms
from .turn import Turn


async def async_is_exact_intent(
    hass: HomeAssistant, turn: Turn, question: FactQuestion | None = None
) -> bool:
    """Tell whether it is one of Home Assistant's own sentences, word for word."""
    if (found := await async_recognise(hass, turn.input)) is None:
        return False
    name, slots = found
    if question and name == intent.INTENT_GET_STATE and "name" not in slots:
        # "Who is {state}" takes any words, "the vet" among them.
        return await async_is_about_the_house(hass, turn.words, question)
    return True


async def async_is_about_the_house(
    hass: HomeAssistant, words: Words, question: FactQuestion
) -> bool:
    """Tell whether it names nothing but devices, rooms, time, weather and timers."""
    other = [word.text for word in question.needed if not word.has("house", "number")]
    if not other:
        return not question.is_about_earlier
    if question.said.having("timer"):
        return True
    names = _names(hass)

    def is_named() -> bool:
        known = set(terms(" ".join(names), words.language))
        return all(known.issuperset(terms(text, words.language)) for text in other)

    return await hass.async_add_executor_job(is_named)


def _names(hass: HomeAssistant) -> list[str]:
    entities = er.async_get(hass)
    names: list[str] = []
    for area in ar.async_get(hass).async_list_areas():
        names += (area.name, *area.aliases)
    for floor in fr.async_get(hass).async_list_floors():
        names += (floor.name, *floor.aliases)
    for state in hass.states.async_all():
        if state.domain in {"person", "zone"} or async_should_expose(
            hass, conversation.DOMAIN, state.entity_id
        ):
            entry = entities.async_get(state.entity_id)
            aliases = entry.aliases if entry else ()
            names += (state.name, *(a for a in aliases if isinstance(a, str)))
    return names
