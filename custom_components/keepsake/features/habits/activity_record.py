"""Copies each finished day from the recorder into `activity/`, for eight weeks."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...home.history import RecorderUnreadableError, async_oldest
from ...memory.monitored import Watches
from ...storage.documents import Document
from ...storage.folder import Folder
from ...storage.shape import Json
from ...storage.store import Store
from ...storage.transactions import Transaction
from .brightness_log import BrightnessLog, async_open_brightness_log
from .core.activity import Activity, ActivityDay
from .core.day_file import DAYS, day_name, write_day
from .core.mining import MOST_DAYS
from .manual_actions import async_choose_entities, async_read_day

_LOGGER = logging.getLogger(__name__)

# A clock that has leapt ahead must not empty the record at once.
_MOST_DELETED = 7


class ActivityRecord:
    """What people did, for longer than the recorder keeps it."""

    brightness: BrightnessLog

    def __init__(
        self, hass: HomeAssistant, store: Store, monitored: Document[Watches]
    ) -> None:
        self.days_recorded = 0
        self._hass = hass
        self._store = store
        self._monitored = monitored
        self._lock = asyncio.Lock()

    async def async_open(self) -> None:
        """Count the days that are there. They are read only to be mined."""
        await self._store.add(DAYS, lambda _name, _day: None)
        self.brightness = await async_open_brightness_log(self._store, self.allows)
        await self._async_names()

    async def async_catch_up(self) -> None:
        """Add the days that are missing, and drop those that are too old."""
        async with self._lock:
            async for day in self._async_missing():
                await self.async_add([day])
            oldest = day_name(_span()[0])
            old = [name for name in await self._async_names() if name < oldest]
            if old and not self._store.held and self._store.clock.is_trusted:
                await self._store.use(partial(_delete, names=old[:_MOST_DELETED]))
                await self._async_names()

    async def async_add(self, days: Iterable[ActivityDay]) -> None:
        """Store some days."""
        for day in days:
            edit = partial(_write, day=day)
            await self._store.submit(Transaction(names=[day_name(day.date)], edit=edit))
        await self._async_names()

    async def async_activity(self, *, dry_run: bool) -> Activity:
        """Return the last eight weeks, up to yesterday."""
        days = []
        if dry_run:
            days = [day async for day in self._async_missing()]
        else:
            await self.async_catch_up()
        for name in await self._async_names():
            days.append(await self._store.use(partial(_read, name=name)))
        first, last = _span()
        first = min((day.date for day in days if day.date >= first), default=last)
        activity = await self._hass.async_add_executor_job(
            Activity.of, days, min(first, last), last
        )
        # What was recorded before an entity was hidden must not be told afterwards.
        return replace(
            activity,
            acts={a: at for a, at in activity.acts.items() if self.allows(a.entity_id)},
            readings={e: v for e, v in activity.readings.items() if self.allows(e)},
        )

    def allows(self, entity_id: str) -> bool:
        """Tell whether an entity is monitored or exposed, and not opted out."""
        if watch := self._monitored.value.get(entity_id):
            return watch.monitor
        # The weather is nobody's secret, and is not exposed by default.
        return entity_id.startswith("weather.") or async_should_expose(
            self._hass, "conversation", entity_id
        )

    async def _async_names(self) -> list[str]:
        names = await self._store.use(lambda folder: folder.names(DAYS))
        self.days_recorded = len(names)
        return names

    async def _async_missing(self) -> AsyncIterator[ActivityDay]:
        stored = set(await self._async_names())
        try:
            if (oldest := await async_oldest(self._hass)) is None:
                return
            watched = await async_choose_entities(self._hass, self.allows)
            brightness = self.brightness.snapshot()
            first, last = _span()
            # The recorder's first day is only part of one, and would count as misses.
            first = max(first, dt_util.as_local(oldest).date() + timedelta(1))
            for offset in range((last - first).days + 1):
                if day_name(when := first + timedelta(offset)) not in stored:
                    day = await async_read_day(self._hass, watched, when, brightness)
                    if day.acts:
                        yield day
        except RecorderUnreadableError as err:
            _LOGGER.debug("Habits go by the days recorded so far: %s", err)


def _span() -> tuple[date, date]:
    today = dt_util.now().date()
    return today - timedelta(MOST_DAYS), today - timedelta(1)


def _write(data: Json, day: ActivityDay) -> None:
    data.update(write_day(day))


def _read(folder: Folder, name: str) -> ActivityDay:
    day: ActivityDay = folder.parse(name, folder.read(name))
    return day


def _delete(folder: Folder, names: Iterable[str]) -> None:
    for name in names:
        with suppress(OSError):
            folder.delete(name)
