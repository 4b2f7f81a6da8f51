"""`house_history`."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Any

import probatio
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from ...errors import RefusedError
from ...home import fields
from ...memory.texts import shortened
from ...runtime.action import Action, ActionCall
from .core.subjects import AskedEntity
from .core.wording import HistoryWording
from .reader import HistoryReader
from .report import async_report, async_usual_period, period_between
from .visibility import VisibleHouse

MOST_CHANGES = 500


def start_time(value: Any) -> datetime:
    """Accept a time, or a date, which counts from its beginning."""
    moment = fields.moment(value)
    return datetime.combine(moment, time(), moment.tzinfo) if _is_day(value) else moment


def end_time(value: Any) -> datetime:
    """Accept a time, or a date, which counts to its end."""
    if _is_day(value):
        return start_time(value) + timedelta(days=1)
    # Cutting it to the second would lose what happened just before "now".
    exact = value if isinstance(value, datetime) else dt_util.parse_datetime(str(value))
    return fields.moment(value).replace(microsecond=exact.microsecond if exact else 0)


def _is_day(value: Any) -> bool:
    if isinstance(value, date):
        return not isinstance(value, datetime)
    return dt_util.parse_date(str(value)) is not None


def area_ids(house: VisibleHouse, name: str) -> set[str]:
    """Find an area or a floor by its name, alias or id, or refuse."""
    areas = ar.async_get(house.hass)
    found = {area.id for area in intent.find_areas(name, areas)} or {
        area.id
        for floor in intent.find_floors(name, fr.async_get(house.hass))
        for area in ar.async_entries_for_floor(areas, floor.floor_id)
    }
    if not found:
        raise RefusedError("unknown_area", name=shortened(name, 80))
    return found


async def _async_chosen(
    house: VisibleHouse, entity_ids: Sequence[str], area: str | None
) -> list[AskedEntity]:
    entities = [] if entity_ids else await house.async_entities()
    for entity_id in dict.fromkeys(entity_ids):
        # The same error for both, so that it doesn't tell which entities exist.
        if (entity := house.entity(entity_id)) is None:
            raise RefusedError("unknown_device", name=entity_id)
        entities.append(entity)
    if area:
        wanted = area_ids(house, area)
        return [entity for entity in entities if entity.area_id in wanted]
    return [entity for entity in entities if entity_ids or not entity.is_numeric]


async def _async_house_history(
    reader: HistoryReader, call: ActionCall
) -> dict[str, Any]:
    data = call.data
    house = VisibleHouse(reader.hass, call.caller.audience)
    house.check_listeners()
    named = data.get("entity_id", [])
    entities = await _async_chosen(house, named, data.get("area"))
    if named and not data.keys() & {"start", "end"}:
        period = await async_usual_period(reader, entities)
    else:
        period = period_between(data.get("start"), data.get("end"))
    if call.turn:
        call.turn.record.searchable = False
    wording = HistoryWording(call.words, dt_util.now())
    timelines = await reader.async_read(entities, period)
    report = await async_report(
        house, wording, timelines, MOST_CHANGES, list_readings=bool(named)
    )
    return {
        "start": wording.iso(period.start),
        "end": wording.iso(period.end),
        **report,
    }


ACTIONS = (
    Action(
        "house_history",
        probatio.Schema(
            {
                probatio.Optional("entity_id"): cv.entity_ids,
                probatio.Optional("area"): fields.label(),
                probatio.Optional("start"): start_time,
                probatio.Optional("end"): end_time,
            }
        ),
        _async_house_history,
    ),
)
