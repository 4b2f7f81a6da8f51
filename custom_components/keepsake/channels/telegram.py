"""Talks to Telegram through Home Assistant's `telegram_bot` integration."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .buttons import Button

TELEGRAM = "telegram_bot"
MAX_MESSAGE = 4096


@dataclass(frozen=True, slots=True)
class Chat:
    """One chat of one bot."""

    bot_entry_id: str
    chat_id: int


@dataclass(frozen=True, slots=True)
class SendRefusal:
    """What Telegram said about a message that it didn't take."""

    retry_after: timedelta | None
    is_blocked: bool
    """The bot was blocked or removed, or the chat is gone."""
    new_chat_id: int | None
    """The group has become a supergroup, with this id."""


def refusal_of(error: Exception) -> SendRefusal:
    """Read the library's error. It isn't imported, since a home may not have it."""
    cause = error.__cause__ or error
    wait = getattr(cause, "retry_after", None)
    return SendRefusal(
        timedelta(seconds=wait) if isinstance(wait, int | float) else wait,
        type(cause).__name__ == "Forbidden" or "chat not found" in str(cause).lower(),
        getattr(cause, "new_chat_id", None),
    )


@callback
def chat_of(hass: HomeAssistant, entity_id: str) -> Chat | None:
    """Return the Telegram chat that a notify entity stands for, if it is one."""
    entity = er.async_get(hass).async_get(entity_id)
    if not entity or entity.platform != TELEGRAM or not entity.config_entry_id:
        return None
    bot = hass.config_entries.async_get_entry(entity.config_entry_id)
    chat = bot.subentries.get(entity.config_subentry_id or "") if bot else None
    return Chat(entity.config_entry_id, int(chat.data["chat_id"])) if chat else None


async def async_call_bot(
    hass: HomeAssistant, chat: Chat, action: str, **data: Any
) -> Any:
    """Call one of `telegram_bot`'s actions for the right bot and chat."""
    address = {"config_entry_id": chat.bot_entry_id, "chat_id": chat.chat_id}
    given = {key: value for key, value in data.items() if value is not None}
    return await hass.services.async_call(
        TELEGRAM,
        action,
        address | given,
        blocking=True,
        return_response=action == "send_message",
    )


async def async_send_text(
    hass: HomeAssistant,
    chat: Chat,
    text: str,
    buttons: Sequence[Button] = (),
    thread_id: int | None = None,
) -> int:
    """Send one message as plain text, and return its id."""
    response = await async_call_bot(
        hass,
        chat,
        "send_message",
        message=text,
        parse_mode="plain_text",
        disable_web_page_preview=True,
        inline_keyboard=keyboard(buttons) or None,
        message_thread_id=thread_id,
    )
    return int(response["chats"][0]["message_id"])


@callback
def is_from_bot(event: Event) -> bool:
    """Tell an event of `telegram_bot` from one that a script or the API made up.

    The integration fires under a fresh context. Anything else has a user or a parent,
    or shares its context with an earlier event.
    """
    context = event.context
    is_fresh = not context.user_id and not context.parent_id
    return is_fresh and has_sender(event.data) and context.origin_event is event


def has_sender(data: Mapping[str, Any]) -> bool:
    """Tell whether an event's data says who wrote what to which bot."""
    return all(data.get(key) for key in ("id", "bot", "chat_id", "user_id"))


def keyboard(buttons: Sequence[Button]) -> list[list[list[str]]]:
    """Lay buttons out in one row."""
    return [[[button.label, button.data] for button in buttons]] if buttons else []
