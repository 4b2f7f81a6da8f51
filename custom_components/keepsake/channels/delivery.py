"""Gets a message to the household, through outages and restarts."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..const import NAME
from ..errors import StorageError
from ..home.issues import clear_issue, show_issue
from ..home.names import entity_name
from ..home.people import People
from ..memory.audience import Audience
from ..memory.forgetting import Erased
from ..memory.owner_keys import is_gone
from ..memory.texts import printable
from ..storage.documents import Document
from .buttons import Button
from .notifications import Notifications
from .outbox import PERSISTENT_NOTIFICATION, Outbox, Outgoing
from .splitting import split_text
from .targets import Readers
from .telegram import MAX_MESSAGE, async_send_text, chat_of

_LOGGER = logging.getLogger(__name__)

MAX_WAITING = 100
SEND_TIMEOUT = 30
UNDELIVERED = "undelivered"
_MAX_KEYS = 200
_SUSPECT_AFTER = 2
_FIRST_RETRY = timedelta(seconds=10)
_LAST_RETRY = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Message:
    """Plain text for the household, or for one person."""

    text: str
    title: str = NAME
    person: str | None = None
    """Whose private content it holds. It then only goes where they alone read it."""
    buttons: Sequence[Button] = ()
    link: str | None = None
    """A path within Home Assistant, which a persistent notification links to."""
    thread_id: int | None = None
    expires: datetime | None = None
    """When it is no longer worth sending. By default, in six hours."""
    urgent: bool = False
    sources: Sequence[str] | None = ()
    """The memories and turns that it was made from, or None if that isn't known."""
    notification: str | None = None
    """What a notification says in its place, if not every user may read the text."""
    key: str | None = None
    """A message with a key that was sent before is dropped, also after a restart."""
    still_true: Callable[[], bool] | None = None
    """Asked before each attempt. Such a message doesn't outlast a restart."""


@dataclass(slots=True)
class _Outage:
    wait: timedelta
    until: datetime


