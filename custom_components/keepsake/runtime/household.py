"""Builds the household's assistant."""

from collections.abc import Callable
from dataclasses import dataclass

from ..dialogue.agent import Agent
from ..dialogue.chat_commands import ChatCommands
from ..dialogue.chats import Chats, read_seen
from ..dialogue.traces import Traces
from ..dialogue.turn import Order
from ..home.blueprints import async_install_blueprints, read_installed
from ..memory.audience import Audience
from ..memory.documents import open_document
from ..memory.sharing import Sharing
from ..settings import read_settings
from ..settings.household import AssistantSettings
from .core import Core


@dataclass(frozen=True, slots=True)
class Household:
    """The parts that entry points and later features use."""

    chats: Chats
    traces: Traces
    sharing: Sharing
    problems: list[Callable[[], bool]]
    """Each tells whether something is wrong in the house right now."""


async def async_build_household(core: Core) -> Household:
    """Build them and plug them into the core."""
    memory, dialogue = core.memory, core.dialogue
    settings = read_settings(AssistantSettings, core.entry.options)
    problems: list[Callable[[], bool]] = []

    def has_problem() -> bool:
        return any(is_wrong() for is_wrong in problems)

    agent = Agent(core.hass, core.memory.files, core.search)
    dialogue.add_step(Order.MODEL, agent.async_step)
    traces = Traces()
    dialogue.finished.listen(traces.note)
    memory.forgetting.erasers.append(traces.async_erase)
    await async_install_blueprints(
        core.hass,
        await open_document(memory.store, "journal/blueprints.json", read_installed),
    )
    return Household(
        await _async_build_chats(core, settings, has_problem),
        traces,
        Sharing(memory.memories, memory.remembering),
        problems,
    )


async def _async_build_chats(
    core: Core, settings: AssistantSettings, has_problem: Callable[[], bool]
) -> Chats:
    chats = Chats(
        core.workers,
        core.words,
        core.people,
        core.dialogue,
        core.delivery,
        core.delivery.targets + settings.telegram_chats,
        await open_document(core.memory.store, "journal/telegram.json", read_seen),
    )

    async def async_briefing(audience: Audience) -> str:
        return (await core.briefings.async_write(audience)).message

    ChatCommands(
        hass=core.hass,
        words=core.words,
        memories=core.memory.memories,
        search=core.search,
        goals=core.memory.goals,
        agent_id=core.dialogue.agent_id,
        briefing=async_briefing,
        is_paused=lambda: core.scheduler.paused,
        has_problem=has_problem,
    ).register(chats.commands)
    if settings.telegram_chat:
        core.closing.callback(chats.start())
    return chats
