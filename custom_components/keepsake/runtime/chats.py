"""Builds the Telegram chats, and has the inbox hand them its messages."""

from dataclasses import replace

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ..assistant import chat_questions, late_messages
from ..assistant.dialogue import Dialogue
from ..assistant.seen_messages import SeenMessages, read_seen
from ..assistant.sent_context import SentContext
from ..assistant.steps import TurnStep
from ..assistant.telegram_chats import Chats
from ..assistant.telegram_commands import ChatCommands
from ..assistant.telegram_turns import ChatTurns
from ..channels.telegram_buttons import TelegramButtons
from ..channels.telegram_inbox import telegram_inbox
from ..settings.assistant import AssistantSettings
from ..storage.documents import open_document
from .foundation import Foundation, Host
from .hooks import Hooks


async def async_build_chats(
    base: Foundation, dialogue: Dialogue
) -> tuple[Chats, Hooks]:
    """Build them."""
    host, home, memory = base.host, base.home, base.memory
    settings, inbox = host.settings(AssistantSettings), telegram_inbox(host.hass)
    seen = await open_document(memory.store, "journal/telegram.json", read_seen)
    chosen = home.delivery.targets + settings.telegram_chats
    asking = chat_questions.ChatQuestions(base.locale.words, dialogue.questions, inbox)
    base.host.closing.callback(asking.close)
    chats = Chats(
        hass=host.hass,
        words=base.locale.words,
        people=home.people,
        delivery=home.delivery,
        inbox=inbox,
        buttons=TelegramButtons(host.hass, home.people, home.buttons),
        turns=ChatTurns(host.hass, home.people, dialogue, asking),
        late=late_messages.LateMessages(base.locale.words, inbox),
        seen=SeenMessages(seen),
        targets=chosen if settings.telegram_chat else (),
    )
    ChatCommands(
        hass=host.hass,
        words=base.locale.words,
        people=home.people,
        memories=memory.memories,
        search=base.models.search,
        goals=memory.goals,
        agent_id=dialogue.agent_id,
        is_paused=lambda: home.scheduler.paused,
        has_problem=base.features.has_problem,
    ).register(chats.commands)
    for under_way in inbox.answering.values():
        # A turn that outlasts a reload may call our tools, and a group still listens.
        speaker = replace(under_way.speaker, in_turn=True)
        host.closing.enter_context(home.people.speaking(under_way.context, speaker))
    _receive_while_loaded(host, chats)
    return chats, Hooks(
        steps={TurnStep.QUOTE_SENT: SentContext(home.delivery.sent, inbox).async_step},
        buttons={
            late_messages.TOPIC: chats.late.async_pressed,
            chat_questions.TOPIC: asking.async_pressed,
        },
    )


def _receive_while_loaded(host: Host, chats: Chats) -> None:
    inbox = chats.inbox
    cut_off = [t for t in chats.seen.left_unanswered if t not in inbox.answering]

    @callback
    def attach(_hass: HomeAssistant) -> None:
        inbox.attach(chats)
        if cut_off:
            host.workers.start(chats.async_tell_of_interruptions(cut_off))

    @callback
    def follow_entry() -> None:
        if host.entry.state is ConfigEntryState.LOADED:
            host.closing.callback(async_at_started(host.hass, attach))
        else:
            inbox.detach()

    host.closing.callback(inbox.detach)
    host.closing.callback(host.entry.async_on_state_change(follow_entry))
