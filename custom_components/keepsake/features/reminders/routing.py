"""Decides where a reminder goes."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.const import (
    ATTR_SUPPORTED_FEATURES,
    STATE_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...channels.delivery import Delivery
from ...channels.outbox import PERSISTENT_NOTIFICATION
from ...channels.telegram import chat_of
from ...home.people import People
from ...memory.owner_keys import OwnerKind
from .core.reminder import Cause, Reminder


class RouteKind(Enum):
    """The ways in which a reminder can arrive."""

    SATELLITE = auto()
    MESSAGE = auto()
    NOTICE = auto()
    """Others read it, so it only says that something is waiting."""


@dataclass(frozen=True, slots=True)
class Route:
    """One way to deliver. A message goes to all of its targets."""

    kind: RouteKind
    targets: tuple[str, ...]
    thread_id: int | None = None
    is_shared: bool = False
    """It takes one person's reminder to where others listen too."""


@dataclass(frozen=True, slots=True)
class Routing:
    """Asked anew at each attempt, since links and phones change."""

    hass: HomeAssistant
    people: People
    delivery: Delivery

    def routes(self, reminder: Reminder) -> list[Route]:
        """List the ways to try, the best first. There is always one."""
        # Whoever was there has only just heard a message that goes at once.
        at_once = reminder.cause is Cause.AT_ONCE
        origin = None if at_once else self._origin(reminder.place)
        if (person := reminder.person) is None:
            is_aloud = origin and origin.kind is RouteKind.SATELLITE
            first = [origin] if origin and (reminder.overheard or is_aloud) else []
            return [*first, Route(RouteKind.MESSAGE, self.delivery.targets)]
        own = self._own_targets(reminder, person)
        routes = [Route(RouteKind.MESSAGE, (target,)) for target in own]
        if origin and self._owner(origin) == person:
            others = [route for route in routes if route.targets != origin.targets]
            is_away = origin.kind is RouteKind.SATELLITE and self._is_away(person)
            routes = [*others, origin] if is_away else [origin, *others]
        elif origin and reminder.overheard and not reminder.sensitive and not routes:
            routes = [replace(origin, is_shared=True)]
        if not routes:
            return [
                Route(RouteKind.NOTICE, self._shared() or (PERSISTENT_NOTIFICATION,))
            ]
        return routes

    def reaches(self, reminder: Reminder, place: str | None) -> bool:
        """Tell whether a reminder's words are delivered to a satellite or chat."""
        here = self._origin(place)
        return here is not None and any(
            route.kind is not RouteKind.NOTICE and here.targets[0] in route.targets
            for route in self.routes(reminder)
        )

    def _origin(self, place: str | None) -> Route | None:
        """Return the way back to the satellite or chat where a reminder was set."""
        if place is None:
            return None
        if place.startswith("assist_satellite."):
            state = self.hass.states.get(place)
            needed = AssistSatelliteEntityFeature.ANNOUNCE
            announces = state and needed & state.attributes.get(
                ATTR_SUPPORTED_FEATURES, needed
            )
            return Route(RouteKind.SATELLITE, (place,)) if announces else None
        chat_id, _, thread = place.partition(" ")
        for target in self.hass.states.async_entity_ids("notify"):
            if (chat := chat_of(self.hass, target)) and str(chat.chat_id) == chat_id:
                thread_id = int(thread) if thread.isdecimal() else None
                return Route(RouteKind.MESSAGE, (target,), thread_id)
        return None

    def _owner(self, route: Route) -> str | None:
        """Tell who alone hears or reads a route."""
        target = route.targets[0]
        if route.kind is not RouteKind.SATELLITE:
            chat = chat_of(self.hass, target)
            if chat is None or chat.chat_id < 0:
                return None
            account = OwnerKind.TELEGRAM.key(chat.chat_id)
            return self.delivery.readers.owner_of(target) or account
        entry = er.async_get(self.hass).async_get(target)
        device_id = entry.device_id if entry else None
        linked = self.people.links.owner("devices", device_id) if device_id else None
        return linked or self._sole_resident()

    def _own_targets(self, reminder: Reminder, person: str) -> list[str]:
        own = self.delivery.targets_of(person)
        if own or reminder.sensitive or person != self._sole_resident():
            return own
        # Whoever lives alone has had no reason to link their chat to themselves.
        return [
            target
            for target in self._shared()
            if target != PERSISTENT_NOTIFICATION
            and not ((chat := chat_of(self.hass, target)) and chat.chat_id < 0)
        ]

    def _shared(self) -> tuple[str, ...]:
        owner_of = self.delivery.readers.owner_of
        return tuple(t for t in self.delivery.targets if owner_of(t) is None)

    def _sole_resident(self) -> str | None:
        residents = self.people.residents()
        return residents[0].entity_id if len(residents) == 1 else None

    def _is_away(self, person: str) -> bool:
        state = self.hass.states.get(person)
        here = (STATE_HOME, STATE_UNKNOWN, STATE_UNAVAILABLE)
        return state is not None and state.state not in here
