"""Takes a Telegram message through Keepsake's agent."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from lru import LRU

from ..channels.telegram import async_call_bot
from ..channels.telegram_inbox import Answering
from ..channels.telegram_update import Update
from ..home.people import People
from ..home.pipelines import own_agents
from ..home.spoken_languages import async_language_of
from .chat_questions import ChatQuestions
from .dialogue import Dialogue
from .turn import Reply, Turn

_MAX_CONVERSATIONS = 200
# Telegram shows "typing" for five seconds.
_TYPING_SECONDS = 4.5


@dataclass(frozen=True, slots=True)
class ChatReply:
    """A reply, and what a model may be shown of it when it is replied to."""

    reply: Reply
    quotable: str | None = ""


class ChatTurns:
    """Keeps a conversation for each member of each chat."""

    def __init__(
        self,
        hass: HomeAssistant,
        people: People,
        dialogue: Dialogue,
        questions: ChatQuestions,
    ) -> None:
        self.questions = questions
        self._hass = hass
        self._people = people
        self._dialogue = dialogue
        self._conversations: LRU[Hashable, str] = LRU(_MAX_CONVERSATIONS)

    async def async_converse(self, answering: Answering) -> ChatReply | None:
        """Return the reply, unless the turn broke off."""
        update, context = answering.update, answering.context
        key = (update.chat, update.thread_id, update.sender_id)
        replies: list[ChatReply] = []

        def keep(turn: Turn, reply: Reply) -> None:
            if turn.input.context is context and not turn.nested:
                self.questions.add_buttons(reply, update, turn.words)
                is_kept = turn.record.logged and reply.route != "code"
                replies.append(ChatReply(reply, turn.record.answered * is_kept))

        language = await async_language_of(self._hass, self._people, answering.speaker)
        with ExitStack() as stack:
            stack.callback(self._dialogue.finished.listen(keep))
            stack.enter_context(self._people.speaking(context, answering.speaker))
            result = await conversation.async_converse(
                self._hass,
                update.text,
                self._conversations.get(key),
                context,
                language,
                agent_id=min(own_agents(self._hass)),
            )
        if result.conversation_id:
            self._conversations[key] = result.conversation_id
        return replies[-1] if replies else None


@asynccontextmanager
async def typing(hass: HomeAssistant, update: Update) -> AsyncIterator[None]:
    """Show in a message's chat that an answer is coming."""
    answered = asyncio.Event()

    async def async_keep_typing() -> None:
        with suppress(HomeAssistantError):
            while not answered.is_set():
                await async_call_bot(
                    hass,
                    update.chat,
                    "send_chat_action",
                    chat_action="typing",
                    message_thread_id=update.thread_id,
                )
                with suppress(TimeoutError):
                    await asyncio.wait_for(answered.wait(), _TYPING_SECONDS)

    task = hass.async_create_background_task(async_keep_typing(), "keepsake typing")
    try:
        yield
    finally:
        answered.set()
        # An indicator that arrived after the reply would promise another.
        await asyncio.wait([task], timeout=1)
        task.cancel()
