"""Records a person's choice of what to monitor."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

import probatio
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from ...errors import RefusedError
from ...home import fields
from ...home.names import entity_name
from ...memory.monitored import ENTITIES, MAX_HOLD, Watches, choose, write_duration
from ...storage.documents import Document
from ...storage.shape import Json
from .core.roles import SAFETY, role_of


def _state(value: Any) -> Any:
    # In YAML, an unquoted `on` arrives as true.
    return {True: "on", False: "off"}[value] if isinstance(value, bool) else value


CHOICES = probatio.Schema(
    {
        probatio.Optional("monitor", default=True): cv.boolean,
        probatio.Optional("events"): probatio.All(
            cv.ensure_list,
            probatio.Length(max=50),
            [probatio.All(_state, fields.label(255))],
        ),
        probatio.Optional("above"): probatio.Maybe(fields.number),
        probatio.Optional("below"): probatio.Maybe(fields.number),
        probatio.Optional("for"): probatio.All(
            cv.time_period,
            probatio.Range(min=timedelta(0), max=MAX_HOLD),
            write_duration,
        ),
        probatio.Optional("notify"): cv.boolean,
    }
)


async def async_monitor(
    hass: HomeAssistant,
    monitored: Document[Watches],
    entity_ids: Sequence[str],
    choices: Mapping[str, Any],
    *,
    exposed_only: bool,
) -> list[Json]:
    """Apply validated `CHOICES` to entities, and return their lines in the file.

    `exposed_only` is for a model, which also may not stop watching a safety device.
    """
    for entity_id in entity_ids:
        state, stops = hass.states.get(entity_id), not choices["monitor"]
        if exposed_only:
            is_known = bool(state) and async_should_expose(
                hass, "conversation", entity_id
            )
        else:
            is_registered = er.async_get(hass).async_is_registered(entity_id)
            is_listed = stops and entity_id in monitored.value
            is_known = bool(state) or is_registered or is_listed
        if not is_known:
            raise RefusedError("unknown_entity", field="entity_id", entity_id=entity_id)
        if exposed_only and stops and state:
            kind = state.attributes.get(ATTR_DEVICE_CLASS)
            if role_of(entity_id, kind, state.name) in SAFETY:
                raise RefusedError("safety_stays_watched", name=state.name)
    names = {entity_id: entity_name(hass, entity_id) for entity_id in entity_ids}
    chosen: list[Json] = []

    def edit(data: Json) -> None:
        choose(data, names, dict(choices))
        chosen.extend(item for item in data[ENTITIES] if item["entity_id"] in names)

    await monitored.update(edit)
    return chosen