class Delivery:
    """The outbox. Each target gets its letters in order."""

    def __init__(
        self,
        hass: HomeAssistant,
        targets: Sequence[str],
        people: People,
        outbox: Document[Outbox],
    ) -> None:
        self.targets = tuple(targets) or (PERSISTENT_NOTIFICATION,)
        self._hass = hass
        self.readers = Readers(hass, people)
        self._outbox = outbox
        self._messages = list(outbox.value.messages)
        self._keys = deque(outbox.value.keys, maxlen=_MAX_KEYS)
        self._conditions: dict[str, Callable[[], bool]] = {}
        self._outages: dict[str, _Outage] = {}
        self._sending: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._notifications = Notifications(hass, outbox.value.shown)
        self._closed = False
        self._is_stored = True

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
        messages = [self._address(message, target) for target in targets]
        self._messages += messages
        while len(self._messages) > MAX_WAITING:
            self._drop(min(self._messages, key=lambda old: (old.urgent, old.in_flight)))
        await self._async_save()
        await asyncio.gather(*map(self._async_work_off, targets))
        return any(not outgoing.parts for outgoing in messages)

    async def async_retry(self) -> None:
        """Try again the targets whose wait is over."""
        now = dt_util.utcnow()
        due = {
            outgoing.target
            for outgoing in self._messages
            if not self._sending[outgoing.target].locked()
            and (
                outgoing.target not in self._outages
                or self._outages[outgoing.target].until <= now
            )
        }
        await asyncio.gather(*map(self._async_work_off, due))

    async def async_erase(self, erased: Erased) -> None:
        """Drop the letters and notifications that tell of something forgotten."""
        for outgoing in tuple(self._messages):
            if outgoing.is_made_from(erased):
                self._drop(outgoing)
        self._notifications.erase(erased)
        await self._async_save()

    @callback
    def follow_owner(self, old: str, new: str | None) -> None:
        """Keep private letters with an owner who is renamed, linked or gone."""
        for outgoing in [
            outgoing for outgoing in self._messages if outgoing.person == old
        ]:
            outgoing.person = new
            if is_gone(new):
                self._drop(outgoing)

    async def async_close(self) -> None:
        """Let what is being sent finish, so that it is neither lost nor repeated."""
        self._closed = True
        for lock in tuple(self._sending.values()):
            async with lock:
                pass
        if not self._is_stored:
            await self._async_save()

    def _address(self, message: Message, target: str) -> Outgoing:
        text = printable(message.text).strip()
        outgoing = Outgoing(
            id=ulid_now(),
            target=target,
            parts=split_text(text, MAX_MESSAGE)
            if chat_of(self._hass, target)
            else [text],
            title=message.title,
            expires=message.expires or dt_util.utcnow() + timedelta(hours=6),
            buttons=list(message.buttons),
            person=message.person,
            link=message.link,
            thread_id=message.thread_id,
            urgent=message.urgent,
            notification=message.notification,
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
        return None if self._closed else first

    async def _async_attempt(self, outgoing: Outgoing) -> bool:
        still_true = self._conditions.get(outgoing.id)
        if not outgoing.parts or (still_true and not still_true()):
            self._drop(outgoing)
            return True
        if outgoing.expires <= dt_util.utcnow():
            self._give_up(outgoing)
            return True
        outgoing.in_flight = True
        await self._async_save()
        try:
            async with asyncio.timeout(SEND_TIMEOUT):
                await self._async_transmit(outgoing)
        except Exception as err:  # noqa: BLE001 - notify platforms raise their own kinds
            if outgoing.thread_id and "thread not found" in str(err).lower():
                # A reply in a group without topics bears a thread that takes nothing.
                outgoing.thread_id = None
                return True
            outgoing.failures += 1
            _LOGGER.debug(
                "Message %s did not reach %s: %s",
                outgoing.id,
                outgoing.target,
                type(err).__name__,
            )
            self._note_outage(outgoing.target, err)
            return False
        finally:
            outgoing.in_flight = False
        _LOGGER.debug("Message %s went to %s", outgoing.id, outgoing.target)
        if self._outages.pop(outgoing.target, None):
            _LOGGER.info("%s is taking messages again", outgoing.target)
        clear_issue(self._hass, UNDELIVERED, outgoing.target)
        del outgoing.parts[0]
        if not outgoing.parts:
            self._drop(outgoing)
        return True

    async def _async_transmit(self, outgoing: Outgoing) -> None:
        if outgoing.target == PERSISTENT_NOTIFICATION:
            self._notifications.show(outgoing)
        elif chat := chat_of(self._hass, outgoing.target):
            buttons = outgoing.buttons if len(outgoing.parts) == 1 else ()
            await async_send_text(
                self._hass, chat, outgoing.parts[0], buttons, outgoing.thread_id
            )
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

    def _note_outage(self, target: str, error: Exception) -> None:
        if outage := self._outages.get(target):
            wait = min(outage.wait * 2, _LAST_RETRY)
        else:
            _LOGGER.info("%s is not taking messages: %s", target, type(error).__name__)
            wait = _FIRST_RETRY
        self._outages[target] = _Outage(wait, dt_util.utcnow() + wait)

    def _give_up(self, outgoing: Outgoing) -> None:
        """Leave a message that came too late where it wakes nobody."""
        self._drop(outgoing)
        self._notifications.show(outgoing)
        if outgoing.target in self._outages:
            name = entity_name(self._hass, outgoing.target)
            show_issue(
                self._hass, UNDELIVERED, {"target": name}, subject=outgoing.target
            )

    def _drop(self, outgoing: Outgoing) -> None:
        with suppress(ValueError):
            self._messages.remove(outgoing)
        self._conditions.pop(outgoing.id, None)

    async def _async_save(self) -> None:
        """Store the outbox if the disk allows. A full one must not stop an alarm."""
        stored = {
            "letters": [
                x.as_json() for x in self._messages if x.id not in self._conditions
            ],
            "keys": list(self._keys),
            "shown": self._notifications.as_json(),
        }
        self._is_stored = False
        with suppress(StorageError):
            await self._outbox.update(lambda data: data.update(stored), lazy=True)
            self._is_stored = True
