"""Feeds the lookout: the present from state changes, the past from the recorder."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from typing import Any

from homeassistant.const import EVENT_STATE_CHANGED, STATE_ON
from homeassistant.core import (
    CoreState,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...home.history import RecorderUnreadableError, StateChange, async_read_changes
from ...home.pacing import paced
from ...home.workers import HassWorkers
from ...language.words import Words
from ...memory.monitored import Watches
from ...signals import Signal
from ...storage.documents import Document
from .core.cache import Learned
from .core.entries import Arrival
from .core.findings import Phrasing
from .core.roles import SAFETY
from .core.situation import Situation
from .core.watcher import Watcher
from .entities import describe, presence

_LOGGER = logging.getLogger(__name__)
_LOOK_BACK = timedelta(days=28)
_COMING_BACK = 15 * 60
"""Seconds that devices get to come back after Home Assistant has started."""
_HEAD_START = 10
"""Seconds after a start that are left to loading the memories."""
_DESCRIPTIVE = ("friendly_name", "device_class", "unit_of_measurement", "icon")


class HomeFeed:
    """The watched entities of a running Home Assistant."""

    def __init__(
        self,
        workers: HassWorkers,
        monitored: Document[Watches],
        words: Words,
        learned: Learned,
        guest_mode: str | None,
    ) -> None:
        self.watcher = Watcher(dt_util.get_default_time_zone())
        self.safety_changed = Signal[[]]()
        self.watcher.entries.visits = learned.visits
        self.entered = Signal[[Arrival]]()
        self.became_ready = Signal[[]]()
        self.preparations: list[Callable[[], Awaitable[None]]] = []
        """What may add to the list of entities before it is used."""
        self._hass = workers.hass
        self._workers = workers
        self._monitored = monitored
        self._words = words
        self._guest_mode = guest_mode
        self._cached: Learned | None = learned
        self._unstudied: set[str] = set()
        self._outdated = True
        self._refreshing = asyncio.Lock()
        self._studying = asyncio.Lock()
        self._started = 0 if self._hass.state is CoreState.running else math.inf

    @property
    def uptime(self) -> float:
        """Seconds since Home Assistant finished starting; negative until it has."""
        return dt_util.utcnow().timestamp() - self._started

    @property
    def is_ready(self) -> bool:
        """Tell whether what was known before a restart is known again."""
        return self._cached is None

    def start(self, closing: AsyncExitStack) -> None:
        """Begin to follow the home."""
        bus = self._hass.bus
        closing.callback(bus.async_listen(EVENT_STATE_CHANGED, self._on_change))
        present = map(self._hass.states.get, self._presence_entities())
        for state in sorted(filter(None, present), key=lambda s: s.last_changed):
            self._locate(self.watcher, state.entity_id, state.state, state.last_changed)
        outdate = self._on_registry_change
        closing.callback(bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, outdate))
        closing.callback(bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, outdate))
        closing.callback(self._monitored.changed.listen(self._follow_list))
        closing.callback(async_at_started(self._hass, self._on_started))
        if self.uptime < 0:
            self._follow_list()

    def situation(self) -> Situation:
        """Describe the present moment."""
        home_since, empty_since = presence(self._hass)
        return Situation(
            phrasing=Phrasing(
                self._words, self.watcher.zone, dt_util.utcnow().timestamp()
            ),
            home_since=home_since,
            empty_since=empty_since,
            starting=self.uptime < _COMING_BACK,
            last_report=self._last_report,
        )

    async def async_prepare(self) -> None:
        """Make sure that the right entities are watched."""
        for prepare in self.preparations:
            await prepare()
        await self._async_refresh()

    async def async_catch_up(self) -> None:
        """Bring the watched entities up to date, and learn the past of new ones."""
        await self._async_refresh()
        if self.uptime < 0:
            return
        async with self._studying:
            start = dt_util.utcnow() - _LOOK_BACK
            if cached := self._cached:
                student = self._student(self._unstudied & cached.baselines.keys())
                student.baselines = {e: cached.baselines[e] for e in student.watches}
                student.absences = cached.absences
                await self._async_study(
                    student, max(start, datetime.fromtimestamp(cached.until, UTC))
                )
                self._cached = None
                self.became_ready.send()
            self._unstudied &= self.watcher.watches.keys()
            await self._async_study(self._student(self._unstudied), start)

    def learned(self) -> Learned | None:
        """Return what is worth caching, unless the old cache is still to be used."""
        if not self.is_ready:
            return None
        baselines = {
            e: b for e, b in self.watcher.baselines.items() if e not in self._unstudied
        }
        return Learned(
            dt_util.utcnow().timestamp(),
            baselines,
            self.watcher.absences,
            visits=self.watcher.entries.visits,
        )

    @callback
    def _on_started(self, _hass: HomeAssistant) -> None:
        self._started = self._started and dt_util.utcnow().timestamp()
        self._follow_list()

    @callback
    def _on_registry_change(self, _event: Event[Any]) -> None:
        self._outdated = True

    def _follow_list(self) -> None:
        self._outdated = True
        self._workers.start(self._async_refresh())
        self._workers.background(self._async_catch_up_soon(), "baselines")

    async def _async_catch_up_soon(self) -> None:
        if 0 <= self.uptime < _HEAD_START:
            await asyncio.sleep(_HEAD_START)
        await self.async_catch_up()

    async def _async_refresh(self) -> None:
        async with self._refreshing:
            if not self._outdated:
                return
            self._outdated = False
            # Whoever changed the list of entities has had a long turn already.
            await asyncio.sleep(0)
            entity_ids = {*self._hass.states.async_entity_ids(), *self.watcher.watches}
            async for entity_id in paced(sorted(entity_ids)):
                if state := self._hass.states.get(entity_id):
                    self._describe(state)
                else:
                    self.watcher.drop(entity_id)
        self.safety_changed.send()

    def _last_report(self, entity_id: str) -> float:
        state = self._hass.states.get(entity_id)
        return state.last_reported.timestamp() if state else 0

    @callback
    def _on_change(self, event: Event[EventStateChangedData]) -> None:
        entity_id, old, new = (
            event.data["entity_id"],
            event.data["old_state"],
            event.data["new_state"],
        )
        if entity_id.startswith("person.") or entity_id == self._guest_mode:
            self._locate(
                self.watcher, entity_id, new.state if new else None, event.time_fired
            )
        if new is None:
            # It may be back in a moment, so it is only dropped at the next pass.
            self._outdated = True
            self.watcher.observe(entity_id, "", event.time_fired_timestamp)
            return
        if old is None or (
            old.attributes is not new.attributes
            and any(
                old.attributes.get(key) != new.attributes.get(key)
                for key in _DESCRIPTIVE
            )
        ):
            self._describe(new)
        if watch := self.watcher.watches.get(entity_id):
            before = self.watcher.entries.entry
            self._observe(new)
            entry = self.watcher.entries.entry
            if entry and (before is None or before.time != entry.time):
                self.entered.send(entry)
            if watch.role in SAFETY and (old is None or old.state != new.state):
                self.safety_changed.send()

    def _presence_entities(self) -> list[str]:
        people = self._hass.states.async_entity_ids("person")
        return [*people, self._guest_mode] if self._guest_mode else people

    def _locate(
        self, watcher: Watcher, entity_id: str, state: str | None, time: datetime
    ) -> None:
        if entity_id == self._guest_mode:
            watcher.entries.set_guests(state == STATE_ON, time.timestamp())
        else:
            watcher.entries.locate(entity_id, state, time.timestamp())

    def _describe(self, state: State) -> None:
        watch = describe(self._hass, state, self._monitored.value)
        if watch is None:
            self.watcher.drop(state.entity_id)
            return
        if state.entity_id not in self.watcher.watches:
            self._unstudied.add(state.entity_id)
        self.watcher.watch(watch)
        self._observe(state)

    def _observe(self, state: State) -> None:
        self.watcher.observe(state.entity_id, state.state, state.last_changed_timestamp)

    def _student(self, entity_ids: set[str]) -> Watcher:
        student = Watcher(self.watcher.zone)
        for entity_id in entity_ids & self.watcher.watches.keys():
            student.watch(self.watcher.watches[entity_id])
        return student

    async def _async_study(self, student: Watcher, start: datetime) -> None:
        """Learn on a thread and apart, so that the live watch never has a gap."""
        if not student.watches:
            return

        present = set(self._presence_entities())
        student.entries.people = dict.fromkeys(self.watcher.entries.people, "")

        def learn(changes: list[StateChange]) -> None:
            for change in changes:
                if change.entity_id in present:
                    self._locate(student, change.entity_id, change.state, change.time)
                student.observe(change.entity_id, change.state, change.time.timestamp())

        end = dt_util.utcnow() + timedelta(seconds=1)
        try:
            async for changes in async_read_changes(
                self._hass, {*student.watches, *present}, start, end
            ):
                await self._hass.async_add_executor_job(learn, changes)
        except RecorderUnreadableError as error:
            _LOGGER.debug("Learning from now on, without the recorder: %s", error)
        self.watcher.adopt(student)
        self._unstudied -= student.watches.keys()
        for entity_id, usual in student.baselines.items():
            if state := self._hass.states.get(entity_id):
                # If the two differ, nobody saw the change happen.
                usual.unsure |= usual.state != state.state
                self._observe(state)
