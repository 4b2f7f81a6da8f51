"""Whom a step or trigger aims at, and the entities that this comes to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.target import (
    TargetSelection,
    async_extract_referenced_entity_ids,
)
from homeassistant.helpers.template import Template

from ...home.names import entity_name
from ...memory.texts import one_line
from .steps import Config, is_template, listed, plain, templates_in

PLACES = ("device_id", "area_id", "floor_id", "label_id")
TARGET_KEYS = ("entity_id", *PLACES)
_PLATFORMS = frozenset(platform.value for platform in Platform)


@dataclass(frozen=True, slots=True)
class Target:
    """A target as it was written."""

    entities: tuple[str, ...] = ()
    places: tuple[tuple[str, str], ...] = ()
    """Devices, areas, floors and labels, each as its key and its id."""
    everything: bool = False
    templated: bool = False
    templates: tuple[tuple[str, str], ...] = ()
    """Each source, after the key that it fills; no key if it may fill any."""

    def is_only_of(self, domain: str) -> bool:
        """Tell whether it names nothing but entities of one domain."""
        return not (self.places or self.everything or self.templated) and all(
            domain_of(entity_id) == domain for entity_id in self.entities
        )


def read_target(hass: HomeAssistant, *parts: object) -> Target:
    """Merge every place where a target can be written, as Home Assistant does."""
    entities: list[str] = []
    places: list[tuple[str, str]] = []
    templates: list[tuple[str, str]] = []
    for part in parts:
        if not isinstance(part, Mapping):
            templates += [("", part.template)] if isinstance(part, Template) else []
            continue
        templates += [("", source) for source in templates_in(list(part))]
        templates += [(k, s) for k in TARGET_KEYS for s in templates_in(part.get(k))]
        entities += entity_ids(hass, part.get("entity_id"))
        places += [
            (key, str(plain(value)))
            for key in PLACES
            for value in listed(part.get(key))
            if not is_template(value) and value != "none"
        ]
    return Target(
        tuple(dict.fromkeys(e for e in entities if e not in ("all", "none"))),
        tuple(dict.fromkeys(places)),
        everything="all" in entities,
        templated=bool(templates),
        templates=tuple(templates),
    )


def target_of(hass: HomeAssistant, step: Config) -> Target:
    """Read the target of a step that calls an action."""
    return read_target(
        hass, step, step.get("target"), step.get("data"), step.get("data_template")
    )


def entity_ids(hass: HomeAssistant, value: object) -> list[str]:
    """Read ids from a list, a mapping's keys, or text with commas; skip templates."""
    registry = er.async_get(hass)
    names = [
        name.strip().lower()
        for item in (list(value) if isinstance(value, Mapping) else listed(value))
        if not is_template(item)
        for name in str(plain(item)).split(",")
    ]
    return [er.async_resolve_entity_id(registry, name) or name for name in names]


def data_of(step: Config) -> dict[Any, Any]:
    """Return a step's data, without the target that may be written in it."""
    return {
        key: value
        for part in (step.get("data"), step.get("data_template"))
        if isinstance(part, Mapping)
        for key, value in part.items()
        if key not in TARGET_KEYS
    }


def domain_of(name: str) -> str:
    """Return the part of an entity id or action before the dot."""
    return name.partition(".")[0]


def entities_in(hass: HomeAssistant, places: Iterable[tuple[str, str]]) -> set[str]:
    """Return the entities of devices, areas, floors and labels."""
    selection: dict[str, list[str]] = {}
    for key, place in places:
        selection.setdefault(key, []).append(place)
    found = async_extract_referenced_entity_ids(hass, TargetSelection(selection))
    return found.indirectly_referenced


def answering(hass: HomeAssistant, action: str, entities: Iterable[str]) -> set[str]:
    """Keep the entities that an action aimed at all of them would act on."""
    domain, _, service = action.partition(".")
    if domain == "homeassistant" and service in ("turn_on", "turn_off", "toggle"):
        return {e for e in entities if hass.services.has_service(domain_of(e), service)}
    if _has_entities(hass, domain):
        return {e for e in entities if domain_of(e) == domain}
    return set(entities)


def unnamed_in(hass: HomeAssistant, action: str, target: Target) -> set[str]:
    """Return the entities that an action can reach although its target names none."""
    if not (target.everything or target.templated):
        return answering(hass, action, entities_in(hass, target.places))
    if _has_entities(hass, domain := domain_of(action)):
        return set(hass.states.async_entity_ids(domain))
    return answering(hass, action, hass.states.async_entity_ids())


def _has_entities(hass: HomeAssistant, domain: str) -> bool:
    return domain in _PLATFORMS or hass.states.async_entity_ids_count(domain) > 0


def members_of(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the entities that a group or a scene stands for."""
    if (state := hass.states.get(entity_id)) is None:
        return []
    return [
        member
        for key in ("entity_id", "group_entities")
        if isinstance(members := state.attributes.get(key), list | tuple | set)
        for member in members
        if isinstance(member, str)
    ]


def with_members(hass: HomeAssistant, entities: Iterable[str]) -> set[str]:
    """Add the members of groups, and of the groups in those."""
    found: set[str] = set()
    waiting = list(entities)
    while waiting:
        if (entity_id := waiting.pop()) not in found:
            found.add(entity_id)
            if domain_of(entity_id) != "scene":
                waiting += members_of(hass, entity_id)
    return found


def name_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return the name that the household knows an entity by."""
    return one_line(entity_name(hass, entity_id) if "." in entity_id else entity_id)
