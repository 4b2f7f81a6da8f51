"""Makes one attempt to get a reminder to its person."""

import asyncio
import logging
from collections import defaultdict
from dataclasses import replace

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE

from ...channels.buttons import Button
from ...channels.delivery import Message
from ...language.words import Languages, Words
from .core.reminder import Outcome, Reminder
from .routing import Route, RouteKind, Routing
from .wording import ReminderWording

_LOGGER = logging.getLogger(__name__)

TOPIC = "reminder"
_ANNOUNCE_TIMEOUT = 90
_PANEL = "/keepsake"
_LONGEST_BUTTON_ID = 32


class ReminderSender:
    """Tries each route in turn, until one takes it."""

    def __init__(self, routing: Routing, languages: Languages, words: Words) -> None:
        self.routing = routing
        self._languages = languages
        self._words = words
        self._speaking: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def wording(self, reminder: Reminder | None) -> ReminderWording:
        """Return the wording of the language in which a reminder was set."""
        language = reminder and reminder.language
        words = self._languages.get(language) if language else self._words
        return ReminderWording(words, self.routing)

    async def async_send(self, reminder: Reminder, *, late: bool) -> Outcome | None:
        """Return what came of it, or None if it has to be tried again."""
        wording = self.wording(reminder)
        for route in self.routing.routes(reminder):
            if route.kind is RouteKind.NOTICE:
                notice = Message(wording.notice(reminder), link=_PANEL)
                await self._async_message(notice, route)
                return Outcome.HELD
            text = wording.delivered(reminder, late=late, named=route.is_shared)
            if route.kind is RouteKind.SATELLITE:
                sent = await self._async_announce(route.targets[0], text)
            else:
                message = Message(
                    text,
                    title=wording.say("title"),
                    person=reminder.person,
                    buttons=_buttons(wording, reminder),
                    thread_id=route.thread_id,
                    timely=True,
                    sources=reminder.sources,
                )
                sent = await self._async_message(message, route)
            if sent:
                return Outcome.DELIVERED
        return None

    async def _async_message(self, message: Message, route: Route) -> bool:
        delivery, targets = self.routing.delivery, route.targets
        sent = await asyncio.gather(
            *(delivery.async_send_once(message, target) for target in targets)
        )
        missed = [target for target, ok in zip(targets, sent, strict=True) if not ok]
        if missed and (any(sent) or route.kind is RouteKind.NOTICE):
            # The reminder counts as delivered, so the outbox sees to the rest.
            await delivery.async_send(replace(message, buttons=()), missed)
        return any(sent)

    async def _async_announce(self, satellite: str, text: str) -> bool:
        hass = self.routing.hass
        async with self._speaking[satellite]:
            # The action silently passes over an unavailable entity.
            if hass.states.is_state(satellite, STATE_UNAVAILABLE):
                return False
            data = {ATTR_ENTITY_ID: satellite, "message": text}
            try:
                async with asyncio.timeout(_ANNOUNCE_TIMEOUT):
                    await hass.services.async_call(
                        "assist_satellite", "announce", data, blocking=True
                    )
            except Exception as err:  # noqa: BLE001 - satellites raise their own kinds
                _LOGGER.debug("%s did not announce: %r", satellite, err)
                return False
        return True


def _buttons(wording: ReminderWording, reminder: Reminder) -> list[Button]:
    if len(reminder.id.encode()) > _LONGEST_BUTTON_ID:
        return []
    return [
        Button(wording.say(f"buttons.{verb}"), TOPIC, f"{verb}:{reminder.id}")
        for verb in ("done", "snooze")
    ]
