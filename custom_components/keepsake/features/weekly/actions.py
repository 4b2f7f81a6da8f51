"""The actions of the weekly compile."""

from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv

from ...home.fields import whole
from ...runtime import Runtime
from ...runtime.action import Access, Action, ActionCall


async def _weekly_compile(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    compiled = await runtime.weekly.compile.async_run_now(dry_run=call.data["dry_run"])
    return compiled.as_json(call.caller.audience, runtime.core.words)


async def _rollback(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    return {"version": await runtime.weekly.versions.rollback(call.data["version"])}


ACTIONS: tuple[Action, ...] = (
    Action(
        "weekly_compile",
        probatio.Schema({probatio.Optional("dry_run", default=False): cv.boolean}),
        _weekly_compile,
    ),
    Action(
        "rollback",
        probatio.Schema({probatio.Required("version"): whole(1, 10**9)}),
        _rollback,
        Access.ADMIN,
    ),
)
