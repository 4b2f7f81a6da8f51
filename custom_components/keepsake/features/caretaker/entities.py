"""Describes Home Assistant's entities in the caretaker's terms."""

from collections.abc import Iterator

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import CoreState, HomeAssistant, State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.loader import IntegrationNotLoaded, async_get_loaded_integration

from ...const import DOMAIN
from ...home.names import entity_name
from ...home.pacing import paced
from ...memory.monitored import Watch, Watches
from ...storage.documents import Document
from .core.discovery import Exposed, Inventory
from .core.findings import Finding, FindingKind, Phrasing, Severity
from .core.roles import (
    ENTRANCES,
    OPENINGS,
    SAFETY,
    VITAL,
    Role,
    Watched,
    is_active,
    is_certain,
    is_detached,
    role_of,
)

_UNLISTED = frozenset(("smoke", "gas", "carbon_monoxide", "moisture", "battery"))
_OUTDOOR_READINGS = frozenset(
    ("precipitation", "precipitation_intensity", "wind_speed")
)
_IN_DOUBT = frozenset(
    ("temperature", "moisture", "door", "opening", "motion", "occupancy", "presence")
)
"""The device classes that leave the role open."""
_LONGEST_NAME = 80


def describe(hass: HomeAssistant, state: State, monitored: Watches) -> Watched | None:
    """Describe an entity if the caretaker is to look after it.

    Assist isn't given safety devices or batteries by default, so those count without
    being listed: every safety device, and the battery of any device that is watched.
    """
    choice = monitored.get(state.entity_id)
    if choice is None:
        kind = str(state.attributes.get("device_class"))
        if kind not in _UNLISTED and state.domain != "alarm_control_panel":
            return None
    elif not choice.monitor:
        return None
    entry = er.async_get(hass).async_get(state.entity_id)
    device = _device_name(hass, entry)
    role = role_for(hass, state, choice)
    label = f"{state.name} {state.object_id} {device}"
    powers = set(_powered(hass, entry, monitored)) if role is Role.BATTERY else set()
    if choice is None and role not in SAFETY and not powers:
        return None
    return Watched(
        entity_id=state.entity_id,
        name=entity_name(hass, state.entity_id),
        role=role,
        certain=bool(choice and choice.role) or is_certain(role, label),
        detached=role is Role.OUTSIDE_DOOR
        and is_detached(state.attributes.get("device_class"), label),
        unit=str(state.attributes.get("unit_of_measurement") or "")[:20],
        device=device,
        integration=integration_name(hass, entry.platform) if entry else "",
        above=choice.above if choice else None,
        below=choice.below if choice else None,
        hold=_hold(choice) if choice else None,
        vital=not powers.isdisjoint(VITAL),
        announced=bool(choice and choice.notify and choice.triggers),
    )


def integration_name(hass: HomeAssistant, domain: str) -> str:
    """Return the name that an integration goes by."""
    try:
        return async_get_loaded_integration(hass, domain).name
    except IntegrationNotLoaded:
        return domain.replace("_", " ").title()


def presence(hass: HomeAssistant) -> tuple[float | None, float | None]:
    """Return since when somebody is known to be home, and since when nobody is."""
    people = hass.states.async_all("person")
    if home := [p.last_changed_timestamp for p in people if p.state == "home"]:
        return min(home), None
    if not people or any(p.state in ("unknown", "unavailable") for p in people):
        return None, None
    return None, max(person.last_changed_timestamp for person in people)


async def async_updates(
    hass: HomeAssistant, monitored: Document[Watches], phrasing: Phrasing
) -> list[Finding]:
    """Find the updates that are waiting. One that was skipped is off."""
    findings = []
    for state in hass.states.async_all("update"):
        choice = monitored.value.get(state.entity_id)
        if state.state == "on" and (choice is None or choice.monitor):
            name = entity_name(hass, state.entity_id).removesuffix(" Update")
            version = str(state.attributes.get("latest_version") or "?")[:40]
            findings.append(
                Finding(
                    kind=FindingKind.UPDATE,
                    subject=state.entity_id,
                    severity=Severity.INFO,
                    name=name,
                    text=phrasing.say("update", name=name, version=version),
                    entity_ids=(state.entity_id,),
                    occasion=version,
                )
            )
    return findings


