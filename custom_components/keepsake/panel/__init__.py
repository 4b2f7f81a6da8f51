"""The sidebar panel and its WebSocket commands."""

from homeassistant.core import HomeAssistant

from ..runtime import KeepsakeConfigEntry
from . import decisions, rules
from .command import async_register


async def async_setup(hass: HomeAssistant) -> None:
    """Register what lasts as long as Home Assistant does."""
    for command in (*decisions.COMMANDS, *rules.COMMANDS):
        async_register(hass, command)


async def async_setup_entry(hass: HomeAssistant, entry: KeepsakeConfigEntry) -> None:
    """Put the panel into the sidebar, for as long as the entry is loaded."""
