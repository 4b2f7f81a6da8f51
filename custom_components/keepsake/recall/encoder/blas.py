"""Keeps numpy's BLAS to one thread, for as long as a text is being encoded.

Its own threads spin while they wait for each other, which makes encoding several
times slower whenever something else uses a core. It has no setting for one caller.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from threadpoolctl import ThreadpoolController


class BlasLimit:
    """The first thread to enter sets the limit, and the last to leave lifts it."""

    def __init__(self) -> None:
        self._controller = ThreadpoolController()
        self._lock = threading.Lock()
        self._inside = 0
        self._limit = ExitStack()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Hold the limit."""
        with self._lock:
            if not self._inside:
                limit = self._controller.limit(limits=1, user_api="blas")
                self._limit.enter_context(limit)
            self._inside += 1
        try:
            yield
        finally:
            with self._lock:
                self._inside -= 1
                if not self._inside:
                    self._limit.close()
