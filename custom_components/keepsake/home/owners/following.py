"""Moves what an owner has when they are renamed, linked or deleted."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from copy import deepcopy
from datetime import timedelta

from homeassistant.auth import EVENT_USER_REMOVED
from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_time_interval

from ...errors import KeepsakeError, RefusedError, StorageError
from ...memory.days import Entry
from ...memory.owner_keys import OwnerKind
from ...memory.owner_register import Move, OwnerRegister
from ...memory.records import Memory
from ...settings import read_settings
from ...settings.people import PeopleSettings
from ...signals import Signal
from ...storage.documents import Document
from ..issues import clear_issue, show_issue
from ..workers import HassWorkers
from .census import is_about_a_person
from .planning import MovePlanner, retirement

_LOGGER = logging.getLogger(__name__)

FORMER_OWNER = "former_owner"
_RETRY = timedelta(minutes=1)

type Keeper = Callable[[str, str | None], Awaitable[bool]]
"""Moves what it stores for an owner to a new key or, given None, erases it. It tells
whether there was any, may be called twice, and fails by raising KeepsakeError."""


class Owners:
    """Makes one move at a time, and holds back whoever it concerns."""

    def __init__(
        self,
        workers: HassWorkers,
        stored: Document[OwnerRegister],
        loaded: asyncio.Event,
    ) -> None:
        self.links = read_settings(PeopleSettings, workers.entry.options)
        self.register = deepcopy(stored.value)
        self.moved = Signal[[str, str | None]]()
        """Sent as a move begins, with the old key and the new. None is erasing."""
        self.keepers: list[Keeper] = []
        self.planner = MovePlanner(workers.hass, self.register)
        self._hass = workers.hass
        self._workers = workers
        self._stored = stored
        self._loaded = loaded
        self._saved = self.register.as_json()
        self._lock = asyncio.Lock()
        self._next_round: asyncio.Event | None = None
        self._has_failed = False
        self._stopped = False

    @callback
    def start(self) -> CALLBACK_TYPE:
        """Catch up with what happened while Keepsake was off, and keep up."""

        @callback
        def look(_cause: object) -> None:
            self._look()

        @callback
        def retry(_now: object) -> None:
            if self._has_failed:
                self._begin_round()

        @callback
        def look_at_logins(_event: object) -> None:
            self._begin_round()

        bus, listening = self._hass.bus, ExitStack()
        for stop in (
            bus.async_listen(EVENT_STATE_CHANGED, look, is_about_a_person),
            bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, look, is_about_a_person),
            bus.async_listen(EVENT_USER_REMOVED, look_at_logins),
            async_track_time_interval(self._hass, retry, _RETRY),
        ):
            listening.callback(stop)
        listening.callback(self._stop)
        self._begin_round()
        return listening.close

    def is_settled(self, person: str) -> bool:
        """Tell whether what is under an entity id is that person's, and no other's."""
        return not any(person in (m.old, m.new) for m in self.planner.displacements())

    async def async_wait(self, person: str | None = None) -> None:
        """Wait for the moves that concern a person, or for all, to end or to fail."""
        moves = [*self.planner.displacements(), *self.planner.mergers(self.links)]
        if any(person in (None, move.old, move.new) for move in moves):
            await self._begin_round().wait()

    def note_account(self, key: str, name: str) -> None:
        """Register a login or Telegram account that has no person."""
        if self.register.accounts.get(key) != name:
            self.register.accounts[key] = name
            self._begin_round()

    def note_records(self, records: Sequence[Memory | Entry]) -> None:
        """Make sure that nothing is stored for an owner of whom nobody knows."""
        for owner, record in {each.person: each for each in records}.items():
            if owner and self.planner.note_owner(owner, record.speaker or "?"):
                self._begin_round()

    async def async_dispose(self, former: str, heir: str | None) -> None:
        """Hand a deleted owner's things over to a person or, with None, erase them."""
        await self.async_wait()
        async with self._lock:
            if former not in self.register.former:
                return
            if heir and not (self._hass.states.get(heir) and self.is_settled(heir)):
                raise RefusedError("unknown_entity", field="person", entity_id=heir)
            await self._async_move(former, heir)
            self.planner.note_done(former, heir)
            await self._async_save()
            clear_issue(self._hass, FORMER_OWNER, former)

    def _stop(self) -> None:
        self._stopped = True

    def _look(self) -> None:
        moves = self.planner.displacements() or self.planner.mergers(self.links)
        if moves or self.register.as_json() != self._saved:
            self._begin_round()

    def _begin_round(self) -> asyncio.Event:
        """Have a round begin after this moment, and return what tells of its end."""
        if self._next_round is None:
            self._next_round = asyncio.Event()
            self._workers.start(self._async_round(self._next_round))
        return self._next_round

    async def _async_round(self, ended: asyncio.Event) -> None:
        try:
            async with self._lock:
                self._next_round = None
                while not self._stopped and await self._async_step():
                    await self._async_save()
                await self._async_save()
                self._has_failed = False
        except KeepsakeError as err:
            # A Repair already names the file or the disk that is in the way.
            _LOGGER.debug("An owner's memories can't be moved yet: %s", err.key)
            self._has_failed = True
        finally:
            ended.set()
        for key, name in () if self._stopped else self.register.former.items():
            show_issue(
                self._hass, FORMER_OWNER, {"name": name}, subject=key, fixable=True
            )

    async def _async_step(self) -> bool:
        """Make the next move, and tell whether there was one."""
        if move := self.planner.next_displacement() or await self._async_lost_login():
            await self._async_displace(move)
        elif move := next(iter(self.planner.mergers(self.links)), None):
            await self._async_move(move.old, move.new)
            self.planner.note_done(move.old, move.new)
        return move is not None

    async def _async_lost_login(self) -> Move | None:
        for key, name in tuple(self.register.accounts.items()):
            if OwnerKind.LOGIN.has(key) and not await self._hass.auth.async_get_user(
                key.partition(".")[2]
            ):
                return retirement(key, name)
        return None

    async def _async_displace(self, move: Move) -> None:
        register = self.register
        # An earlier attempt may have moved all that there was.
        is_resumed, register.moving = register.moving is move, move
        await self._async_save()
        had_any = await self._async_move(move.old, move.new) or is_resumed
        self.planner.note_done(move.old, move.new)
        register.moving = None
        if had_any and OwnerKind.FORMER.has(move.new):
            register.former[move.new] = move.name

    async def _async_move(self, old: str, new: str | None) -> bool:
        # By then every kind of file is known, and every listener is there.
        await self._loaded.wait()
        if self._stopped:
            raise StorageError("not_loaded")
        _LOGGER.debug("Moving what %s owns to %s", old, new)
        self._move_links(old, new)
        self.moved.send(old, new)
        return any([await keeper(old, new) for keeper in self.keepers])

    def _move_links(self, old: str, new: str | None) -> None:
        self.links = self.links.moved(old, new)
        entry = self._workers.entry
        stored = read_settings(PeopleSettings, entry.options)
        if (links := stored.moved(old, new)) != stored:
            section = {PeopleSettings.SECTION: {"links": list(links.links)}}
            self._hass.config_entries.async_update_entry(
                entry, options={**entry.options, **section}
            )

    async def _async_save(self) -> None:
        if (content := self.register.as_json()) != self._saved:
            await self._stored.update(lambda data: data.update(content))
            self._saved = content
