"""Sends each reminder when it is due, and once. One timer serves them all."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util

from ...errors import StorageError
from ...home.workers import HassWorkers
from ...memory.owner_keys import is_gone
from ...storage.clock import GuardedClock
from .core.changes import after_delivery
from .core.reminder import Outcome, Reminder
from .reminders import Reminders
from .sending import ReminderSender

_LOGGER = logging.getLogger(__name__)

MAX_A_MINUTE = 120
"""To one person, or to the household. The rest follow."""
_MINUTE = timedelta(minutes=1)
_ON_TIME = timedelta(seconds=5)
_FIRST_RETRY = timedelta(seconds=5)
_LAST_RETRY = timedelta(minutes=1)
_STOP_TIMEOUT = 10


@dataclass(slots=True)
class _Queue:
    """The reminders of one person at one place go out in order."""

    task: asyncio.Task[None] | None = None
    paused_until: datetime | None = None
    retry: timedelta | None = None
    """The last wait, while attempts fail."""


@dataclass(slots=True)
class _Pace:
    sent: deque[datetime] = field(default_factory=lambda: deque(maxlen=MAX_A_MINUTE))

    def free_at(self, now: datetime) -> datetime | None:
        """Return when the next may go out, if it may not now."""
        if len(self.sent) == MAX_A_MINUTE and now - _MINUTE < self.sent[0] <= now:
            return self.sent[0] + _MINUTE
        return None


type _Key = tuple[str | None, str | None]


class Dispatcher:
    """Pays no heed to quiet hours or the pause switch: somebody asked for these."""

    def __init__(
        self,
        workers: HassWorkers,
        reminders: Reminders,
        sender: ReminderSender,
        clock: GuardedClock,
    ) -> None:
        self._workers = workers
        self._reminders = reminders
        self._store = reminders.store
        self._sender = sender
        self._clock = clock
        self._queues: dict[_Key, _Queue] = {}
        self._paces: dict[str | None, _Pace] = {}
        self._timer: CALLBACK_TYPE | None = None
        self._wake_at: datetime | None = None
        self._started: datetime | None = None
        self._stops: list[CALLBACK_TYPE] = []

    @callback
    def start(self) -> None:
        """Send what was missed, and wait for the rest."""
        self._started = dt_util.utcnow()
        signals = (self._store.changed, self._clock.changed)
        self._stops = [signal.listen(self._plan) for signal in signals]
        self._plan()

    @callback
    def check_clock(self) -> None:
        """Wake if the clock was put forward, which Home Assistant's timers miss."""
        if self._wake_at and self._wake_at <= dt_util.utcnow():
            self._plan()

    async def async_stop(self) -> None:
        """Let what is being sent finish, so that it is neither lost nor repeated."""
        self._started = None
        for stop in self._stops:
            stop()
        self._stops = []
        self._set_timer(None)
        if tasks := [queue.task for queue in self._queues.values() if queue.task]:
            _, unfinished = await asyncio.wait(tasks, timeout=_STOP_TIMEOUT)
            for task in unfinished:
                task.cancel()
        await self._store.catch_up()

    @callback
    def _plan(self) -> None:
        if self._started is None:
            return
        now, wakes, due = dt_util.utcnow(), [], set()
        for reminder, time in self._scheduled():
            if reminder.cause or time <= now:
                due.add((reminder.person, reminder.place))
            else:
                wakes.append(time)
        self._queues = {k: q for k, q in self._queues.items() if q.task or k in due}
        for key in due:
            queue = self._queues.setdefault(key, _Queue())
            until = queue.paused_until
            # A pause that is too long is one across which the clock was put back.
            if until and now < until <= now + _MINUTE:
                wakes.append(until)
            elif queue.task is None:
                queue.task = self._workers.entry.async_create_task(
                    self._workers.hass,
                    self._async_work_off(key, queue),
                    eager_start=False,
                )
        self._set_timer(min(wakes, key=datetime.timestamp, default=None))

    def _scheduled(self) -> list[tuple[Reminder, datetime]]:
        # By a clock that is years ahead, everything would go out at once, and be gone.
        trusted = self._clock.is_trusted
        return [
            (reminder, time)
            for reminder in self._store
            if (time := reminder.next_time)
            and (trusted or reminder.cause)
            and not (reminder.person and is_gone(reminder.person))
        ]

    def _set_timer(self, wake_at: datetime | None) -> None:
        wake_at = wake_at and dt_util.as_utc(wake_at)
        if wake_at == self._wake_at:
            return
        if self._timer:
            self._timer()
        self._wake_at, self._timer = wake_at, None
        if wake_at:
            self._timer = async_track_point_in_utc_time(
                self._workers.hass, self._wake, wake_at
            )

    @callback
    def _wake(self, _now: datetime) -> None:
        self._timer = self._wake_at = None
        self._plan()

    def _next(self, key: _Key) -> Reminder | None:
        now = dt_util.utcnow()
        due = [
            (time.timestamp(), reminder)
            for reminder, time in self._scheduled()
            if (reminder.person, reminder.place) == key
            and (reminder.cause or time <= now)
        ]
        return min(due, key=lambda pair: pair[0])[1] if due and self._started else None

    async def _async_work_off(self, key: _Key, queue: _Queue) -> None:
        pace = self._paces.setdefault(key[0], _Pace())
        queue.paused_until = None
        try:
            while not queue.paused_until and (reminder := self._next(key)):
                if free_at := pace.free_at(dt_util.utcnow()):
                    queue.paused_until = free_at
                elif await self._async_attempt(reminder, retrying=bool(queue.retry)):
                    queue.retry = None
                    pace.sent.append(dt_util.utcnow())
                else:
                    _pause(queue)
            with suppress(StorageError):
                await self._reminders.async_tidy()
        except Exception:
            _LOGGER.exception("A reminder could not be sent")
            _pause(queue)
        finally:
            queue.task = None
        self._plan()

    async def _async_attempt(self, reminder: Reminder, *, retrying: bool) -> bool:
        """Send one. False means that it is still owed."""
        owners = self._sender.routing.people.owners
        now = dt_util.now().replace(microsecond=0)
        if reminder.person and not owners.is_settled(reminder.person):
            return False
        after = await self._workers.run(
            partial(after_delivery, reminder, now, Outcome.UNCONFIRMED)
        )
        await self._store.wait_for_records()
        if self._store.get(reminder.id) != reminder:
            return True
        # Nobody can be asked whether a message arrived just before a crash. A first
        # attempt most likely did, and one during an outage most likely did not.
        if not retrying:
            await self._store.record(after)
        outcome = await self._sender.async_send(reminder, late=self._is_late(reminder))
        _LOGGER.debug("Reminder %s: %s", reminder.id, outcome or "not sent")
        current = self._store.get(reminder.id)
        before = reminder if retrying else after
        if current and _schedule(current) == _schedule(before):
            wanted = replace(after, outcome=outcome) if outcome else reminder
            await self._store.record(replace(current, **_schedule(wanted)))
        return outcome is not None

    def _is_late(self, reminder: Reminder) -> bool:
        now = dt_util.utcnow()
        due = reminder.next_time or now
        was_off = self._started is not None and due < self._started
        return now - due > (_ON_TIME if was_off else _MINUTE)


def _pause(queue: _Queue) -> None:
    queue.retry = min(queue.retry * 2, _LAST_RETRY) if queue.retry else _FIRST_RETRY
    queue.paused_until = dt_util.utcnow() + queue.retry


def _schedule(reminder: Reminder) -> dict[str, Any]:
    """Return the fields that a delivery changes. Others may change during one."""
    names = ("due", "snoozed", "cause", "outcome", "delivered")
    return {name: getattr(reminder, name) for name in names}
