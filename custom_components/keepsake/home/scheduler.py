"""Runs the jobs on time, once each, across restarts and clock changes."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..errors import StorageError
from ..signals import Signal
from ..storage.clock import ClockRecord, ClockState
from ..storage.documents import Document
from ..storage.shape import Fields, Json, stamp
from . import run_marks
from .timetable import Timetable
from .workers import HassWorkers

_LOGGER = logging.getLogger(__name__)

# Timers follow a clock that never jumps, so the wall clock is looked at this often.
_LOOK_AGAIN = timedelta(minutes=5)
# A run recorded further ahead than this was made under a clock that was wrong.
_IMPLAUSIBLY_AHEAD = timedelta(days=2)
# How far the jobs have got, for a reload while the disk can't be told.
_UNSTORED: HassKey[dict[str, datetime]] = HassKey(f"{DOMAIN}_unstored_runs")


class PostponedError(Exception):
    """A job isn't done, and is to run again at a later time or after a restart."""

    def __init__(self, until: datetime) -> None:
        super().__init__(until)
        self.until = until


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    """Something done on a timetable."""

    name: str
    timetable: Timetable
    run: Callable[[datetime], Awaitable[object]]
    """Given the local time at which it was due. If it is cut short, it runs again."""
    too_late: Callable[[datetime], datetime] | None = None
    """Given that time, says from when a missed run is dropped. By default, never."""
    pausable: bool = True


@dataclass(frozen=True, slots=True)
class JobProgress:
    """The pause switch, and how far each job has got."""

    paused: bool
    done: dict[str, datetime]


def read_progress(progress: Fields) -> JobProgress:
    """Read what the scheduler stored."""
    done = progress.child("done")
    return JobProgress(
        progress.flag("paused"),
        {name: moment for name in done.data if (moment := done.moment(name))},
    )


class Scheduler:
    """Holds the jobs and the pause switch."""

    def __init__(
        self, hass: HomeAssistant, workers: HassWorkers, progress: Document[JobProgress]
    ) -> None:
        self.pause_changed = Signal[[]]()
        self._hass = hass
        self._workers = workers
        self._progress = progress
        self._unstored = hass.data.setdefault(_UNSTORED, {})
        self._done = progress.value.done | self._unstored
        self._jobs: list[Job] = []
        self._running: set[str] = set()
        self._postponed: dict[str, datetime] = {}
        self._cancel: CALLBACK_TYPE | None = None
        self._stopped = False
        self._began: datetime | None = None
        self._looked = dt_util.now()
        self._store = progress.store
        self._store.clock.changed.listen(self._follow_clock)
        if self._done and not self._store.clock.record.last_trusted:
            # A folder from before the clock was watched still shows when it last ran.
            self._store.clock.record = ClockRecord(max(self._done.values()))

    @property
    def paused(self) -> bool:
        """Tell whether Keepsake is to do nothing on its own initiative."""
        return self._progress.value.paused

    async def async_pause(self, paused: bool) -> None:
        """Set the pause switch. What comes due while it is on is skipped."""
        await self._progress.update(lambda data: data.update(paused=paused))
        self.pause_changed.send()

    def add(self, job: Job) -> None:
        """Take on a job, during setup."""
        self._jobs.append(job)

    def next_runs(self) -> dict[str, datetime]:
        """Tell when each job that a person would know of runs next."""
        now = dt_util.now()
        return {job.name: job.timetable.next(now) for job in self._jobs if job.pausable}

    @callback
    def start(self, _now: object = None) -> None:
        """Run what is due, and wait for what is next."""
        now = self._looked = dt_util.now()
        if self._began is None:
            self._began = now
            self._workers.start(self._async_prepare_marks())
        is_set = self._store.clock.check() is not ClockState.UNSET
        for job in self._jobs:
            if is_set and job.name not in self._running:
                self._consider(job, now)
        if self._unstored:
            self._workers.start(self._async_record())
        wake = min(
            [
                dt_util.utcnow() + _LOOK_AGAIN,
                *(j.timetable.next(now) for j in self._jobs),
            ]
        )
        job_to_wake = HassJob(self.start, "keepsake scheduler", cancel_on_shutdown=True)
        self._cancel = async_track_point_in_utc_time(self._hass, job_to_wake, wake)

    @callback
    def stop(self) -> None:
        """Start nothing more."""
        self._stopped = True
        if self._cancel:
            self._cancel()
        if self._unstored:
            # Eagerly, so that it is queued before the store closes.
            self._hass.async_create_task(self._async_record(), eager_start=True)

    def _follow_clock(self) -> None:
        """Set the timer afresh, since it would wait out a clock that was put back."""
        if self._cancel and not self._stopped and dt_util.now() < self._looked:
            self._cancel()
            self._cancel = None
            self.start()

    async def _async_record(self) -> None:
        """Store how far the jobs have got. What the disk refuses is kept for later."""
        if not (runs := dict(self._unstored)):
            return

        def record(data: Json) -> None:
            data.setdefault("done", {}).update({n: stamp(d) for n, d in runs.items()})

        try:
            await self._progress.update(record, lazy=True)
        except StorageError:
            await self._store.use(partial(run_marks.mark, runs=runs))
        else:
            for name, _ in runs.items() & self._unstored.items():
                del self._unstored[name]

    async def _async_prepare_marks(self) -> None:
        await self._store.use(
            lambda folder: [run_marks.prepare(folder, job.name) for job in self._jobs]
        )

    async def _async_would_repeat(self, job: Job, due: datetime) -> bool:
        """Tell whether a message may have gone out before a restart, unrecorded."""
        if job.too_late is None or (self._began and due > self._began):
            return False
        return await self._store.use(
            partial(run_marks.may_have_run, job=job.name, due=due)
        )

    def _consider(self, job: Job, now: datetime) -> None:
        due = job.timetable.latest(now)
        done = self._done.get(job.name)
        if done is None or done > now + _IMPLAUSIBLY_AHEAD:
            # A job that is new has missed nothing.
            self._done[job.name] = self._unstored[job.name] = due
        elif due > done and now >= self._postponed.get(job.name, now):
            self._running.add(job.name)
            self._workers.background(self._async_run(job, due), job.name)

    async def _async_run(self, job: Job, due: datetime) -> None:
        local = dt_util.as_local(due)
        is_late = job.too_late is not None and dt_util.now() >= job.too_late(local)
        try:
            is_skipped = is_late or (job.pausable and self.paused)
            if not is_skipped and not await self._async_would_repeat(job, due):
                _LOGGER.debug("The job %s, due at %s, begins", job.name, local)
                await job.run(local)
                _LOGGER.debug("The job %s is done", job.name)
            else:
                _LOGGER.debug("The job %s, due at %s, is skipped", job.name, local)
        except PostponedError as err:
            _LOGGER.debug("The job %s goes on at %s", job.name, err.until)
            self._postponed[job.name] = err.until
            self._running.discard(job.name)
            return
        except StorageError as err:
            _LOGGER.debug("The job %s could not write: %s", job.name, err.key)
        except Exception:
            _LOGGER.exception("The job %s failed", job.name)
        if self._stopped:
            # It ran into parts that were closing, so the next start runs it again.
            return
        self._done[job.name] = self._unstored[job.name] = due
        self._running.discard(job.name)
        await self._async_record()
