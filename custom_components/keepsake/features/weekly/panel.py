"""WebSocket commands for habits and versions."""

from typing import Any

import probatio

from ...runtime.panel_command import PanelCommand, PanelRequest
from .setup import Weekly


async def _async_habits(weekly: Weekly, _request: PanelRequest) -> dict[str, Any]:
    overview = weekly.overview
    habits = await overview.async_habits()
    return {"habits": habits, "days_recorded": overview.days_recorded}


async def _async_versions(weekly: Weekly, _request: PanelRequest) -> dict[str, Any]:
    return {"versions": weekly.overview.versions()}


async def _async_diff(weekly: Weekly, request: PanelRequest) -> dict[str, Any]:
    changes = await weekly.overview.async_diff(
        request.data["version"], request.caller.audience
    )
    return {"changes": changes}


async def _async_undo(weekly: Weekly, request: PanelRequest) -> dict[str, Any]:
    return await weekly.overview.async_undo(
        request.data["version"], request.caller.audience
    )


_VERSION = {probatio.Required("version"): int}

COMMANDS = (
    PanelCommand("habits/list", _async_habits),
    PanelCommand("versions/list", _async_versions, admin_only=True),
    PanelCommand("versions/diff", _async_diff, _VERSION, admin_only=True),
    PanelCommand("versions/undo", _async_undo, _VERSION, admin_only=True),
)
