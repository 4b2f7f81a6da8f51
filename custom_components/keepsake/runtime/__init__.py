"""What features are built from, and the form in which they plug in."""

from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..approvals.approvals import Approvals
from ..const import DOMAIN
from ..errors import RefusedError
from .assistant import Assistant
from .foundation import Foundation


@dataclass(frozen=True, slots=True, kw_only=True)
class Runtime(Foundation):
    """Everything that a loaded entry holds."""

    approvals: Approvals
    assistant: Assistant


type KeepsakeConfigEntry = ConfigEntry[Runtime]


@callback
def loaded_runtime(hass: HomeAssistant) -> Runtime:
    """Return the runtime, or refuse while Keepsake is not loaded."""
    entries: list[KeepsakeConfigEntry] = hass.config_entries.async_loaded_entries(
        DOMAIN
    )
    if not entries:
        raise RefusedError("not_loaded")
    return entries[0].runtime_data
