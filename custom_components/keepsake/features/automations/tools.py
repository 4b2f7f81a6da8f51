"""The tools with which a model lists automations and proposes changes to them."""

import json
from dataclasses import asdict

import probatio
from homeassistant.util.json import JsonObjectType

from ...approvals.card import refusals_worded
from ...approvals.refusal import Note, Refused
from ...assistant.proposal_questions import ProposalQuestions, asker_of
from ...assistant.tools import ToolRequest, ToolSpec
from ...language.words import Words
from ...models.prompts import prompt
from .changes import Operation
from .requests import AutomationRequests

_PROPOSE = "propose_automation"
_MAX_ATTEMPTS = 2


def _as_text(value: object) -> object:
    """Take a mapping too, which models often send where the schema says text."""
    return (
        json.dumps(value, ensure_ascii=False)
        if isinstance(value, dict | list)
        else value
    )


class AutomationTools:
    """Neither tool can decide anything."""

    def __init__(
        self, words: Words, requests: AutomationRequests, decisions: ProposalQuestions
    ) -> None:
        self._words = words
        self._requests = requests
        self._decisions = decisions

    def specs(self) -> list[ToolSpec]:
        """Return the tools."""
        return [
            ToolSpec(
                name="list_automations",
                description=prompt("list_automations"),
                parameters=probatio.Schema({probatio.Optional("id"): str}),
                run=self._async_list,
                read_only=True,
            ),
            ToolSpec(
                name=_PROPOSE,
                description=prompt(_PROPOSE),
                parameters=probatio.Schema(
                    {
                        probatio.Required("operation"): probatio.In(
                            [o.value for o in Operation]
                        ),
                        probatio.Optional("id"): str,
                        probatio.Optional("config"): probatio.All(_as_text, str),
                    }
                ),
                run=self._async_propose,
            ),
        ]

    async def _async_list(self, request: ToolRequest) -> JsonObjectType:
        asker = asker_of(request.speaker, request.turn, by_model=True)
        with refusals_worded(self._words):
            found = await self._requests.list(asker)
        wanted = request.args.get("id", "").casefold()
        return {
            "automations": [
                {
                    key: value
                    for key, value in asdict(each).items()
                    if key != "yaml"
                    or wanted in (each.id.casefold(), each.alias.casefold())
                }
                for each in found
            ]
        }

    async def _async_propose(self, request: ToolRequest) -> JsonObjectType:
        args, turn = request.args, request.turn
        failures = sum(
            use.call.tool_name.endswith(_PROPOSE)
            and bool(use.result and use.result.error)
            for use in (turn.tool_uses() if turn else ())
        )
        with refusals_worded(self._words):
            if failures >= _MAX_ATTEMPTS:
                raise Refused(Note("approvals.refused.gave_up"))
            proposal = await self._requests.change(
                Operation(args["operation"]),
                args.get("id"),
                args.get("config"),
                asker_of(request.speaker, turn, by_model=True),
            )
        if turn:
            await self._decisions.async_put(turn, proposal)
        return {
            "status": proposal.status.value,
            "title": proposal.plan.title,
            "note": prompt("proposal_made"),
        }
