"""Gets a message to the household, through outages and restarts."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import timedelta

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..compat.mobile_app import can_push
from ..errors import StorageError
from ..home.people import People
from ..language.rewording import reworded
from ..language.words import Words
from ..memory.audience import Audience
from ..memory.forgetting import Erased
from ..memory.owner_keys import is_gone
from ..memory.texts import printable
from ..storage.documents import Document
from .buttons import labelled_in
from .message import Message
from .notifications import Notifications
from .offers import Offers
from .outages import Outages
from .outbox import PERSISTENT_NOTIFICATION, Outbox, Outgoing
from .phones import MAX_PUSH, async_push_part, phone_of
from .reader_languages import ReaderLanguages
from .sent import SentMessages
from .splitting import split_text
from .targets import Readers
from .telegram import MAX_MESSAGE, async_send_text, chat_of

__all__ = ["MAX_WAITING", "Delivery", "Message"]

_LOGGER = logging.getLogger(__name__)

MAX_WAITING = 100
SEND_TIMEOUT = 30
_MAX_KEYS = 200
_SUSPECT_AFTER = 2


class Delivery:
    """The outbox. Each target gets its letters in order."""

    def __init__(
        self,
        hass: HomeAssistant,
        words: Words,
        targets: Sequence[str],
        people: People,
        outbox: Document[Outbox],
        sent: SentMessages,
    ) -> None:
        self.targets = tuple(targets) or (PERSISTENT_NOTIFICATION,)
        self._hass = hass
        self.readers = Readers(hass, people)
        self.languages = ReaderLanguages(hass, people, self.readers)
        self.sent = sent
        self.offers = Offers(outbox.value.offers)
        self._outbox = outbox
        self._messages = list(outbox.value.messages)
        self._keys = deque(outbox.value.keys, maxlen=_MAX_KEYS)
        self._conditions: dict[str, Callable[[], bool]] = {}
        self._outages = Outages(hass)
        self._sending: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._notifications = Notifications(hass, words, outbox.value.shown)
        self._closed = False
        self._is_stored = True
        for outgoing in [each for each in self._messages if each.in_flight]:
            self._take_up_interrupted(outgoing)

    @property
    def waiting(self) -> int:
        """Count the letters that have not got through yet."""
        return len(self._messages)

    @callback
    def audience_of(self, target: str) -> Audience:
        """Tell who reads a target: the household, unless it is one person's."""
        return self.readers.audience_of(target)

    @callback
    def targets_of(self, person: str) -> list[str]:
        """List the chats and phones that only this person reads. There may be none."""
        return self.readers.targets_of(person, self.targets)

    def has_taken(self, key: str) -> bool:
        """Tell whether a message with this key was sent, or is waiting to be."""
        return key in self._keys

    async def async_send(
        self, message: Message, targets: Sequence[str] | None = None
    ) -> bool:
        """Send now, and tell whether it reached anyone. What fails is tried again.

        With no `targets`, it goes to the chosen ones, or to its person's own.
        """
        if message.key:
            if self.has_taken(message.key):
                return False
            self._keys.append(message.key)
        if targets is None:
            person = message.person
            targets = self.targets_of(person) if person else self.targets
        name, words = ulid_now(), await self.languages.async_words(targets)
        messages = [
            self._address(message, target, f"{name}-{number}", words[target])
            for number, target in enumerate(targets)
        ]
        self._messages += messages
        while len(self._messages) > MAX_WAITING:
            self._drop(min(self._messages, key=lambda old: (old.urgent, old.in_flight)))
        for outgoing in messages if message.urgent else ():
            if self._outages.is_held(outgoing.target):
                self._show_undelivered(outgoing)
        # Synced, so that a power cut in mid-send leaves something to go by.
        await self._async_save(lazy=message.still_true is not None)
        await asyncio.gather(*map(self._async_work_off, targets))
        return any(not outgoing.parts for outgoing in messages)

    async def async_send_once(self, message: Message, target: str) -> bool:
        """Try one target now, past the outbox, and tell whether it all arrived."""
        words = await self.languages.async_words([target])
        outgoing = self._address(message, target, ulid_now(), words[target])
        try:
            while outgoing.parts and not outgoing.is_dropped:
                if self._closed or self._outages.is_held(target):
                    break
                if not await self._async_attempt(outgoing):
                    break
        finally:
            self._drop(outgoing)
        await self._async_save()
        return not outgoing.parts

    async def async_retry(self) -> None:
        """Try again the targets whose wait is over."""
        due = {
            outgoing.target
            for outgoing in self._messages
            if not self._sending[outgoing.target].locked()
            and self._outages.is_due(outgoing.target)
        }
        await asyncio.gather(*map(self._async_work_off, due))

    async def async_erase(self, erased: Erased) -> None:
        """Drop the letters and notifications that tell of something forgotten."""
        for outgoing in tuple(self._messages):
            if outgoing.is_made_from(erased):
                self._drop(outgoing)
        self._notifications.erase(erased)
        await self.sent.async_erase(erased)
        await self._async_save()

    @callback
    def follow_owner(self, old: str, new: str | None) -> None:
        """Keep private letters with an owner who is renamed, linked or gone."""
        self.sent.follow_owner(old, new)
        for outgoing in [
            outgoing for outgoing in self._messages if outgoing.person == old
        ]:
            outgoing.person = new
            if is_gone(new):
                self._drop(outgoing)

    async def async_withdraw(self, offer_id: str) -> None:
        """Have the buttons of a push count no more, after a restart too."""
        self.offers.withdraw(offer_id)
        await self._async_save()

    async def async_close(self) -> None:
        """Let what is being sent finish, so that it is neither lost nor repeated."""
        self._closed = True
        for lock in tuple(self._sending.values()):
            async with lock:
                pass
        if not self._is_stored:
            await self._async_save()

    def _address(
        self, message: Message, target: str, name: str, words: Words
    ) -> Outgoing:
        worded, title = reworded(message.text, words), reworded(message.title, words)
        text = printable(worded).strip()
        # Everyone reads a notification, so that stays in the home's language.
        notification = message.notification and str(message.notification)
        if worded != message.text and not (notification or message.person):
            notification = printable(message.text).strip()
        parts = [text]
        if chat_of(self._hass, target):
            parts = split_text(text, MAX_MESSAGE)
        elif phone_of(self._hass, target):
            parts = split_text(text, MAX_PUSH)
        outgoing = Outgoing(
            id=name,
            target=target,
            parts=parts,
            title=title,
            expires=message.expires or dt_util.utcnow() + timedelta(hours=6),
            buttons=labelled_in(words, message.buttons),
            person=message.person,
            link=message.link,
            thread_id=message.thread_id,
            urgent=message.urgent,
            timely=message.timely,
            is_reply=message.is_reply,
            quotable=message.quotable,
            notification=notification,
            notification_title=None if title == message.title else str(message.title),
            sources=None if message.sources is None else tuple(message.sources),
        )
        if message.still_true:
            self._conditions[outgoing.id] = message.still_true
        return outgoing

    async def _async_work_off(self, target: str) -> None:
        async with self._sending[target]:
            failed: list[Outgoing] = []
            while outgoing := self._next(target, failed):
                got_through = await self._async_attempt(outgoing)
                await self._async_save()
                if not got_through:
                    failed.append(outgoing)
                    # Trying the next one tells an outage from a letter that is refused.
                    if len(failed) > 1 or outgoing.failures < _SUSPECT_AFTER:
                        break

    def _next(self, target: str, failed: list[Outgoing]) -> Outgoing | None:
        messages = [x for x in self._messages if x.target == target and x not in failed]
        first = min(messages, key=lambda outgoing: not outgoing.urgent, default=None)
        return None if self._closed or self._outages.is_held(target) else first

    async def _async_attempt(self, outgoing: Outgoing) -> bool:
        still_true = self._conditions.get(outgoing.id)
        if not outgoing.parts or (still_true and not still_true()):
            self._drop(outgoing)
            return True
        if outgoing.expires <= dt_util.utcnow():
            # It is left where it wakes nobody.
            self._drop(outgoing)
            self._show_undelivered(outgoing)
            return True
        outgoing.in_flight = True
        await self._async_save()
        try:
            async with asyncio.timeout(SEND_TIMEOUT):
                id_in_chat = await self._async_transmit(outgoing)
        except Exception as err:  # noqa: BLE001 - notify platforms raise their own kinds
            if outgoing.thread_id and "thread not found" in str(err).lower():
                # A reply in a group without topics bears a thread that takes nothing.
                outgoing.thread_id = None
                return True
            self._note_failure(outgoing, err)
            return False
        finally:
            outgoing.in_flight = False
        _LOGGER.debug("Message %s went to %s", outgoing.id, outgoing.target)
        self._outages.end(outgoing.target)
        # Not if it was forgotten, or its owner deleted, while it was on its way.
        if not outgoing.is_dropped and outgoing.target != PERSISTENT_NOTIFICATION:
            self.sent.note(outgoing, self.readers.owner_of(outgoing.target), id_in_chat)
        self._finish_part(outgoing)
        return True

    async def _async_transmit(self, outgoing: Outgoing) -> int | None:
        """Send the next part, and return its id in a chat."""
        target = outgoing.target
        buttons = outgoing.buttons if len(outgoing.parts) == 1 else ()
        if chat := chat_of(self._hass, target):
            return await async_send_text(
                self._hass, chat, outgoing.parts[0], buttons, outgoing.thread_id
            )
        if target == PERSISTENT_NOTIFICATION:
            self._notifications.show(outgoing)
        elif (phone := phone_of(self._hass, target)) and can_push(self._hass):
            actions = self.offers.make(outgoing.id, target, buttons, outgoing.link)
            await self._async_save()
            await async_push_part(self._hass, phone, outgoing, actions)
        else:
            # The action silently passes over a missing or unavailable entity.
            state = self._hass.states.get(outgoing.target)
            if state is None or state.state == STATE_UNAVAILABLE:
                raise HomeAssistantError(STATE_UNAVAILABLE)
            data = {
                "entity_id": outgoing.target,
                "message": outgoing.parts[0],
                "title": outgoing.title,
            }
            await self._hass.services.async_call(
                "notify", "send_message", data, blocking=True
            )
        return None

    def _note_failure(self, outgoing: Outgoing, error: Exception) -> None:
        outgoing.failures += 1
        _LOGGER.debug(
            "Message %s did not reach %s: %s",
            outgoing.id,
            outgoing.target,
            type(error).__name__,
        )
        self._outages.note(outgoing.target, error)
        if outgoing.urgent and outgoing.failures == 1:
            self._show_undelivered(outgoing)

    def _show_undelivered(self, outgoing: Outgoing) -> None:
        self._notifications.show_undelivered(outgoing)
        self._outages.report(outgoing.target)

    def _take_up_interrupted(self, outgoing: Outgoing) -> None:
        """Deal with a part that was being sent at a crash, and most likely arrived."""
        outgoing.in_flight = False
        # An alarm is worth saying twice, and on a phone the repeat replaces the first.
        if outgoing.urgent or phone_of(self._hass, outgoing.target):
            return
        self._notifications.show_interrupted(outgoing)
        self._is_stored = False
        self._finish_part(outgoing)

    def _finish_part(self, outgoing: Outgoing) -> None:
        del outgoing.parts[0]
        outgoing.parts_sent += 1
        if not outgoing.parts:
            self._drop(outgoing)

    def _drop(self, outgoing: Outgoing) -> None:
        outgoing.is_dropped = True
        with suppress(ValueError):
            self._messages.remove(outgoing)
        self._conditions.pop(outgoing.id, None)

    async def _async_save(self, *, lazy: bool = True) -> None:
        """Store the outbox if the disk allows. A full one must not stop an alarm."""
        stored = {
            "letters": [
                x.as_json() for x in self._messages if x.id not in self._conditions
            ],
            "keys": list(self._keys),
            "shown": self._notifications.as_json(),
            "offers": self.offers.as_json(),
        }
        self._is_stored = False
        with suppress(StorageError):
            await self._outbox.update(lambda data: data.update(stored), lazy=lazy)
            self._is_stored = True
