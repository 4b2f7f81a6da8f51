"""Takes the presses of buttons on phones, and pushes what came of them."""

import asyncio
import logging
from datetime import timedelta

from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventOrigin,
    HomeAssistant,
    callback,
)
from homeassistant.util import dt as dt_util

from ..home.people import Channel, People
from .buttons import Buttons
from .delivery import Delivery, Message
from .offers import Offer, button_data
from .phones import phone_of

_LOGGER = logging.getLogger(__name__)

_WORTH_SENDING = timedelta(hours=1)


class PhoneButtons:
    """A press counts once, with the push's secret, from the login of that phone."""

    def __init__(
        self, hass: HomeAssistant, people: People, buttons: Buttons, delivery: Delivery
    ) -> None:
        self._hass = hass
        self._people = people
        self._buttons = buttons
        self._delivery = delivery
        self._pressing = asyncio.Lock()

    @callback
    def start(self) -> CALLBACK_TYPE:
        """Begin listening."""
        return self._hass.bus.async_listen(
            "mobile_app_notification_action", self._async_pressed
        )

    async def _async_pressed(self, event: Event) -> None:
        action = str(event.data.get("action"))
        if not self._buttons.knows(action):
            return
        async with self._pressing:
            offer = self._delivery.offers.find(action)
            if offer is None or not self._is_from_phone(event, offer):
                _LOGGER.debug("A press is ignored: it is spent, or not the phone's own")
                return
            speaker = await self._people.async_user(
                event.context.user_id, Channel.PHONE
            )
            if speaker.user_id is None:
                return
            pressed = await self._buttons.async_press(button_data(action), speaker)
            if pressed.settled:
                await self._delivery.async_withdraw(offer.id)
        deadline = dt_util.utcnow() + _WORTH_SENDING
        outcome = Message(
            pressed.text,
            person=speaker.person,
            buttons=pressed.buttons,
            link=offer.link,
            sources=None,
            still_true=lambda: dt_util.utcnow() < deadline,
            is_reply=True,
        )
        await self._delivery.async_send(outcome, [offer.target])

    def _is_from_phone(self, event: Event, offer: Offer) -> bool:
        # An app's event is remote. A script's is local, whoever started it.
        phone = phone_of(self._hass, offer.target)
        return (
            phone is not None
            and event.origin is EventOrigin.remote
            and event.context.parent_id is None
            and event.context.user_id == phone.user_id
        )
