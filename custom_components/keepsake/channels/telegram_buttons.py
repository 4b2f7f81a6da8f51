"""Takes the presses of buttons on Telegram, and shows what came of them."""

import logging
from typing import Any

from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..home.people import People
from .buttons import Buttons, Pressed
from .splitting import split_text
from .telegram import (
    MAX_MESSAGE,
    TELEGRAM,
    Chat,
    async_call_bot,
    is_from_bot,
    keyboard,
)

_LOGGER = logging.getLogger(__name__)

_MAX_ANSWER = 200


class TelegramButtons:
    """Telegram's side of the buttons."""

    def __init__(self, hass: HomeAssistant, people: People, buttons: Buttons) -> None:
        self._hass = hass
        self._people = people
        self._buttons = buttons

    @callback
    def start(self) -> CALLBACK_TYPE:
        """Begin listening."""
        return self._hass.bus.async_listen("telegram_callback", self._async_pressed)

    async def _async_pressed(self, event: Event) -> None:
        data = event.data
        if not self._buttons.knows(str(data.get("data"))) or not is_from_bot(event):
            return
        chat = Chat(data["bot"]["config_entry_id"], data["chat_id"])
        speaker = await self._people.async_telegram(data["user_id"], chat.chat_id)
        pressed = await self._buttons.async_press(data["data"], speaker)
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
            inline_keyboard=keyboard(pressed.buttons),
        )
