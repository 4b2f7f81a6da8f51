"""Pushes to the companion apps, through Home Assistant's `mobile_app` integration."""

from dataclasses import dataclass

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

MOBILE_APP = "mobile_app"


@dataclass(frozen=True, slots=True)
class Phone:
    """One registration of a companion app."""

    webhook_id: str
    user_id: str
    """The login that registered it."""
    is_apple: bool


@callback
def phone_of(hass: HomeAssistant, entity_id: str) -> Phone | None:
    """Return the phone that a notify entity stands for, if it is one."""
    entity = er.async_get(hass).async_get(entity_id)
    if not entity or entity.platform != MOBILE_APP or not entity.config_entry_id:
        return None
    if (entry := hass.config_entries.async_get_entry(entity.config_entry_id)) is None:
        return None
    data = entry.data
    return Phone(data["webhook_id"], data["user_id"], data["manufacturer"] == "Apple")
