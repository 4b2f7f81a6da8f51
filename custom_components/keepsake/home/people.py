"""Works out who is speaking or calling, and so who the audience is."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from homeassistant.const import EVENT_CALL_SERVICE, STATE_OFF
from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    Event,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er

from ..compat.conversation import open_chat_log
from ..errors import RefusedError, StorageError
from ..memory.audience import GUESTS, HOUSEHOLD, Audience
from ..memory.owner_keys import OwnerKind
from ..settings.people import PeopleSettings
from .owners.following import Owners


class Channel(StrEnum):
    """The way by which a request came."""

    ACTION = "action"
    ASSIST = "assist"
    PHONE = "phone"
    SATELLITE = "satellite"
    TELEGRAM = "telegram"


@dataclass(frozen=True, slots=True, kw_only=True)
class Speaker:
    """Whoever a turn or an action comes from."""

    channel: Channel
    person: str | None = None
    """Whose memories these are: a person's entity id, or else the key of a login or
    Telegram account. At a satellite it is a guess, and grants no rights."""
    name: str | None = None
    user_id: str | None = None
    """The signed-in or linked user. Never set for a satellite."""
    is_admin: bool = False
    overheard: bool = False
    """Others hear the reply, as in a group chat."""
    place: str | None = None
    """The chat and thread, or the satellite."""
    in_turn: bool = False
    """An action or tool was called during a turn, so most likely by a model."""
    with_guests: bool = False
    """It is a shared satellite, and guest mode is on."""

    @property
    def audience(self) -> Audience:
        """Who hears the answer."""
        if self.with_guests:
            return GUESTS
        return HOUSEHOLD if self.overheard else Audience(self.person)

    @property
    def is_resident(self) -> bool:
        """Tell whether it is one of Home Assistant's people."""
        return OwnerKind.PERSON.has(self.person)

    def moved(self, old: str, new: str | None) -> Speaker:
        """Return the same speaker, after an owner's things have gone to a new key."""
        return replace(self, person=new) if new and self.person == old else self


@dataclass(slots=True, eq=False)
class _Speaking:
    speaker: Speaker


