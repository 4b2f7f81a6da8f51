"""Keepsake's sensors. They hold counts and times, and never a memory's text."""

import asyncio
from datetime import datetime
from typing import Any

from homeassistant.components.sensor import (
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import async_track_time_change

from .entity import KeepsakeEntity
from .memory.records import Bank
from .runtime import KeepsakeConfigEntry, Runtime
from .runtime.hooks import SensorSpec

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: KeepsakeConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the entities."""
    runtime = entry.runtime_data
    specs = (*_own_sensors(runtime), *runtime.features.collect(lambda h: h.sensors))
    async_add_entities(KeepsakeSensor(entry, spec) for spec in specs)


def _own_sensors(runtime: Runtime) -> tuple[SensorSpec, ...]:
    memories, writer = runtime.memory.memories, runtime.models.writer
    return (
        SensorSpec(
            SensorEntityDescription(
                key="memory_count", state_class=SensorStateClass.MEASUREMENT
            ),
            # Keepsake's notes on changes to its own files don't count.
            lambda: len(memories) - memories.count(Bank.VERSIONS),
            [memories.changed],
        ),
        SensorSpec(
            SensorEntityDescription(
                key="model_calls_today",
                entity_category=EntityCategory.DIAGNOSTIC,
                state_class=SensorStateClass.TOTAL_INCREASING,
            ),
            lambda: writer.calls_today,
            [writer.called],
        ),
    )


class KeepsakeSensor(KeepsakeEntity, SensorEntity):
    """One of the sensors."""

    def __init__(self, entry: KeepsakeConfigEntry, spec: SensorSpec) -> None:
        key = spec.description.key
        super().__init__(entry, key)
        self.entity_description = spec.description
        self.entity_id = f"sensor.keepsake_{key}"
        self._attr_translation_key = key
        self._spec = spec
        self._due: asyncio.Handle | None = None

    @property
    def native_value(self) -> str | int | float | datetime | None:
        """Return the value."""
        return self._spec.value()

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return the counts behind it."""
        return self._spec.attributes()

    async def async_added_to_hass(self) -> None:
        """Follow the signals, and the turn of the day."""
        for signal in self._spec.signals:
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
