"""Refuses a state or a limit that an entity can never reach."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State

from ...errors import RefusedError
from ...home.names import state_name
from ...memory.monitored import ANY_CHANGE
from .core.checks import number

_NO_STATE = (STATE_UNAVAILABLE, STATE_UNKNOWN)
_MOVING = "open opening closed closing"
_STATES = {
    "alarm_control_panel": "disarmed armed_home armed_away armed_night armed_vacation "
    "armed_custom_bypass pending arming disarming triggered",
    "climate": "off heat cool heat_cool auto dry fan_only",
    "cover": _MOVING,
    "lawn_mower": "mowing docked paused returning idle error",
    "lock": "locked unlocked locking unlocking open opening jammed",
    "media_player": "off on idle playing paused standby buffering",
    "sun": "above_horizon below_horizon",
    "timer": "idle active paused",
    "vacuum": "cleaning docked idle paused returning error",
    "valve": _MOVING,
} | dict.fromkeys(
    (
        "automation",
        "binary_sensor",
        "calendar",
        "fan",
        "humidifier",
        "input_boolean",
        "light",
        "remote",
        "schedule",
        "script",
        "siren",
        "switch",
        "update",
    ),
    "on off",
)


def check_choices(
    hass: HomeAssistant, state: State, choices: Mapping[str, Any]
) -> None:
    """Refuse `events`, `above` or `below` that don't fit, and say what would."""
    possible = _possible(hass, state)
    seen = possible or ([] if state.state in _NO_STATE else [state.state])
    is_measured = "unit_of_measurement" in state.attributes
    has_limit = any(choices.get(key) is not None for key in ("above", "below"))
    if has_limit and seen and all(number(each) is None for each in seen):
        raise RefusedError(
            "limit_needs_number", name=state.name, choices=", ".join(seen)
        )
    # People also write what the dashboard shows: "open" for a door that is `on`.
    shown = (
        state_name(hass, State(state.entity_id, each, state.attributes))
        for each in possible
    )
    allowed = {e.casefold() for e in (*possible, *shown, *_NO_STATE, ANY_CHANGE)}
    for wanted in choices.get("events", ()):
        if wanted.strip().casefold() in allowed:
            continue
        if possible:
            raise RefusedError(
                "state_not_possible",
                name=state.name,
                state=wanted,
                choices=", ".join(possible),
            )
        if is_measured and number(wanted) is None:
            raise RefusedError("state_needs_limit", name=state.name, state=wanted)


def _possible(hass: HomeAssistant, state: State) -> list[str]:
    """List an entity's states, or nothing if it can have any."""
    if state.domain == "person":
        zones = hass.states.async_all("zone")
        return ["home", "not_home", *(z.name for z in zones if z.object_id != "home")]
    for attribute in ("options", "hvac_modes"):
        if isinstance(listed := state.attributes.get(attribute), list | tuple):
            return list(map(str, listed))
    return _STATES.get(state.domain, "").split()
