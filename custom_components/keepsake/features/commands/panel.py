"""The WebSocket commands of learned commands."""

from typing import Any

import probatio

from ...approvals.proposal import Asker
from ...runtime.paging import PAGE, page_of
from ...runtime.panel_command import PanelCommand, PanelRequest
from .core.rule import Rule
from .core.usage import DAYS_KEPT
from .setup import Commands


async def _async_list(commands: Commands, request: PanelRequest) -> dict[str, Any]:
    catalog, data = commands.catalog, request.data
    rules = await catalog.async_rules(request.caller.audience, data["query"])
    page = page_of(rules, data)
    return {"rules": [catalog.show(rule) for rule in page], "total": len(rules)}


async def _async_set_enabled(
    commands: Commands, request: PanelRequest
) -> dict[str, Any]:
    catalog = commands.catalog
    rule = await catalog.async_switch(
        _rule(commands, request), on=request.data["enabled"]
    )
    return {"rule": catalog.show(rule)}


async def _async_delete(commands: Commands, request: PanelRequest) -> dict[str, Any]:
    removal = await commands.catalog.async_delete(
        _rule(commands, request), _asker(request)
    )
    return {"proposal_id": removal.id} if removal else {}


async def _async_export(commands: Commands, request: PanelRequest) -> dict[str, Any]:
    proposal = await commands.catalog.async_export(
        _rule(commands, request), _asker(request)
    )
    return {"proposal_id": proposal.id}


async def _async_usage(commands: Commands, request: PanelRequest) -> dict[str, Any]:
    return {"days": commands.catalog.usage(request.data["days"])}


def _asker(request: PanelRequest) -> Asker:
    return Asker(via="panel", user_id=request.caller.user_id, name=request.caller.name)


def _rule(commands: Commands, request: PanelRequest) -> Rule:
    return commands.catalog.find(request.data["rule_id"], request.caller.audience)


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
