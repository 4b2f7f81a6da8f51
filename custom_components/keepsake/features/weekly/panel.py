"""WebSocket commands for habits and versions."""

from typing import Any

import probatio

from ...runtime import Runtime
from ...runtime.panel_command import PanelCommand, PanelRequest


async def _async_habits(runtime: Runtime, _request: PanelRequest) -> dict[str, Any]:
    overview = runtime.weekly.overview
    habits = await overview.async_habits()
    return {"habits": habits, "days_recorded": overview.days_recorded}


async def _async_versions(runtime: Runtime, _request: PanelRequest) -> dict[str, Any]:
    return {"versions": runtime.weekly.overview.versions()}


async def _async_diff(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    changes = await runtime.weekly.overview.async_diff(
        request.data["version"], request.caller.audience
    )
    return {"changes": changes}


_VERSION = {probatio.Required("version"): int}

COMMANDS = (
    PanelCommand("habits/list", _async_habits),
    PanelCommand("versions/list", _async_versions, admin_only=True),
    PanelCommand("versions/diff", _async_diff, _VERSION, admin_only=True),
)
