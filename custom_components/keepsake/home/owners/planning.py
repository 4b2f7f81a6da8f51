"""Compares the register of owners with Home Assistant, and says what has to move."""

from dataclasses import replace

from homeassistant.core import HomeAssistant
from homeassistant.util.uuid import random_uuid_hex

from ...memory.owner_keys import OwnerKind
from ...memory.owner_register import Identity, Move, OwnerRegister
from ...settings.people import PeopleSettings
from .census import DELETED, deleted_people, find_person, person_at


def retirement(owner: str, name: str) -> Move:
    """Return the move that puts an owner's things out of everyone's reach."""
    return Move(owner, OwnerKind.FORMER.key(random_uuid_hex()[:12]), name)


class MovePlanner:
    """Keeps the register up to date, but for what takes a move."""

    def __init__(self, hass: HomeAssistant, register: OwnerRegister) -> None:
        self._hass = hass
        self._register = register
        self._deleted = hass.data[DELETED]
        self._observed: set[str] = set()
        self._vacated: dict[str, Move] = {}
        self._strays: set[str] = set()

    def displacements(self) -> list[Move]:
        """List the moves until which their keys don't mean what they seem to."""
        register = self._register
        moves = [register.moving] if register.moving else []
        moves += (self._vacated[key] for key in self._strays)
        for key, known in tuple(register.people.items()):
            if (entity_id := self._observe(key, known)) is None:
                moves.append(retirement(key, known.name))
            elif entity_id != key:
                moves.append(Move(key, entity_id, known.name))
        self._admit({key for move in moves for key in (move.old, move.new)})
        return moves

    def next_displacement(self) -> Move | None:
        """Pick one that leads to a free key, going round by a spare one in a swap."""
        if not (moves := self.displacements()):
            return None
        first = moves[0]
        if first is self._register.moving or first.old in self._strays:
            return first
        free = (move for move in moves if move.new not in self._register.people)
        spare = OwnerKind.MOVING.key(random_uuid_hex()[:12])
        return next(free, replace(first, new=spare))

    def mergers(self, links: PeopleSettings) -> list[Move]:
        """List the logins and Telegram accounts that now have a person."""
        moves = []
        for key, name in self._register.accounts.items():
            account = key.partition(".")[2]
            if OwnerKind.LOGIN.has(key):
                person = self.person_of(account)
            else:
                person = links.owner("telegram_id", account)
            if person and self._hass.states.get(person):
                moves.append(Move(key, person, name))
        return moves

    def person_of(self, user_id: str) -> str | None:
        """Return the entity id of a login's person."""
        for state in self._hass.states.async_all("person"):
            if state.attributes.get("user_id") == user_id:
                return state.entity_id
        # While an entity is being renamed, it has no state.
        for known in self._register.people.values():
            if known.user_id == user_id and known.id in self._observed:
                found = find_person(self._hass, known.id)
                if found and not found.is_loaded and known.id not in self._deleted:
                    return found.entity_id
        return None

    def note_done(self, old: str, new: str | None) -> None:
        """Record that nothing is left under a key."""
        register = self._register
        self._strays.discard(old)
        self._vacated.pop(new or "", None)
        register.accounts.pop(old, None)
        register.former.pop(old, None)
        for key, earlier in tuple(self._vacated.items()):
            if earlier.new == old and new:
                self._vacated[key] = replace(earlier, new=new)
        if (known := register.people.pop(old, None)) and new:
            if not OwnerKind.FORMER.has(new):
                register.people[new] = known
            self._vacated[old] = Move(old, new, known.name)

    def note_owner(self, owner: str, name: str) -> bool:
        """Take in the owner of a memory, and tell whether that is news.

        Work that was under way during a move may store something under the old key,
        and the folder may be older than the register.
        """
        register, moving = self._register, self._register.moving
        known = (register.people, register.accounts, register.former)
        if any(owner in each for each in known) or (
            moving and owner in (moving.old, moving.new)
        ):
            return False
        if owner in self._vacated:
            self._strays.add(owner)
        elif OwnerKind.FORMER.has(owner):
            names = (m.name for m in self._vacated.values() if m.new == owner)
            register.former[owner] = next(names, name)
        elif OwnerKind.LOGIN.has(owner) or OwnerKind.TELEGRAM.has(owner):
            register.accounts[owner] = name
        elif self._hass.states.get(owner) is None and any(
            entry.entity_id == owner for entry in deleted_people(self._hass)
        ):
            register.people[owner] = Identity(id="", name=name)
        else:
            return False
        return True

    def _observe(self, key: str, known: Identity) -> str | None:
        """Return the entity id that a person has now, or None if they are gone."""
        found = find_person(self._hass, known.id)
        if found is None or known.id in self._deleted:
            return None
        if found.is_loaded:
            if known.id not in self._observed and known.is_replaced_by(found.identity):
                self._deleted.add(known.id)
                return None
            self._observed.add(known.id)
            self._register.people[key] = found.identity
        return found.entity_id

    def _admit(self, unsettled: set[str]) -> None:
        """Register the new people, once nothing else is under their entity id."""
        people = self._register.people
        ids = {known.id for known in people.values()}
        for entity_id in self._hass.states.async_entity_ids("person"):
            if entity_id in people or entity_id in unsettled:
                continue
            found = person_at(self._hass, entity_id)
            if found and found.is_loaded and found.identity.id not in ids:
                people[entity_id] = found.identity
                self._deleted.discard(found.identity.id)
                self._observed.add(found.identity.id)
                self._vacated.pop(entity_id, None)
