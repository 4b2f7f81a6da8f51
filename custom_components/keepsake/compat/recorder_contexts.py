"""Finds the recorded events that share a context, through the recorder's index.

The logbook tells only the first event of a context, so it has neither the script that
an automation ran nor who started it. It also need not be loaded. This blocks.
"""

from collections.abc import Collection
from typing import Any, NamedTuple

from homeassistant.core import HomeAssistant
from homeassistant.util.json import json_loads_object
from homeassistant.util.ulid import ulid_to_bytes_or_none

from .recorder import context_id_of, database


class ContextEvent(NamedTuple):
    """An automation's or script's start, or the call of an action."""

    timestamp: float
    event_type: str
    data: dict[str, Any]
    parent_id: str | None
    user_id: str | None


def events_by_context(
    hass: HomeAssistant, context_ids: Collection[str]
) -> dict[str, list[ContextEvent]]:
    """Return each context's events, oldest first."""
    names = {f"c{n}": ulid_to_bytes_or_none(each) for n, each in enumerate(context_ids)}
    if not names:
        return {}
    # Adding 0 keeps the database from going through every event of these types.
    with database(hass) as ask:
        rows = ask(
            f"""SELECT e.context_id_bin, e.time_fired_ts, t.event_type, d.shared_data,
                e.context_parent_id_bin, e.context_user_id_bin
            FROM events e
            JOIN event_types t ON t.event_type_id = e.event_type_id + 0
            LEFT JOIN event_data d ON d.data_id = e.data_id
            WHERE e.context_id_bin IN (:{", :".join(names)})
            AND t.event_type IN
                ('automation_triggered', 'script_started', 'call_service')
            ORDER BY e.time_fired_ts, e.event_id""",
            names,
        )
    found: dict[str, list[ContextEvent]] = {}
    for context, time, event_type, data, parent, user in rows:
        found.setdefault(context_id_of(context) or "", []).append(
            ContextEvent(
                time,
                event_type,
                json_loads_object(data or "{}"),
                context_id_of(parent),
                bytes(user).hex() if user else None,
            )
        )
    return found
