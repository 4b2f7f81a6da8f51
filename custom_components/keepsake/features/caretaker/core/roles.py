"""A watched entity, and the part that it plays in a home."""

import re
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
    ALARM = "alarm"
    OUTSIDE_DOOR = "outside_door"
    DOOR = "door"
    """A door whose name doesn't say where it leads."""
    INSIDE_DOOR = "inside_door"
    COLD_DOOR = "cold_door"
    WINDOW = "window"
    LOCK = "lock"
    LIGHT = "light"
    ACTIVITY = "activity"
    PROBLEM = "problem"
    BATTERY = "battery"
    FREEZER = "freezer"
    FRIDGE = "fridge"
    MEASUREMENT = "measurement"
    OTHER = "other"


SAFETY = frozenset((Role.SMOKE, Role.GAS, Role.CARBON_MONOXIDE, Role.LEAK, Role.ALARM))
ENTRANCES = frozenset((Role.OUTSIDE_DOOR, Role.LOCK))
OPENINGS = ENTRANCES | {Role.DOOR, Role.INSIDE_DOOR, Role.COLD_DOOR, Role.WINDOW}
SIGNS_OF_LIFE = OPENINGS | {Role.ACTIVITY}
USED = SIGNS_OF_LIFE | {Role.LIGHT}
COLD = frozenset((Role.FREEZER, Role.FRIDGE))
GAUGES = COLD | {Role.MEASUREMENT}
VITAL = SAFETY | COLD | {Role.LOCK}
"""The household counts on these, so losing one is worth an interruption."""

# Every language at once: devices often keep their English names.
_HINTS = [
    yaml.load(path.read_bytes(), yaml.CSafeLoader)
    for path in sorted(FOLDER.glob("*/roles.yaml"))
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
} | dict.fromkeys(("motion", "occupancy", "presence", "vibration", ""), Role.ACTIVITY)
_COVERS = {
    "garage": Role.OUTSIDE_DOOR,
    "gate": Role.OUTSIDE_DOOR,
    "window": Role.WINDOW,
}
_DOORS = (
    ("freezer", Role.COLD_DOOR),
    ("fridge", Role.COLD_DOOR),
    ("window", Role.WINDOW),
    ("furniture", Role.INSIDE_DOOR),
    ("outside", Role.OUTSIDE_DOOR),
    ("inside", Role.INSIDE_DOOR),
)
_DOMAINS = {"lock": Role.LOCK, "alarm_control_panel": Role.ALARM, "light": Role.LIGHT}
_MEASURED = frozenset(
    ("temperature", "humidity", "power", "carbon_dioxide", "volume_flow_rate")
)
_ACTIVE = frozenset(
    ("on", "open", "opening", "closing", "unlocked", "triggered", "jammed")
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Watched:
    """One entity that the caretaker looks after."""

    entity_id: str
    name: str
    role: Role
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


def role_of(entity_id: str, device_class: str | None, name: str) -> Role:
    """Work out an entity's role from its domain, its device class and its names."""
    domain, _, object_id = entity_id.partition(".")
    kind = device_class or ""
    label = f"{name} {object_id}"
    if domain in ("binary_sensor", "cover") and kind in ("door", "opening"):
        return next((role for hint, role in _DOORS if _says(label, hint)), Role.DOOR)
    if domain == "binary_sensor":
        if kind == "moisture" and _says(label, "wet") and not _says(label, "leak"):
            return Role.OTHER
        return _BINARY.get(kind, Role.OTHER)
    if domain == "cover":
        return _COVERS.get(kind, Role.OTHER)
    if domain != "sensor":
        return _DOMAINS.get(domain, Role.OTHER)
    if kind == "temperature" and not _says(label, "casing"):
        if _says(label, "freezer"):
            return Role.FREEZER
        if _says(label, "fridge"):
            return Role.FRIDGE
    if kind == "battery":
        return Role.BATTERY
    return Role.MEASUREMENT if kind in _MEASURED else Role.OTHER


def _says(label: str, hint: str) -> bool:
    return _pattern(hint).search(fold(label)) is not None


@cache
def _pattern(hint: str) -> re.Pattern[str]:
    names = (fold(name) for hints in _HINTS for name in hints.get(hint, ()))
    return re.compile(
        "|".join(
            f"(?<![a-z]){name.replace(' ', '[ _]?')}s?(?![a-z])"
            if name.isascii()
            else name
            for name in names
        )
    )
