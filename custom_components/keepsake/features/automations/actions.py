"""`manage_automations`: lists them, or makes a proposal. It can decide nothing."""

from dataclasses import asdict
from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv

from ...approvals.card import as_response, refusals_worded
from ...assistant.proposal_questions import asker_of
from ...compat.conversation import inside_another_turn
from ...runtime.action import Action, ActionCall
from .changes import Operation
from .setup import Automations

LIST = "list"


async def _async_manage(automations: Automations, call: ActionCall) -> dict[str, Any]:
    words, data, turn = call.words, call.data, call.turn
    by_model = data["exposed_only"] or call.caller.in_turn or inside_another_turn(None)
    asker = asker_of(call.caller, turn, by_model=by_model)
    with refusals_worded(words):
        if data["operation"] == LIST:
            found = await automations.requests.list(asker)
            return {"automations": [asdict(each) for each in found]}
        proposal = await automations.requests.change(
            Operation(data["operation"]),
            data.get("id"),
            data.get("config") or None,
            asker,
        )
    if turn:
        await automations.questions.async_put(turn, proposal)
    return {"proposal": as_response(words, proposal, brief=by_model)}


ACTIONS: tuple[Action[Automations], ...] = (
    Action(
        "manage_automations",
        probatio.Schema(
            {
                probatio.Required("operation"): probatio.In(
                    [LIST, *(o.value for o in Operation)]
                ),
                probatio.Optional("id"): probatio.Any(None, cv.string),
                probatio.Optional("config"): object,
                probatio.Optional("exposed_only", default=False): cv.boolean,
            }
        ),
        _async_manage,
    ),
)
