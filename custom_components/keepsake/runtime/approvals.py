"""Builds approvals, and the ways in which an admin is asked."""

from datetime import timedelta
from functools import partial

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval

from ..approvals.approvals import Approvals
from ..approvals.audit import Audit
from ..approvals.briefing_section import async_waiting_decisions
from ..approvals.buttons import TOPIC, ProposalButtons
from ..approvals.housekeeping import (
    async_audit_forgetting,
    async_settle_proposals,
    check_policy,
)
from ..approvals.notices import Notices
from ..approvals.policy import Policy, read_policy
from ..approvals.proposal_store import ProposalStore
from ..assistant.proposal_questions import ProposalQuestions
from ..assistant.steps import TurnStep
from ..home.names import async_load_state_words
from ..language.words import Words
from .foundation import Foundation
from .hooks import Hooks

ROUND = timedelta(minutes=15)


async def async_build_approvals(
    base: Foundation,
) -> tuple[Approvals, ProposalQuestions, Hooks]:
    """Build them. Features add the kinds of proposal."""
    host, home, words = base.host, base.home, base.locale.words
    hass, store, guidelines = host.hass, base.memory.store, base.memory.files.guidelines

    def policy() -> Policy:
        return read_policy(guidelines.value.policy)

    async def async_other_languages() -> list[Words]:
        read = await home.delivery.languages.async_all()
        others = [each for each in read if each.language != words.language]
        await async_load_state_words(hass, others)
        return others

    approvals = Approvals(
        hass,
        words,
        await ProposalStore.open(store),
        Audit(store),
        policy,
        async_other_languages,
    )
    host.closing.push_async_callback(approvals.close)
    buttons = ProposalButtons(words, approvals)
    notices = Notices(
        hass, host.workers, words, approvals, buttons, home.people, home.delivery
    )
    notices.start()
    host.closing.callback(notices.stop)
    check_policy(hass, words, policy)
    guidelines.changed.listen(partial(check_policy, hass, words, policy))

    @callback
    def settle(_now: object) -> None:
        host.workers.start(async_settle_proposals(approvals))

    host.closing.callback(async_track_time_interval(hass, settle, ROUND))
    questions = ProposalQuestions(approvals, buttons)
    hooks = Hooks(
        steps={TurnStep.PROPOSALS: questions.async_step},
        after_start=[partial(async_settle_proposals, approvals)],
        briefing=[partial(async_waiting_decisions, approvals)],
        buttons={TOPIC: buttons.async_pressed},
        erasers=[partial(async_audit_forgetting, approvals)],
        panel_topics={"proposals": [approvals.changed]},
    )
    return approvals, questions, hooks
