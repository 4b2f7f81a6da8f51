"""An entity that may be asked about, and what "on" means for it."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

NO_STATE = frozenset({"unavailable", "unknown", ""})
MOVING = frozenset({"opening", "closing", "locking", "unlocking", "arming"})
HEATING = frozenset({"heating", "preheating"})
COOLING = frozenset({"cooling"})
WATTS = {"mW": 0.001, "W": 1.0, "kW": 1e3, "MW": 1e6}

_WORKING = HEATING | COOLING | {"drying", "fan", "defrosting"}
_OPENINGS = frozenset({"door", "garage_door", "opening", "window"})
_DETECTORS = frozenset(
    {
        *("carbon_monoxide", "gas", "moisture", "motion", "occupancy", "presence"),
        *("problem", "safety", "smoke", "sound", "tamper", "vibration"),
    }
)
_METERED = frozenset({"energy", "gas", "water"})
_METER_UNITS = frozenset({"Wh", "kWh", "MWh"})
_WORD = re.compile(r"[^\W_]+")


class Behaviour(StrEnum):
    """How an entity's states are to be read."""

    SWITCH = auto()
    APPLIANCE = auto()
    STATUS = auto()
    """A sensor whose state is a word, such as "rinsing"."""
    POWER = auto()
    OPENING = auto()
    LOCK = auto()
    ALARM = auto()
    DETECTOR = auto()
    PERSON = auto()
    MOMENT = auto()
    """Its state is the time at which it last happened, as a doorbell's is."""
    METER = auto()
    READING = auto()
    OTHER = auto()


class Phase(Enum):
    """What a state means for a run."""

    ACTIVE = auto()
    RESTING = auto()
    MOVING = auto()
    """On its way, so it counts as the state before."""
    PAUSED = auto()
    OFFLINE = auto()


_BY_DOMAIN = {
    **dict.fromkeys(
        (
            *("automation", "climate", "fan", "humidifier", "input_boolean", "light"),
            *("media_player", "remote", "script", "siren", "switch", "water_heater"),
        ),
        Behaviour.SWITCH,
    ),
    **dict.fromkeys(("vacuum", "lawn_mower"), Behaviour.APPLIANCE),
    **dict.fromkeys(("cover", "valve"), Behaviour.OPENING),
    **dict.fromkeys(("person", "device_tracker"), Behaviour.PERSON),
    **dict.fromkeys(("button", "event", "input_button", "scene"), Behaviour.MOMENT),
    **dict.fromkeys(("counter", "input_number", "number"), Behaviour.READING),
    **dict.fromkeys(("sensor", "input_select"), Behaviour.STATUS),
    "lock": Behaviour.LOCK,
    "alarm_control_panel": Behaviour.ALARM,
}
_ACTIVE_STATES = {
    "cover": {"open"},
    "device_tracker": {"home"},
    "lawn_mower": {"mowing"},
    "lock": {"unlocked", "open"},
    "media_player": {"on", "playing", "paused", "buffering"},
    "person": {"home"},
    "vacuum": {"cleaning"},
    "valve": {"open"},
}


@dataclass(frozen=True, slots=True)
class StatusWords:
    """The words by which a status sensor says that its appliance is not at work."""

    resting: Collection[str] = ()
    paused: Collection[str] = ()

    def phase(self, state: str) -> Phase:
        """Read a state such as `Finished`, `power_off` or `rinse`."""
        words = _WORD.findall(state.casefold())
        words.append("".join(words))
        if any(word in self.paused for word in words):
            return Phase.PAUSED
        resting = any(word in self.resting for word in words)
        return Phase.RESTING if resting else Phase.ACTIVE


@dataclass(frozen=True, slots=True, kw_only=True)
class AskedEntity:
    """An entity that the asker may know of."""

    entity_id: str
    name: str
    behaviour: Behaviour
    aliases: tuple[str, ...] = ()
    device_class: str | None = None
    unit: str | None = None
    state_class: str | None = None
    area_id: str | None = None
    area_names: tuple[str, ...] = ()
    """The area's own name, then its aliases and its floor's."""
    device_id: str | None = None
    device_name: str | None = None
    is_recorded: bool = True
    status_words: StatusWords = StatusWords()
    actions: frozenset[str] = _WORKING
    """The values of a thermostat's `hvac_action` that count as on."""
    attribute: str | None = None
    """Read in place of the state: a thermostat's `current_temperature`."""
    room_unit: str | None = None
    """Set for a thermostat that measures its room."""

    @property
    def domain(self) -> str:
        """The entity's domain."""
        return self.entity_id.partition(".")[0]

    @property
    def is_numeric(self) -> bool:
        """Whether its states are numbers."""
        return self.behaviour in {Behaviour.POWER, Behaviour.METER, Behaviour.READING}

    @property
    def has_runs(self) -> bool:
        """Whether it comes on and goes off, in some sense."""
        still = {Behaviour.METER, Behaviour.READING, Behaviour.OTHER}
        return self.behaviour not in still

    @property
    def detail(self) -> str | None:
        """The attribute that has to be read beside the state."""
        if self.domain == "climate":
            return self.attribute or "hvac_action"
        return "last_reset" if self.state_class == "total" else None

    def phase(self, state: str, detail: str | None = None) -> Phase:
        """Tell what a state means."""
        if state in NO_STATE:
            return Phase.OFFLINE
        if self.behaviour is Behaviour.STATUS:
            return self.status_words.phase(state)
        if state in MOVING and self.behaviour is not Behaviour.PERSON:
            return Phase.MOVING
        if self.behaviour is Behaviour.APPLIANCE and state in {"paused", "error"}:
            return Phase.PAUSED
        if state == "jammed":
            return Phase.PAUSED
        return Phase.ACTIVE if self._is_active(state, detail) else Phase.RESTING

    def _is_active(self, state: str, detail: str | None) -> bool:
        match self.domain:
            case "climate" if detail:
                return state != "off" and detail in self.actions
            case "climate" if self.actions == HEATING:
                return state in {"heat", "heat_cool", "auto"}
            case "climate" if self.actions == COOLING:
                return state in {"cool", "heat_cool", "auto"}
            case "climate" | "water_heater":
                return state != "off"
            case "alarm_control_panel":
                return state != "disarmed"
            case "media_player" if self.device_class == "tv":
                return state not in {"off", "standby"}
        return state in _ACTIVE_STATES.get(self.domain, {"on"})


def behaviour_of(
    domain: str, device_class: str | None, unit: str | None, state_class: str | None
) -> Behaviour:
    """Classify an entity."""
    if domain == "binary_sensor":
        if device_class in _OPENINGS:
            return Behaviour.OPENING
        if device_class in _DETECTORS:
            return Behaviour.DETECTOR
        special = {"running": Behaviour.APPLIANCE, "lock": Behaviour.LOCK}
        return special.get(device_class or "", Behaviour.SWITCH)
    if domain == "sensor" and (unit or state_class):
        if unit in WATTS:
            return Behaviour.POWER
        metered = device_class in _METERED or unit in _METER_UNITS
        if state_class in {"total", "total_increasing"} or (
            metered and not state_class and device_class != "energy_storage"
        ):
            return Behaviour.METER
        return Behaviour.READING
    if domain == "sensor" and device_class not in {None, "enum"}:
        is_time = device_class in {"timestamp", "date", "uptime"}
        return Behaviour.OTHER if is_time else Behaviour.READING
    return _BY_DOMAIN.get(domain, Behaviour.OTHER)
