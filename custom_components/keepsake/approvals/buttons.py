"""Approve, Decline and Undo on Telegram and phones."""

from functools import partial

from ..channels.buttons import Button, Press, Pressed
from ..errors import KeepsakeError
from ..language.rewording import Rewordable, rewordable
from ..language.words import Words
from .approvals import Approvals
from .card import can_undo, outcome
from .proposal import Decider, Proposal, ProposalStatus
from .refusal import Refused

TOPIC = "proposal"


class ProposalButtons:
    """A press counts with the message's secret token, from an admin's own account."""

    def __init__(self, words: Words, approvals: Approvals) -> None:
        self._words = words
        self._approvals = approvals

    async def async_offer(self, proposal: Proposal) -> list[Button]:
        """Make the buttons for what can be done with a proposal now."""
        return self._buttons(proposal, await self._approvals.issue_token(proposal.id))

    async def async_pressed(self, press: Press) -> Pressed:
        """Decide or undo."""
        say = partial(rewordable, self._words)
        verb, _, token = press.value.partition(":")
        proposal = self._approvals.holder_of(token)
        if proposal is None or verb not in ("approve", "decline", "undo"):
            return Pressed(say("approvals.refused.not_found"), settled=False)
        speaker = press.speaker
        if not (speaker.is_admin and speaker.user_id):
            return Pressed(say("approvals.button.not_admin"), settled=False)
        decider = Decider(
            via=speaker.channel.value, user_id=speaker.user_id, name=speaker.name
        )
        try:
            if verb == "undo":
                proposal = await self._approvals.undo(proposal.id, decider)
            else:
                proposal = await self._approvals.decide(
                    proposal.id, verb == "approve", decider
                )
        except Refused as err:
            return Pressed(Rewordable(self._words, err.say), settled=False)
        except KeepsakeError:
            return Pressed(say("dialogue.excuses.other"), settled=False)
        return Pressed(
            Rewordable(self._words, partial(outcome, proposal=proposal)),
            buttons=self._buttons(proposal, token),
        )

    def _buttons(self, proposal: Proposal, token: str) -> list[Button]:
        pending = proposal.status is ProposalStatus.PENDING
        verbs = ["approve", "decline"] if pending else ["undo"] * can_undo(proposal)
        return [
            Button(
                rewordable(self._words, f"approvals.button.{verb}"),
                TOPIC,
                f"{verb}:{token}",
                needs_unlock=True,
            )
            for verb in verbs
        ]
