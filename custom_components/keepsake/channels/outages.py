"""The targets that aren't taking messages: when to try again, and whom to tell."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..home.issues import clear_issue, show_issue
from ..home.names import entity_name
from .telegram import refusal_of

_LOGGER = logging.getLogger(__name__)

_UNDELIVERED, _BLOCKED, _MIGRATED = "undelivered", "chat_blocked", "chat_migrated"
_FIRST_RETRY = timedelta(seconds=10)
_LAST_RETRY = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class _Outage:
    wait: timedelta
    until: datetime
    is_imposed: bool
    """The service named the wait, so not even a new message is tried before."""
    is_explained: bool


class Outages:
    """Backs off from each failing target, and keeps its Repair."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._outages: dict[str, _Outage] = {}

    def is_due(self, target: str) -> bool:
        """Tell whether it is time to try a target again."""
        outage = self._outages.get(target)
        return outage is None or outage.until <= dt_util.utcnow()

    def is_held(self, target: str) -> bool:
        """Tell whether a target has asked for a wait that isn't over."""
        return not self.is_due(target) and self._outages[target].is_imposed

    @callback
    def note(self, target: str, error: Exception) -> None:
        """Note a failure. One that won't pass by itself raises a Repair at once."""
        if outage := self._outages.get(target):
            wait = min(outage.wait * 2, _LAST_RETRY)
        else:
            _LOGGER.info("%s is not taking messages: %s", target, type(error).__name__)
            wait = _FIRST_RETRY
        refusal = refusal_of(error)
        self._outages[target] = _Outage(
            wait,
            dt_util.utcnow() + (refusal.retry_after or wait),
            is_imposed=refusal.retry_after is not None,
            is_explained=refusal.is_blocked or refusal.new_chat_id is not None,
        )
        if refusal.new_chat_id is not None:
            self._show(_MIGRATED, target, chat_id=refusal.new_chat_id)
        elif refusal.is_blocked:
            self._show(_BLOCKED, target)

    @callback
    def report(self, target: str) -> None:
        """Raise a Repair for a failing target, unless one names the cause already."""
        if (outage := self._outages.get(target)) and not outage.is_explained:
            self._show(_UNDELIVERED, target)

    @callback
    def end(self, target: str) -> None:
        """Note that a message got through."""
        if self._outages.pop(target, None):
            _LOGGER.info("%s is taking messages again", target)
        for key in (_UNDELIVERED, _BLOCKED, _MIGRATED):
            clear_issue(self._hass, key, target)

    def _show(self, key: str, target: str, **values: object) -> None:
        name = entity_name(self._hass, target)
        show_issue(self._hass, key, {"target": name, **values}, subject=target)
