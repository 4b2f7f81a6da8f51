"""What a call would touch now, and whether a rule may still touch it."""

from collections.abc import Callable, Collection, Iterable
from enum import StrEnum

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import CoreState, HomeAssistant, State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from ...language.command_wording import Tokens, find, tokenise
from ..automations.effects import TEMPLATED, UNREADABLE, Reach
from ..automations.steps import listed
from ..automations.targets import domain_of
from .core.rule import NO_ROOM, RuleCall
from .core.slots import Rooms
from .tools import DEVICE_TOOLS

ASSISTANT = "conversation"
_NEVER = ("lock", "alarm_control_panel", "valve")
_OPENINGS = ("garage", "gate", "door")
_NUMBERED = {"switch", *(name for t in DEVICE_TOOLS.values() for name in t.domains)}

type IsGuarded = Callable[[State], bool]


class Fault(StrEnum):
    """Why a rule can't run. Each is a key under `commands.problems`."""

    RENAMED = "renamed"
    REMOVED = "removed"
    UNEXPOSED = "unexposed"
    TOOL = "tool"
    SENSITIVE = "sensitive"
    UNAVAILABLE = "unavailable"
    """It may well pass, so it alone demotes nothing."""


class FaultError(Exception):
    """A call can't be made as it was learned."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def read_rooms(hass: HomeAssistant) -> Rooms:
    """Return the home's areas."""
    areas = ar.async_get(hass).async_list_areas()
    return Rooms({area.id: (area.name, *sorted(area.aliases)) for area in areas})


def room_of(
    hass: HomeAssistant, entity_id: str | None, device_id: str | None = None
) -> str:
    """Return the area of an entity or, failing that, of a device."""
    if entity_id and (entry := er.async_get(hass).async_get(entity_id)):
        if entry.area_id:
            return entry.area_id
        device_id = entry.device_id or device_id
    device = dr.async_get(hass).async_get(device_id) if device_id else None
    return (device and dr.async_get_effective_area_id(hass, device)) or NO_ROOM


def change_to(hass: HomeAssistant, call: RuleCall) -> Fault | None:
    """Tell what has become of the entities that a call was seen to work on."""
    if hass.state is not CoreState.running:
        return None
    for entity_id, name in call.entities.items():
        state = hass.states.get(entity_id)
        if state is None:
            entry = er.async_get(hass).async_get(entity_id)
            if entry is None or entry.disabled:
                return Fault.REMOVED
        elif not async_should_expose(hass, ASSISTANT, entity_id):
            return Fault.UNEXPOSED
        elif name and state.name != name and state.state != STATE_UNAVAILABLE:
            return Fault.RENAMED
    return None


def targets_of(hass: HomeAssistant, call: RuleCall) -> list[State]:
    """Return the exposed entities that a call could reach, or raise `FaultError`."""
    if fault := change_to(hass, call):
        raise FaultError(fault)
    seen = [state for e in call.entities if (state := hass.states.get(e))]
    if call.entities and _all_unavailable(seen):
        raise FaultError(Fault.UNAVAILABLE)
    try:
        states = _script(hass, call.script) if call.script else _match(hass, call, seen)
    except FaultError:
        if hass.state is CoreState.running:
            raise
        raise FaultError(Fault.UNAVAILABLE) from None
    if _all_unavailable(states):
        raise FaultError(Fault.UNAVAILABLE)
    return states


def names_a_device(hass: HomeAssistant, words: Tokens) -> bool:
    """Tell whether some words that end in a number, as "lamp 2" does, are in a name."""
    return bool(words) and any(
        words[-1] in state.name and find(words, tokenise(state.name)) is not None
        for state in hass.states.async_all(_NUMBERED)
    )


def is_sensitive(
    hass: HomeAssistant, entity_ids: Iterable[str], guarded: IsGuarded
) -> bool:
    """Tell whether a lock, alarm, garage door or valve is among them, or behind them.

    A script whose steps can't be followed counts as one.
    """
    step = {
        "action": "homeassistant.turn_on",
        "target": {"entity_id": list(entity_ids)},
    }
    reach = Reach(hass, [step])
    return any(
        effect.action in (TEMPLATED, UNREADABLE) or domain_of(effect.action) in _NEVER
        for effect in reach.effects
    ) or any(
        domain_of(entity_id) in _NEVER
        or (
            (state := hass.states.get(entity_id)) is not None
            and (_is_opening(state) or guarded(state))
        )
        for entity_id in reach.entities
    )


def _is_opening(state: State) -> bool:
    return state.domain == "cover" and state.attributes.get("device_class") in _OPENINGS


def _all_unavailable(states: Collection[State]) -> bool:
    return all(state.state == STATE_UNAVAILABLE for state in states)


def _script(hass: HomeAssistant, entity_id: str) -> list[State]:
    if (state := hass.states.get(entity_id)) is None:
        raise FaultError(Fault.REMOVED)
    if not async_should_expose(hass, ASSISTANT, entity_id):
        raise FaultError(Fault.UNEXPOSED)
    return [state]


def _match(hass: HomeAssistant, call: RuleCall, seen: list[State]) -> list[State]:
    if (tool := DEVICE_TOOLS.get(call.action)) is None:
        raise FaultError(Fault.TOOL)

    def text(key: str) -> str | None:
        return str(call.args.get(key) or "") or None

    def texts(key: str) -> list[str]:
        return [str(value) for value in listed(call.args.get(key) or None)]

    name = None if text("name") == "all" else text("name")
    constraints = intent.MatchTargetsConstraints(
        name=name,
        # That tool's area is where the vacuum goes, and not where it stands.
        area_name=None if call.action == "HassVacuumCleanArea" else text("area"),
        floor_name=text("floor"),
        domains=texts("domain") or tool.domains or None,
        device_classes=texts("device_class"),
        assistant=ASSISTANT,
        allow_duplicate_names=True,
    )
    if not constraints.has_constraints:
        raise FaultError(Fault.REMOVED)
    # Looking through a whole home for a name takes longer than all the rest.
    result = intent.async_match_targets(
        hass, constraints, states=seen if name else None
    )
    if result.no_match_reason is intent.MatchFailedReason.ASSISTANT:
        raise FaultError(Fault.UNEXPOSED)
    if not result.is_match:
        raise FaultError(Fault.RENAMED if seen else Fault.REMOVED)
    return result.states
