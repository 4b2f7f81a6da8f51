"""The WebSocket commands of learned commands."""

from typing import Any

import probatio

from ...approvals.proposal import Asker
from ...runtime import Runtime
from ...runtime.paging import PAGE, page_of
from ...runtime.panel_command import PanelCommand, PanelRequest
from .core.rule import Rule
from .core.usage import DAYS_KEPT


async def _async_list(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    catalog, data = runtime.commands.catalog, request.data
    rules = await catalog.async_rules(request.caller.audience, data["query"])
    page = page_of(rules, data)
    return {"rules": [catalog.show(rule) for rule in page], "total": len(rules)}


async def _async_set_enabled(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    catalog = runtime.commands.catalog
    rule = await catalog.async_switch(
        _rule(runtime, request), on=request.data["enabled"]
    )
    return {"rule": catalog.show(rule)}


async def _async_delete(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    await runtime.commands.catalog.async_delete(_rule(runtime, request))
    return {}


async def _async_export(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    caller = request.caller
    proposal = await runtime.commands.catalog.async_export(
        _rule(runtime, request),
        Asker(via="panel", user_id=caller.user_id, name=caller.name),
    )
    return {"proposal_id": proposal.id}


async def _async_usage(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    return {"days": runtime.commands.catalog.usage(request.data["days"])}


def _rule(runtime: Runtime, request: PanelRequest) -> Rule:
    return runtime.commands.catalog.find(
        request.data["rule_id"], request.caller.audience
    )


_RULE = {probatio.Required("rule_id"): str}
_DAYS = probatio.All(int, probatio.Range(1, DAYS_KEPT))

COMMANDS = (
    PanelCommand(
        "rules/list",
        _async_list,
        {**PAGE, probatio.Optional("query", default=""): str},
    ),
    PanelCommand(
        "rules/set_enabled",
        _async_set_enabled,
        {**_RULE, probatio.Required("enabled"): bool},
    ),
    PanelCommand("rules/delete", _async_delete, _RULE),
    PanelCommand("rules/export", _async_export, _RULE),
    PanelCommand(
        "rules/usage",
        _async_usage,
        {probatio.Optional("days", default=30): _DAYS},
    ),
)
