"""Talks to Telegram through Home Assistant's `telegram_bot` integration."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from .splitting import split_text

_LOGGER = logging.getLogger(__name__)

TELEGRAM = "telegram_bot"
MAX_MESSAGE = 4096
MAX_BUTTON_DATA = 64
_PREFIX = "ks"
_MAX_ANSWER = 200


@dataclass(frozen=True, slots=True)
class Chat:
    """One chat of one bot."""

    bot_entry_id: str
    chat_id: int


@dataclass(frozen=True, slots=True)
class Button:
    """A button under a message. Pressing it calls the handler named `topic`."""

    label: str
    topic: str
    value: str

    def __post_init__(self) -> None:
        if len(self.data.encode()) > MAX_BUTTON_DATA:
            raise ValueError("Telegram allows a button 64 bytes of data")

    @property
    def data(self) -> str:
        """What Telegram hands back."""
        return f"{_PREFIX}:{self.topic}:{self.value}"


@dataclass(frozen=True, slots=True)
class Press:
    """Someone pressed a button."""

    value: str
    sender_id: int
    chat: Chat


@dataclass(frozen=True, slots=True)
class Pressed:
    """What came of a press."""

    text: str
    settled: bool = True
    """Write the text in place of the buttons. Otherwise it only flashes up."""
    buttons: Sequence[Button] = ()


type PressHandler = Callable[[Press], Awaitable[Pressed]]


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
) -> None:
    """Call one of `telegram_bot`'s actions for the right bot and chat."""
    address = {"config_entry_id": chat.bot_entry_id, "chat_id": chat.chat_id}
    given = {key: value for key, value in data.items() if value is not None}
    await hass.services.async_call(TELEGRAM, action, address | given, blocking=True)


async def async_send_text(
    hass: HomeAssistant,
    chat: Chat,
    text: str,
    buttons: Sequence[Button] = (),
    thread_id: int | None = None,
) -> None:
    """Send one message as plain text."""
    await async_call_bot(
        hass,
        chat,
        "send_message",
        message=text,
        parse_mode="plain_text",
        disable_web_page_preview=True,
        inline_keyboard=_keyboard(buttons) or None,
        message_thread_id=thread_id,
    )


class Buttons:
    """Routes each press to the handler of its topic."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.handlers: dict[str, PressHandler] = {}
        self._hass = hass

    @callback
    def start(self) -> CALLBACK_TYPE:
        """Begin listening."""
        return self._hass.bus.async_listen("telegram_callback", self._async_pressed)

    async def _async_pressed(self, event: Event) -> None:
        data = event.data
        prefix, _, rest = str(data.get("data")).partition(":")
        topic, _, value = rest.partition(":")
        if prefix != _PREFIX or topic not in self.handlers or not is_from_bot(event):
            return
        chat = Chat(data["bot"]["config_entry_id"], data["chat_id"])
        pressed = await self.handlers[topic](Press(value, data["user_id"], chat))
        try:
            if pressed.settled and (message := data.get("message")):
                await self._async_settle(chat, message, pressed)
            await self._hass.services.async_call(
                TELEGRAM,
                "answer_callback_query",
                {
                    "config_entry_id": chat.bot_entry_id,
                    "callback_query_id": data["id"],
                    "message": split_text(pressed.text, _MAX_ANSWER)[0],
                },
                blocking=True,
            )
        except HomeAssistantError as err:
            _LOGGER.debug("Could not acknowledge a button: %s", err)

    async def _async_settle(
        self, chat: Chat, message: dict[str, Any], pressed: Pressed
    ) -> None:
        old = str(message.get("text", ""))
        if old.endswith(pressed.text):
            return
        await async_call_bot(
            self._hass,
            chat,
            "edit_message",
            message_id=message["message_id"],
            message=split_text(f"{old}\n\n{pressed.text}", MAX_MESSAGE)[0],
            parse_mode="plain_text",
            inline_keyboard=_keyboard(pressed.buttons),
        )


@callback
def is_from_bot(event: Event) -> bool:
    """Tell an event of `telegram_bot` from one that a script or the API made up.

    The integration fires under a fresh context. Anything else has a user or a parent,
    or shares its context with an earlier event.
    """
    context = event.context
    is_fresh = not context.user_id and not context.parent_id
    has_sender = all(event.data.get(key) for key in ("bot", "chat_id", "user_id"))
    return is_fresh and has_sender and context.origin_event is event


def _keyboard(buttons: Sequence[Button]) -> list[list[list[str]]]:
    return [[[button.label, button.data] for button in buttons]] if buttons else []
