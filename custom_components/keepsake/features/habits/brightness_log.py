"""Notes the lights' brightness as it changes, since the recorder leaves that out."""

from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.util import dt as dt_util

from ...errors import StorageError
from ...storage.documents import Document, open_document
from ...storage.shape import Fields
from ...storage.store import Store

SAVE_EVERY = timedelta(hours=3)
MOST_A_LIGHT = 100
# The record takes each day in during the night after it, or the next if that fails.
_KEPT = timedelta(days=2, hours=2)

type Notes = dict[str, deque[tuple[int, int]]]
"""By light, each change's time in milliseconds and its brightness in percent."""
type Brightness = Mapping[tuple[str, int], int]
"""The same, by light and time."""


def percent_of(attributes: Mapping[str, Any]) -> int | None:
    """Return a light's brightness as people know it. One that is on is never at 0."""
    value = attributes.get("brightness")
    if isinstance(value, int | float) and 0 < value <= 255:
        return max(round(value / 2.55), 1)
    return None


def milliseconds(moment: datetime) -> int:
    """Name a change by its time, alike in the state machine and in the recorder."""
    return round(moment.timestamp() * 1000)


class BrightnessLog:
    """The last two days' changes. A power cut loses those of a few hours."""

    def __init__(
        self, document: Document[Notes], allows: Callable[[str], bool]
    ) -> None:
        self._document, self._allows = document, allows
        self._notes = document.value
        self._saved = _written(self._notes)

    def start(self, hass: HomeAssistant) -> CALLBACK_TYPE:
        """Follow the lights, and return what stops that."""

        @callback
        def is_a_lights(data: EventStateChangedData) -> bool:
            return data["entity_id"].startswith("light.")

        @callback
        def note(event: Event[EventStateChangedData]) -> None:
            if new := event.data["new_state"]:
                self._note(event.data["old_state"], new)

        return hass.bus.async_listen(EVENT_STATE_CHANGED, note, is_a_lights)

    def snapshot(self) -> Brightness:
        """Return a copy that another thread may read."""
        return {
            (light, when): percent
            for light, notes in self._notes.items()
            for when, percent in notes
        }

    async def async_save(self) -> None:
        """Store what is still needed, if that has changed."""
        oldest = milliseconds(dt_util.utcnow() - _KEPT)
        self._notes = {
            light: deque((note for note in notes if note[0] > oldest), MOST_A_LIGHT)
            for light, notes in self._notes.items()
            if notes and notes[-1][0] > oldest
        }
        if (lights := _written(self._notes)) != self._saved:
            with suppress(StorageError):
                await self._document.update(
                    lambda data: data.update(lights=lights), lazy=True
                )
                self._saved = lights

    def _note(self, old: State | None, new: State) -> None:
        if old is None or (percent := percent_of(new.attributes)) is None:
            return
        changed = (old.state, percent_of(old.attributes)) != (new.state, percent)
        if changed and self._allows(new.entity_id):
            notes = self._notes.setdefault(new.entity_id, deque(maxlen=MOST_A_LIGHT))
            notes.append((milliseconds(new.last_updated), percent))


async def async_open_brightness_log(
    store: Store, allows: Callable[[str], bool]
) -> BrightnessLog:
    """Load what was noted before the last restart."""
    document = await open_document(store, "journal/brightness.json", _read)
    return BrightnessLog(document, allows)


def _written(notes: Notes) -> dict[str, str]:
    return {
        light: " ".join(f"{when}:{percent}" for when, percent in changes)
        for light, changes in notes.items()
    }


def _read(fields: Fields) -> Notes:
    lights, notes = fields.child("lights"), {}
    for light in lights.data:
        pairs = (word.split(":") for word in (lights.text(light) or "").split())
        try:
            notes[light] = deque(((int(a), int(b)) for a, b in pairs), MOST_A_LIGHT)
        except ValueError:
            raise lights.wrong(light, "number") from None
    return notes
