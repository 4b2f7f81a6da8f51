"""The sidebar panel and its WebSocket commands."""

from homeassistant.core import HomeAssistant

from ..features.commands import panel as rules
from ..features.weekly import panel as learning
from ..runtime.panel_command import async_register
from . import decisions, memories, persona, today, why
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
