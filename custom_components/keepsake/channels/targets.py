"""Who reads each notify entity, and which are a person's own."""

from collections.abc import Sequence

from homeassistant.core import HomeAssistant, callback

from ..home.people import People
from ..memory.audience import HOUSEHOLD, Audience
from ..memory.owner_keys import OwnerKind
from .phones import phone_of
from .telegram import chat_of


class Readers:
    """Knows the people behind the chats, phones and other targets."""

    def __init__(self, hass: HomeAssistant, people: People) -> None:
        self._hass = hass
        self._people = people

    @callback
    def audience_of(self, target: str) -> Audience:
        """Tell who reads a target: the household, unless it is one person's."""
        chat = chat_of(self._hass, target)
        if chat and chat.chat_id < 0:
            return HOUSEHOLD
        return Audience(
            self._people.links.owner("notify", target) or self._phone_owner(target)
        )

    @callback
    def owner_of(self, target: str) -> str | None:
        """Tell who alone reads a target, also if only their account says so."""
        chat = chat_of(self._hass, target)
        if chat and chat.chat_id > 0:
            account = self._people.links.owner("telegram_id", chat.chat_id)
            if account:
                return account
        return self.audience_of(target).person

    @callback
    def targets_of(self, person: str, chosen: Sequence[str]) -> list[str]:
        """List a person's own among the chosen targets or, failing that, among all."""

        def is_theirs(target: str) -> bool:
            if owner := self.owner_of(target):
                return owner == person
            chat = chat_of(self._hass, target)
            return bool(chat and OwnerKind.TELEGRAM.key(chat.chat_id) == person)

        return list(filter(is_theirs, chosen)) or list(
            filter(is_theirs, self._hass.states.async_entity_ids("notify"))
        )

    def _phone_owner(self, target: str) -> str | None:
        if (phone := phone_of(self._hass, target)) is None:
            return None
        owners = self._people.owners
        person = owners.planner.person_of(phone.user_id)
        # What is stored under a new person's id may still be an earlier namesake's.
        if person and owners.is_settled(person):
            return person
        return OwnerKind.LOGIN.key(phone.user_id)
