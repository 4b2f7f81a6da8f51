"""Hears every error that Home Assistant logs, with nothing to configure."""

import logging
import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from pathlib import Path

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from ...home.names import entity_name
from .core.errors import RUN_LOGGER, ErrorBook, ErrorGroup

_PACKAGE = f"{Path(__file__).parents[2]}/"
_ENTITY_ID = re.compile(r"(?<![\w.])[a-z_]+\.[a-z0-9_]+")
_ANSWERING = (
    "homeassistant.components.websocket_api.http.connection",
    "homeassistant.helpers.script.websocket_api_script",
)
"""These log what went wrong with a form or a button, which its user has been shown."""
_reports: ContextVar[object] = ContextVar("keepsake_report", default=None)
_under_way: set[object] = set()


@contextmanager
def reporting() -> Iterator[None]:
    """Ignore what goes wrong in here, so that a report never causes another."""
    # Timers and tasks inherit the variable for good, so it alone can't be the mark.
    _under_way.add(report := object())
    token = _reports.set(report)
    try:
        yield
    finally:
        _reports.reset(token)
        _under_way.remove(report)


class ErrorLog(logging.Handler):
    """Counts errors as they are logged, from whichever thread."""

    def __init__(self, is_starting: Callable[[], bool]) -> None:
        super().__init__(logging.ERROR)
        self._book = ErrorBook()
        self._is_starting = is_starting

    def start(self, known: list[ErrorGroup]) -> Callable[[], None]:
        """Begin to listen, and return what stops it."""
        self._book = ErrorBook(known)
        logging.root.addHandler(self)
        return lambda: logging.root.removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        """Count one record."""
        if _reports.get() in _under_way:
            return
        # A handler that raises would break whichever integration was logging.
        with suppress(Exception):
            message = record.getMessage()
            error = record.exc_info[1] if record.exc_info else None
            place = _place(record, error)
            is_refusal = isinstance(error, ServiceValidationError | probatio.Invalid)
            if (is_refusal and not RUN_LOGGER.match(record.name)) or (
                record.name.startswith(_ANSWERING) and not place
            ):
                return
            if error is not None:
                message = (
                    f"{message.partition('\n')[0]} ({type(error).__name__}: {error})"
                )
            self._book.add(
                record.name,
                message,
                dt_util.utcnow().timestamp(),
                place=place,
                starting=self._is_starting(),
            )

    def groups(self) -> list[ErrorGroup]:
        """Return a copy of every signature that is remembered."""
        self.acquire()
        try:
            return [replace(group) for group in self._book.groups.values()]
        finally:
            self.release()


def name_entities(hass: HomeAssistant, text: str) -> str:
    """Put names in place of the entity ids in a message."""

    def name(match: re.Match[str]) -> str:
        return entity_name(hass, match[0]) if hass.states.get(match[0]) else match[0]

    return _ENTITY_ID.sub(name, text)


def _place(record: logging.LogRecord, error: BaseException | None) -> str:
    """Name the file of Keepsake's that logged an error, or that was running."""
    frames = traceback.walk_tb(error.__traceback__) if error else ()
    files = [frame.f_code.co_filename for frame, _ in frames]
    # Another integration's error is its own, even if Keepsake was the caller.
    if not (
        record.pathname.startswith(_PACKAGE)
        or (files and files[-1].startswith(_PACKAGE))
    ):
        return ""
    ours = [
        file
        for file in (*reversed(files), record.pathname)
        if file.startswith(_PACKAGE)
    ]
    return " ".join(dict.fromkeys(file.removeprefix(_PACKAGE) for file in ours))
