"""Finds a door that is waited on to be "open", when it can only be "on"."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.util import dt as dt_util

from ...approvals.refusal import Note
from ...home.history import RecorderUnreadableError, async_read_changes, is_recorded
from ...memory.texts import one_line
from .steps import Config, listed
from .targets import domain_of

_LOOK_BACK = timedelta(days=90)
_MOVING = ("open", "opening", "closed", "closing")
_USUAL: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(
        ("binary_sensor", "fan", "input_boolean", "light", "switch"), ("on", "off")
    ),
    "cover": _MOVING,
    "lock": ("locked", "locking", "unlocked", "unlocking", "open", "opening", "jammed"),
    "person": ("home", "not_home"),
    "sun": ("above_horizon", "below_horizon"),
    "valve": _MOVING,
}


@dataclass(frozen=True, slots=True)
class OddState:
    """A state that entities of their kind don't usually have."""

    entity_ids: tuple[str, ...]
    state: str
    usual: tuple[str, ...]

    def note(self) -> Note:
        """Word the refusal."""
        return Note(
            "automations.refused.no_state",
            name=", ".join(self.entity_ids),
            state=one_line(self.state),
            possible=", ".join(self.usual),
        )


def odd_states(hass: HomeAssistant, part: Config) -> list[OddState]:
    """Return the unusual states that a trigger or a condition asks for."""
    if part.get("platform", part.get("condition")) != "state" or "attribute" in part:
        return []
    domains = {domain_of(entity_id) for entity_id in part["entity_id"]}
    if not domains or not domains <= _USUAL.keys():
        return []
    usual = list(dict.fromkeys(s for d in sorted(domains) for s in _USUAL[d]))
    if "person" in domains:
        zones = hass.states.async_all("zone")
        usual += [zone.name for zone in zones if zone.entity_id != "zone.home"]
    return [
        OddState(tuple(part["entity_id"]), state, tuple(usual))
        for key in ("to", "from", "state")
        for state in listed(part.get(key))
        if state not in (*usual, "unavailable", "unknown", "*")
        and not valid_entity_id(state)
    ]


async def async_has_been(
    hass: HomeAssistant, entity_ids: Iterable[str], state: str
) -> bool:
    """Tell whether one of some entities is in a state, or is recorded in it."""
    entities = list(entity_ids)
    if any(hass.states.is_state(entity_id, state) for entity_id in entities):
        return True
    if not (recorded := [e for e in entities if is_recorded(hass, e)]):
        return False
    now = dt_util.utcnow()
    with suppress(RecorderUnreadableError):
        async for chunk in async_read_changes(hass, recorded, now - _LOOK_BACK, now):
            if any(change.state == state for change in chunk):
                return True
    return False
