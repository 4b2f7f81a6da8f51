"""The entities that somebody may have meant.

A model is shown names and aliases, never ids, so it guesses an id from a name.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from heapq import nlargest

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ...home.pacing import paced
from .targets import domain_of, name_of

_MAX_COMPARED = 100
_MAX_SUGGESTED = 3


@dataclass(frozen=True, slots=True)
class _Spelling:
    entity_id: str
    slug: str


class CloseEntities:
    """Looks among the allowed entities, by id, name and alias, in any script."""

    def __init__(self, hass: HomeAssistant, allowed: Callable[[str], bool]) -> None:
        self._hass = hass
        self._allowed = allowed
        self._spellings: list[_Spelling] | None = None

    async def async_like(self, wrong: str) -> list[str]:
        """Return the closest few, each as its id and its name."""
        hass = self._hass
        if self._spellings is None:
            names = await self._async_names()
            self._spellings = await hass.async_add_executor_job(_spell, names)
        found = await hass.async_add_executor_job(_like, wrong[:100], self._spellings)
        return [f"{entity_id} ({name_of(hass, entity_id)})" for entity_id in found]

    async def _async_names(self) -> dict[str, list[str]]:
        registry, names = er.async_get(self._hass), {}
        async for state in paced(self._hass.states.async_all()):
            if self._allowed(state.entity_id):
                entry = registry.async_get(state.entity_id)
                aliases = entry.aliases if entry else ()
                spoken = [alias for alias in aliases if isinstance(alias, str)]
                names[state.entity_id] = [state.name, *spoken]
        return names


def closest(wrong: str, spellings: Mapping[str, str]) -> list[str]:
    """Return what the few spellings that are most like a wrong one stand for."""
    close = get_close_matches(wrong[:100], list(spellings)[:600], n=8, cutoff=0.6)
    return list(dict.fromkeys(spellings[each] for each in close))[:_MAX_SUGGESTED]


def _spell(names: Mapping[str, list[str]]) -> list[_Spelling]:
    return [
        _Spelling(entity_id, slug)
        for entity_id, its in names.items()
        for slug in dict.fromkeys((entity_id.partition(".")[2], *map(slugify, its)))
    ]


def _like(wrong: str, spellings: list[_Spelling]) -> list[str]:
    domain, _, name = wrong.partition(".") if "." in wrong else ("", "", wrong)
    slug = slugify(name)
    words = [word for word in slug.split("_")[:6] if word != domain]

    def shared(each: _Spelling) -> tuple[int, int]:
        count = sum(word in each.slug for word in words)
        return count + (domain_of(each.entity_id) == domain), -len(each.slug)

    # Spelling is compared for only a few: those that share most words with it.
    likely = nlargest(_MAX_COMPARED, spellings, key=shared)
    # The name may be right and the domain wrong, as for a lamp on a smart plug.
    exact = [each.entity_id for each in likely if each.slug == slug]
    near = closest(
        f"{domain}.{slug}",
        {
            f"{domain and domain_of(each.entity_id)}.{each.slug}": each.entity_id
            for each in reversed(likely)
        },
    )
    return list(dict.fromkeys((*exact, *near)))[:_MAX_SUGGESTED]
