"""Keepsake's part of Settings → System → Repairs → System information."""

from typing import Any

from homeassistant.components import system_health
from homeassistant.core import HomeAssistant, callback

from .errors import RefusedError
from .features.caretaker.setup import Caretaker
from .runtime import loaded_runtime


@callback
def async_register(
    hass: HomeAssistant, register: system_health.SystemHealthRegistration
) -> None:
    """Offer the information."""
    register.async_register_info(_async_info)


async def _async_info(hass: HomeAssistant) -> dict[str, Any]:
    try:
        runtime = loaded_runtime(hass)
    except RefusedError:
        return {"loaded": False}
    caretaker = runtime.features[Caretaker]
    return {
        "loaded": True,
        "paused": runtime.home.scheduler.paused,
        "memories": len(runtime.memory.memories),
        "encoder": (await runtime.models.search.async_progress()).encoder,
        "file_problems": len(runtime.memory.store.problems),
        "watched_entities": len(caretaker.home_feed.watcher.watches),
        "open_findings": len(caretaker.open_findings.open_cases()),
        "model_calls_today": runtime.models.writer.calls_today,
        "messages_waiting": runtime.home.delivery.waiting,
    }
