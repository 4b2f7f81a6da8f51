"""Builds learned commands."""

from dataclasses import dataclass
from functools import partial

from ...assistant.turn import Order
from ...runtime.assistant import Household
from ...runtime.core import Core
from ...settings import read_settings
from ..automations.setup import Automations
from .backlog import Backlog
from .briefing_section import async_rule_news
from .catalog import Catalog
from .core.rule_store import Repertoire, open_repertoire
from .corrections import Corrections
from .guard import is_guarded
from .learning import Learning
from .procedures import Procedures
from .replay import Replay
from .running import Running
from .settings import CommandSettings
from .tasks import async_choose_agent
from .taught import Taught
from .turn_reader import Hearing


@dataclass(frozen=True, slots=True)
class Commands:
    """The parts that entry points and later features use."""

    repertoire: Repertoire
    catalog: Catalog


async def async_build_commands(
    core: Core, household: Household, automations: Automations
) -> Commands:
    """Build them and plug them into the core."""
    hass, memory, dialogue = core.hass, core.memory, core.dialogue
    settings = read_settings(CommandSettings, core.entry.options)
    hearing = Hearing(hass, core.languages, core.wordings)
    repertoire = await open_repertoire(memory.store, hearing.wording_for)
    guarded = partial(is_guarded, hass, memory.files.guidelines, hearing)
    replay, backlog = Replay(hass, guarded), Backlog(core.workers)
    procedures = Procedures(memory.memories)
    corrections = Corrections(hass, repertoire, hearing, backlog, procedures)
    running = Running(
        hass,
        repertoire,
        hearing,
        replay,
        core.search.async_similarities,
        corrections.answers_model,
        ask_if_alike=settings.ask_if_alike,
    )
    learning = Learning(
        hass,
        repertoire=repertoire,
        hearing=hearing,
        running=running,
        corrections=corrections,
        procedures=procedures,
        backlog=backlog,
        users=memory.files.users,
        guarded=guarded,
        is_on=lambda: settings.learn and not core.scheduler.paused,
    )
    catalog = Catalog(
        hass, core.words, repertoire, hearing, automations.requests, automations.gate
    )

    dialogue.add_step(Order.RULE, backlog.async_catch_up)
    dialogue.add_step(Order.RULE, corrections.async_step)
    dialogue.add_step(Order.RULE, running.async_exact)
    dialogue.add_step(Order.RULE, Taught(hass, repertoire, hearing, replay).async_step)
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
    core.closing.callback(hearing.start())
    core.closing.callback(corrections.start())
    core.closing.callback(
        automations.gate.subscribe(
            lambda proposal: backlog.add(partial(catalog.async_follow, proposal))
        )
    )
    return Commands(repertoire, catalog)
