"""Runs discovery, and follows a renamed entity as soon as it is renamed."""

from contextlib import suppress

from homeassistant.core import Event, callback
from homeassistant.helpers import entity_registry as er

from ...errors import StorageError
from ...home.scheduler import Scheduler
from ...home.workers import HassWorkers
from ...memory.monitored import Watches
from ...storage.documents import Document
from ...storage.shape import Fields, Json
from .core.discovery import Discovered, reconcile, rename
from .entities import async_inventory
from .muting import Muting
from .open_findings import OpenFindings


def has_run(progress: Fields) -> bool:
    """Read whether discovery has ever run in this home."""
    return progress.flag("has_run")


class Discovery:
    """Keeps the monitored entities in step with those exposed to Assist."""

    def __init__(
        self,
        workers: HassWorkers,
        scheduler: Scheduler,
        monitored: Document[Watches],
        progress: Document[bool],
        open_findings: OpenFindings,
        muting: Muting,
    ) -> None:
        self._workers = workers
        self._scheduler = scheduler
        self._monitored = monitored
        self._progress = progress
        self._open_findings = open_findings
        self._muting = muting

    async def async_run(self) -> Discovered:
        """Bring the file up to date."""
        home = await async_inventory(self._workers.hass)
        results: list[Discovered] = []

        def edit(data: Json) -> None:
            results.append(reconcile(data, home))

        await self._monitored.update(edit)
        for old, new in results[-1].renamed.items():
            self._open_findings.history.rename(old, new)
            await self._muting.async_rename(old, new)
        if home.complete and not self._progress.value:
            await self._progress.update(lambda data: data.update(has_run=True))
        return results[-1]

    async def async_introduce(self, _now: object = None) -> None:
        """Run if it never has: a new home shouldn't have to wait for the morning."""
        if not self._progress.value and not self._scheduler.paused:
            with suppress(StorageError):
                await self.async_run()

    @callback
    def on_registry_change(
        self, event: Event[er.EventEntityRegistryUpdatedData]
    ) -> None:
        """Follow a rename."""
        if event.data["action"] == "update" and (
            old := event.data.get("old_entity_id")
        ):
            self._open_findings.history.rename(old, event.data["entity_id"])
            self._workers.start(self._async_rename(old, event.data["entity_id"]))

    async def _async_rename(self, old: str, new: str) -> None:
        # What can't be written now, the next run finds by its registry id.
        with suppress(StorageError):
            if old in self._monitored.value:
                await self._monitored.update(lambda data: rename(data, {old: new}))
            await self._muting.async_rename(old, new)
