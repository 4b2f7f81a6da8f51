"""WebSocket commands for muting findings."""

from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv

from ...errors import RefusedError
from ...home import fields
from ...memory.monitored import NUMBER_ROLES, STATE_ROLES, set_role
from ...runtime.panel_command import PanelCommand, PanelRequest
from .core.temperature_checks import acting_role
from .setup import Caretaker


async def _async_mute(caretaker: Caretaker, request: PanelRequest) -> dict[str, Any]:
    mute = await caretaker.open_findings.async_mute(
        request.data["finding_id"], source="panel", snooze=request.data["snooze"]
    )
    return {"mute": mute.as_dict()}


async def _async_unmute(caretaker: Caretaker, request: PanelRequest) -> dict[str, Any]:
    await caretaker.muting.async_remove(request.data["mute_id"])
    return {}


async def _async_restore(caretaker: Caretaker, request: PanelRequest) -> dict[str, Any]:
    await caretaker.muting.async_restore(request.data["mute_id"])
    return {}


async def _async_roles(caretaker: Caretaker, _request: PanelRequest) -> dict[str, Any]:
    await caretaker.home_feed.async_prepare()
    watcher, chosen = caretaker.home_feed.watcher, caretaker.monitor.monitored.value
    entities = []
    for entity_id, watch in sorted(watcher.watches.items()):
        usual, choice = watcher.baselines.get(entity_id), chosen.get(entity_id)
        role = acting_role(watch, usual) if usual else watch.role
        if choices := _roles_for(entity_id):
            entities.append(
                {
                    "entity_id": entity_id,
                    "name": watch.name,
                    "role": role.value,
                    "chosen": bool(choice and choice.role),
                    "choices": choices,
                }
            )
    return {"entities": entities}


async def _async_set_role(
    caretaker: Caretaker, request: PanelRequest
) -> dict[str, Any]:
    entity_id, role = request.data["entity_id"], request.data["role"]
    if (state := caretaker.monitor.hass.states.get(entity_id)) is None:
        raise RefusedError("unknown_entity", field="entity_id", entity_id=entity_id)
    choices = _roles_for(entity_id) or ("other",)
    if role is not None and role not in choices:
        raise RefusedError(
            "role_not_possible", name=state.name, role=role, choices=", ".join(choices)
        )
    await caretaker.monitor.monitored.update(
        lambda data: set_role(data, entity_id, role)
    )
    return {"entity_id": entity_id, "role": role}


def _roles_for(entity_id: str) -> tuple[str, ...]:
    domain = entity_id.partition(".")[0]
    if domain == "sensor":
        return NUMBER_ROLES
    return STATE_ROLES if domain in ("binary_sensor", "cover") else ()


_ROLE = {
    probatio.Required("entity_id"): cv.entity_id,
    probatio.Required("role"): probatio.Maybe(fields.label()),
}
_MUTE = {
    probatio.Required("finding_id"): fields.ID,
    probatio.Optional("snooze", default=False): bool,
}
_ONE_MUTE = {probatio.Required("mute_id"): fields.ID}

COMMANDS = (
    PanelCommand("roles/list", _async_roles, admin_only=True),
    PanelCommand("roles/set", _async_set_role, _ROLE, admin_only=True),
    PanelCommand("findings/mute", _async_mute, _MUTE),
    PanelCommand("mutes/undo", _async_unmute, _ONE_MUTE),
    PanelCommand("mutes/restore", _async_restore, _ONE_MUTE),
)
