"""A watched entity, and the part that it plays in a home."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

import yaml

from ....language.words import FOLDER
from ....recall.terms import fold


class Role(StrEnum):
    """What an entity is to the household. It decides the default checks."""

    SMOKE = "smoke"
    GAS = "gas"
    CARBON_MONOXIDE = "carbon_monoxide"
    LEAK = "leak"
    RAIN = "rain"
    ALARM = "alarm"
    OUTSIDE_DOOR = "outside_door"
    DOOR = "door"
    """A door whose name doesn't say where it leads."""
    INSIDE_DOOR = "inside_door"
    COLD_DOOR = "cold_door"
    WINDOW = "window"
    LOCK = "lock"
    LIGHT = "light"
    MOTION = "motion"
    """Movement indoors."""
    ACTIVITY = "activity"
    PROBLEM = "problem"
    BATTERY = "battery"
    FREEZER = "freezer"
    FRIDGE = "fridge"
    PIPE = "pipe"
    ROOM = "room"
    THERMOMETER = "thermometer"
    """A temperature whose name doesn't say where it is taken."""
    MEASUREMENT = "measurement"
    OTHER = "other"


SAFETY = frozenset((Role.SMOKE, Role.GAS, Role.CARBON_MONOXIDE, Role.LEAK, Role.ALARM))
ENTRANCES = frozenset((Role.OUTSIDE_DOOR, Role.LOCK))
OPENINGS = ENTRANCES | {Role.DOOR, Role.INSIDE_DOOR, Role.COLD_DOOR, Role.WINDOW}
SIGNS_OF_LIFE = OPENINGS | {Role.ACTIVITY, Role.MOTION}
USED = SIGNS_OF_LIFE | {Role.LIGHT}
COLD = frozenset((Role.FREEZER, Role.FRIDGE))
THERMOMETERS = COLD | {Role.PIPE, Role.ROOM, Role.THERMOMETER}
GAUGES = THERMOMETERS | {Role.MEASUREMENT}
VITAL = SAFETY | COLD | {Role.LOCK}
"""The household counts on these, so losing one is worth an interruption."""

