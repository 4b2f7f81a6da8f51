"""An event loop whose time jumps ahead whenever nothing is left to do."""

import asyncio
import selectors
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

import time_machine

from .stalls import StallWatch

_real_monotonic = time.monotonic


class SimulatedTime(selectors.DefaultSelector):
    """Takes the loop's waits, and skips those in which no thread or socket is busy.

    Build it before Home Assistant is imported, which binds `time.monotonic`.
    """

    def __init__(self, start: datetime) -> None:
        super().__init__()
        self.stalls = StallWatch()
        self.grain = 0.0
        """Timers due within this many seconds of idle time fire together."""
        self.jobs = 0
        self._skipped = 0.0
        self._skipping = True
        self._wake_at = 0.0
        self._wall = time_machine.travel(start.timestamp(), tick=True).start()
        time.monotonic = lambda: _real_monotonic() + self._skipped

    def select(self, timeout: float | None = None) -> list:
        """Wait as a selector does, or pretend to have waited."""
        with self.stalls.waiting():
            if self.jobs or not self._skipping or not timeout:
                return super().select(timeout)
            # Every server is on this loop, so whatever was sent has arrived by now.
            if not (ready := super().select(0)):
                asleep_for = self._wake_at - time.monotonic()
                seconds = max(timeout, min(self.grain, asleep_for))
                self._skipped += seconds
                self._wall.shift(seconds)
            return ready

    def new_loop(self) -> asyncio.AbstractEventLoop:
        """Make a loop that runs on this time."""
        return _CountingLoop(self)

    async def sleep_until(self, moment: datetime) -> None:
        """Let time pass up to a moment."""
        seconds = moment.timestamp() - time.time()
        self._wake_at = time.monotonic() + seconds
        await asyncio.sleep(max(seconds, 0))

    def set_wall_clock(self, by_seconds: float) -> None:
        """Step the wall clock alone, as a time server does."""
        self._wall.shift(by_seconds)

    @contextmanager
    def in_real_time(self) -> Iterator[None]:
        """Skip nothing, while waiting for a thread that the loop doesn't know of."""
        self._skipping = False
        try:
            yield
        finally:
            self._skipping = True


class _CountingLoop(asyncio.SelectorEventLoop):
    def __init__(self, clock: SimulatedTime) -> None:
        super().__init__(clock)
        self._clock = clock

    def run_in_executor(
        self, executor: object, func: Callable, *args: object
    ) -> asyncio.Future:
        future = super().run_in_executor(executor, func, *args)
        self._clock.jobs += 1
        future.add_done_callback(self._job_done)
        return future

    def _job_done(self, _future: asyncio.Future) -> None:
        self._clock.jobs -= 1
