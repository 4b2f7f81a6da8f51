"""`/automations` on Telegram, which needs no model."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from ...approvals.buttons import ProposalButtons
from ...approvals.card import card, outcome
from ...approvals.proposal import Asker, ProposalStatus
from ...approvals.refusal import Refused
from ...assistant.proposal_questions import ROUTE, asker_of
from ...assistant.turn import Reply
from ...home.people import Speaker
from ...language.words import Words
from .changes import Operation
from .requests import AutomationRequests


class AutomationsCommand:
    """Lists Keepsake's automations, or proposes `<operation> [name] [{config}]`."""

    def __init__(
        self,
        words_of: Callable[[Speaker], Awaitable[Words]],
        requests: AutomationRequests,
        buttons: ProposalButtons,
    ) -> None:
        self._words_of = words_of
        self._requests = requests
        self._buttons = buttons

    async def async_run(self, speaker: Speaker, argument: str) -> Reply:
        """Answer the command."""
        asker = replace(
            asker_of(speaker, None, by_model=False), decides_here=speaker.is_admin
        )
        words = await self._words_of(speaker)
        verb, _, rest = argument.strip().partition(" ")
        try:
            if verb.lower() in Operation:
                return await self._async_propose(
                    Operation(verb.lower()), rest, asker, words
                )
            return Reply(await self._async_list(asker, words), ROUTE)
        except Refused as err:
            return Reply(err.say(words), ROUTE, failed=True)

    async def _async_list(self, asker: Asker, words: Words) -> str:
        say = words.say
        if not (found := await self._requests.list(asker, words)):
            return say("automations.list.none")
        parts = [say("automations.list.heading")]
        for each in found:
            state = (
                "enabled" if each.enabled else "disabled" if each.loaded else "unloaded"
            )
            parts.append(
                f"{say(f'automations.list.{state}', name=each.alias)}\n{each.summary}"
            )
        return "\n\n".join([*parts, say("automations.list.usage")])

    async def _async_propose(
        self, operation: Operation, rest: str, asker: Asker, words: Words
    ) -> Reply:
        say = words.say
        name, config = rest, None
        if operation in (Operation.CREATE, Operation.UPDATE):
            # Home Assistant drops a command's line breaks, so only braces can nest.
            name, brace, inside = rest.partition("{")
            if not brace:
                return Reply(say("automations.list.usage"), ROUTE)
            config = brace + inside
        proposal = await self._requests.change(operation, name.strip(), config, asker)
        if proposal.status is not ProposalStatus.PENDING:
            return Reply(outcome(words, proposal), ROUTE)
        text = card(words, proposal)
        if not asker.decides_here:
            return Reply(f"{text}\n\n{say('approvals.chat.for_admin')}", ROUTE)
        return Reply(text, ROUTE, buttons=await self._buttons.async_offer(proposal))