# Every language at once: devices often keep their English names.
_HINTS = [
    yaml.load(path.read_bytes(), yaml.CSafeLoader)
    for path in (
        *sorted(FOLDER.glob("*/understands/roles.yaml")),
        FOLDER / "other_roles.yaml",
    )
]
_BINARY = {
    "smoke": Role.SMOKE,
    "gas": Role.GAS,
    "carbon_monoxide": Role.CARBON_MONOXIDE,
    "moisture": Role.LEAK,
    "garage_door": Role.OUTSIDE_DOOR,
    "window": Role.WINDOW,
    "lock": Role.LOCK,
    "battery": Role.BATTERY,
    "problem": Role.PROBLEM,
    "safety": Role.PROBLEM,
    "tamper": Role.PROBLEM,
} | dict.fromkeys(("vibration", ""), Role.ACTIVITY)
_MOVEMENT = frozenset(("motion", "occupancy", "presence"))
_COVERS = {
    "garage": Role.OUTSIDE_DOOR,
    "gate": Role.OUTSIDE_DOOR,
    "window": Role.WINDOW,
}
_DOORS = (
    ("pet_door", Role.ACTIVITY),
    ("freezer", Role.COLD_DOOR),
    ("fridge", Role.COLD_DOOR),
    ("window", Role.WINDOW),
    ("furniture", Role.INSIDE_DOOR),
    ("outside", Role.OUTSIDE_DOOR),
    ("inside", Role.INSIDE_DOOR),
)
_TEMPERATURES = (
    ("casing", Role.MEASUREMENT),
    ("freezer", Role.FREEZER),
    ("fridge", Role.FRIDGE),
    ("outdoors", Role.MEASUREMENT),
    ("pipes", Role.PIPE),
    ("inside", Role.ROOM),
    ("rooms", Role.ROOM),
)
_DOMAINS = {"lock": Role.LOCK, "alarm_control_panel": Role.ALARM, "light": Role.LIGHT}
_MEASURED = frozenset(("humidity", "power", "carbon_dioxide", "volume_flow_rate"))
_ACTIVE = frozenset(
    ("on", "open", "opening", "closing", "unlocked", "triggered", "jammed")
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Watched:
    """One entity that the caretaker looks after."""

    entity_id: str
    name: str
    role: Role
    certain: bool = False
    """Its name or the household has settled the role, so its readings can't."""
    detached: bool = False
    """An outside door that can be opened without coming in, such as a gate."""
    unit: str = ""
    device: str = ""
    """The name of the device that it belongs to."""
    integration: str = ""
    """The name of the integration that provides it."""
    above: float | None = None
    below: float | None = None
    hold: float | None = None
    """Seconds that it may stay open, or past a limit, by the household's own choice."""
    vital: bool = False
    """Set for the battery of a device that the household counts on."""
    announced: bool = False
    """Its changes are already sent as they happen, so a limit needs no second alert."""


def is_active(state: str) -> bool:
    """Tell whether a state means on, open, unlocked or triggered."""
    return state in _ACTIVE


def role_of(
    entity_id: str, device_class: str | None, name: str, clues: str = "", area: str = ""
) -> Role:
    """Work out an entity's role from its domain, its device class and its names.

    Where those don't say, its icon and device (`clues`) count, and then its area.
    """
    domain, _, object_id = entity_id.partition(".")
    kind = device_class or ""
    label = f"{name} {object_id}"
    if domain in ("binary_sensor", "cover") and kind in ("door", "opening"):
        return _first(_DOORS, label, clues) or Role.DOOR
    if domain == "binary_sensor":
        if kind == "moisture" and not _says(label, "leak"):
            is_rain = _says(label, "wet") or (
                _says(clues, "wet") and not is_certain(Role.LEAK, label)
            )
            return Role.RAIN if is_rain else Role.LEAK
        if kind in _MOVEMENT:
            is_outdoors = _says(f"{label} {clues} {area}", "outdoors")
            return Role.ACTIVITY if is_outdoors else Role.MOTION
        return _BINARY.get(kind, Role.OTHER)
    if domain == "cover":
        return _COVERS.get(kind, Role.OTHER)
    if domain != "sensor":
        return _DOMAINS.get(domain, Role.OTHER)
    if kind == "temperature":
        # "Kitchen" says less than a fridge's icon does.
        return (
            _first(_TEMPERATURES[:3], label)
            or _first(_TEMPERATURES[1:4], clues)
            or _first(_TEMPERATURES[3:], label, area)
            or Role.THERMOMETER
        )
    if kind == "battery":
        return Role.BATTERY
    return Role.MEASUREMENT if kind in _MEASURED else Role.OTHER


def is_certain(role: Role, label: str) -> bool:
    """Tell whether a role stands, whatever the readings look like."""
    if role is Role.LEAK:
        return any(_says(label, hint) for hint in ("leak", "pipes", "inside", "rooms"))
    return role in (Role.FREEZER, Role.PIPE)


def is_detached(device_class: str | None, label: str) -> bool:
    """Tell whether a door is a gate's, a shed's or a garage's."""
    return device_class in ("garage", "garage_door", "gate") or _says(label, "detached")


def _first(hints: Sequence[tuple[str, Role]], *labels: str) -> Role | None:
    return next(
        (role for label in labels for hint, role in hints if _says(label, hint)), None
    )


def _says(label: str, hint: str) -> bool:
    return _pattern(hint).search(fold(label)) is not None


@cache
def _pattern(hint: str) -> re.Pattern[str]:
    names = {fold(name) for hints in _HINTS for name in hints.get(hint, ())}
    # One pair of edges for all the words: each pair takes a while to compile.
    words = "|".join(
        name.replace(" ", "[ _-]?").replace("*", "[a-z]*")
        for name in names
        if name.isascii()
    )
    others = (name for name in names if not name.isascii())
    return re.compile("|".join((f"(?<![a-z])(?:{words})s?(?![a-z])", *others)))
