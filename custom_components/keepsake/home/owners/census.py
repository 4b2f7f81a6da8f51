"""Reads from Home Assistant who its people are, and which it has deleted."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import orjson
from homeassistant.const import ATTR_RESTORED
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import json_bytes
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...memory.owner_keys import OwnerKind
from ...memory.owner_register import Identity

_PERSON = "person"
DELETED: HassKey[set[str]] = HassKey(f"{DOMAIN}_deleted_people")
"""The ids of the people whose deletion was seen. It outlives a reload."""


@dataclass(frozen=True, slots=True)
class RegisteredPerson:
    """A person in the entity registry, which is complete before anything starts."""

    entity_id: str
    identity: Identity
    is_loaded: bool
    """Without a state, the person's login isn't known."""


@callback
def is_about_a_person(data: Mapping[str, Any]) -> bool:
    """Filter the events of entities."""
    return OwnerKind.PERSON.has(data["entity_id"])


@callback
def watch_deletions(hass: HomeAssistant) -> None:
    """Note each deletion as it happens, since making a namesake wipes its trace."""
    deleted = hass.data[DELETED] = set()

    @callback
    def note(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if event.data["action"] == "remove":
            deleted.update(entry.unique_id for entry in deleted_people(hass))

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, note, is_about_a_person)


def deleted_people(hass: HomeAssistant) -> list[er.DeletedRegistryEntry]:
    """List the people whom Home Assistant deleted in the last month or so."""
    entries = er.async_get(hass).deleted_entities.values()
    return [entry for entry in entries if entry.platform == _PERSON]


def find_person(hass: HomeAssistant, person_id: str) -> RegisteredPerson | None:
    """Look a person up by the id that a rename leaves as it is."""
    entity_id = er.async_get(hass).async_get_entity_id(_PERSON, _PERSON, person_id)
    return person_at(hass, entity_id) if entity_id else None


def person_at(hass: HomeAssistant, entity_id: str) -> RegisteredPerson | None:
    """Look a person up by their entity id."""
    entry = er.async_get(hass).async_get(entity_id)
    if entry is None or entry.platform != _PERSON:
        return None
    state = hass.states.get(entity_id)
    attributes: Mapping[str, Any] = state.attributes if state else {}
    is_loaded = (
        attributes.get("id") == entry.unique_id and ATTR_RESTORED not in attributes
    )
    collection: Mapping[str, str] = entry.options.get("collection") or {}
    identity = Identity(
        id=entry.unique_id,
        name=entry.name or entry.original_name or entry.unique_id,
        user_id=attributes.get("user_id") if is_loaded else None,
        created=entry.id,
        modified=round(entry.modified_at.timestamp(), 3),
        entry=_digest(entry),
        edit=collection.get("hash", "") if attributes.get("editable") else None,
    )
    return RegisteredPerson(entity_id, identity, is_loaded)


def _digest(entry: er.RegistryEntry) -> str:
    stored = orjson.loads(json_bytes(entry.as_storage_fragment))
    stored |= {"modified_at": None, "labels": sorted(entry.labels)}
    content = orjson.dumps(stored, option=orjson.OPT_SORT_KEYS)
    return hashlib.blake2s(content, digest_size=8).hexdigest()
