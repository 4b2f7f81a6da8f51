"""Keeps `monitored_entities.json` in step with the home, and every choice in it."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from ....memory.monitored import ANY_CHANGE, ENTITIES
from ....storage.shape import Json
from .roles import SAFETY, Role

SOURCE = "discovery"
_OURS = frozenset(
    (
        "entity_id",
        "friendly_name",
        "monitor",
        "events",
        "source",
        "registry_id",
        "default_events",
    )
)
_LOGGED_DOMAINS = {
    "lock": ["unlocked", "jammed"],
    "alarm_control_panel": [ANY_CHANGE],
    "climate": [ANY_CHANGE],
    "water_heater": [ANY_CHANGE],
    "vacuum": ["cleaning", "error"],
    "lawn_mower": ["mowing", "error"],
    "valve": ["open"],
    "light": ["on"],
}
_LOGGED_ROLES = SAFETY | {Role.OUTSIDE_DOOR, Role.DOOR, Role.WINDOW, Role.PROBLEM}


@dataclass(frozen=True, slots=True)
class Exposed:
    """An entity that Assist may use."""

    name: str
    role: Role


@dataclass(frozen=True, slots=True, kw_only=True)
class Inventory:
    """The home as it is now."""

    exposed: Mapping[str, Exposed]
    existing: Container[str]
    registry_ids: Mapping[str, str]
    """By entity id. A registry id stays the same when an entity is renamed."""
    complete: bool = True
    """False while Home Assistant is starting, when a missing entity isn't yet gone."""


@dataclass(slots=True)
class Discovered:
    """What a run changed."""

    added: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    renamed: dict[str, str] = field(default_factory=dict)
    total: int = 0


def reconcile(data: Json, home: Inventory) -> Discovered:
    """Bring the file's JSON up to date, in place."""
    result = Discovered()
    entity_ids = {number: entity_id for entity_id, number in home.registry_ids.items()}
    for item in data[ENTITIES]:
        if (new := entity_ids.get(str(item.get("registry_id")))) and new != _id(item):
            result.renamed[_id(item)] = new
    rename(data, result.renamed)

    kept = [item for item in data[ENTITIES] if _stays(item, home, result)]
    listed = set(map(_id, kept))
    for entity_id in sorted(home.exposed.keys() - listed):
        events = default_events(entity_id, home.exposed[entity_id].role)
        item = {"entity_id": entity_id, "monitor": True, "source": SOURCE}
        # The copy tells later runs whether a person has changed the list.
        kept.append(
            item | ({"events": events, "default_events": [*events]} if events else {})
        )
        result.added.append(entity_id)
    for item in kept:
        if number := home.registry_ids.get(_id(item)):
            item["registry_id"] = number
        if item.get("source") == SOURCE and (exposed := home.exposed.get(_id(item))):
            item["friendly_name"] = exposed.name
    data[ENTITIES] = kept
    result.total = sum(not item.get("retired") for item in kept)
    return result


def rename(data: Json, renamed: Mapping[str, str]) -> None:
    """Move entries to their new ids. Where two meet, a person's choice wins."""
    moved = [item for item in data[ENTITIES] if _id(item) in renamed]
    for item in moved:
        item["entity_id"] = renamed[_id(item)]
    for item in moved:
        twins = [twin for twin in data[ENTITIES] if _id(twin) == _id(item)]
        if len(twins) > 1:
            twins.sort(key=lambda twin: (_is_chosen(twin), not twin.get("retired")))
            merged = {
                k: v for twin in twins if _is_chosen(twin) for k, v in twin.items()
            }
            others = [entry for entry in data[ENTITIES] if _id(entry) != _id(item)]
            data[ENTITIES] = [*others, merged or item]


def default_events(entity_id: str, role: Role) -> list[str]:
    """Choose the states worth a line in the day log."""
    domain = entity_id.partition(".")[0]
    if domain in _LOGGED_DOMAINS:
        return [*_LOGGED_DOMAINS[domain]]
    if role in _LOGGED_ROLES:
        return ["open" if domain == "cover" else "on"]
    return []


def _stays(item: Json, home: Inventory, result: Discovered) -> bool:
    entity_id = _id(item)
    exists = entity_id in home.existing
    if not exists and not home.complete:
        return True
    if not _is_chosen(item) and entity_id not in home.exposed:
        result.removed.append(entity_id)
        return False
    # A person's choices are kept, in case the device comes back.
    if exists and item.pop("retired", None):
        result.added.append(entity_id)
    elif not exists and not item.get("retired"):
        item["retired"] = True
        result.removed.append(entity_id)
    return True


def _is_chosen(item: Json) -> bool:
    return (
        item.get("source") != SOURCE
        or item.get("monitor") is not True
        or item.get("events") != item.get("default_events")
        or not _OURS.issuperset(item)
    )


def _id(item: Json) -> str:
    return str(item["entity_id"]).strip().lower()
