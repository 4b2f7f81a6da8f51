"""The pause switch."""

from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .entity import KeepsakeEntity
from .errors import StorageError
from .runtime import KeepsakeConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: KeepsakeConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the entity."""
    async_add_entities([Pause(entry)])


class Pause(KeepsakeEntity, SwitchEntity):
    """While it is on, Keepsake does nothing unasked but for safety alerts."""

    _attr_translation_key = "pause"
    # This keeps it from Assist, and out of "turn on everything".
    _attr_entity_category = EntityCategory.CONFIG

    def __init__(self, entry: KeepsakeConfigEntry) -> None:
        super().__init__(entry, "pause")
        self.entity_id = "switch.keepsake_pause"
        self._scheduler = entry.runtime_data.home.scheduler

    @property
    def is_on(self) -> bool:
        """Tell whether Keepsake is paused."""
        return self._scheduler.paused

    async def async_added_to_hass(self) -> None:
        """Follow the panel's switch too."""
        self.async_on_remove(
            self._scheduler.pause_changed.listen(self.async_write_ha_state)
        )

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Pause."""
        await self._async_set(paused=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Carry on."""
        await self._async_set(paused=False)

    async def _async_set(self, *, paused: bool) -> None:
        try:
            await self._scheduler.async_pause(paused)
        except StorageError as err:
            raise HomeAssistantError(
                translation_domain=DOMAIN,
                translation_key=err.key,
                translation_placeholders=err.placeholders,
            ) from err
