"""Serves the manual that ships with the integration, and links to it."""

from pathlib import Path

from homeassistant.components import frontend
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant

from ..const import DOMAIN

MANUAL = Path(__file__).with_name("help.html")
_URL = f"/{DOMAIN}_static/{MANUAL.name}"
_PANEL = f"{DOMAIN}-help"
TROUBLESHOOTING = f"homeassistant://{_PANEL}#troubleshooting"


async def async_serve_help(hass: HomeAssistant) -> None:
    """Serve the manual, also as a page of Home Assistant that has no sidebar entry.

    A Repair can link only to such a page, or to the internet.
    """
    if frontend.async_panel_exists(hass, _PANEL):
        return
    frontend.async_register_built_in_panel(
        hass, "iframe", frontend_url_path=_PANEL, config={"url": _URL}
    )
    await hass.http.async_register_static_paths(
        [StaticPathConfig(_URL, str(MANUAL), cache_headers=False)]
    )


async def async_help_link(hass: HomeAssistant, page: str) -> dict[str, str]:
    """Return the placeholders that a form's text puts around its link to the manual.

    A Markdown link would open in the same tab, and lose what has been typed.
    """
    await async_serve_help(hass)
    return {
        "help_start": f'<a href="{_URL}#{page}" target="_blank">',
        "help_end": "</a>",
    }
