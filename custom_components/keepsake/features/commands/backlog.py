"""Learning that is done after a reply has gone out, in order."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from ...errors import KeepsakeError
from ...storage.store import Workers

_LOGGER = logging.getLogger(__name__)
_MAX_WAITING = 100


class Backlog:
    """Runs one piece of work at a time."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._lock = asyncio.Lock()
        self._waiting = 0

    def add(self, work: Callable[[], Awaitable[object]]) -> None:
        """Queue some work. In a flood it is dropped: the phrase will come again."""
        if self._waiting < _MAX_WAITING:
            self._waiting += 1
            self._workers.start(self._async_do(work))

    async def async_catch_up(self, _turn: object = None) -> None:
        """Wait for what is queued, so that a turn meets what the last one taught."""
        async with self._lock:
            return

    async def _async_do(self, work: Callable[[], Awaitable[object]]) -> None:
        try:
            async with self._lock:
                await work()
        except KeepsakeError as err:
            # A file that can't be written has a Repair already.
            _LOGGER.debug("Nothing was learned from a turn: %s", err.key)
        finally:
            self._waiting -= 1
