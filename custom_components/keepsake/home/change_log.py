"""Writes noticed changes into the day log, and tells of those marked `notify`."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, State, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from ..channels.delivery import Delivery, Message
from ..errors import KeepsakeError
from ..language.rewording import Rewordable
from ..language.words import Words
from ..memory.daylog import DayLog
from ..memory.days import Entry, EntryKind
from ..memory.monitored import Watch
from ..memory.secrets import redact
from ..storage.shape import stamp
from .names import async_load_state_words, entity_name, state_name
from .pacing import paced
from .scheduler import Scheduler
from .workers import HassWorkers

SOURCE = "monitor"
FLAPPING_GAP = timedelta(minutes=2)
FLAPPING_CHANGES = 3
MAX_MESSAGES_A_MINUTE = 10
_MAX_DELAY = timedelta(minutes=5)
_MAX_WRITES = 5_000


@dataclass(slots=True)
class _Run:
    """Changes of one entity that follow each other closely."""

    last: datetime
    logged: list[Entry] = field(default_factory=list)
    count: int = 0
    shown: str = ""
    cancel: CALLBACK_TYPE | None = None


class ChangeLog:
    """Gives each change an entry, and a flapping entity a single one."""

    def __init__(
        self,
        hass: HomeAssistant,
        workers: HassWorkers,
        words: Words,
        daylog: DayLog,
        delivery: Delivery,
        scheduler: Scheduler,
    ) -> None:
        self._hass = hass
        self._workers = workers
        self._words = words
        self._daylog = daylog
        self._delivery = delivery
        self._scheduler = scheduler
        self._runs: dict[str, _Run] = {}
        self._told: dict[str, deque[datetime]] = {}
        self._writes: deque[Callable[[], Awaitable[None]]] = deque(maxlen=_MAX_WRITES)
        self._writing = asyncio.Lock()

    @callback
    def note(self, watch: Watch, state: State) -> None:
        """Take in one change."""
        now, entity_id = dt_util.now(), watch.entity_id
        name, shown = entity_name(self._hass, entity_id), state_name(self._hass, state)
        text = self._words.say("daylog.changed", name=name, state=shown)
        if (
            watch.notify
            and not self._scheduler.paused
            and self._may_tell(entity_id, now)
        ):
            self._workers.start(self._async_tell(name, state))

        run = self._runs.get(entity_id)
        if not run or now - run.last > FLAPPING_GAP or now.day != run.last.day:
            self._collapse(entity_id)
            run = self._runs[entity_id] = _Run(now)
        run.count, run.last, run.shown = run.count + 1, now, shown
        if run.count < FLAPPING_CHANGES:
            entry = self._daylog.entry(
                EntryKind.EVENT,
                text,
                SOURCE,
                entity_id=entity_id,
                details={"state": redact(shown)},
            )
            run.logged.append(entry)
            self._write(partial(self._daylog.add, entry, lazy=True))
        elif run.cancel is None:
            # The longer it has gone on, the less often its entry is rewritten.
            delay = min(now - run.logged[0].time, _MAX_DELAY)
            run.cancel = async_call_later(
                self._hass, delay, partial(self._collapse, entity_id)
            )

    async def async_settle(self) -> None:
        """Bring the log up to date with every change so far."""
        async for entity_id in paced(tuple(self._runs)):
            self._collapse(entity_id)
        # Entities come and go, and what was noted of one matters only for minutes.
        lately = dt_util.now() - FLAPPING_GAP
        self._runs = {
            e: run for e, run in self._runs.items() if run.cancel or run.last >= lately
        }
        self._told = {e: told for e, told in self._told.items() if told[-1] >= lately}
        await self._async_write()

    @callback
    def _collapse(self, entity_id: str, _now: object = None) -> None:
        if not (run := self._runs.get(entity_id)) or run.cancel is None:
            return
        run.cancel()
        run.cancel = None
        first, *others = run.logged
        text = self._words.say(
            "daylog.flapped",
            name=entity_name(self._hass, entity_id),
            count=run.count,
            state=run.shown,
        )
        details = {
            "state": redact(run.shown),
            "count": run.count,
            "until": stamp(run.last),
        }
        run.logged = [replace(first, text=text, details=details)]
        self._write(partial(self._daylog.amend, first, run.logged[0], others))

    def _write(self, write: Callable[[], Awaitable[None]]) -> None:
        self._writes.append(write)
        if len(self._writes) == 1:
            self._workers.start(self._async_write())

    async def _async_write(self) -> None:
        async def attempt(write: Callable[[], Awaitable[None]]) -> None:
            # A disk that fails has its Repair, and there is no caller to tell.
            with suppress(KeepsakeError):
                await write()

        async with self._writing:
            while self._writes:
                batch = [
                    self._writes.popleft() for _ in range(min(len(self._writes), 50))
                ]
                await asyncio.gather(*map(attempt, batch))

    def _may_tell(self, entity_id: str, now: datetime) -> bool:
        told = self._told.setdefault(entity_id, deque(maxlen=MAX_MESSAGES_A_MINUTE))
        if len(told) == told.maxlen and now - told[0] < timedelta(minutes=1):
            return False
        told.append(now)
        return True

    async def _async_tell(self, name: str, state: State) -> None:
        def say(words: Words) -> str:
            shown = state_name(self._hass, state, words)
            return redact(words.say("daylog.changed", name=name, state=shown))

        delivery = self._delivery
        read = await delivery.languages.async_words(delivery.targets)
        await async_load_state_words(self._hass, read.values())
        text = Rewordable(self._words, say)
        await delivery.async_send(Message(text, urgent=True, timely=True))
