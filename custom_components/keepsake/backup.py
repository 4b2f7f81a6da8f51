"""Keeps the memory folder still while Home Assistant backs it up."""

from homeassistant.core import HomeAssistant

from .const import DOMAIN
from .runtime import KeepsakeConfigEntry


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Write everything out, and leave the files alone from here on."""
    for entry in _entries(hass):
        await entry.runtime_data.memory.backup.async_begin()


async def async_post_backup(hass: HomeAssistant) -> None:
    """Let the files change again."""
    for entry in _entries(hass):
        entry.runtime_data.memory.backup.end()


def _entries(hass: HomeAssistant) -> list[KeepsakeConfigEntry]:
    return hass.config_entries.async_loaded_entries(DOMAIN)
