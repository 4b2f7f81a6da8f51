"""What the caretaker does between passes, and the cache of what it has learned."""

import logging
from dataclasses import replace
from pathlib import Path

from homeassistant.core import HomeAssistant, callback

from ...const import DOMAIN
from ...home.workers import HassWorkers
from ...storage.disk import write_atomically
from .alerts import Alerts
from .core.cache import Learned, dump_learned, pack, unpack
from .error_log import ErrorLog
from .home_feed import HomeFeed
from .open_findings import OpenFindings
from .safety import Safety

_LOGGER = logging.getLogger(__name__)


def read_learned(hass: HomeAssistant) -> Learned:
    """Read the cache. Blocks on the disk."""
    try:
        return unpack(_path(hass).read_bytes())
    except OSError:
        return Learned()


class BetweenChecks:
    """The small regular chores."""

    def __init__(
        self,
        workers: HassWorkers,
        home_feed: HomeFeed,
        errors: ErrorLog,
        open_findings: OpenFindings,
        alerts: Alerts,
        safety: Safety,
    ) -> None:
        self._workers = workers
        self._home_feed = home_feed
        self._errors = errors
        self._open_findings = open_findings
        self._alerts = alerts
        self._safety = safety

    @callback
    def tick(self, _now: object) -> None:
        """Close what is over, and send a safety alert that flapping had held back."""
        self._alerts.note_deliveries()
        self._open_findings.recheck()
        self._safety.check()
        self._workers.start(self._open_findings.async_save())

    def look_again(self) -> None:
        """Confirm the stored findings, so that a restart doesn't say all is well."""
        self._open_findings.recheck()
        self._open_findings.changed.send()

    async def async_save(self, _now: object = None) -> None:
        """Store the findings, the baselines and the error signatures."""
        self._alerts.note_deliveries()
        await self._open_findings.async_save()
        if learned := self._home_feed.learned():
            content = await dump_learned(replace(learned, errors=self._errors.groups()))
            try:
                await self._workers.run(
                    lambda: write_atomically(
                        _path(self._workers.hass), pack(content), sync=False
                    )
                )
            except OSError as error:
                _LOGGER.debug("The baselines will be learned again: %s", error)


def _path(hass: HomeAssistant) -> Path:
    return Path(hass.config.cache_path(DOMAIN, "baselines.bin"))
