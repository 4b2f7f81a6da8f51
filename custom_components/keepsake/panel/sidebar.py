"""Serves the bundle, and keeps the panel in the sidebar."""

import hashlib
from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN, NAME
from ..home.help import async_serve_help

BUNDLE = Path(__file__).with_name("panel.js")
_URL = f"/{DOMAIN}_static/{BUNDLE.name}"


async def async_setup_sidebar(hass: HomeAssistant) -> None:
    """Show the panel for as long as Keepsake is added and enabled.

    It stays while the entry reloads or fails, so that nobody is thrown off the page,
    and so that it can say what is wrong.
    """
    version = await hass.async_add_executor_job(_version)
    await hass.http.async_register_static_paths([StaticPathConfig(_URL, str(BUNDLE))])
    await async_serve_help(hass)

    async def async_follow(*_: object) -> None:
        if not hass.config_entries.async_has_entries(DOMAIN, include_disabled=False):
            frontend.async_remove_panel(hass, DOMAIN, warn_if_unknown=False)
        elif not frontend.async_panel_exists(hass, DOMAIN):
            await panel_custom.async_register_panel(
                hass,
                frontend_url_path=DOMAIN,
                webcomponent_name="keepsake-panel",
                sidebar_title=NAME,
                sidebar_icon="mdi:book-heart-outline",
                module_url=f"{_URL}?v={version}",
            )

    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, async_follow)
    await async_follow()


def _version() -> str:
    """Name the bundle by its content, since browsers keep it for a month."""
    return hashlib.sha256(BUNDLE.read_bytes()).hexdigest()[:12]
