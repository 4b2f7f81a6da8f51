"""Records a person's choice of what to monitor."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

import probatio
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from ...errors import RefusedError
from ...home import fields
from ...home.names import entity_name
from ...memory.monitored import (
    ENTITIES,
    MAX_HOLD,
    Watches,
    choose,
    remove_limits,
    write_duration,
)
from ...storage.documents import Document
from ...storage.shape import Json
from .core.roles import SAFETY
from .entities import role_for
from .possible_states import check_choices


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
        probatio.Optional("remove"): probatio.All(
            cv.ensure_list, [probatio.In(("above", "below", "for"))]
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
    choices = dict(choices)
    removed = choices.pop("remove", ())
    if both := [limit for limit in removed if limit in choices]:
        raise RefusedError("limit_set_and_removed", limit=both[0])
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
        if state and not stops:
            check_choices(hass, state, choices)
        is_safety = (
            state and role_for(hass, state, monitored.value.get(entity_id)) in SAFETY
        )
        if state and is_safety and stops and exposed_only:
            raise RefusedError("safety_stays_watched", name=state.name)
    names = {entity_id: entity_name(hass, entity_id) for entity_id in entity_ids}
    chosen: list[Json] = []

    def edit(data: Json) -> None:
        choose(data, names, dict(choices))
        # Afterwards, or a line left with no limit would report every change.
        remove_limits(data, names, removed)
        chosen.extend(item for item in data[ENTITIES] if item["entity_id"] in names)

    await monitored.update(edit)
    return chosen
