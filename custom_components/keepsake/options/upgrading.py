"""Brings the options that an earlier release saved up to date."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..settings.assistant import AssistantSettings

MINOR_VERSION = 2
_FORMER_BUDGET = 1000


@callback
def upgrade_options(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Drop the former default budget, which the form saved along with any change."""
    if entry.minor_version >= MINOR_VERSION:
        return
    options = dict(entry.options)
    section = dict(options.get(AssistantSettings.SECTION) or {})
    if section.get("prompt_tokens") == _FORMER_BUDGET:
        del section["prompt_tokens"]
        options[AssistantSettings.SECTION] = section
    hass.config_entries.async_update_entry(
        entry, options=options, minor_version=MINOR_VERSION
    )
