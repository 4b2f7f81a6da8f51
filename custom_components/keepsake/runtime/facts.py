"""Builds the steps that answer from facts, change them and offer to share them."""

from ..assistant.agent import Agent
from ..assistant.fact_changes import FactChanges
from ..assistant.fact_questions import FactQuestions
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
    agent.without_model = questions.async_without_model
    return Hooks(
        steps={
            TurnStep.FACT_QUESTIONS: questions.async_step,
            TurnStep.FACT_CHANGES: changes.async_step,
        },
        afterthoughts=[changes.async_afterthought, offers.async_afterthought],
        after_turn=[questions.note],
    )
