"""The one way to anything risky: anyone proposes, only an admin decides."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..errors import StorageError
from ..language.words import Words
from ..signals import Signal
from .admins import async_as_admin
from .audit import Audit
from .policy import Policy
from .proposal import (
    DROPPED,
    OPEN,
    Asker,
    Content,
    Decider,
    Proposal,
    ProposalKind,
    ProposalStatus,
    fingerprint,
)
from .proposal_store import ProposalStore
from .refusal import Refused, async_attempt, refuse_decision
from .translations import with_translations

MAX_OPEN = 20
MAX_TOKENS = 20

type Rehearsal = Callable[[Content], Awaitable[Mapping[str, Any] | None]]


class Approvals:
    """Takes each proposal from the request to its outcome, one change at a time."""

    def __init__(
        self,
        hass: HomeAssistant,
        words: Words,
        proposal_store: ProposalStore,
        audit: Audit,
        policy: Callable[[], Policy],
        other_languages: Callable[[], Awaitable[list[Words]]],
    ) -> None:
        self.audit = audit
        self.policy = policy
        self.changed = Signal[[Proposal]]()
        self.proposed = Signal[[Proposal]]()
        self._hass = hass
        self._words = words
        self._other_languages = other_languages
        self._proposal_store = proposal_store
        self._kinds: dict[str, ProposalKind] = {}
        self._backtests: dict[str, Rehearsal] = {}
        self._lock = asyncio.Lock()
        self._closed = False

    def register(
        self, name: str, kind: ProposalKind, backtest: Rehearsal | None = None
    ) -> None:
        """Take on a kind of proposal. Its back-test runs once, when it is proposed."""
        self._kinds[name] = kind
        if backtest:
            self._backtests[name] = backtest

    def get(self, proposal_id: str) -> Proposal | None:
        """Return a proposal, if it is still kept."""
        return self._proposal_store.proposals.get(proposal_id)

    def proposals(self) -> list[Proposal]:
        """Return the proposals that are kept, newest first."""
        return list(reversed(self._proposal_store.proposals.values()))

    def waiting(self) -> list[Proposal]:
        """Return the proposals that an admin can decide, oldest first."""
        now = dt_util.utcnow()
        return [p for p in self._with(ProposalStatus.PENDING) if p.expires > now]

    def has_seen(self, idea: str) -> bool:
        """Tell whether an idea is open, or was ever applied or declined."""
        return (
            idea in self._proposal_store.declined
            or idea in self._proposal_store.tried
            or any(idea in proposal.ideas for proposal in self._with(*OPEN))
        )

    async def propose(
        self,
        kind: str,
        content: Content,
        asker: Asker,
        *,
        idea: str = "",
        reason: str | None = None,
    ) -> Proposal:
        """Check a change and put it up for a decision. Asking twice makes one."""
        proposal = await self._draft(kind, content, asker, (idea,), reason)
        if not self._proposal_store.declined.isdisjoint(proposal.ideas):
            raise refuse_decision("declined_before")
        return await self._enter(proposal)

    async def reopen(self, proposal_id: str, decider: Decider) -> Proposal:
        """Propose afresh what was declined, or came to nothing."""
        name = (await async_as_admin(self._hass, decider)).name
        old = self._find(proposal_id)
        if old.status not in DROPPED or not old.is_intact:
            raise refuse_decision("not_reopenable")
        asker = replace(
            old.asker,
            via=decider.via,
            user_id=decider.user_id,
            name=name,
            decides_here=True,
        )
        return await self._enter(
            await self._draft(old.kind, old.content, asker, old.ideas, old.reason)
        )

    async def decide(
        self,
        proposal_id: str,
        approve: bool,
        decider: Decider,
        digest: str | None = None,
    ) -> Proposal:
        """Apply or decline. A proposal that is already decided comes back as it is."""
        decider = await async_as_admin(self._hass, decider)
        return await self._alone(self._decide(proposal_id, approve, decider, digest))

    async def undo(self, proposal_id: str, decider: Decider) -> Proposal:
        """Take back what was applied, an approval that is still waiting, or a no."""
        decider = await async_as_admin(self._hass, decider)
        return await self._alone(self._undo(proposal_id, decider))

    async def issue_token(self, proposal_id: str) -> str:
        """Make the secret that one message's buttons carry."""
        token = secrets.token_urlsafe(18)
        async with self._lock:
            proposal = self._find(proposal_id)
            tokens = (*proposal.tokens, fingerprint(token, proposal.digest))
            await self._proposal_store.save(
                replace(proposal, tokens=tokens[-MAX_TOKENS:])
            )
        return token

    def holder_of(self, token: str) -> Proposal | None:
        """Return the proposal that a button's token was made for."""
        return next(
            (p for p in self.proposals() if fingerprint(token, p.digest) in p.tokens),
            None,
        )

    async def erase(self, idea: str) -> None:
        """Drop the proposals of an idea that came from a memory which is forgotten."""
        async with self._lock:
            for proposal in self.proposals():
                if idea in proposal.ideas:
                    await self._proposal_store.drop(proposal.id)
                    self.changed.send(replace(proposal, status=ProposalStatus.EXPIRED))

    async def expire(self) -> None:
        """Close the proposals that nobody decided in time."""
        if not self._proposal_store.trusts_clock:
            return
        async with self._lock:
            for proposal in self._with(ProposalStatus.PENDING):
                if proposal.expires <= dt_util.utcnow():
                    await self._move(proposal, ProposalStatus.EXPIRED)

    async def resume(self) -> None:
        """Apply the approved proposals that were waiting for something."""
        await self._alone(self._resume())

    async def recover(self) -> None:
        """Finish, or else roll back, whatever a crash interrupted."""
        await self._alone(self._recover())

    async def close(self) -> None:
        """Let a change that is under way come to its end."""
        async with self._lock:
            self._closed = True

    def _with(self, *statuses: ProposalStatus) -> list[Proposal]:
        return [
            p for p in self._proposal_store.proposals.values() if p.status in statuses
        ]

    def _find(self, proposal_id: str) -> Proposal:
        if (proposal := self.get(proposal_id)) is None:
            raise refuse_decision("not_found")
        return proposal

    def _kind(self, name: str) -> ProposalKind:
        if name not in self._kinds:
            raise refuse_decision("unknown_kind", kind=name)
        return self._kinds[name]

    async def _alone[T](self, work: Coroutine[Any, Any, T]) -> T:
        """Run a change to its end, even if whoever asked for it hangs up."""

        async def locked() -> T:
            async with self._lock:
                if self._closed:
                    work.close()
                    raise StorageError("not_loaded")
                return await work

        return await asyncio.shield(
            self._hass.async_create_task(locked(), "keepsake approval")
        )

    async def _draft(
        self,
        kind: str,
        content: Content,
        asker: Asker,
        ideas: tuple[str, ...],
        reason: str | None,
    ) -> Proposal:
        await self._proposal_store.refresh()
        plan = await self._kind(kind).check(content, asker)
        now = dt_util.utcnow()
        return Proposal(
            id=secrets.token_hex(6),
            kind=kind,
            content=content,
            plan=plan,
            digest=fingerprint(kind, content, plan.summary),
            asker=asker,
            created=now,
            expires=now + timedelta(days=self.policy().proposal_days),
            ideas=tuple(dict.fromkeys(filter(None, (plan.idea, *ideas)))),
            reason=reason,
        )

    def _twin_of(self, proposal: Proposal) -> Proposal | None:
        """Find the same request among the open ones, or else make sure of room."""
        open_ones = [*self.waiting(), *self._with(ProposalStatus.APPROVED)]
        for other in open_ones:
            same = replace(proposal, translations=other.translations).due_digest
            if other.digest == same and proposal.plan.is_covered_by(other.plan):
                return other
        if len(open_ones) >= MAX_OPEN:
            raise refuse_decision("too_many", count=MAX_OPEN)
        return None

    async def _enter(self, proposal: Proposal) -> Proposal:
        if twin := self._twin_of(proposal):
            return twin
        if backtest := self._backtests.get(proposal.kind):
            plan = replace(proposal.plan, backtest=await backtest(proposal.content))
            proposal = replace(proposal, plan=plan)
        proposal = with_translations(proposal, await self._other_languages())
        async with self._lock:
            if twin := self._twin_of(proposal):
                return twin
            await self._record(
                proposal, "proposed", proposal.asker, proposal.plan.summary
            )
        self.proposed.send(proposal)
        return proposal

    async def _decide(
        self, proposal_id: str, approve: bool, decider: Decider, digest: str | None
    ) -> Proposal:
        proposal = self._find(proposal_id)
        if proposal.status is not ProposalStatus.PENDING:
            return proposal
        if proposal.expires <= dt_util.utcnow():
            return await self._move(proposal, ProposalStatus.EXPIRED)
        proposal = replace(proposal, decider=decider, decided=dt_util.utcnow())
        if not approve:
            return await self._move(proposal, ProposalStatus.DECLINED, decider)
        if digest not in (None, proposal.digest):
            raise refuse_decision("altered")
        if proposal.plan.sensitive and decider.by_voice:
            raise refuse_decision("not_by_voice")
        await self.audit.add("approved", proposal, decider)
        return await self._apply(proposal)

    async def _apply(self, proposal: Proposal) -> Proposal:
        try:
            kind = self._kind(proposal.kind)
            if blocked := await self._check_again(kind, proposal):
                waiting = replace(
                    proposal, status=ProposalStatus.APPROVED, result=blocked
                )
                return proposal if waiting == proposal else await self._record(waiting)
            before = await kind.snapshot(proposal.content)
        except Refused as err:
            return await self._move(
                proposal, ProposalStatus.FAILED, result=err.say(self._words)
            )
        proposal = await self._record(
            replace(
                proposal, status=ProposalStatus.APPLYING, before=before, result=None
            )
        )
        if failure := await async_attempt(self._words, kind.apply(proposal.content)):
            return await self._roll_back(proposal, failure)
        return await self._move(proposal, ProposalStatus.APPLIED)

    async def _check_again(self, kind: ProposalKind, proposal: Proposal) -> str | None:
        """Make sure that the approval still fits, and return what it must wait for."""
        if not proposal.is_intact:
            raise refuse_decision("altered")
        await self._proposal_store.refresh()
        plan = await kind.check(proposal.content, proposal.asker)
        if not plan.is_covered_by(proposal.plan):
            raise refuse_decision("outdated")
        return plan.blocked

    async def _roll_back(self, proposal: Proposal, failure: str) -> Proposal:
        trouble = await async_attempt(self._words, self._go_back(proposal))
        outcome = "not_rolled_back" if trouble else "rolled_back"
        result = self._words.say(
            f"approvals.{outcome}", failure=failure, trouble=trouble
        )
        return await self._move(proposal, ProposalStatus.FAILED, result=result)

    async def _go_back(self, proposal: Proposal) -> None:
        await self._kind(proposal.kind).undo(proposal.content, proposal.before)

    async def _undo(self, proposal_id: str, decider: Decider) -> Proposal:
        proposal = self._find(proposal_id)
        if proposal.status is ProposalStatus.UNDONE:
            return proposal
        if proposal.status is ProposalStatus.DECLINED:
            again = replace(
                proposal, status=ProposalStatus.PENDING, decider=None, decided=None
            )
            return self._twin_of(again) or await self._record(
                again, "proposed", decider, again.plan.summary
            )
        if proposal.status is ProposalStatus.APPROVED:
            return await self._move(proposal, ProposalStatus.UNDONE, decider)
        if proposal.status is not ProposalStatus.APPLIED:
            raise refuse_decision("not_undoable")
        if proposal.plan.sensitive and decider.by_voice:
            raise refuse_decision("not_by_voice")
        proposal = await self._record(replace(proposal, status=ProposalStatus.UNDOING))
        proposal = await self._finish_undo(proposal, decider)
        if proposal.status is not ProposalStatus.UNDONE:
            raise refuse_decision("undo_failed", failure=proposal.result)
        return proposal

    async def _finish_undo(self, proposal: Proposal, who: Decider | None) -> Proposal:
        if failure := await async_attempt(self._words, self._go_back(proposal)):
            applied = replace(proposal, status=ProposalStatus.APPLIED, result=failure)
            return await self._record(applied, "undo_failed", who, failure)
        return await self._move(proposal, ProposalStatus.UNDONE, who)

    async def _resume(self) -> None:
        for proposal in self._with(ProposalStatus.APPROVED):
            await self._apply(proposal)

    async def _recover(self) -> None:
        for proposal in self._with(ProposalStatus.APPLYING, ProposalStatus.UNDOING):
            await self.audit.add("recovered", proposal)
            if proposal.status is ProposalStatus.UNDOING:
                await self._finish_undo(proposal, None)
            # Nobody knows how far it got, so it starts again from a known state.
            elif trouble := await async_attempt(self._words, self._go_back(proposal)):
                await self._move(proposal, ProposalStatus.FAILED, result=trouble)
            else:
                await self._apply(proposal)

    async def _move(
        self,
        proposal: Proposal,
        status: ProposalStatus,
        who: Decider | None = None,
        result: str | None = None,
    ) -> Proposal:
        moved = replace(proposal, status=status, result=result)
        if status is ProposalStatus.UNDONE:
            moved = replace(
                moved, decider=who or moved.decider, decided=dt_util.utcnow()
            )
        detail = proposal.plan.summary if status is ProposalStatus.APPLIED else result
        return await self._record(moved, status.value, who, detail)

    async def _record(
        self,
        proposal: Proposal,
        event: str | None = None,
        who: Asker | Decider | None = None,
        detail: str | None = None,
    ) -> Proposal:
        if event:
            await self.audit.add(event, proposal, who, detail)
        await self._proposal_store.save(proposal)
        self.changed.send(proposal)
        return proposal