async def async_inventory(hass: HomeAssistant) -> Inventory:
    """List what exists, and what of it Assist may use."""
    registry = er.async_get(hass)
    states = hass.states.async_all()
    exposed: dict[str, Exposed] = {}
    async for state in paced(states):
        entry = registry.async_get(state.entity_id)
        # Assist is given Keepsake's list of goals, which is no part of the home.
        if entry and entry.platform == DOMAIN:
            continue
        if async_should_expose(hass, "conversation", state.entity_id):
            exposed[state.entity_id] = Exposed(
                entity_name(hass, state.entity_id),
                role_for(hass, state),
            )
    registry_ids = {entry.entity_id: entry.id for entry in registry.entities.values()}
    return Inventory(
        exposed=exposed,
        existing={*registry_ids, *(state.entity_id for state in states)},
        registry_ids=registry_ids,
        complete=hass.state is CoreState.running,
    )


def role_for(hass: HomeAssistant, state: State, choice: Watch | None = None) -> Role:
    """Return the role that the household has set, or else the likeliest."""
    if choice and choice.role:
        return Role(choice.role)
    kind = str(state.attributes.get("device_class") or "")
    if not kind and state.attributes.get("unit_of_measurement") in ("°C", "°F"):
        kind = "temperature"
    entry = er.async_get(hass).async_get(state.entity_id)
    name = f"{state.name} {_device_name(hass, entry)}"
    clues = _clues(hass, state, entry) if kind in _IN_DOUBT else ()
    role = role_of(state.entity_id, kind, name, *clues)
    if choice is None or choice.outside is None or role is Role.LOCK:
        return role
    if choice.outside and role in OPENINGS | {Role.ACTIVITY, Role.MOTION}:
        return Role.OUTSIDE_DOOR
    return Role.INSIDE_DOOR if role in ENTRANCES | {Role.DOOR} else role


def _clues(
    hass: HomeAssistant, state: State, entry: er.RegistryEntry | None
) -> tuple[str, str]:
    """Return what an entity's icon and device say of it, and its area's name."""
    clues = [state.attributes.get("icon"), entry and entry.translation_key]
    area_id = entry.area_id if entry else None
    if entry and entry.device_id:
        if device := dr.async_get(hass).async_get(entry.device_id):
            clues.append(getattr(device, "model", None))
            area_id = area_id or device.area_id
        siblings = er.async_entries_for_device(er.async_get(hass), entry.device_id)
        if any(
            sibling.domain == "weather"
            or sibling.original_device_class in _OUTDOOR_READINGS
            for sibling in siblings
        ):
            clues.append("weather")
    area = ar.async_get(hass).async_get_area(area_id) if area_id else None
    return " ".join(str(clue) for clue in clues if clue), area.name if area else ""


def _hold(choice: Watch) -> float | None:
    """Return the household's time limit, unless it is on being shut or off."""
    states = {state for trigger in choice.triggers for state in trigger.to}
    if choice.hold is None or (
        states
        and choice.above is choice.below is None
        and not any(map(is_active, states))
    ):
        return None
    return choice.hold.total_seconds()


def _device_name(hass: HomeAssistant, entry: er.RegistryEntry | None) -> str:
    device = (
        dr.async_get(hass).async_get(entry.device_id)
        if entry and entry.device_id
        else None
    )
    return (device.name_by_user or device.name or "")[:_LONGEST_NAME] if device else ""


def _powered(
    hass: HomeAssistant, battery: er.RegistryEntry | None, monitored: Watches
) -> Iterator[Role]:
    """Give the roles of the watched entities on a battery's device."""
    # A phone or a robot runs low every day, and is charged without being told.
    if battery is None or battery.device_id is None or battery.platform == "mobile_app":
        return
    siblings = er.async_entries_for_device(er.async_get(hass), battery.device_id)
    if any(sibling.domain in ("vacuum", "lawn_mower") for sibling in siblings):
        return
    for sibling in siblings:
        choice = monitored.get(sibling.entity_id)
        if state := hass.states.get(sibling.entity_id):
            role = role_for(hass, state, choice)
            if choice.monitor if choice else role in SAFETY:
                yield role
