"""What all of Keepsake's entities share."""

from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity

from .const import DOMAIN, NAME
from .runtime import KeepsakeConfigEntry


class KeepsakeEntity(Entity):
    """An entity of the one Keepsake device."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, entry: KeepsakeConfigEntry, key: str) -> None:
        self._attr_unique_id = f"{entry.entry_id}_{key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)},
            name=NAME,
            entry_type=DeviceEntryType.SERVICE,
        )
