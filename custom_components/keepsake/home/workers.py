"""Lends Home Assistant's executor and task tracking to the plain-Python floor."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..const import DOMAIN


@dataclass(frozen=True, slots=True)
class HassWorkers:
    """Runs work for one config entry."""

    hass: HomeAssistant
    entry: ConfigEntry

    def run[T](self, work: Callable[[], T], /) -> Awaitable[T]:
        """Run blocking work on the executor."""
        return self.hass.async_add_executor_job(work)

    def start(self, work: Coroutine[Any, Any, None], /) -> object:
        """Start a short task, which unloading and shutdown wait for."""
        # Not eagerly: writes made in the same moment are to share one sync.
        return self.entry.async_create_task(self.hass, work, DOMAIN, eager_start=False)

    def background(self, work: Coroutine[Any, Any, None], name: str) -> object:
        """Start a long task, which unloading and shutdown cancel."""
        return self.entry.async_create_background_task(
            self.hass, work, f"{DOMAIN} {name}"
        )
