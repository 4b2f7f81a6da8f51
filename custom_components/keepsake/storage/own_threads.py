"""Threads for work that needs large buffers.

An allocator keeps what a thread has freed for that thread. Spread over a shared pool,
the same few megabytes would be kept once for each thread in it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor


class OwnThreads:
    """A few threads, started when first needed. Late work goes to the shared pool."""

    def __init__(self, name: str, count: int = 1) -> None:
        self._pool = ThreadPoolExecutor(count, f"keepsake-{name}")
        self._is_closed = False

    def run[T](self, work: Callable[[], T], /) -> Awaitable[T]:
        """Run blocking work."""
        pool = None if self._is_closed else self._pool
        return asyncio.get_running_loop().run_in_executor(pool, work)

    def offer[T](self, work: Callable[[], T], /) -> Future[T]:
        """From any thread, queue work that may never begin: then cancel it."""
        try:
            return self._pool.submit(work)
        except RuntimeError:
            return Future()

    def close(self) -> Callable[[], None]:
        """End the threads once they have finished. Return a blocking wait for that."""
        self._is_closed = True
        self._pool.shutdown(wait=False)
        return self._pool.shutdown