class People:
    """The residents, and the turns that are under way."""

    def __init__(self, hass: HomeAssistant, owners: Owners) -> None:
        self.owners = owners
        self.moved = owners.moved
        self.keepers = owners.keepers
        self.guest_mode: str | None = None
        """The entity that is on while there are guests."""
        self._hass = hass
        self._speaking: dict[str, list[_Speaking]] = {}
        self._relayed: deque[str] = deque(maxlen=1000)
        owners.moved.listen(self._follow_owner)

    @property
    def links(self) -> PeopleSettings:
        """Whose the Telegram accounts, devices and notify entities are now."""
        return self.owners.links

    @callback
    def start(self) -> CALLBACK_TYPE:
        """Begin noting which contexts call `conversation.process`."""

        @callback
        def is_process(data: Mapping[str, Any]) -> bool:
            called = data["domain"].lower(), data["service"].lower()
            return called == ("conversation", "process")

        @callback
        def note(event: Event) -> None:
            self._relayed.append(event.context.id)

        return self._hass.bus.async_listen(EVENT_CALL_SERVICE, note, is_process)

    @property
    def may_have_guests(self) -> bool:
        """Tell whether guest mode is on, or can't be read just now."""
        state = self._hass.states.get(self.guest_mode) if self.guest_mode else None
        return state is not None and state.state != STATE_OFF

    def residents(self) -> list[State]:
        """List the `person` entities."""
        return self._hass.states.async_all("person")

    def name_of(self, person: str | None) -> str | None:
        """Return an owner's name."""
        state = self._hass.states.get(person) if person else None
        return state.name if state else self.owners.register.accounts.get(person or "")

    def exists(self, owner: str) -> bool:
        """Tell whether an owner's key is that of somebody who is here now."""
        return owner in self.owners.register.accounts or any(
            state.entity_id == owner for state in self.residents()
        )

    def resolve(self, text: str) -> str | None:
        """Return the one owner that a key, an entity id or a name stands for."""
        wanted = " ".join(text.split()).casefold()
        if self.exists(wanted):
            return wanted
        named = [
            state.entity_id
            for state in self.residents()
            if wanted in {state.name.casefold(), state.object_id}
        ]
        return named[0] if len(named) == 1 else None

    def is_relayed(self, context: Context) -> bool:
        """Tell whether a text was passed on by an action, and not said by a person."""
        return context.parent_id is not None or context.id in self._relayed

    @contextmanager
    def speaking(self, context: Context, speaker: Speaker) -> Iterator[None]:
        """Have everything that runs under a context count as this speaker's."""
        speakers = self._speaking.setdefault(context.id, [])
        speakers.append(speaking := _Speaking(speaker))
        try:
            yield
        finally:
            speakers.remove(speaking)
            if not speakers:
                del self._speaking[context.id]

    async def async_speaker(
        self,
        context: Context | None,
        device_id: str | None = None,
        satellite_id: str | None = None,
        channel: Channel = Channel.ASSIST,
    ) -> Speaker:
        """Tell who is behind a turn, a tool call or an action."""
        for context_id in (context.id, context.parent_id) if context else ():
            if speakers := self._speaking.get(context_id or ""):
                return speakers[-1].speaker
        if channel is Channel.ACTION and (chat_log := open_chat_log(context)):
            # A script, run by an agent that we don't wrap.
            device_id = api.llm_context.device_id if (api := chat_log.llm_api) else None
            return replace(await self.async_speaker(context, device_id), in_turn=True)
        user = await self.async_user(context.user_id if context else None, channel)
        satellite = satellite_id or self._satellite_of(device_id)

        def find_owner() -> str | None:
            owner = self.links.owner("devices", device_id) if device_id else None
            if owner or not satellite or self.may_have_guests:
                return owner
            residents = self.residents()
            return residents[0].entity_id if len(residents) == 1 else None

        owner = await self._async_settled(find_owner)
        if satellite:
            return self._at_satellite(satellite, owner, user)
        # Any signed-in user can name a device, but only an admin may name a person.
        if owner and not user.is_resident and (user.is_admin or not user.user_id):
            return replace(user, person=owner, name=self.name_of(owner))
        return user

    def _at_satellite(
        self, satellite: str, owner: str | None, user: Speaker
    ) -> Speaker:
        """Tell who speaks at a satellite. `user` only made an announcement there."""
        # Any signed-in user can name a satellite in a request, but can't make it run.
        is_running = self._hass.states.is_state(satellite, "processing")
        if user.user_id and user.person != owner and not is_running:
            owner = None
        return Speaker(
            channel=Channel.SATELLITE,
            person=owner,
            name=self.name_of(owner),
            place=satellite if is_running or not user.user_id else None,
            with_guests=owner is None and self.may_have_guests,
        )

    async def async_user(self, user_id: str | None, channel: Channel) -> Speaker:
        """Return the speaker that a Home Assistant user is."""
        user = await self._hass.auth.async_get_user(user_id) if user_id else None
        if user is None or not user.is_active:
            return Speaker(channel=channel)
        if user.is_admin and channel is Channel.ACTION:
            # An admin may name any person.
            await self.owners.async_wait()
        person = await self._async_settled(
            lambda: self.owners.planner.person_of(user.id)
        )
        name = self.name_of(person) or user.name
        if person is None and not user.system_generated:
            person = OwnerKind.LOGIN.key(user.id)
            self.owners.note_account(person, name or "?")
        return Speaker(
            channel=channel,
            person=person,
            name=name,
            user_id=user.id,
            is_admin=user.is_admin,
        )

    async def async_telegram(
        self,
        sender_id: int,
        chat_id: int,
        thread_id: int | None = None,
        sender_name: str = "",
    ) -> Speaker:
        """Return the speaker that a Telegram account is, or is linked to."""
        person = await self._async_settled(
            lambda: self.links.owner("telegram_id", sender_id)
        )
        state = self._hass.states.get(person) if person else None
        user_id = state.attributes.get("user_id") if state else None
        speaker = replace(
            await self.async_user(user_id, Channel.TELEGRAM),
            person=state.entity_id if state else None,
            name=state.name if state else None,
            overheard=chat_id != sender_id,
            place=f"{chat_id} {thread_id}",
        )
        if state or speaker.overheard:
            return speaker
        account = OwnerKind.TELEGRAM.key(sender_id)
        self.owners.note_account(account, sender_name or self.name_of(account) or "?")
        return replace(speaker, person=account)

    def audience_for(self, speaker: Speaker, person: str | None) -> Audience:
        """Return the audience of a request that may name a person, or refuse it."""
        if person is None or person == speaker.audience.person:
            return speaker.audience
        if not speaker.is_admin or speaker.in_turn or speaker.overheard:
            raise RefusedError("not_yours", field="person", person=person)
        if self._hass.states.get(person) is None:
            raise RefusedError("unknown_entity", field="person", entity_id=person)
        if not self.owners.is_settled(person):
            raise StorageError("busy")
        return Audience(person)

    async def _async_settled(self, find: Callable[[], str | None]) -> str | None:
        """Find a person, once what is stored under their entity id is theirs.

        If it can't be moved yet, they count as having no person until it can.
        """
        if (person := find()) is None:
            return None
        await self.owners.async_wait(person)
        person = find()
        return person if person and self.owners.is_settled(person) else None

    def _follow_owner(self, old: str, new: str | None) -> None:
        for speakers in self._speaking.values():
            for each in speakers:
                each.speaker = each.speaker.moved(old, new)

    def _satellite_of(self, device_id: str | None) -> str | None:
        if device_id is None:
            return None
        entries = er.async_entries_for_device(er.async_get(self._hass), device_id, True)
        return next(
            (e.entity_id for e in entries if e.domain == "assist_satellite"), None
        )
