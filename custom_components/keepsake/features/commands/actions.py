"""The actions of learned commands."""

from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv

from ...approvals.proposal import Asker, Proposal
from ...errors import RefusedError
from ...runtime.action import Action, ActionCall
from .setup import Commands

OPERATIONS = ("list", "enable", "disable", "delete", "export")


async def _async_manage(commands: Commands, call: ActionCall) -> dict[str, Any]:
    catalog, caller = commands.catalog, call.caller
    operation = call.data["operation"]
    if operation == "list":
        rules = await catalog.async_rules(caller.audience)
        return {"rules": [catalog.show(rule) for rule in rules]}
    if "id" not in call.data:
        raise RefusedError("missing_field", field="id")
    rule = catalog.find(call.data["id"], caller.audience)
    asker = Asker(
        via="action", user_id=caller.user_id, name=caller.name, by_model=caller.in_turn
    )
    if operation == "delete":
        removal = await catalog.async_delete(rule, asker)
        return {"deleted": rule.id} | (_shown(removal) if removal else {})
    if operation == "export":
        return _shown(await catalog.async_export(rule, asker))
    return {
        "rule": catalog.show(await catalog.async_switch(rule, on=operation == "enable"))
    }


def _shown(proposal: Proposal) -> dict[str, Any]:
    return {"proposal": {"id": proposal.id, "summary": proposal.plan.summary}}


ACTIONS = (
    Action(
        "manage_rules",
        probatio.Schema(
            {
                probatio.Required("operation"): probatio.In(OPERATIONS),
                probatio.Optional("id"): cv.string,
            }
        ),
        _async_manage,
    ),
)
