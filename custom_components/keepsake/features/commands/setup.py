"""Builds learned commands."""

from dataclasses import dataclass
from functools import partial

from ...assistant.turn import Order
from ...runtime.assistant import Assistant
from ...runtime.core import Core
from ...settings import read_settings
from ..automations.setup import Automations
from .backlog import Backlog
from .briefing_section import async_rule_news
from .catalog import RuleCatalog
from .core.rule_store import RuleStore, open_rule_store
from .corrections import Corrections
from .guard import is_guarded
from .learning import Learning
from .procedures import Procedures
from .replay import Replay
from .running import RuleRunner
from .settings import CommandSettings
from .tasks import async_choose_agent
from .taught import Taught
from .turn_reader import TurnReader


@dataclass(frozen=True, slots=True)
class Commands:
    """The parts that entry points and later features use."""

    rule_store: RuleStore
    catalog: RuleCatalog


async def async_build_commands(
    core: Core, household: Assistant, automations: Automations
) -> Commands:
    """Build them and plug them into the core."""
    hass, memory, dialogue = core.hass, core.memory, core.dialogue
    settings = read_settings(CommandSettings, core.entry.options)
    turn_reader = TurnReader(hass, core.languages, core.wordings)
    rule_store = await open_rule_store(memory.store, turn_reader.wording_for)
    guarded = partial(is_guarded, hass, memory.files.guidelines, turn_reader)
    replay, backlog = Replay(hass, guarded), Backlog(core.workers)
    procedures = Procedures(memory.memories)
    corrections = Corrections(hass, rule_store, turn_reader, backlog, procedures)
    running = RuleRunner(
        hass,
        rule_store,
        turn_reader,
        replay,
        core.search.async_similarities,
        corrections.answers_model,
        ask_if_alike=settings.ask_if_alike,
    )
    learning = Learning(
        hass,
        rule_store=rule_store,
        turn_reader=turn_reader,
        running=running,
        corrections=corrections,
        procedures=procedures,
        backlog=backlog,
        users=memory.files.users,
        guarded=guarded,
        is_on=lambda: settings.learn and not core.scheduler.paused,
    )
    catalog = RuleCatalog(
        hass,
        core.words,
        rule_store,
        turn_reader,
        automations.requests,
        automations.approvals,
    )

    dialogue.add_step(Order.RULE, backlog.async_catch_up)
    dialogue.add_step(Order.RULE, corrections.async_step)
    dialogue.add_step(Order.RULE, running.async_exact)
    dialogue.add_step(
        Order.RULE, Taught(hass, rule_store, turn_reader, replay).async_step
    )
    dialogue.add_step(Order.BEFORE_MODEL, running.async_alike)
    if settings.task_agent:
        choose = partial(async_choose_agent, hass, settings.task_agent)
        dialogue.add_step(Order.BEFORE_MODEL, choose)
    dialogue.finished.listen(learning.finished)
    memory.forgetting.erasers += (backlog.async_catch_up, catalog.async_erase)
    core.briefings.sources.append(
        partial(async_rule_news, core.words, catalog.async_rules)
    )
    core.closing.push_async_callback(backlog.async_catch_up)
    core.closing.callback(turn_reader.start())
    core.closing.callback(corrections.start())
    core.closing.callback(
        automations.approvals.subscribe(
            lambda proposal: backlog.add(partial(catalog.async_follow, proposal))
        )
    )
    return Commands(rule_store, catalog)
