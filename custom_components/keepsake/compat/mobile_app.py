"""Pushes through `mobile_app`'s notify service, and learns whether that worked.

Its entity takes no buttons or priority. Its actions go by a device's name, which two
phones may share, so the service is called itself. That logs a failed push and returns.
"""

import logging
from contextvars import ContextVar
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

_THEIR_LOGGER = logging.getLogger("homeassistant.components.mobile_app.notify")
_FAILURES: ContextVar[list[str]] = ContextVar("keepsake_push_failures")


def can_push(hass: HomeAssistant) -> bool:
    """Tell whether the service is where it is expected."""
    return "notify" in hass.data.get("mobile_app", {})


async def async_push(
    hass: HomeAssistant, webhook_id: str, title: str, text: str, data: dict[str, Any]
) -> None:
    """Push to one registration, or raise."""
    failures: list[str] = []

    def note(record: logging.LogRecord) -> bool:
        # Others may be pushing at the same time.
        if record.levelno >= logging.WARNING and _FAILURES.get(None) is failures:
            failures.append(record.getMessage())
        return True

    token = _FAILURES.set(failures)
    _THEIR_LOGGER.addFilter(note)
    try:
        await hass.data["mobile_app"]["notify"].async_send_message(
            text, title=title, target=[webhook_id], data=data
        )
    finally:
        _THEIR_LOGGER.removeFilter(note)
        _FAILURES.reset(token)
    if failures:
        raise HomeAssistantError(failures[0])
