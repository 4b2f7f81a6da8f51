"""Makes a reminder due when its person arrives or its device is done."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ...home.workers import HassWorkers
from .core.reminder import Cause, Reminder, StateWait
from .core.store import ReminderStore

ASSISTANT = "conversation"
HOME = "zone.home"


@callback
def may_watch(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether an entity is a person, or is exposed to the assistant."""
    return entity_id.startswith("person.") or async_should_expose(
        hass, ASSISTANT, entity_id
    )


@callback
def is_so(hass: HomeAssistant, wait: StateWait, state: State | None) -> bool | None:
    """Tell whether a state is the one waited for. None if it tells nothing."""
    if state is None:
        return None
    named = any(_is_in(hass, state, wanted) for wanted in wait.states)
    if not named and state.state in (STATE_UNAVAILABLE, STATE_UNKNOWN):
        return None
    return named != wait.leaving


@callback
def begun(hass: HomeAssistant, wait: StateWait) -> StateWait:
    """Note whether it is so already, in which case only the next time counts."""
    now_so = is_so(hass, wait, hass.states.get(wait.entity_id))
    return replace(wait, armed=not wait.leaving if now_so is None else not now_so)


def _is_in(hass: HomeAssistant, state: State, wanted: str) -> bool:
    if wanted.startswith("zone."):
        zone = hass.states.get(wanted)
        name = STATE_HOME if wanted == HOME else zone and zone.name
        return state.state == name or wanted in (state.attributes.get("in_zones") or ())
    if state.state.casefold() == wanted.casefold():
        return True
    try:
        return float(state.state) == float(wanted)
    except ValueError:
        return False


class StateWatcher:
    """Listens to just the entities that reminders wait for."""

    def __init__(self, workers: HassWorkers, store: ReminderStore) -> None:
        self._hass = workers.hass
        self._workers = workers
        self._store = store
        self._watched: frozenset[str] = frozenset()
        self._unsubscribe: CALLBACK_TYPE | None = None
        self._stops: list[CALLBACK_TYPE] = []

    @callback
    def start(self) -> None:
        """Catch up on what happened while Keepsake was off, and listen."""
        self._stops = [
            self._store.changed.listen(self._subscribe),
            self._hass.bus.async_listen(
                er.EVENT_ENTITY_REGISTRY_UPDATED,
                self._follow_entity,
                _is_renamed_or_gone,
            ),
        ]
        self._subscribe()
        for entity_id in self._watched:
            self._look(entity_id, self._hass.states.get(entity_id), Cause.MISSED)

    @callback
    def stop(self) -> None:
        """Stop listening."""
        for stop in filter(None, (*self._stops, self._unsubscribe)):
            stop()
        self._stops, self._unsubscribe = [], None

    @callback
    def _subscribe(self) -> None:
        wanted = frozenset(r.wait.entity_id for r in self._store if r.wait)
        if wanted != self._watched:
            if self._unsubscribe:
                self._unsubscribe()
            self._watched = wanted
            self._unsubscribe = async_track_state_change_event(
                self._hass, wanted, self._changed
            )

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        self._look(event.data["entity_id"], event.data["new_state"], Cause.HAPPENED)

    @callback
    def _look(self, entity_id: str, state: State | None, cause: Cause) -> None:
        for reminder in self._store:
            wait = reminder.wait
            if wait is None or wait.entity_id != entity_id:
                continue
            now_so = is_so(self._hass, wait, state)
            if now_so is None or now_so != wait.armed:
                continue
            early = wait.not_before and dt_util.utcnow() < wait.not_before
            if now_so and not early and may_watch(self._hass, entity_id):
                self._record(_due_now(reminder, cause))
            else:
                self._record(replace(reminder, wait=replace(wait, armed=not now_so)))

    @callback
    def _follow_entity(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        new = data["entity_id"]
        old = data.get("old_entity_id", new) if data["action"] == "update" else new
        for reminder in self._store:
            wait = reminder.wait
            if wait and old in (wait.entity_id, *wait.states):
                if old == new:
                    self._record(_due_now(reminder, Cause.REMOVED))
                    continue
                states = tuple(new if each == old else each for each in wait.states)
                entity_id = new if wait.entity_id == old else wait.entity_id
                wait = replace(wait, entity_id=entity_id, states=states)
            place = new if reminder.place == old else reminder.place
            if (wait, place) != (reminder.wait, reminder.place):
                self._record(replace(reminder, wait=wait, place=place))

    def _record(self, reminder: Reminder) -> None:
        # Eagerly, so that the very next change of state finds it recorded.
        self._workers.entry.async_create_task(self._hass, self._store.record(reminder))


@callback
def _is_renamed_or_gone(data: Mapping[str, Any]) -> bool:
    return data["action"] == "remove" or "old_entity_id" in data


def _due_now(reminder: Reminder, cause: Cause) -> Reminder:
    # Whoever has just arrived somewhere, or left, is not where they set it.
    is_away = reminder.wait and reminder.wait.entity_id == reminder.person
    stays = reminder.overheard or not is_away or " " in (reminder.place or "")
    return replace(
        reminder,
        wait=None,
        due=dt_util.now().replace(microsecond=0),
        cause=cause,
        place=reminder.place if stays else None,
    )
