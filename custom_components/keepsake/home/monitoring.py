"""Records a person's choice of what to monitor."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

import probatio
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from ..memory.documents import Document
from ..memory.errors import RefusedError
from ..memory.monitored import ENTITIES, MAX_HOLD, Watches, choose, write_duration
from ..memory.shape import Json
from . import fields
from .names import entity_name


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
    """Apply validated `CHOICES` to entities, and return their lines in the file."""
    for entity_id in entity_ids:
        exists = hass.states.get(entity_id) or er.async_get(hass).async_get(entity_id)
        if exposed_only:
            exists = (
                exists
                if exists and async_should_expose(hass, "conversation", entity_id)
                else None
            )
        may_be_gone = (
            not choices["monitor"] and entity_id in monitored.value and not exposed_only
        )
        if not exists and not may_be_gone:
            raise RefusedError("unknown_entity", field="entity_id", entity_id=entity_id)
    names = {entity_id: entity_name(hass, entity_id) for entity_id in entity_ids}
    chosen: list[Json] = []

    def edit(data: Json) -> None:
        choose(data, names, dict(choices))
        chosen.extend(item for item in data[ENTITIES] if item["entity_id"] in names)

    await monitored.update(edit)
    return chosen
