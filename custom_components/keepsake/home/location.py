"""Where the memory folder may be."""

import os
from pathlib import Path

from homeassistant.core import HomeAssistant, callback

from ..settings.general import DEFAULT_FOLDER

# `www` is served to anyone with no login. The others are not ours to fill.
_OFF_LIMITS = ("www", ".storage", ".cache", "custom_components", "deps")


@callback
def folder_path(hass: HomeAssistant, folder: str) -> Path:
    """Return the folder that an option names, relative to the configuration."""
    return Path(os.path.normpath(hass.config.path(folder.strip())))


@callback
def permear_uses(hass: HomeAssistant, folder: str) -> bool:
    """Tell whether a running PERMEAR would rewrite files in this folder."""
    entries = hass.config_entries.async_entries("permear", include_disabled=False)
    is_running = bool(entries) or "permear" in hass.config.components
    return is_running and folder_path(hass, folder) == folder_path(hass, DEFAULT_FOLDER)


async def async_folder_error(hass: HomeAssistant, folder: str) -> str | None:
    """Return the form error that a choice of folder deserves, if any."""
    if permear_uses(hass, folder):
        return "permear_folder"

    def is_allowed() -> bool:
        config = Path(hass.config.config_dir).resolve()
        path = folder_path(hass, folder).resolve()
        if path.is_file():
            return False
        if not path.is_relative_to(config):
            return hass.config.is_allowed_path(str(path))
        return path != config and path.relative_to(config).parts[0] not in _OFF_LIMITS

    return (
        None if await hass.async_add_executor_job(is_allowed) else "folder_not_allowed"
    )
