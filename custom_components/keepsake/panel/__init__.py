"""The sidebar panel and its WebSocket commands."""

from homeassistant.core import HomeAssistant

from ..runtime import KeepsakeConfigEntry


async def async_setup(hass: HomeAssistant) -> None:
    """Register what lasts as long as Home Assistant does."""


async def async_setup_entry(hass: HomeAssistant, entry: KeepsakeConfigEntry) -> None:
    """Put the panel into the sidebar, for as long as the entry is loaded."""
