"""The sidebar panel and its WebSocket commands."""

from homeassistant.core import HomeAssistant

from ..features import FEATURES
from ..runtime.panel_command import async_register
from . import checklist, decisions, memories, persona, today, why
from .sidebar import async_setup_sidebar
from .transfer import ExportView, ImportView
from .updates import async_setup_updates


async def async_setup(hass: HomeAssistant) -> None:
    """Register the panel's parts, which outlast reloads of the entry."""
    for view in (today, checklist, memories, persona, decisions, why):
        for command in view.COMMANDS:
            async_register(hass, command, lambda runtime: runtime)
    for feature in FEATURES:
        for command in feature.panel:
            async_register(hass, command, feature.parts_in)
    hass.http.register_view(ImportView)
    hass.http.register_view(ExportView)
    async_setup_updates(hass)
    await async_setup_sidebar(hass)
