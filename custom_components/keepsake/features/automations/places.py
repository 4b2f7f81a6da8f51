"""The devices, areas, floors and labels that a target can name."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr


def place_name(hass: HomeAssistant, key: str, place: str) -> str | None:
    """Name what stands under a target's key, such as `area_id`; None if nothing."""
    if key != "device_id":
        return places_of(hass, key).get(place)
    device = dr.async_get(hass).async_get(place)
    return (device.name_by_user or device.name or place) if device else None


def places_of(hass: HomeAssistant, key: str) -> dict[str, str]:
    """Return the names, by id, of all that can stand under a target's key."""
    if key == "area_id":
        return {area.id: area.name for area in ar.async_get(hass).async_list_areas()}
    if key == "floor_id":
        floors = fr.async_get(hass).async_list_floors()
        return {floor.floor_id: floor.name for floor in floors}
    if key == "label_id":
        labels = lr.async_get(hass).async_list_labels()
        return {label.label_id: label.name for label in labels}
    registry = dr.async_get(hass)
    return {
        device.id: device.name_by_user or device.name or device.id
        for entry in hass.config_entries.async_entries()
        for device in dr.async_entries_for_config_entry(registry, entry.entry_id)
    }
