"""Finds the entity and the states that "the dishwasher is done" stands for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from ...errors import RefusedError
from ...language.inflection import uninflected
from ...language.words import Words
from ...memory.texts import repeats, shortened
from ...recall.terms import fold
from .core.reminder import StateWait
from .core.requests import DeviceState
from .waiting import HOME, may_watch

type _States = dict[DeviceState, tuple[str, ...]]

_ON_OFF: _States = {
    DeviceState.ON: ("on",),
    DeviceState.STARTED: ("on",),
    DeviceState.OFF: ("off",),
    DeviceState.FINISHED: ("off",),
}
_OPEN_CLOSED: _States = {DeviceState.OPEN: ("open",), DeviceState.CLOSED: ("closed",)}
_MOWING: _States = {DeviceState.FINISHED: ("docked", "returning")}
_MODES: _States = {DeviceState.OFF: ("off",), DeviceState.ON: ("off",)}
_CONTACT: _States = {DeviceState.OPEN: ("on",), DeviceState.CLOSED: ("off",)}
_NOTHING: _States = {}
# In order of how well each tells what an appliance is doing. A sensor comes first.
_BY_DOMAIN: dict[str, _States] = {
    "vacuum": _MOWING | {DeviceState.STARTED: ("cleaning",)},
    "lawn_mower": _MOWING | {DeviceState.STARTED: ("mowing",)},
    "timer": {DeviceState.FINISHED: ("idle",), DeviceState.STARTED: ("active",)},
    "lock": {
        DeviceState.LOCKED: ("locked",),
        DeviceState.UNLOCKED: ("unlocked", "open"),
    },
    "cover": _OPEN_CLOSED,
    "valve": _OPEN_CLOSED,
    "binary_sensor": _ON_OFF | _CONTACT,
    "media_player": {
        DeviceState.ON: ("off", "standby"),
        DeviceState.OFF: ("off", "standby"),
        DeviceState.STARTED: ("playing",),
        DeviceState.FINISHED: ("idle", "off", "standby"),
    },
    "climate": _MODES,
    "water_heater": _MODES,
    **dict.fromkeys(("switch", "input_boolean", "light", "fan", "humidifier"), _ON_OFF),
}
_BY_CLASS: dict[str, _States] = {
    "lock": {DeviceState.LOCKED: ("off",), DeviceState.UNLOCKED: ("on",)},
    "battery_charging": {DeviceState.CHARGED: ("off",), DeviceState.FINISHED: ("off",)},
    **dict.fromkeys(("door", "garage_door", "opening", "window"), _CONTACT),
    **dict.fromkeys(("battery", "connectivity", "problem", "tamper"), _NOTHING),
}
_WORDED = ("sensor", "select", "input_select", "input_text")
_RANKS = (*_WORDED, *_BY_DOMAIN)


@dataclass(frozen=True, slots=True)
class _Entity:
    state: State
    names: tuple[str, ...]
    device: str | None


class ExposedDevices:
    """A snapshot of the exposed entities, which a thread may read."""

    def __init__(self, hass: HomeAssistant) -> None:
        entities, devices = er.async_get(hass), dr.async_get(hass)
        self._entities = []
        for state in hass.states.async_all(_RANKS):
            if may_watch(hass, state.entity_id):
                entry = entities.async_get(state.entity_id)
                device = (
                    entry and entry.device_id and devices.async_get(entry.device_id)
                )
                name = (device.name_by_user or device.name) if device else None
                aliases = intent.async_get_entity_aliases(hass, entry, state=state)
                names = tuple(map(fold, {state.name, *aliases}))
                self._entities.append(_Entity(state, names, name and fold(name)))

    def has(self, name: str) -> bool:
        """Tell whether something goes by a name."""
        return any(self._named(name))

    def wait_for(self, words: Words, name: str, event: DeviceState) -> StateWait:
        """Choose the entity that tells of an event, or refuse."""
        groups, said = self._named(name), shortened(name, 80)
        if not any(groups):
            raise RefusedError("unknown_device", name=said)
        for group in groups:
            able = [
                (_RANKS.index(entity.state.domain), wait)
                for entity in group
                if (wait := _wait(words, entity.state, event))
            ]
            able.sort(key=lambda pair: pair[0])
            if len(able) > 1 and able[0][0] == able[1][0]:
                raise RefusedError("ambiguous_entity", name=said)
            if able:
                return able[0][1]
        raise RefusedError("reminder_unwatchable", name=said)

    def _named(self, name: str) -> Sequence[list[_Entity]]:
        """List those of that name or device, then those that have it in their name."""
        wanted = fold(name).strip()
        whole = [e for e in self._entities if wanted in (*e.names, e.device)]
        partly = [e for e in self._entities if any(repeats(n, wanted) for n in e.names)]
        return whole, partly if len(wanted) > 1 else []


@callback
def zones_by_name(hass: HomeAssistant, words: Words) -> dict[str, str]:
    """Give each zone's entity id, by its folded name."""
    zones = {fold(name): HOME for name in words.data("reminders.home_words")}
    return zones | {
        fold(name): state.entity_id
        for state in hass.states.async_all("zone")
        for name in (state.object_id.replace("_", " "), state.name)
    }


def zone_called(zones: Mapping[str, str], words: Words, said: str) -> str | None:
    """Find a zone by its name, in whatever case that was said."""
    base = uninflected(fold(said), words.language)
    alike = (
        z for name, z in zones.items() if uninflected(name, words.language) == base
    )
    return zones.get(fold(said)) or next(alike, None)


def _wait(words: Words, state: State, event: DeviceState) -> StateWait | None:
    kind = str(state.attributes.get(ATTR_DEVICE_CLASS))
    if state.domain in _WORDED:
        states = _worded_states(words, state, event)
    elif state.domain == "binary_sensor" and kind in _BY_CLASS:
        states = _BY_CLASS[kind].get(event, ())
    else:
        states = _BY_DOMAIN[state.domain].get(event, ())
    # Something with modes is on in any but "off".
    leaving = event is DeviceState.ON and states[:1] == ("off",)
    return (
        StateWait(state.entity_id, states, leaving, event=event.value)
        if states
        else None
    )


def _worded_states(words: Words, state: State, event: DeviceState) -> tuple[str, ...]:
    """Go by the words that appliances report, if this sensor is one that has them."""
    attributes = state.attributes
    if attributes.get(ATTR_DEVICE_CLASS) == "battery":
        return ("100",) if event is DeviceState.CHARGED else ()
    is_worded = attributes.get(ATTR_DEVICE_CLASS) in (None, "enum")
    if attributes.get(ATTR_UNIT_OF_MEASUREMENT) or not is_worded:
        return ()
    known: dict[str, list[str]] = words.data("reminders.states")
    wanted = [*known[event.value], *words.data("reminders.own_states")[event.value]]
    if options := attributes.get("options"):
        return tuple(str(o) for o in options if str(o).casefold() in wanted)
    is_number = state.state.lstrip("-").replace(".", "", 1).isdigit()
    return () if is_number else tuple(dict.fromkeys(wanted))
