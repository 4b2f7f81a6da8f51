"""Reads what people did from the recorder, leaving out what automations did."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_ENTITY_ID,
    ATTR_UNIT_OF_MEASUREMENT,
)
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ...const import DOMAIN
from ...home.history import (
    StateChange,
    async_automation_contexts,
    async_read_changes,
    async_states_at,
)
from ...home.pacing import paced
from .brightness_log import Brightness, milliseconds, percent_of
from .core.activity import BURST_SECONDS, NO_STATE, ActivityDay, DayBuilder
from .core.habit import ADJUSTED
from .core.wording import Thing

MOST_SENSORS = 24
_WORKED_BY_PEOPLE = frozenset(
    {
        *("climate", "cover", "fan", "humidifier", "input_boolean", "light"),
        *("lock", "media_player", "switch"),
    }
)
_SIGNS_OF_PEOPLE = frozenset(
    {"door", "garage_door", "motion", "occupancy", "opening", "presence", "window"}
)
_SURROUNDINGS = ("temperature", "illuminance", "humidity")
_WITH_LEVELS = ("light.", "climate.")
# On the way to a state. Whoever began the move gets the credit for its end.
_MOVING = frozenset({"opening", "closing", "locking", "unlocking", "buffering"})
_NOBODYS_CHOICE = frozenset({"idle", "paused", "jammed"})


@dataclass(frozen=True, slots=True)
class HabitEntities:
    """The entities that habits are looked for in."""

    things: tuple[str, ...]
    sensors: tuple[str, ...]


async def async_choose_entities(
    hass: HomeAssistant, allows: Callable[[str], bool]
) -> HabitEntities:
    """Pick, among the allowed entities, those that can show a habit."""
    registry = er.async_get(hass)

    async def pick(
        domains: Iterable[str], classes: Collection[str] = ()
    ) -> list[State]:
        return [
            state
            async for state in paced(hass.states.async_all(domains))
            if not classes or state.attributes.get(ATTR_DEVICE_CLASS) in classes
            # A group only repeats its members.
            if ATTR_ENTITY_ID not in state.attributes
            if not (entry := registry.async_get(state.entity_id))
            or not (entry.entity_category or entry.platform == DOMAIN)
            if allows(state.entity_id)
        ]

    things = await pick(_WORKED_BY_PEOPLE)
    things += await pick(["binary_sensor"], _SIGNS_OF_PEOPLE)
    sensors = await pick(["weather"]) + await pick(["sensor"], _SURROUNDINGS)
    sensors.sort(key=_usefulness)
    return HabitEntities(
        tuple(state.entity_id for state in things),
        tuple(state.entity_id for state in sensors[:MOST_SENSORS]),
    )


def thing_of(hass: HomeAssistant, entity_id: str) -> Thing:
    """Return an entity as the household knows it."""
    if (state := hass.states.get(entity_id)) is None:
        return Thing(entity_id.partition(".")[2].replace("_", " "))
    if state.domain == "climate":
        return Thing(state.name, unit=hass.config.units.temperature_unit)
    unit = "temperature_unit" if state.domain == "weather" else ATTR_UNIT_OF_MEASUREMENT
    return Thing(
        state.name,
        state.attributes.get(ATTR_DEVICE_CLASS),
        state.attributes.get(unit) or "",
    )


async def async_read_day(
    hass: HomeAssistant, watched: HabitEntities, day: date, brightness: Brightness
) -> ActivityDay:
    """Return one day's record. Raises RecorderUnreadableError."""
    # The margins keep a burst that spans midnight from counting on both days.
    margin = timedelta(seconds=BURST_SECONDS)
    start = dt_util.as_utc(dt_util.start_of_local_day(day)) - margin
    end = dt_util.as_utc(dt_util.start_of_local_day(day + timedelta(1))) + margin
    before = await async_states_at(hass, watched.things, start, attributes=True)
    # An automation may wait for hours between its trigger and its last step.
    automations = await async_automation_contexts(hass, start - timedelta(1), end)
    reader = _Reader(automations, before.values(), brightness)
    for levels in (True, False):
        things = [e for e in watched.things if e.startswith(_WITH_LEVELS) is levels]
        async for chunk in async_read_changes(
            hass, things, start, end, attributes=levels, context=True
        ):
            await hass.async_add_executor_job(reader.take_changes, chunk)
    weather = [sensor for sensor in watched.sensors if sensor.startswith("weather.")]
    plain = [sensor for sensor in watched.sensors if sensor not in weather]
    for sensors, attributes in ((weather, True), (plain, False)):
        if not sensors:
            continue
        first = await async_states_at(hass, sensors, start, attributes=attributes)
        reader.take_readings(first.values())
        async for chunk in async_read_changes(
            hass, sensors, start, end, attributes=attributes
        ):
            await hass.async_add_executor_job(reader.take_readings, chunk)
    return await hass.async_add_executor_job(
        lambda: next(iter(reader.tally.days(day, day)))
    )


class _Reader:
    def __init__(
        self,
        automations: set[str],
        before: Collection[StateChange],
        brightness: Brightness,
    ) -> None:
        self.tally = DayBuilder()
        self._automations = automations
        self._brightness = brightness
        self._states = {last.entity_id: last.state for last in before}
        self._levels = {last.entity_id: self._level(last) for last in before}
        self._moved_by_person: dict[str, bool] = {}

    def take_changes(self, changes: Collection[StateChange]) -> None:
        for change in changes:
            entity_id, state = change.entity_id, change.state
            previous = self._states.get(entity_id, "")
            self._states[entity_id] = state
            level, earlier = self._level(change), self._levels.get(entity_id)
            if level is not None:
                self._levels[entity_id] = level
            if state == previous:
                if level is None or level == earlier:
                    continue
                state = ADJUSTED
            by_person = self._is_a_persons(change) and previous not in NO_STATE
            if previous in _MOVING:
                by_person &= self._moved_by_person.get(entity_id, False)
            if state in _MOVING:
                self._moved_by_person[entity_id] = by_person
            elif by_person and state not in _NOBODYS_CHOICE | NO_STATE:
                when = dt_util.as_local(change.time)
                self.tally.change(when, entity_id, state, level)

    def take_readings(self, changes: Collection[StateChange]) -> None:
        for change in changes:
            raw = change.state
            if change.attributes is not None:
                raw = str(change.attributes.get("temperature"))
            try:
                value = float(raw)
            except ValueError:
                value = None
            self.tally.reading(dt_util.as_local(change.time), change.entity_id, value)

    def _level(self, change: StateChange) -> float | None:
        entity_id, attributes = change.entity_id, change.attributes or {}
        if change.state == "off" or not entity_id.startswith(_WITH_LEVELS):
            return None
        if entity_id.startswith("light."):
            noted = self._brightness.get((entity_id, milliseconds(change.time)))
            return noted or percent_of(attributes)
        value = attributes.get("temperature")
        return round(value, 1) if isinstance(value, int | float) else None

    def _is_a_persons(self, change: StateChange) -> bool:
        # A timed automation's change has no user and no parent, like a wall switch's.
        if {change.context_id, change.parent_id} & self._automations:
            return False
        return change.user_id is not None or change.parent_id is None


def _usefulness(state: State) -> tuple[int, str]:
    if state.domain == "weather":
        return -1, state.entity_id
    return _SURROUNDINGS.index(state.attributes[ATTR_DEVICE_CLASS]), state.entity_id
