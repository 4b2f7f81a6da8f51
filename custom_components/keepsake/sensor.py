"""Keepsake's sensors. They hold counts and times, and never a memory's text."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import PERCENTAGE, EntityCategory
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util

from .entity import KeepsakeEntity
from .features.caretaker.core.findings import Severity
from .features.caretaker.open_findings import Health
from .memory.records import Bank
from .runtime import KeepsakeConfigEntry, Runtime
from .signals import Signal

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class KeepsakeSensorDescription(SensorEntityDescription):
    """A sensor's value, and the signals at which it may have changed."""

    value: Callable[[Runtime], str | int | float | datetime | None]
    signals: Callable[[Runtime], Iterable[Signal[...]]]
    attributes: Callable[[Runtime], dict[str, Any]] = lambda _: {}


def _health(runtime: Runtime) -> Health:
    health = runtime.caretaker.open_findings.health
    if health is Health.OK and runtime.core.memory.store.problems:
        return Health.ATTENTION
    return health


def _findings(runtime: Runtime) -> dict[str, Any]:
    counts = Counter(
        case.finding.severity for case in runtime.caretaker.open_findings.open_cases()
    )
    return {severity.value: counts[severity] for severity in Severity} | {
        "file_problems": len(runtime.core.memory.store.problems)
    }


def _memory_count(runtime: Runtime) -> int:
    """Count the memories, but not Keepsake's notes on changes to its own files."""
    memories = runtime.core.memory.memories
    return len(memories) - memories.count(Bank.VERSIONS)


SENSORS = (
    KeepsakeSensorDescription(
        key="health",
        device_class=SensorDeviceClass.ENUM,
        options=[health.value for health in Health],
        value=lambda runtime: _health(runtime).value,
        attributes=_findings,
        signals=lambda r: (
            r.caretaker.open_findings.changed,
            r.core.memory.store.problems_changed,
        ),
    ),
    KeepsakeSensorDescription(
        key="last_briefing",
        device_class=SensorDeviceClass.TIMESTAMP,
        value=lambda r: last.when if (last := r.core.briefings.last.value) else None,
        attributes=lambda r: (
            {"written_by": last.written_by}
            if (last := r.core.briefings.last.value)
            else {}
        ),
        signals=lambda r: (r.core.briefings.last.changed,),
    ),
    KeepsakeSensorDescription(
        key="memory_count",
        state_class=SensorStateClass.MEASUREMENT,
        value=_memory_count,
        signals=lambda r: (r.core.memory.memories.changed,),
    ),
    KeepsakeSensorDescription(
        key="model_calls_today",
        entity_category=EntityCategory.DIAGNOSTIC,
        state_class=SensorStateClass.TOTAL_INCREASING,
        value=lambda r: r.core.writer.calls_today,
        signals=lambda r: (r.core.writer.called,),
    ),
    KeepsakeSensorDescription(
        key="without_model",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        value=lambda r: r.commands.rule_store.usage_counts.share_without_model(
            dt_util.now().date()
        ),
        attributes=lambda r: {
            "calls_saved": r.commands.rule_store.usage_counts.total.calls_saved,
            "rules": len(r.commands.rule_store.book.rules),
        },
        signals=lambda r: (
            r.commands.rule_store.counted,
            r.commands.rule_store.changed,
        ),
    ),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: KeepsakeConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the entities."""
    async_add_entities(KeepsakeSensor(entry, description) for description in SENSORS)


class KeepsakeSensor(KeepsakeEntity, SensorEntity):
    """One of the sensors."""

    entity_description: KeepsakeSensorDescription

    def __init__(
        self, entry: KeepsakeConfigEntry, description: KeepsakeSensorDescription
    ) -> None:
        super().__init__(entry, description.key)
        self.entity_description = description
        self.entity_id = f"sensor.keepsake_{description.key}"
        self._attr_translation_key = description.key
        self._runtime = entry.runtime_data
        self._due: asyncio.Handle | None = None

    @property
    def native_value(self) -> str | int | float | datetime | None:
        """Return the value."""
        return self.entity_description.value(self._runtime)

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the counts behind it."""
        return self.entity_description.attributes(self._runtime)

    async def async_added_to_hass(self) -> None:
        """Follow the signals, and the turn of the day."""
        for signal in self.entity_description.signals(self._runtime):
            self.async_on_remove(signal.listen(self._changed))
        self.async_on_remove(
            async_track_time_change(
                self.hass, self._changed, hour=0, minute=0, second=0
            )
        )

    async def async_will_remove_from_hass(self) -> None:
        """Drop a write that is still to come."""
        if self._due:
            self._due.cancel()

    @callback
    def _changed(self, *_details: object) -> None:
        # A signal may come before its change is whole, and thousands come in an import.
        if self._due is None:
            self._due = self.hass.loop.call_soon(self._write)

    def _write(self) -> None:
        self._due = None
        self.async_write_ha_state()
