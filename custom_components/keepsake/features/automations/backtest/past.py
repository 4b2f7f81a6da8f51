"""The recorded states of the few entities that an automation reads."""

from bisect import bisect_right
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant

from ....home.history import StateChange, async_read_changes, async_states_at
from ..steps import Config

MAX_RECORDS = 100_000
MAX_STEPS = 2_000_000


class TooMuchError(Exception):
    """Replaying this would take more memory or time than a small machine has."""


@dataclass(frozen=True, slots=True)
class PastState:
    """An entity's state from one moment on."""

    time: datetime
    since: datetime
    """When the state itself last changed."""
    state: str | None
    attributes: Mapping[str, Any] | None = None

    def value(self, attribute: str | None) -> Any:
        """Return the state, or one attribute."""
        if attribute is None:
            return self.state
        return (self.attributes or {}).get(attribute)


class Past:
    """Each entity's records from `start` to `end`, and the last one before."""

    def __init__(self, start: datetime, end: datetime) -> None:
        self.start = start
        self.end = end
        self.records: dict[str, list[PastState]] = {}
        self._count = self._steps = 0

    def add(self, change: StateChange, attributes: Collection[str] = ()) -> None:
        """Take the next change, keeping only the attributes that are needed."""
        self._count += 1
        if self._count > MAX_RECORDS:
            raise TooMuchError
        records = self.records.setdefault(change.entity_id, [])
        state = change.state or None
        same = records and records[-1].state == state
        known = change.attributes or {}
        kept = {name: known[name] for name in attributes if name in known} or None
        since = records[-1].since if same else change.time
        records.append(PastState(change.time, since, state, kept))

    def spend(self) -> None:
        """Count a step of looking ahead, which a long `for` can make quadratic."""
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise TooMuchError

    def at(self, entity_id: str, moment: datetime) -> PastState | None:
        """Return the record in force at a moment, if the history has one."""
        records = self.records.get(entity_id, [])
        index = bisect_right(records, moment, key=lambda record: record.time)
        return records[index - 1] if index else None

    def in_range(
        self, record: PastState, part: Config, moment: datetime
    ) -> bool | None:
        """Test `above` and `below`. None where Home Assistant would log an error."""
        values = [record.value(part.get("attribute"))]
        for limit in (part.get("above", "-inf"), part.get("below", "inf")):
            if isinstance(limit, str) and "." in limit:
                if (other := self.at(limit, moment)) is None:
                    return None
                values.append(other.state)
            else:
                values.append(limit)
        if any(value in (None, "unavailable", "unknown") for value in values):
            return False
        try:
            value, above, below = map(float, values)
        except TypeError, ValueError:
            return None
        return not (value <= above or value >= below)


async def async_fill(
    hass: HomeAssistant,
    past: Past,
    entity_ids: set[str],
    detailed: Mapping[str, Collection[str]],
) -> None:
    """Read entities' history; for those in `detailed`, with updates of attributes."""
    for group, attributes in (
        (entity_ids - detailed.keys(), False),
        (set(detailed), True),
    ):
        if not group:
            continue
        first = await async_states_at(hass, group, past.start, attributes=attributes)
        for change in first.values():
            past.add(change, detailed.get(change.entity_id, ()))
        async for chunk in async_read_changes(
            hass, group, past.start, past.end, attributes=attributes
        ):
            for change in chunk:
                past.add(change, detailed.get(change.entity_id, ()))
    for entity_id in entity_ids - past.records.keys():
        # The recorder purges even the last record of something that never changes.
        state = hass.states.get(entity_id)
        if state and state.last_updated <= past.start:
            change = StateChange(
                state.last_changed, entity_id, state.state, state.attributes
            )
            past.add(change, detailed.get(entity_id, ()))
