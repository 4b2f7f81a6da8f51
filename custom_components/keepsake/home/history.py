"""The one reader of the recorder: in order of time, a bounded chunk at a time."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from homeassistant.core import CoreState, HomeAssistant
from homeassistant.helpers.recorder import (
    DATA_INSTANCE,
    async_migration_in_progress,
)
from homeassistant.util.json import json_loads_object

from ..compat import recorder
from ..compat.recorder import RecorderUnreadableError

if TYPE_CHECKING:
    from homeassistant.components.recorder.core import Recorder

__all__ = [
    "RecorderUnreadableError",
    "StateChange",
    "async_automation_contexts",
    "async_oldest",
    "async_read_changes",
    "async_run_on_recorder",
    "async_states_at",
    "async_wait_for_commit",
    "is_recorded",
]

CHUNK = 2000
_COMMIT_WAIT = 10
_STOPPED = "The recorder is not running"
_WINDOW = 6 * 3600
"""Seconds that one query may span, so that the database never sorts weeks of rows."""


@dataclass(frozen=True, slots=True)
class StateChange:
    """A state that an entity took. An empty state means that it was removed."""

    time: datetime
    entity_id: str
    state: str
    attributes: Mapping[str, Any] | None = None
    context_id: str | None = None
    parent_id: str | None = None
    user_id: str | None = None


async def async_read_changes(
    hass: HomeAssistant,
    entity_ids: Collection[str],
    start: datetime,
    end: datetime,
    *,
    attributes: bool = False,
    context: bool = False,
) -> AsyncIterator[list[StateChange]]:
    """Yield the changes from `start` up to but not including `end`, oldest first.

    With `attributes`, updates that changed only attributes are included. A restart
    records every state again, so a state may follow itself.
    """
    query = await _async_query(hass, entity_ids, attributes, context)
    oldest = await async_run_on_recorder(hass, recorder.oldest_timestamp, hass)
    if not query.entities or oldest is None:
        return
    after, stop = (max(start.timestamp(), oldest), -1), end.timestamp()

    def read(
        after: tuple[float, int], until: float
    ) -> tuple[list[StateChange], tuple[float, int]]:
        rows = query.page(hass, after, until, CHUNK)
        full = len(rows) == CHUNK
        return _changes(rows), (rows[-1][:2] if full else (until, -1))

    while after[0] < stop:
        changes, after = await async_run_on_recorder(
            hass, read, after, min(after[0] + _WINDOW, stop)
        )
        if changes:
            yield changes


async def async_states_at(
    hass: HomeAssistant,
    entity_ids: Collection[str],
    moment: datetime,
    *,
    attributes: bool = False,
) -> dict[str, StateChange]:
    """Return each entity's last record before a moment, where there is one."""
    query = await _async_query(hass, entity_ids, attributes, False)
    changes = await async_run_on_recorder(
        hass, lambda: _changes(query.last_before(hass, moment.timestamp()))
    )
    return {change.entity_id: change for change in changes}


async def async_oldest(hass: HomeAssistant) -> datetime | None:
    """Tell how far back the recorder reaches."""
    oldest = await async_run_on_recorder(hass, recorder.oldest_timestamp, hass)
    return None if oldest is None else datetime.fromtimestamp(oldest, UTC)


async def async_automation_contexts(
    hass: HomeAssistant, start: datetime, end: datetime
) -> set[str]:
    """Return the context ids of the automations that ran in a period."""
    return await async_run_on_recorder(
        hass,
        recorder.event_contexts,
        hass,
        "automation_triggered",
        start.timestamp(),
        end.timestamp(),
    )


async def async_wait_for_commit(hass: HomeAssistant) -> None:
    """Let the recorder write what has happened so far."""
    instance = _recorder(hass)
    # The recorder commits every few seconds, and only once Home Assistant has started.
    if hass.state is CoreState.running and instance.is_alive():
        with suppress(TimeoutError):
            async with asyncio.timeout(_COMMIT_WAIT):
                await instance.async_block_till_done()


async def _async_query(
    hass: HomeAssistant, entity_ids: Collection[str], attributes: bool, context: bool
) -> recorder.Query:
    await async_wait_for_commit(hass)
    numbers = await async_run_on_recorder(
        hass, recorder.entity_numbers, hass, list(entity_ids)
    )
    return recorder.Query(numbers, attributes, context)


async def async_run_on_recorder[T](
    hass: HomeAssistant, job: Callable[..., T], *args: Any
) -> T:
    """Run a blocking query on the recorder's executor."""
    # The recorder stops after a fault of its own too, while Home Assistant runs on.
    # Its executor then refuses new jobs, and cancels those that wait.
    try:
        result = _recorder(hass).async_add_executor_job(job, *args)
    except RuntimeError as error:
        raise RecorderUnreadableError(_STOPPED) from error
    try:
        return await result
    except asyncio.CancelledError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise RecorderUnreadableError(_STOPPED) from None


def is_recorded(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether there is a recorder, and its filter lets an entity through."""
    if (instance := hass.data.get(DATA_INSTANCE)) is None:
        return False
    return instance.entity_filter is None or instance.entity_filter(entity_id)


def _recorder(hass: HomeAssistant) -> Recorder:
    instance = hass.data.get(DATA_INSTANCE)
    if instance is None or async_migration_in_progress(hass):
        raise RecorderUnreadableError(_STOPPED)
    return instance


def _changes(rows: list[recorder.Row]) -> list[StateChange]:
    return [
        StateChange(
            datetime.fromtimestamp(row.timestamp, UTC),
            row.entity_id,
            row.state,
            None if row.attributes is None else json_loads_object(row.attributes),
            row.context_id,
            row.parent_id,
            row.user_id,
        )
        for row in rows
    ]
