"""WebSocket commands for muting findings."""

from typing import Any

import probatio

from ...home import fields
from ...runtime.panel_command import PanelCommand, PanelRequest
from .setup import Caretaker


async def _async_mute(caretaker: Caretaker, request: PanelRequest) -> dict[str, Any]:
    mute = await caretaker.open_findings.async_mute(
        request.data["finding_id"], source="panel", snooze=request.data["snooze"]
    )
    return {"mute": mute.as_dict()}


async def _async_unmute(caretaker: Caretaker, request: PanelRequest) -> dict[str, Any]:
    await caretaker.muting.async_remove(request.data["mute_id"])
    return {}


_MUTE = {
    probatio.Required("finding_id"): fields.ID,
    probatio.Optional("snooze", default=False): bool,
}

COMMANDS = (
    PanelCommand("findings/mute", _async_mute, _MUTE),
    PanelCommand(
        "mutes/undo", _async_unmute, {probatio.Required("mute_id"): fields.ID}
    ),
)
