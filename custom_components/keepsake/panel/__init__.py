"""The sidebar panel and its WebSocket commands."""

from homeassistant.core import HomeAssistant

from . import decisions, learning, memories, persona, rules, today, why
from .command import async_register
from .sidebar import async_setup_sidebar
from .transfer import ExportView, ImportView
from .updates import async_setup_updates


async def async_setup(hass: HomeAssistant) -> None:
    """Register the panel's parts, which outlast reloads of the entry."""
    for view in (today, memories, persona, decisions, learning, rules, why):
        for command in view.COMMANDS:
            async_register(hass, command)
    hass.http.register_view(ImportView)
    hass.http.register_view(ExportView)
    async_setup_updates(hass)
    await async_setup_sidebar(hass)
