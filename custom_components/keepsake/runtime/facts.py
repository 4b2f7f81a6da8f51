"""Builds the steps that answer from facts, change them and offer to share them."""

from datetime import datetime
from functools import partial

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval

from ..assistant.agent import Agent
from ..assistant.done_chores import async_note_chore
from ..assistant.doubted_changes import UNANSWERED_AFTER, DoubtJudge
from ..assistant.fact_changes import FactChanges
from ..assistant.fact_questions import FactQuestions
from ..assistant.memory_sentences import async_bare_remember
from ..assistant.share_offers import ShareOffers
from ..assistant.steps import TurnStep
from ..settings.assistant import AssistantSettings
from .foundation import Foundation
from .hooks import Hooks


def fact_hooks(base: Foundation, agent: Agent, offers: ShareOffers) -> Hooks:
    """Build them, and have the facts answer for an agent that is down."""
    questions = FactQuestions(
        base.host.hass,
        base.home.people,
        base.memory.memories,
        base.models.search,
        base.host.settings(AssistantSettings).fallback_agent,
    )
    changes = FactChanges(offers.storing)
    if base.host.settings(AssistantSettings).learn_from_talk:
        judge = DoubtJudge(
            base.memory.memories,
            base.memory.remembering,
            base.models.writer,
        )

        @callback
        def look(_now: datetime) -> None:
            if not base.home.scheduler.paused and (
                due := offers.storing.doubts.take_due()
            ):
                base.host.workers.background(judge.async_judge(due), "changes")

        base.host.closing.callback(
            async_track_time_interval(base.host.hass, look, UNANSWERED_AFTER)
        )
    agent.without_model = questions.async_without_model
    return Hooks(
        steps={
            TurnStep.BARE_REMEMBER: partial(async_bare_remember, offers.storing),
            TurnStep.FACT_QUESTIONS: questions.async_step,
            TurnStep.DONE_CHORES: partial(async_note_chore, offers.storing),
            TurnStep.FACT_CHANGES: changes.async_step,
        },
        afterthoughts=[changes.async_afterthought, offers.async_afterthought],
        after_turn=[questions.note],
    )
