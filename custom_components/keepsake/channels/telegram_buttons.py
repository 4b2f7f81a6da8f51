"""Takes the presses of buttons on Telegram, and shows what came of them."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..home.people import People, Speaker
from ..home.spoken_languages import async_words_of
from ..language.rewording import reworded
from .buttons import Buttons, Pressed, labelled_in
from .splitting import split_text
from .telegram import (
    MAX_MESSAGE,
    TELEGRAM,
    Chat,
    async_call_bot,
    keyboard,
)
from .telegram_update import Update

_LOGGER = logging.getLogger(__name__)

_MAX_ANSWER = 200


class TelegramButtons:
    """Telegram's side of the buttons."""

    def __init__(self, hass: HomeAssistant, people: People, buttons: Buttons) -> None:
        self._hass = hass
        self._people = people
        self._buttons = buttons

    async def async_press(self, update: Update) -> None:
        """Act on a press, if the button is one of ours."""
        if not self._buttons.knows(update.text):
            return
        chat = update.chat
        speaker = await self._people.async_telegram(update.sender_id, chat.chat_id)
        pressed = await self._buttons.async_press(
            update.text, speaker, update.sender_id
        )
        pressed = await self._async_worded(pressed, speaker)
        try:
            if pressed.settled and update.pressed_on:
                await self._async_settle(chat, update.pressed_on, pressed)
            await self._hass.services.async_call(
                TELEGRAM,
                "answer_callback_query",
                {
                    "config_entry_id": chat.bot_entry_id,
                    "callback_query_id": update.id,
                    "message": split_text(pressed.text, _MAX_ANSWER)[0],
                },
                blocking=True,
            )
        except HomeAssistantError as err:
            _LOGGER.debug("Could not acknowledge a button: %s", err)

    async def _async_worded(self, pressed: Pressed, speaker: Speaker) -> Pressed:
        if speaker.overheard:
            return pressed
        words = await async_words_of(self._hass, self._people, speaker)
        buttons = labelled_in(words, pressed.buttons)
        return replace(pressed, text=reworded(pressed.text, words), buttons=buttons)

    async def _async_settle(
        self, chat: Chat, message: Mapping[str, Any], pressed: Pressed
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
