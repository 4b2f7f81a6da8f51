"""Proposals in conversation: Keepsake's own question, and the admin's answer."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from ..approvals.approvals import Approvals
from ..approvals.buttons import ProposalButtons
from ..approvals.card import can_undo, card, outcome
from ..approvals.proposal import AUTOMATION, Asker, Decider, Proposal, ProposalStatus
from ..approvals.refusal import Refused
from ..approvals.translations import as_read_in
from ..home.people import Channel, Speaker
from ..language.sentences import hear
from .limited_languages import yes_and_no
from .turn import Question, Reply, Turn

ROUTE = "sentence"


def asker_of(speaker: Speaker, turn: Turn | None, *, by_model: bool) -> Asker:
    """Tell who is asking, and whether they can be asked to decide on the spot."""
    return Asker(
        via=speaker.channel.value,
        name=speaker.name,
        user_id=speaker.user_id,
        person=speaker.person,
        by_model=by_model,
        decides_here=turn is not None and _may_decide(turn) and not _is_spoken(turn),
    )


class ProposalQuestions:
    """Shows a proposal in Keepsake's words, never the model's, and takes the answer."""

    def __init__(self, approvals: Approvals, buttons: ProposalButtons) -> None:
        self._approvals = approvals
        self.buttons = buttons

    async def async_put(self, turn: Turn, proposal: Proposal) -> None:
        """Have a proposal that was made during a turn follow its reply."""
        spoken = _is_spoken(turn) and proposal.status is ProposalStatus.PENDING
        text = (
            turn.words.say(
                "approvals.chat.spoken",
                title=as_read_in(turn.words, proposal).plan.title,
            )
            if spoken
            else card(turn.words, proposal)
        )
        if any(text in remark.text for remark in turn.draft.remarks):
            return
        if spoken:
            # It asks nothing: a yes may only approve what was told in full.
            turn.draft.remarks.insert(0, Reply(text, ROUTE))
        # A yes has to be for one thing, so further proposals are only mentioned.
        elif any(remark.question for remark in turn.draft.remarks):
            turn.draft.remarks.insert(0, Reply(outcome(turn.words, proposal), ROUTE))
        else:
            turn.draft.remarks.append(await self._async_present(turn, proposal))

    async def async_step(self, turn: Turn) -> Reply | None:
        """Answer "what's waiting?" and "undo that automation"."""
        if not (heard := hear(turn.words, "approvals.sentences", turn.text)):
            return None
        if heard.name == "undo":
            return self._offer_undo(turn)
        if not (waiting := self._approvals.waiting()):
            return Reply(turn.words.say("approvals.chat.nothing"), ROUTE)
        *older, newest = waiting
        if not _may_decide(turn):
            return Reply("\n".join(outcome(turn.words, p) for p in waiting), ROUTE)
        reply = await self._async_present(turn, newest)
        reply.text = "\n\n".join([*(outcome(turn.words, p) for p in older), reply.text])
        return reply

    async def _async_present(self, turn: Turn, proposal: Proposal) -> Reply:
        words = turn.words
        if proposal.status is not ProposalStatus.PENDING:
            return Reply(outcome(words, proposal), ROUTE)
        reply = Reply(card(words, proposal), ROUTE)
        if not _may_decide(turn):
            closing = "approvals.chat.for_admin"
        elif proposal.plan.sensitive and _is_voice(turn):
            closing = "approvals.refused.not_by_voice"
        else:
            closing = "approvals.chat.ask"
            decide = partial(
                self._approvals.decide, proposal.id, digest=proposal.digest
            )
            reply.question = Question(
                partial(self._async_answer, partial(decide, True)),
                partial(self._async_answer, partial(decide, False)),
            )
            if turn.speaker.channel is Channel.TELEGRAM:
                reply.buttons = await self.buttons.async_offer(proposal)
                if labels := yes_and_no(words):
                    pairs = zip(reply.buttons, labels, strict=True)
                    reply.buttons = [replace(b, label=label) for b, label in pairs]
        reply.text += f"\n\n{words.say(closing)}"
        return reply

    def _offer_undo(self, turn: Turn) -> Reply:
        say = turn.words.say
        if not _may_decide(turn):
            return Reply(say("approvals.refused.not_admin"), ROUTE)
        applied = [
            p
            for p in self._approvals.proposals()
            if p.kind == AUTOMATION and can_undo(p)
        ]
        if not applied:
            return Reply(say("approvals.chat.nothing_to_undo"), ROUTE)
        last = max(applied, key=lambda proposal: proposal.decided or proposal.created)
        question = Question(
            partial(self._async_answer, partial(self._approvals.undo, last.id))
        )
        return Reply(
            say(
                "approvals.chat.ask_undo", title=as_read_in(turn.words, last).plan.title
            ),
            ROUTE,
            question,
        )

    async def _async_answer(
        self, act: Callable[[Decider], Awaitable[Proposal]], turn: Turn
    ) -> Reply:
        words, speaker = turn.words, turn.speaker
        decider = Decider(
            via="conversation" if _is_voice(turn) else "telegram",
            user_id=speaker.user_id or "",
            name=speaker.name,
            by_voice=_is_voice(turn),
        )
        try:
            proposal = await act(decider)
        except Refused as err:
            return Reply(err.say(words), "answer", failed=True)
        reply = Reply(
            outcome(words, proposal),
            "answer",
            failed=proposal.status is ProposalStatus.FAILED,
        )
        if count := len(self._approvals.waiting()):
            reply.text += f" {words.say('approvals.chat.more', count=count)}"
        if speaker.channel is Channel.TELEGRAM:
            reply.buttons = await self.buttons.async_offer(proposal)
        return reply


def _may_decide(turn: Turn) -> bool:
    return turn.by_person and turn.speaker.is_admin


def _is_spoken(turn: Turn) -> bool:
    """Tell whether a satellite, a phone or a watch may read the reply aloud."""
    return _is_voice(turn) and bool(turn.input.satellite_id or turn.input.device_id)


def _is_voice(turn: Turn) -> bool:
    """Count all of Assist as voice: it doesn't tell an agent what was typed."""
    return turn.speaker.channel is not Channel.TELEGRAM
