"""Something that a Telegram bot received, as `telegram_bot` announces it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from homeassistant.util import dt as dt_util

from .telegram import Chat


class UpdateKind(StrEnum):
    """By the name of its event."""

    TEXT = "telegram_text"
    COMMAND = "telegram_command"
    ATTACHMENT = "telegram_attachment"
    PRESS = "telegram_callback"


@dataclass(frozen=True, slots=True, kw_only=True)
class Update:
    """A message, or the press of a button."""

    kind: UpdateKind
    id: int | str
    """Of the message or, as a text, of the press."""
    chat: Chat
    bot_name: str
    sender_id: int
    sender_name: str
    sent: datetime
    text: str
    """A text, a caption, what follows a command, or a button's data."""
    command: str
    """As it was typed: `/status@some_bot`."""
    thread_id: int | None
    answers: int | None
    """The id of the message that it replies to."""
    file_id: str | None
    file_type: str | None
    file_size: int
    pressed_on: Mapping[str, Any] | None
    """The message that has the button."""
    is_confirmed: bool = False
    """It came late, and its sender has since said that they still want it."""
    question_key: str | None = None
    """It stands for a press of Yes or No, and answers that question only."""


def read_update(kind: str, data: Mapping[str, Any]) -> Update:
    """Read an event's data. The recorder keeps its date as a text."""
    sent = data.get("date")
    if isinstance(sent, str):
        sent = dt_util.parse_datetime(sent)
    return Update(
        kind=UpdateKind(kind),
        id=data["id"],
        chat=Chat(data["bot"]["config_entry_id"], data["chat_id"]),
        bot_name=str(data["bot"].get("username")).lower(),
        sender_id=data["user_id"],
        sender_name=" ".join(filter(None, map(data.get, ("from_first", "from_last")))),
        sent=sent or dt_util.utcnow(),
        text=data.get("data") or data.get("text") or " ".join(data.get("args", ())),
        command=data.get("command", ""),
        thread_id=data.get("message_thread_id"),
        answers=data.get("reply_to_message_id"),
        file_id=data.get("file_id"),
        file_type=data.get("file_mime_type"),
        file_size=data.get("file_size") or 0,
        pressed_on=data.get("message"),
    )
