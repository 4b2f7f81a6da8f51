"""The actions of the weekly compile."""

from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv

from ...home.fields import whole
from ...runtime.action import Access, Action, ActionCall
from .setup import Weekly


async def _weekly_compile(weekly: Weekly, call: ActionCall) -> dict[str, Any]:
    compiled = await weekly.compile.async_run_now(dry_run=call.data["dry_run"])
    return compiled.as_json(call.caller.audience, call.words)


async def _rollback(weekly: Weekly, call: ActionCall) -> dict[str, Any]:
    return {"version": await weekly.versions.rollback(call.data["version"])}


ACTIONS: tuple[Action[Weekly], ...] = (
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
