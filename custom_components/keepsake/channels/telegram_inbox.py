"""Holds what the bots receive until Keepsake can take it, through reloads too."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Coroutine
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from homeassistant.components.automation import EVENT_AUTOMATION_TRIGGERED
from homeassistant.core import (
    Context,
    CoreState,
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..home.people import Speaker
from .telegram import TELEGRAM, Chat, has_sender, is_from_bot
from .telegram_catch_up import async_recorded_updates, latest_messages
from .telegram_update import Update, UpdateKind, read_update

_LOGGER = logging.getLogger(__name__)

MAX_WAITING = 20
_MAX_HELD = 500
_AUTOMATION_SECONDS = 0.5
"""How long the household's automations get to show that they take a message."""


class Receiver(Protocol):
    """The loaded Keepsake, as the inbox sees it."""

    def yields(self, update: Update) -> bool:
        """Tell whether a message is left to an automation, if one takes it."""

    async def async_take(self, update: Update) -> None:
        """Answer a message."""

    async def async_turn_away(self, update: Update) -> None:
        """Say that too many messages are waiting."""

    async def async_press(self, update: Update) -> None:
        """Act on a button."""


@dataclass(frozen=True, slots=True)
class Answering:
    """A message that is being answered."""

    context: Context
    speaker: Speaker
    update: Update


class TelegramInbox:
    """Lives as long as Home Assistant. Each chat's messages are taken in order."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.answering: dict[str, Answering] = {}
        """By the chat's notify entity."""
        self._hass = hass
        self._receiver: Receiver | None = None
        self._attached = asyncio.Event()
        self._early: list[Update] | None = None
        self._locks: defaultdict[Chat, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting: defaultdict[Chat, list[Update]] = defaultdict(list)
        self._held = 0
        self._set_off: deque[str | None] = deque(maxlen=_MAX_HELD)
        self._changes: deque[tuple[str, object]] = deque(maxlen=_MAX_HELD)

    @callback
    def start(self) -> None:
        """Begin listening."""
        hass = self._hass
        for kind in UpdateKind:
            hass.bus.async_listen(kind.value, self._receive)
        hass.bus.async_listen(EVENT_AUTOMATION_TRIGGERED, self._note_automation)
        entities = TrackStates(all_states=False, entities=set(), domains={"event"})
        async_track_state_change_filtered(hass, entities, self._note_change)
        if hass.state is not CoreState.running:
            self._early, now = latest_messages(hass), dt_util.utcnow()

            @callback
            def catch_up(_hass: HomeAssistant) -> None:
                self._run(self._async_catch_up(now))

            async_at_started(hass, catch_up)

    @callback
    def attach(self, receiver: Receiver) -> None:
        """Hand messages to a Keepsake that is ready."""
        self._receiver = receiver
        self._attached.set()

    @callback
    def detach(self) -> None:
        """Hold messages until the next is."""
        self._receiver = None
        self._attached.clear()

    async def async_receiver(self) -> Receiver:
        """Return the Keepsake that is ready, once there is one."""
        while self._receiver is None:
            await self._attached.wait()
        return self._receiver

    @callback
    def put(self, update: Update, context: Context | None = None) -> None:
        """Queue an update. Given its event's context, an automation may take it."""
        if self._held >= _MAX_HELD:
            _LOGGER.warning("A Telegram message is dropped, as too many are waiting")
        elif update.kind is UpdateKind.PRESS:
            self._run(self._async_press(update))
        else:
            self._run(self._async_take_in_order(update, context))

    def is_in_album(self, update: Update) -> bool:
        """Tell whether more files of its kind are waiting behind it."""
        return any(
            other.id != update.id and other.file_type == update.file_type
            for other in self._waiting[update.chat]
            if other.file_type and other.sender_id == update.sender_id
        )

    @callback
    def _receive(self, event: Event) -> None:
        is_wanted = self._hass.config_entries.async_has_entries(
            DOMAIN, include_disabled=False
        )
        if not is_wanted or not is_from_bot(event):
            return
        update = read_update(str(event.event_type), event.data)
        if self._early is None:
            self.put(update, event.context)
        elif len(self._early) < _MAX_HELD:
            self._early.append(update)

    @callback
    def _note_automation(self, event: Event) -> None:
        self._set_off.append(event.context.parent_id)

    @callback
    def _note_change(self, event: Event[EventStateChangedData]) -> None:
        if (state := event.data["new_state"]) and has_sender(data := state.attributes):
            self._changes.append((event.context.id, (data["chat_id"], data["id"])))

    async def _async_catch_up(self, listening_since: datetime) -> None:
        missed: list[Update] = []
        try:
            if self._hass.config_entries.async_has_entries(TELEGRAM):
                missed = await async_recorded_updates(self._hass, listening_since)
        finally:
            early, self._early = self._early or [], None
            for update in {(u.chat, u.id): u for u in (*missed, *early)}.values():
                self.put(update)

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        def count_off(_task: object) -> None:
            self._held -= 1

        self._held += 1
        # Not the entry's task, which a reload would cancel.
        task = self._hass.async_create_background_task(
            work, f"{DOMAIN} chat", eager_start=False
        )
        task.add_done_callback(count_off)

    async def _async_press(self, update: Update) -> None:
        await (await self.async_receiver()).async_press(update)

    async def _async_take_in_order(
        self, update: Update, context: Context | None
    ) -> None:
        waiting = self._waiting[update.chat]
        if len(waiting) >= MAX_WAITING:
            await (await self.async_receiver()).async_turn_away(update)
            return
        waiting.append(update)
        try:
            async with self._locks[update.chat]:
                receiver = await self.async_receiver()
                if context and receiver.yields(update):
                    await asyncio.sleep(_AUTOMATION_SECONDS)
                    if self._is_taken(update, context):
                        return
                await (await self.async_receiver()).async_take(update)
        finally:
            waiting.remove(update)

    def _is_taken(self, update: Update, context: Context) -> bool:
        """Tell whether its event, or the event entity's change, ran an automation."""
        key = update.chat.chat_id, update.id
        changes = (cause for cause, told_of in self._changes if told_of == key)
        return not {context.id, *changes}.isdisjoint(self._set_off)


@singleton(f"{DOMAIN}_telegram_inbox")
def telegram_inbox(hass: HomeAssistant) -> TelegramInbox:
    """Return the inbox, which listens from the first call on."""
    inbox = TelegramInbox(hass)
    inbox.start()
    return inbox
