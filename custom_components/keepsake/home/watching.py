"""Notices the changes that were chosen for monitored entities."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers.event import async_call_later, async_track_state_change_event

from ..memory.monitored import Trigger, Watch, Watches
from ..signals import Signal
from ..storage.documents import Document
from .names import state_name

_NO_READING = {STATE_UNAVAILABLE, STATE_UNKNOWN}


class Watching:
    """Follows `monitored_entities.json`, and says when a chosen change happens."""

    def __init__(self, hass: HomeAssistant, monitored: Document[Watches]) -> None:
        self.happened = Signal[[Watch, State]]()
        self.hushed: list[Callable[[State], bool]] = []
        """A change for which any of these holds is logged, but nobody is told."""
        self._hass = hass
        self._monitored = monitored
        self._watches: dict[str, Watch] = {}
        self._last_reading: dict[str, str] = {}
        self._holds: dict[str, dict[Trigger, CALLBACK_TYPE]] = {}
        self._unsubscribe: CALLBACK_TYPE | None = None

    @callback
    def start(self) -> None:
        """Follow the file as it is now. Called again whenever it changes."""
        watches = {
            entity_id: watch
            for entity_id, watch in self._monitored.value.items()
            if watch.monitor and watch.triggers
        }
        for entity_id in tuple(self._holds):
            if watches.get(entity_id) != self._watches[entity_id]:
                self._release(entity_id)
        if watches.keys() != self._watches.keys():
            if self._unsubscribe:
                self._unsubscribe()
            self._unsubscribe = async_track_state_change_event(
                self._hass, watches, self._changed
            )
            self._last_reading = {
                e: s for e, s in self._last_reading.items() if e in watches
            }
        self._watches = watches

    @callback
    def stop(self) -> None:
        """Stop following."""
        if self._unsubscribe:
            self._unsubscribe()
        self._unsubscribe = None
        for entity_id in tuple(self._holds):
            self._release(entity_id)

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        watch = self._watches.get(event.data["entity_id"])
        if not watch or not old or not new or old.state == new.state:
            return
        if old.state not in _NO_READING:
            self._last_reading[watch.entity_id] = old.state
        # Coming back from an outage in the same state is no change.
        before = self._last_reading.get(watch.entity_id, old.state)
        holds = self._holds.setdefault(watch.entity_id, {})
        at_once = False
        for trigger in watch.triggers:
            if trigger in holds and (
                not trigger.is_numeric or not _in_range(trigger, new.state)
            ):
                holds.pop(trigger)()
            if not self._fires(trigger, before, new):
                continue
            if not trigger.hold:
                at_once = True
            elif trigger not in holds:
                held = partial(self._held, watch, trigger)
                holds[trigger] = async_call_later(self._hass, trigger.hold, held)
        if at_once:
            self._announce(watch, new)

    def _fires(self, trigger: Trigger, before: str, new: State) -> bool:
        if before == new.state:
            return False
        if before in _NO_READING and not self._hass.is_running:
            return False
        if trigger.is_numeric:
            return _in_range(trigger, new.state) and not _in_range(trigger, before)
        if trigger.start and before.casefold() not in trigger.start:
            return False
        if trigger.to:
            # People write what the dashboard shows: "open" for a door that is `on`.
            spellings = {new.state.casefold(), state_name(self._hass, new).casefold()}
            return not spellings.isdisjoint(trigger.to)
        # "Any change" would be every reading of a thermometer.
        is_measured = "unit_of_measurement" in new.attributes
        return not is_measured and _NO_READING.isdisjoint((before, new.state))

    @callback
    def _held(self, watch: Watch, trigger: Trigger, _now: object) -> None:
        del self._holds[watch.entity_id][trigger]
        if state := self._hass.states.get(watch.entity_id):
            self._announce(watch, state)

    def _announce(self, watch: Watch, state: State) -> None:
        if watch.notify and any(hushed(state) for hushed in self.hushed):
            watch = replace(watch, notify=False)
        self.happened.send(watch, state)

    def _release(self, entity_id: str) -> None:
        for cancel in self._holds.pop(entity_id).values():
            cancel()


def _in_range(trigger: Trigger, state: str) -> bool:
    number = math.nan
    with suppress(ValueError):
        number = float(state)
    return (trigger.above is None or number > trigger.above) and (
        trigger.below is None or number < trigger.below
    )
