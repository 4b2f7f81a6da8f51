"""Holds the memory folder still for one backup."""

from datetime import timedelta

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

from ..storage.store import Store

# A backup that dies never says that it has ended.
LONGEST_HOLD = timedelta(hours=1)


class BackupHold:
    """While it lasts, changes are kept in the journal alone."""

    def __init__(self, hass: HomeAssistant, store: Store) -> None:
        self._hass = hass
        self._store = store
        self._cancel: CALLBACK_TYPE | None = None

    async def async_begin(self) -> None:
        """Bring the files up to date, and hold them."""
        self.end()
        await self._store.hold()
        job = HassJob(self.end, "keepsake backup", cancel_on_shutdown=True)
        self._cancel = async_call_later(self._hass, LONGEST_HOLD, job)

    @callback
    def end(self, _now: object = None) -> None:
        """Let go."""
        if self._cancel:
            self._cancel()
            self._cancel = None
            self._store.release()
