"""Sets up automations."""

from dataclasses import dataclass

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval

from ...approvals.proposal import AUTOMATION
from ...assistant.proposal_questions import ProposalQuestions
from ...assistant.telegram_chats import SlashCommand
from ...home.names import async_load_state_words
from ...home.people import Speaker
from ...home.spoken_languages import async_words_of
from ...language.words import Words
from ...runtime import Runtime
from ...runtime.approvals import ROUND
from ...runtime.hooks import Hooks
from .changes import AutomationChanges
from .include_repair import IncludeRepair
from .requests import AutomationRequests
from .telegram_command import AutomationsCommand
from .tools import AutomationTools


@dataclass(frozen=True, slots=True)
class Automations:
    """The parts that its actions and other features use."""

    requests: AutomationRequests
    questions: ProposalQuestions
    include: IncludeRepair


async def async_setup(runtime: Runtime) -> tuple[Automations, Hooks]:
    """Build them."""
    host, words, approvals = runtime.host, runtime.locale.words, runtime.approvals
    hass, start, questions = host.hass, host.workers.start, runtime.assistant.proposals
    changes = AutomationChanges(hass, words, approvals.policy)
    requests = AutomationRequests(hass, words, approvals)
    include = IncludeRepair(hass, approvals)

    @callback
    def do_round(_now: object) -> None:
        start(include.async_round())

    @callback
    def resume(_event: object) -> None:
        start(include.async_resume())

    async def async_words(speaker: Speaker) -> Words:
        own = await async_words_of(hass, runtime.home.people, speaker)
        await async_load_state_words(hass, [own])
        return own

    host.closing.callback(async_track_time_interval(hass, do_round, ROUND))
    host.closing.callback(hass.bus.async_listen("automation_reloaded", resume))
    listing = AutomationsCommand(async_words, requests, questions.buttons)
    return Automations(requests, questions, include), Hooks(
        tools=AutomationTools(words, requests, questions).specs(),
        slash_commands={
            "automations": SlashCommand(
                words.say("automations.list.help"), listing.async_run
            )
        },
        after_start=[include.async_round, include.async_show_include],
        proposal_kinds={AUTOMATION: (changes, changes.backtest)},
        after_proposal_change=[lambda _: start(include.async_show_include())],
    )
