"""Works out who is speaking or calling, and so who the audience is."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from homeassistant.const import EVENT_CALL_SERVICE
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
from ..memory.audience import HOUSEHOLD, Audience
from ..memory.errors import RefusedError
from ..memory.signals import Signal
from ..settings.people import PeopleSettings


class Channel(StrEnum):
    """The way by which a request came."""

    ACTION = "action"
    ASSIST = "assist"
    SATELLITE = "satellite"
    TELEGRAM = "telegram"


@dataclass(frozen=True, slots=True, kw_only=True)
class Speaker:
    """Whoever a turn or an action comes from."""

    channel: Channel
    person: str | None = None
    """Whose memories these are. At a satellite it is a guess, and grants no rights."""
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

    @property
    def audience(self) -> Audience:
        """Who hears the answer."""
        return HOUSEHOLD if self.overheard else Audience(self.person)


class People:
    """The residents, and the turns that are under way."""

    def __init__(self, hass: HomeAssistant, links: PeopleSettings) -> None:
        self.links = links
        self.moved = Signal[[str, str | None]]()
        """Sent with an owner's old key and the new one, which is None for erasing."""
        self.keepers: list[Callable[[str, str | None], Awaitable[bool]]] = []
        """Each moves or erases what it stores outside the memory folder, and tells
        whether there was any. It may be called twice, and fails with KeepsakeError."""
        self._hass = hass
        self._speaking: dict[str, list[Speaker]] = {}
        self._relayed: deque[str] = deque(maxlen=1000)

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

    def residents(self) -> list[State]:
        """List the `person` entities."""
        return self._hass.states.async_all("person")

    def name_of(self, person: str | None) -> str | None:
        """Return a person's name."""
        state = self._hass.states.get(person) if person else None
        return state.name if state else None

    def exists(self, owner: str) -> bool:
        """Tell whether an owner's key is that of somebody who is here now."""
        return any(state.entity_id == owner for state in self.residents())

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
        speakers.append(speaker)
        try:
            yield
        finally:
            speakers.remove(speaker)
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
                return speakers[-1]
        if channel is Channel.ACTION and (chat_log := open_chat_log(context)):
            # A script, run by an agent that we don't wrap.
            device_id = api.llm_context.device_id if (api := chat_log.llm_api) else None
            return replace(await self.async_speaker(context, device_id), in_turn=True)
        owner = self.links.owner("devices", device_id) if device_id else None
        user = await self.async_user(context.user_id if context else None, channel)
        if satellite := satellite_id or self._satellite_of(device_id):
            return self._at_satellite(satellite, owner, user)
        # Any signed-in user can name a device, but only an admin may name a person.
        if owner and not user.person and (user.is_admin or not user.user_id):
            return replace(user, person=owner, name=self.name_of(owner))
        return user

    def _at_satellite(
        self, satellite: str, owner: str | None, user: Speaker
    ) -> Speaker:
        """Tell who speaks at a satellite. `user` only made an announcement there."""
        if not owner and len(residents := self.residents()) == 1:
            owner = residents[0].entity_id
        # Any signed-in user can name a satellite in a request, but can't make it run.
        is_running = self._hass.states.is_state(satellite, "processing")
        if user.user_id and user.person != owner and not is_running:
            owner = None
        return Speaker(
            channel=Channel.SATELLITE,
            person=owner,
            name=self.name_of(owner),
            place=satellite if is_running or not user.user_id else None,
        )

    async def async_user(self, user_id: str | None, channel: Channel) -> Speaker:
        """Return the speaker that a Home Assistant user is."""
        user = await self._hass.auth.async_get_user(user_id) if user_id else None
        if user is None or not user.is_active:
            return Speaker(channel=channel)
        residents = self.residents()
        person = next(
            (p for p in residents if p.attributes.get("user_id") == user.id), None
        )
        return Speaker(
            channel=channel,
            person=person.entity_id if person else None,
            name=person.name if person else user.name,
            user_id=user.id,
            is_admin=user.is_admin,
        )

    async def async_telegram(
        self, sender_id: int, chat_id: int, thread_id: int | None = None
    ) -> Speaker:
        """Return the speaker that a Telegram account is linked to, if any."""
        person = self.links.owner("telegram_id", sender_id)
        state = self._hass.states.get(person) if person else None
        user_id = state.attributes.get("user_id") if state else None
        return replace(
            await self.async_user(user_id, Channel.TELEGRAM),
            person=state.entity_id if state else None,
            name=state.name if state else None,
            overheard=chat_id != sender_id,
            place=f"{chat_id} {thread_id}",
        )

    def audience_for(self, speaker: Speaker, person: str | None) -> Audience:
        """Return the audience of a request that may name a person, or refuse it."""
        if person is None or person == speaker.audience.person:
            return speaker.audience
        if not speaker.is_admin or speaker.in_turn or speaker.overheard:
            raise RefusedError("not_yours", field="person", person=person)
        if self._hass.states.get(person) is None:
            raise RefusedError("unknown_entity", field="person", entity_id=person)
        return Audience(person)

    def _satellite_of(self, device_id: str | None) -> str | None:
        if device_id is None:
            return None
        entries = er.async_entries_for_device(er.async_get(self._hass), device_id, True)
        return next(
            (e.entity_id for e in entries if e.domain == "assist_satellite"), None
        )
