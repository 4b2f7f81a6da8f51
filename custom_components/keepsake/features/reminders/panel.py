"""The WebSocket commands of reminders."""

from functools import partial
from typing import Any

import probatio
from homeassistant.util.ulid import ulid_now

from ...home.requests import validate
from ...language.words import load_languages
from ...runtime.paging import PAGE, page_of
from ...runtime.panel_command import PanelCommand, PanelRequest
from ...storage.shape import stamp
from .actions import MANAGE, REMIND, async_add, async_manage, show_reminder
from .core.reminder import Reminder
from .setup import ReminderParts
from .wording import ReminderWording


async def _async_list(parts: ReminderParts, request: PanelRequest) -> dict[str, Any]:
    found = parts.reminders.visible(request.caller)
    # What has come and is not yet done needs attention first.
    found.sort(key=lambda reminder: reminder.outcome is None)
    return {
        "reminders": [_shown(parts, request, r) for r in page_of(found, request.data)],
        "total": len(found),
        "people": [
            {"id": state.entity_id, "name": state.name}
            for state in parts.routing.people.residents()
        ],
        "me": request.caller.person,
    }


async def _async_add(parts: ReminderParts, request: PanelRequest) -> dict[str, Any]:
    given = {
        key: value
        for key, value in request.data.items()
        if key not in ("id", "type") and value is not None
    }
    caller = request.caller
    # It is read as the action reads it, whatever language the screen is in.
    home = load_languages().get(parts.routing.hass.config.language)
    reminder = await async_add(parts, validate(REMIND, given), caller, home)
    said = ReminderWording(request.words, parts.routing).read_back(reminder, caller)
    return {"reminder": _shown(parts, request, reminder), "said": said}


async def _async_manage(
    operation: str, parts: ReminderParts, request: PanelRequest
) -> dict[str, Any]:
    data = request.data
    given = {"operation": operation, "id": data["reminder_id"]}
    if "minutes" in data:
        given["for"] = {"minutes": data["minutes"]}
    change_id = ulid_now()
    await async_manage(parts, validate(MANAGE, given), request.caller, change_id)
    left = parts.reminders.store.get(data["reminder_id"])
    return {"change_id": change_id, "reminder": left and _shown(parts, request, left)}


async def _async_undo(parts: ReminderParts, request: PanelRequest) -> dict[str, Any]:
    await parts.reminders.async_take_back(request.data["change_id"], request.caller)
    return {}


def _shown(
    parts: ReminderParts, request: PanelRequest, reminder: Reminder
) -> dict[str, Any]:
    wording = ReminderWording(request.words, parts.routing)
    return show_reminder(reminder) | {
        "person_name": parts.routing.people.name_of(reminder.person),
        "when": wording.when(reminder, request.caller.person),
        "delivered": stamp(reminder.delivered),
        "message": reminder.is_message,
    }


_ONE = {probatio.Required("reminder_id"): str}
COMMANDS = (
    PanelCommand("reminders/list", _async_list, PAGE),
    PanelCommand(
        "reminders/add",
        _async_add,
        {probatio.Optional(str(key)): probatio.Any(str, None) for key in REMIND.schema},
    ),
    PanelCommand("reminders/undo", _async_undo, {probatio.Required("change_id"): str}),
    PanelCommand("reminders/done", partial(_async_manage, "done"), _ONE),
    PanelCommand("reminders/cancel", partial(_async_manage, "cancel"), _ONE),
    PanelCommand(
        "reminders/snooze",
        partial(_async_manage, "snooze"),
        _ONE | {probatio.Optional("minutes"): int},
    ),
)
