"""The household's reminders as a calendar. Every user sees it, so it has no others."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import chain, islice, takewhile
from typing import override

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .entity import KeepsakeEntity
from .features.reminders.core.reminder import Reminder
from .features.reminders.setup import ReminderParts
from .language.times import occurrences
from .runtime import KeepsakeConfigEntry

PARALLEL_UPDATES = 0
MAX_EVENTS = 5_000
_MAX_OF_ONE = 400
_LENGTH = timedelta(minutes=1)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: KeepsakeConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the calendar."""
    async_add_entities([ReminderCalendar(entry)])


class ReminderCalendar(KeepsakeEntity, CalendarEntity):
    """Each reminder is an event of one minute."""

    _attr_translation_key = "reminders"
    # Forgetting could not reach a text in the recorder.
    _unrecorded_attributes = frozenset({"message"})

    def __init__(self, entry: KeepsakeConfigEntry) -> None:
        super().__init__(entry, "reminders")
        self._store = entry.runtime_data.features[ReminderParts].reminders.store

    @property
    @override
    def suggested_object_id(self) -> str:
        """Have the same entity id in every language."""
        return "reminders"

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the reminders."""
        await super().async_added_to_hass()
        self.async_on_remove(self._store.changed.listen(self.async_write_ha_state))

    @property
    @override
    def event(self) -> CalendarEvent | None:
        """The one that has just come, or else the next."""
        since = dt_util.utcnow() - _LENGTH
        coming = [
            (time, reminder)
            for reminder in self._household()
            for time in (reminder.delivered, reminder.next_time)
            if time and time > since
        ]
        first = min(coming, key=lambda pair: pair[0].timestamp(), default=None)
        return _event(*first) if first else None

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        """List the times between two moments, with each repeat counted out."""
        reminders = self._household()

        def list_events() -> list[CalendarEvent]:
            events = (
                _event(time, reminder)
                for reminder in reminders
                for time in islice(_times(reminder, start_date, end_date), _MAX_OF_ONE)
            )
            return sorted(islice(events, MAX_EVENTS), key=lambda event: event.start)

        return await hass.async_add_executor_job(list_events)

    def _household(self) -> list[Reminder]:
        return [reminder for reminder in self._store if reminder.person is None]


def _times(reminder: Reminder, start: datetime, end: datetime) -> Iterator[datetime]:
    start, end = dt_util.as_utc(start) - _LENGTH, dt_util.as_utc(end)
    known = (reminder.snoozed, reminder.due)
    times = (time for time in known if time and start < time < end)
    if not (reminder.repeat and reminder.first and reminder.due):
        return times
    later = occurrences(reminder.repeat, reminder.first, max(start, reminder.due))
    return chain(times, takewhile(lambda time: time < end, later))


def _event(time: datetime, reminder: Reminder) -> CalendarEvent:
    # By the wall clock, or it would end before it starts when the clocks go back.
    start = dt_util.as_local(time)
    return CalendarEvent(start, start + _LENGTH, reminder.text, uid=reminder.id)
