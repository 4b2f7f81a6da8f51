"""Tells listeners that something happened."""

import logging
from collections.abc import Callable, Iterable

_LOGGER = logging.getLogger(__name__)


class Signal[**P]:
    """A list of callbacks, of which a failing one doesn't stop the others."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def listen(self, listener: Callable[P, object]) -> Callable[[], None]:
        """Add a listener, and return what removes it."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def listen_all(self, listeners: Iterable[Callable[P, object]]) -> None:
        """Add listeners that stay for good."""
        self._listeners += listeners

    def send(self, *args: P.args, **kwargs: P.kwargs) -> None:
        """Call every listener."""
        for listener in tuple(self._listeners):
            try:
                listener(*args, **kwargs)
            except Exception:
                _LOGGER.exception("A listener failed")
