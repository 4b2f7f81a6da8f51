"""Answers the chosen Telegram chats."""

import logging
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import cast

from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from ..channels.buttons import labelled_in
from ..channels.delivery import Delivery, Message
from ..channels.telegram import chat_of
from ..channels.telegram_buttons import TelegramButtons
from ..channels.telegram_inbox import Answering, TelegramInbox
from ..channels.telegram_update import Update, UpdateKind
from ..channels.voice_notes import MAX_SECONDS, VOICE, VoiceNoteError, async_transcribe
from ..errors import KeepsakeError
from ..home.issues import show_issue
from ..home.people import People, Speaker
from ..home.spoken_languages import async_language_of
from ..language.rewording import rewordable, reworded
from ..language.words import Words, load_languages
from ..memory.texts import shortened
from .failures import excuse
from .late_messages import LateMessages
from .seen_messages import SeenMessages
from .telegram_turns import ChatReply, ChatTurns, typing
from .turn import Reply

_LOGGER = logging.getLogger(__name__)

NEW_SENDER = "telegram_sender"
_MAX_SENDERS = 20
_WORTH_SENDING = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class SlashCommand:
    """A slash command. It fails by raising KeepsakeError."""

    help: str
    """What it does, as `/help` says it."""
    run: Callable[[Speaker, str], Awaitable[Reply]]
    """Given the speaker, and whatever followed the command."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Chats:
    """The inbox's receiver: turns messages into turns, and sends the replies."""

    hass: HomeAssistant
    words: Words
    people: People
    delivery: Delivery
    inbox: TelegramInbox
    buttons: TelegramButtons
    turns: ChatTurns
    late: LateMessages
    seen: SeenMessages
    targets: Sequence[str]
    commands: dict[str, SlashCommand] = field(default_factory=dict)
    """By name, without the slash."""
    _strangers: set[int] = field(default_factory=set)

    def yields(self, update: Update) -> bool:
        """Tell whether a message is left to an automation, if one takes it."""
        if update.kind is UpdateKind.COMMAND:
            return _command_name(update) not in self.commands
        return update.kind is UpdateKind.ATTACHMENT

    async def async_press(self, update: Update) -> None:
        """Act on a button."""
        await self.buttons.async_press(update)

    async def async_turn_away(self, update: Update) -> None:
        """Say that too many messages are waiting."""
        if target := self._accept(update):
            message = _message(_fixed(self.words, "too_many"), update.thread_id)
            await self.delivery.async_send(message, [target])

    async def async_take(self, update: Update) -> None:
        """Answer a message."""
        if (target := self._accept(update)) is None:
            return
        name = shortened(update.sender_name, 60)
        speaker = await self.people.async_telegram(
            update.sender_id, update.chat.chat_id, update.thread_id, name
        )
        if not speaker.is_resident:
            self._offer_link(update.sender_id, name)
        context = Context(user_id=speaker.user_id)
        self.inbox.answering[target] = Answering(context, speaker, update)
        await self.seen.async_store(self.inbox.answering)
        language = await async_language_of(self.hass, self.people, speaker)
        words = load_languages().use(language)
        async with typing(self.hass, update):
            try:
                answer = await self._async_answer(target, words)
            except KeepsakeError as err:
                answer = ChatReply(Reply(excuse(words, err.key), "sentence"))
            except Exception:
                _LOGGER.exception("Could not answer a Telegram message")
                answer = _fixed(words, "failed")
        if not answer.reply.text.strip():
            answer.reply.text = words.say("honesty.done")
        # In a group too, a reply is in the language of whoever it answers.
        answer.reply.text = reworded(answer.reply.text, words)
        answer.reply.buttons = labelled_in(words, answer.reply.buttons)
        message = _message(answer, update.thread_id)
        await (await self._async_current()).delivery.async_send(message, [target])
        current = await self._async_current()
        del self.inbox.answering[target]
        await current.seen.async_store(self.inbox.answering)

    async def async_tell_of_interruptions(self, targets: Sequence[str]) -> None:
        """Tell chats that a stop or a crash cut off the answer to their message."""
        for target in targets:
            message = _message(_fixed(self.words, "interrupted"), None)
            await self.delivery.async_send(message, [target])
        await self.seen.async_store(self.inbox.answering)

    async def _async_current(self) -> Chats:
        """Return these chats or, if Keepsake was reloaded meanwhile, the new ones."""
        return cast("Chats", await self.inbox.async_receiver())

    def _accept(self, update: Update) -> str | None:
        """Return the notify entity of its chat, if the message is to be answered."""
        target = next(
            (t for t in self.targets if chat_of(self.hass, t) == update.chat), None
        )
        if target and self._is_for_us(update):
            return target if update.is_confirmed or self.seen.is_new(update) else None
        return None

    def _is_for_us(self, update: Update) -> bool:
        in_private = update.chat.chat_id == update.sender_id
        if update.kind is UpdateKind.COMMAND:
            if addressee := update.command.lower().partition("@")[2]:
                return addressee == update.bot_name
            return in_private or _command_name(update) in self.commands
        if _words_of(update) or update.file_type == VOICE:
            return True
        # An event of a text with no text tells of a new member, a pin or the like.
        return (
            update.kind is UpdateKind.ATTACHMENT
            and (in_private or update.answers is not None)
            and not self.inbox.is_in_album(update)
        )

    async def _async_answer(self, target: str, words: Words) -> ChatReply:
        answering = self.inbox.answering[target]
        update, speaker = answering.update, answering.speaker
        if update.kind is UpdateKind.COMMAND:
            if command := self.commands.get(_command_name(update)):
                return ChatReply(await command.run(speaker, update.text), None)
            return _fixed(words, "unknown_command")
        text = _words_of(update)
        if update.file_type == VOICE and not update.is_confirmed:
            try:
                text = f"{await async_transcribe(self.hass, update)} {text}".strip()
            except VoiceNoteError as err:
                return _fixed(words, f"voice.{err}", minutes=MAX_SECONDS // 60)
        if not text:
            return _fixed(words, "unreadable")
        wanted = self.late.intercept(replace(update, text=text), words)
        if isinstance(wanted, Reply):
            return ChatReply(wanted)
        answering = self.inbox.answering[target] = replace(answering, update=wanted)
        current = await self._async_current()
        if wanted.question_key and not current.turns.questions.is_open(
            wanted.question_key
        ):
            return _fixed(words, "late.expired")
        return await current.turns.async_converse(answering) or _fixed(words, "failed")

    def _offer_link(self, sender_id: int, name: str) -> None:
        if len(self._strangers) < _MAX_SENDERS:
            self._strangers.add(sender_id)
            show_issue(
                self.hass,
                NEW_SENDER,
                {"name": name, "id": sender_id},
                subject=str(sender_id),
                fixable=True,
            )


def _fixed(words: Words, key: str, **values: object) -> ChatReply:
    return ChatReply(Reply(rewordable(words, f"chat.{key}", **values), "sentence"))


def _command_name(update: Update) -> str:
    return update.command[1:].lower().partition("@")[0]


def _words_of(update: Update) -> str:
    return re.sub(rf"(?i)@{re.escape(update.bot_name)}\b[,:]?", "", update.text).strip()


def _message(answer: ChatReply, thread_id: int | None) -> Message:
    deadline = dt_util.utcnow() + _WORTH_SENDING
    return Message(
        answer.reply.text,
        buttons=answer.reply.buttons,
        sources=answer.reply.sources,
        thread_id=thread_id,
        # This also keeps it off the disk: it may be off the record.
        still_true=lambda: dt_util.utcnow() < deadline,
        is_reply=True,
        quotable=answer.quotable,
    )
