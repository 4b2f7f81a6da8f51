"""Builds the gate and automations."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started

from ...approvals.approvals import Approvals
from ...approvals.audit import Audit
from ...approvals.briefing_section import async_waiting_decisions
from ...approvals.buttons import TOPIC, ProposalButtons
from ...approvals.notices import Notices
from ...approvals.policy import Policy, read_policy
from ...approvals.proposal_store import ProposalStore
from ...assistant.proposal_questions import ProposalQuestions
from ...assistant.telegram_chats import SlashCommand
from ...assistant.turn import Order
from ...runtime.assistant import Assistant
from ...runtime.core import Core
from .changes import KIND, AutomationChanges
from .include_repair import IncludeRepair
from .requests import AutomationRequests
from .telegram_command import AutomationsCommand
from .tools import AutomationTools

ROUND = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class Automations:
    """The parts that entry points and later features use."""

    approvals: Approvals
    requests: AutomationRequests
    decisions: ProposalQuestions
    upkeep: IncludeRepair


async def async_build_automations(core: Core, household: Assistant) -> Automations:
    """Build them and plug them into the core."""
    hass, words, store = core.hass, core.words, core.memory.store
    guidelines = core.memory.files.guidelines

    def policy() -> Policy:
        return read_policy(guidelines.value.policy)

    approvals = Approvals(
        hass, words, await ProposalStore.open(store), Audit(store), policy
    )
    core.closing.push_async_callback(approvals.close)
    changes = AutomationChanges(hass, words, policy)
    approvals.register(KIND, changes, changes.backtest)
    requests = AutomationRequests(hass, words, approvals)

    buttons = ProposalButtons(words, approvals, core.people)
    core.buttons.handlers[TOPIC] = buttons.async_pressed
    notices = Notices(
        hass, core.workers, words, approvals, buttons, core.people, core.delivery
    )
    notices.start()
    core.closing.callback(notices.stop)
    core.briefings.sources.append(partial(async_waiting_decisions, words, approvals))

    decisions = ProposalQuestions(approvals, buttons)
    core.dialogue.add_step(Order.SENTENCE, decisions.async_step)
    core.tools.extend(AutomationTools(words, requests, decisions).specs())
    household.chats.commands["automations"] = SlashCommand(
        words.say("automations.list.help"),
        AutomationsCommand(words, requests, buttons).async_run,
    )

    upkeep = IncludeRepair(hass, words, approvals, policy)
    upkeep.check_policy()
    guidelines.changed.listen(upkeep.check_policy)
    core.memory.forgetting.erasers.append(upkeep.async_note_forgetting)
    _keep_up(core, approvals, upkeep)
    return Automations(approvals, requests, decisions, upkeep)


def _keep_up(core: Core, approvals: Approvals, upkeep: IncludeRepair) -> None:
    hass, start = core.hass, core.workers.start

    @callback
    def do_first_round(_cause: object) -> None:
        start(upkeep.async_start())

    @callback
    def do_round(_cause: object) -> None:
        start(upkeep.async_round())

    @callback
    def resume(_cause: object) -> None:
        start(upkeep.async_resume())

    @callback
    def begin() -> None:
        # Only now are the home's entities there, and every kind of proposal known.
        if core.entry.state is ConfigEntryState.LOADED:
            core.closing.callback(async_at_started(hass, do_first_round))

    core.closing.callback(core.entry.async_on_state_change(begin))
    core.closing.callback(async_track_time_interval(hass, do_round, ROUND))
    core.closing.callback(hass.bus.async_listen("automation_reloaded", resume))
    core.closing.callback(
        approvals.subscribe(lambda _: start(upkeep.async_show_include()))
    )
