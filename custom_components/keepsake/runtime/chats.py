"""Builds the Telegram chats."""

from ..assistant.dialogue import Dialogue
from ..assistant.telegram_chats import Chats, read_seen
from ..assistant.telegram_commands import ChatCommands
from ..settings.assistant import AssistantSettings
from ..storage.documents import open_document
from .foundation import Foundation
from .hooks import Hooks


async def async_build_chats(
    base: Foundation, dialogue: Dialogue
) -> tuple[Chats, Hooks]:
    """Build them."""
    host, home, memory = base.host, base.home, base.memory
    settings = host.settings(AssistantSettings)
    chats = Chats(
        host.workers,
        base.locale.words,
        home.people,
        dialogue,
        home.delivery,
        home.delivery.targets + settings.telegram_chats,
        await open_document(memory.store, "journal/telegram.json", read_seen),
    )
    ChatCommands(
        hass=host.hass,
        words=base.locale.words,
        memories=memory.memories,
        search=base.models.search,
        goals=memory.goals,
        agent_id=dialogue.agent_id,
        is_paused=lambda: home.scheduler.paused,
        has_problem=base.features.has_problem,
    ).register(chats.commands)
    if settings.telegram_chat:
        host.closing.callback(chats.start())
    return chats, Hooks()
