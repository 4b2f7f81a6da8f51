"""Answers the chosen Telegram chats, one message after another."""

import asyncio
import logging
import re
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Hashable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import timedelta

from homeassistant.components import conversation
from homeassistant.core import CALLBACK_TYPE, Context, Event, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from lru import LRU

from ..channels.delivery import Delivery, Message
from ..channels.telegram import Chat, async_call_bot, chat_of, is_from_bot
from ..errors import KeepsakeError, StorageError
from ..home.issues import show_issue
from ..home.people import People, Speaker
from ..home.pipelines import own_agents
from ..home.workers import HassWorkers
from ..language.words import Words
from ..memory.texts import shortened
from ..storage.documents import Document
from ..storage.shape import Fields, Json
from .dialogue import Dialogue
from .failures import excuse
from .turn import Reply, Turn

_LOGGER = logging.getLogger(__name__)

NEW_SENDER = "telegram_sender"
MAX_WAITING = 20
_MAX_SEEN = 50
_MAX_CONVERSATIONS = 200
_MAX_SENDERS = 20
# Telegram shows "typing" for five seconds.
_TYPING_SECONDS = 4.5
_WORTH_SENDING = timedelta(hours=1)

type Seen = dict[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class SlashCommand:
    """A slash command. It fails by raising KeepsakeError."""

    help: str
    """What it does, as `/help` says it."""
    run: Callable[[Speaker, str], Awaitable[Reply]]
    """Given the speaker, and whatever followed the command."""


@dataclass(frozen=True, slots=True)
class _Incoming:
    chat: Chat
    target: str
    sender_id: int
    sender_name: str
    thread_id: int | None
    text: str
    command: SlashCommand | None


def read_seen(seen: Fields) -> Seen:
    """Read the ids of each chat's latest messages."""
    chats = seen.child("chats")
    return {
        chat: tuple(filter(str.isdecimal, chats.texts(chat))) for chat in chats.data
    }


class Chats:
    """Turns Telegram's messages into turns, and sends the replies."""

    def __init__(
        self,
        workers: HassWorkers,
        words: Words,
        people: People,
        dialogue: Dialogue,
        delivery: Delivery,
        targets: Sequence[str],
        seen: Document[Seen],
    ) -> None:
        self.commands: dict[str, SlashCommand] = {}
        """By name, without the slash. Any other is left to the home's automations."""
        self._hass = workers.hass
        self._workers = workers
        self._words = words
        self._people = people
        self._dialogue = dialogue
        self._delivery = delivery
        self._targets = targets
        self._stored = seen
        self._seen = dict(seen.value)
        self._queues: defaultdict[Chat, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting: Counter[Chat] = Counter()
        self._conversations: LRU[Hashable, str] = LRU(_MAX_CONVERSATIONS)
        self._strangers: set[int] = set()

    @callback
    def start(self) -> CALLBACK_TYPE:
        """Begin listening."""
        listening = ExitStack()
        for kind in ("telegram_text", "telegram_command"):
            listening.callback(self._hass.bus.async_listen(kind, self._receive))
        return listening.close

    @callback
    def _receive(self, event: Event) -> None:
        incoming = self._read(event) if is_from_bot(event) else None
        if incoming is None or not self._is_new(incoming, event.data["id"]):
            return
        self._waiting[incoming.chat] += 1
        self._workers.background(self._async_take_in_order(incoming), "chat")

    def _read(self, event: Event) -> _Incoming | None:
        data = event.data
        chat = Chat(data["bot"]["config_entry_id"], data["chat_id"])
        target = next(
            (t for t in self._targets if chat_of(self._hass, t) == chat), None
        )
        bot, command = str(data["bot"].get("username")).lower(), None
        if "command" in data:
            name, _, addressee = data["command"][1:].lower().partition("@")
            if addressee not in {"", bot} or not (command := self.commands.get(name)):
                return None
            text = " ".join(data["args"])
        else:
            mention = rf"(?i)@{re.escape(bot)}\b[,:]?"
            text = re.sub(mention, "", data.get("text") or "").strip()
        if target is None or not (text or command):
            return None
        sender = " ".join(filter(None, map(data.get, ("from_first", "from_last"))))
        thread_id = data.get("message_thread_id")
        return _Incoming(
            chat, target, data["user_id"], sender, thread_id, text, command
        )

    def _is_new(self, incoming: _Incoming, message_id: int) -> bool:
        """Tell a message from an edit, which comes again under the same id."""
        key = f"{incoming.chat.bot_entry_id} {incoming.chat.chat_id}"
        seen = sorted(map(int, self._seen.get(key, ())))
        if message_id in seen or (len(seen) == _MAX_SEEN and message_id < seen[0]):
            return False
        self._seen[key] = tuple(map(str, sorted([*seen, message_id])[-_MAX_SEEN:]))
        self._workers.start(self._async_store_seen())
        return True

    async def _async_store_seen(self) -> None:
        stored: Json = {"chats": {chat: list(ids) for chat, ids in self._seen.items()}}
        with suppress(StorageError):
            await self._stored.update(lambda data: data.update(stored), lazy=True)

    async def _async_take_in_order(self, incoming: _Incoming) -> None:
        try:
            if self._waiting[incoming.chat] > MAX_WAITING:
                busy = Reply(self._words.say("chat.too_many"), "sentence")
                await self._async_send(incoming, busy)
                return
            async with self._queues[incoming.chat]:
                await self._async_send(incoming, await self._async_answer(incoming))
        finally:
            self._waiting[incoming.chat] -= 1

    async def _async_answer(self, incoming: _Incoming) -> Reply:
        speaker = await self._people.async_telegram(
            incoming.sender_id,
            incoming.chat.chat_id,
            incoming.thread_id,
            shortened(incoming.sender_name, 60),
        )
        if not speaker.is_resident:
            self._offer_link(incoming)
        answered = asyncio.Event()
        typing = self._hass.async_create_background_task(
            self._async_keep_typing(incoming, answered), "keepsake typing"
        )
        try:
            if incoming.command:
                return await incoming.command.run(speaker, incoming.text)
            return await self._async_converse(incoming, speaker)
        except KeepsakeError as err:
            return Reply(excuse(self._words, err.key), "sentence")
        except Exception:
            _LOGGER.exception("Could not answer a Telegram message")
            return Reply(self._words.say("chat.failed"), "sentence")
        finally:
            answered.set()
            # An indicator that arrived after the reply would promise another.
            await asyncio.wait([typing], timeout=1)
            typing.cancel()

    async def _async_converse(self, incoming: _Incoming, speaker: Speaker) -> Reply:
        # A conversation has one owner, so in a group each member has their own.
        key = (incoming.chat, incoming.thread_id, incoming.sender_id)
        context = Context(user_id=speaker.user_id)
        replies = [Reply(self._words.say("chat.failed"), "sentence")]

        def keep(turn: Turn, reply: Reply) -> None:
            if turn.input.context is context and not turn.nested:
                replies.append(reply)

        with ExitStack() as stack:
            stack.callback(self._dialogue.finished.listen(keep))
            stack.enter_context(self._people.speaking(context, speaker))
            result = await conversation.async_converse(
                self._hass,
                incoming.text,
                self._conversations.get(key),
                context,
                agent_id=min(own_agents(self._hass)),
            )
        if result.conversation_id:
            self._conversations[key] = result.conversation_id
        return replies[-1]

    async def _async_keep_typing(
        self, incoming: _Incoming, answered: asyncio.Event
    ) -> None:
        with suppress(HomeAssistantError):
            while not answered.is_set():
                await async_call_bot(
                    self._hass,
                    incoming.chat,
                    "send_chat_action",
                    chat_action="typing",
                    message_thread_id=incoming.thread_id,
                )
                with suppress(TimeoutError):
                    await asyncio.wait_for(answered.wait(), _TYPING_SECONDS)

    async def _async_send(self, incoming: _Incoming, reply: Reply) -> None:
        deadline = dt_util.utcnow() + _WORTH_SENDING
        message = Message(
            reply.text.strip() or self._words.say("honesty.done"),
            buttons=reply.buttons,
            sources=reply.sources,
            thread_id=incoming.thread_id,
            # This also keeps it off the disk: it may be off the record.
            still_true=lambda: dt_util.utcnow() < deadline,
        )
        await self._delivery.async_send(message, [incoming.target])

    def _offer_link(self, incoming: _Incoming) -> None:
        if len(self._strangers) < _MAX_SENDERS:
            self._strangers.add(incoming.sender_id)
            show_issue(
                self._hass,
                NEW_SENDER,
                {"name": shortened(incoming.sender_name, 60), "id": incoming.sender_id},
                subject=str(incoming.sender_id),
                fixable=True,
            )
