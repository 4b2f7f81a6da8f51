"""Which entities an asker may know of."""

from dataclasses import dataclass
from functools import lru_cache

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent

from ...errors import RefusedError
from ...home.history import is_recorded
from ...home.names import entity_name
from ...home.pacing import paced
from ...language.words import Words, load_languages
from ...memory.audience import Audience
from .core.subjects import AskedEntity, StatusWords, behaviour_of


@dataclass(frozen=True, slots=True)
class VisibleHouse:
    """What is exposed to Assist, and the asker's own person and trackers."""

    hass: HomeAssistant
    audience: Audience
    assistant: str = "conversation"

    def check_listeners(self) -> None:
        """Refuse where guests listen: the history tells when the house is empty."""
        if self.audience.guests:
            raise RefusedError("history_with_guests")

    @callback
    def shows(self, entity_id: str) -> bool:
        """Tell whether an entity is there, and may be told of."""
        if self.hass.states.get(entity_id) is None:
            return False
        person = self.hass.states.get(self.audience.person or "")
        if person and (
            entity_id == person.entity_id
            or entity_id in person.attributes.get("device_trackers", ())
        ):
            return True
        return async_should_expose(self.hass, self.assistant, entity_id)

    @callback
    def entity(self, entity_id: str | None) -> AskedEntity | None:
        """Return one entity, if it may be told of."""
        state = self.hass.states.get(entity_id or "")
        return self._describe(state) if state and self.shows(state.entity_id) else None

    async def async_entities(self) -> list[AskedEntity]:
        """Return all that may be told of."""
        return [
            self._describe(state)
            async for state in paced(self.hass.states.async_all())
            if self.shows(state.entity_id)
        ]

    def _describe(self, state: State) -> AskedEntity:
        hass = self.hass
        entry = er.async_get(hass).async_get(state.entity_id)
        device_id = entry.device_id if entry else None
        device = dr.async_get(hass).async_get(device_id) if device_id else None
        area_id = er.async_get_effective_area_id(hass, entry) if entry else None
        device_class, unit, state_class = (
            str(value) if (value := state.attributes.get(key)) else None
            for key in (ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT, "state_class")
        )
        measures_room = state.domain == "climate" and (
            state.attributes.get("current_temperature") is not None
        )
        return AskedEntity(
            entity_id=state.entity_id,
            name=entity_name(hass, state.entity_id),
            behaviour=behaviour_of(state.domain, device_class, unit, state_class),
            aliases=tuple(intent.async_get_entity_aliases(hass, entry, state=state)),
            device_class=device_class,
            unit=unit,
            state_class=state_class,
            area_id=area_id,
            area_names=_area_names(hass, area_id),
            device_id=device_id,
            device_name=(device.name_by_user or device.name) if device else None,
            is_recorded=is_recorded(hass, state.entity_id),
            status_words=_status_words(load_languages().listening()),
            room_unit=hass.config.units.temperature_unit if measures_room else None,
        )


def _area_names(hass: HomeAssistant, area_id: str | None) -> tuple[str, ...]:
    if (area := ar.async_get(hass).async_get_area(area_id or "")) is None:
        return ()
    floor = fr.async_get(hass).async_get_floor(area.floor_id or "")
    above = (floor.name, *floor.aliases) if floor else ()
    return (area.name, *area.aliases, area.id, *above)


@lru_cache(maxsize=4)
def _status_words(languages: tuple[Words, ...]) -> StatusWords:
    """Take those of all the home's languages, since a state may be in any."""
    resting, paused = (
        frozenset(
            word for words in languages for word in words.data(f"house_history.{key}")
        )
        for key in ("resting_words", "paused_words")
    )
    return StatusWords(resting, paused)
