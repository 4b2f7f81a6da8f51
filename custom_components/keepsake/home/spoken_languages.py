"""Finds out which languages a home uses, and which is whose."""

from homeassistant.components import assist_pipeline
from homeassistant.components.frontend.storage import async_user_store
from homeassistant.core import HomeAssistant

from ..language.words import FALLBACK, Words, family, load_languages
from .people import People, Speaker


async def async_language_of(
    hass: HomeAssistant, people: People, speaker: Speaker
) -> str:
    """Return the language set for a person, or their profile's, or the home's."""
    if chosen := people.links.language(speaker.person):
        return chosen
    home = hass.config.language
    profile = await _async_profile_language(hass, speaker.user_id) or home
    # Many who don't speak English at home have their screens in it. A limited
    # language is answered in English anyway, and must keep its safeguards.
    is_limited = not load_languages().get(home).is_full
    return home if is_limited and family(profile) == FALLBACK else profile


async def async_words_of(
    hass: HomeAssistant, people: People, speaker: Speaker
) -> Words:
    """Return the words of a person's language."""
    return load_languages().get(await async_language_of(hass, people, speaker))


async def async_home_languages(hass: HomeAssistant, people: People) -> list[str]:
    """List Home Assistant's language, its pipelines' and its people's."""
    found: list[str | None] = [hass.config.language]
    found += (each.language for each in assist_pipeline.async_get_pipelines(hass))
    for resident in people.residents():
        user_id = resident.attributes.get("user_id")
        found.append(people.links.language(resident.entity_id))
        found.append(await _async_profile_language(hass, user_id))
    return list(dict.fromkeys(filter(None, found)))


async def _async_profile_language(
    hass: HomeAssistant, user_id: str | None
) -> str | None:
    if user_id is None:
        return None
    # The browser writes this, and may write anything.
    match (await async_user_store(hass, user_id)).data.get("language"):
        case {"language": str(language)}:
            return language
    return None
