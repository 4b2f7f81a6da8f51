"""Reads events back from the recorder's tables, which are not public."""

import asyncio
from collections.abc import Collection
from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import DATA_INSTANCE
from homeassistant.util.json import json_loads_object

from .recorder import RecorderUnreadableError, database

_TIMEOUT = 15
_EVENTS = """
    SELECT e.time_fired_ts, t.event_type, d.shared_data FROM events e
    JOIN event_types t ON t.event_type_id = e.event_type_id
    JOIN event_data d ON d.data_id = e.data_id
    WHERE t.event_type = :name AND e.time_fired_ts >= :start AND e.time_fired_ts <= :end
    AND e.context_user_id_bin IS NULL AND e.context_parent_id_bin IS NULL
    ORDER BY e.time_fired_ts LIMIT :most
"""


async def async_events_since_start(
    hass: HomeAssistant, names: Collection[str], end: datetime, most: int
) -> list[tuple[str, dict[str, Any]]]:
    """List the events of this run that no user or automation fired, in order."""
    if (recorder := hass.data.get(DATA_INSTANCE)) is None:
        return []
    start = recorder.recorder_runs_manager.recording_start
    values = {"start": start.timestamp(), "end": end.timestamp(), "most": most}

    def read() -> list[tuple[str, dict[str, Any]]]:
        with database(hass) as ask:
            rows = [row for n in names for row in ask(_EVENTS, values | {"name": n})]
        return [(name, json_loads_object(data)) for _, name, data in sorted(rows)]

    try:
        async with asyncio.timeout(_TIMEOUT):
            await recorder.async_block_till_done()
            return await recorder.async_add_executor_job(read)
    except RecorderUnreadableError, TimeoutError:
        return []
