"""Tells when somebody comes into a home that all its residents have left."""

from dataclasses import dataclass, field, replace

from .baselines import DAY, HOUR
from .findings import Finding, FindingKind, Phrasing, Severity
from .roles import Role, Watched

GRACE = 150
"""Seconds that a resident's phone gets to arrive after the door has opened."""
_LEAVING = 5 * 60
"""Seconds after the last phone has left in which its owner may still be at the door."""
_SLOW_PHONE = 15 * 60
_FOLLOWING = 5 * 60
"""Seconds within which movement belongs to an opening."""
_VISIT = 4 * HOUR
"""A visit is over once no door has been used for this long."""
_WEEK = 7 * DAY
_REMEMBERED = 5 * _WEEK + DAY
_MOST_REMEMBERED = 100
_NOT_KNOWN = frozenset(("unknown", "unavailable", ""))


@dataclass(frozen=True, slots=True)
class Arrival:
    """An opening, and the movement that followed it."""

    door: Watched
    time: float
    movement: Watched | None = None


@dataclass(slots=True)
class Visits:
    """When the home was used while all its people were out, oldest first."""

    arrivals: list[float] = field(default_factory=list)
    stays: list[float] = field(default_factory=list)
    """Somebody was inside without having come in, so not everybody is tracked."""

    def merge(self, other: Visits) -> None:
        """Take in what was learned elsewhere."""
        self.arrivals = _recent([*self.arrivals, *other.arrivals])
        self.stays = _recent([*self.stays, *other.stays])

    def explain(self, time: float) -> bool:
        """Tell whether earlier visits make one at this time ordinary."""
        ages = [time - when for when in self.arrivals if time - when > _VISIT]
        if any(
            DAY < age < _REMEMBERED and _apart(age, _WEEK) <= 2 * HOUR for age in ages
        ):
            return True
        lately = [age for age in ages if age < 2 * _WEEK]
        if sum(_apart(age, DAY) <= 2 * HOUR for age in lately) >= 3:
            return True
        stayed = {when // DAY for when in self.stays if time - when < 2 * _WEEK}
        hours = {(time - age) % DAY // (3 * HOUR) for age in lately}
        # Somebody who comes and goes at all hours lives here, with no phone to show it.
        return len(stayed) >= 2 or (len(lately) >= 4 and len(hours) >= 3)


class Entries:
    """Follows who is out, and the doors and movement of the home meanwhile.

    Movement alone never counts, since pets and robots move and open no doors.
    """

    def __init__(self) -> None:
        self.visits = Visits()
        self.entry: Arrival | None = None
        self.empty_since: float | None = None
        self.people: dict[str, str] = {}
        self._guests = False
        self._opened: Arrival | None = None
        self._moved: list[float] = []
        self._used_inside: set[str] = set()
        self._occupied_until = 0.0

    def locate(self, person: str, state: str | None, time: float) -> None:
        """Take in where a person is, or with None, that there is no such person."""
        if state is None:
            self.people.pop(person, None)
        else:
            self.people[person] = state
        if state == "home":
            arrivals = self.visits.arrivals
            arrivals[:] = [t for t in arrivals if not 0 <= time - t < _SLOW_PHONE]
        self._review(time)

    def set_guests(self, guests: bool, time: float) -> None:
        """Take in whether guest mode is on."""
        self._guests = guests
        self._review(time)

    def notice(self, watch: Watched, time: float) -> None:
        """Take in that something has opened, or has seen movement."""
        if self.empty_since is None or time - self.empty_since < _LEAVING:
            return
        if watch.role is Role.MOTION:
            self._notice_movement(watch, time)
        elif watch.role not in _DOORS:
            return
        elif time < self._occupied_until:
            self._occupied_until = time + _VISIT
        elif watch.role in (Role.INSIDE_DOOR, Role.COLD_DOOR):
            # One alone may be a letterbox, or a door that a cat can push.
            self._used_inside.add(watch.entity_id)
            if len(self._used_inside) > 1:
                self._note_stay(time)
        elif watch.role is Role.OUTSIDE_DOOR and not watch.detached:
            if any(5 <= time - moved <= 60 for moved in self._moved):
                # Whoever walked up to the door from inside is going out.
                self._note_stay(time)
            else:
                self._enter(Arrival(watch, time))
        elif watch.detached or not (self._moved or watch.entity_id.startswith("cover")):
            self._opened = Arrival(watch, time)

    def finding(self, phrasing: Phrasing) -> Finding | None:
        """Report an entry once no resident's phone has turned up."""
        entry = self.entry
        if entry is None or not GRACE <= phrasing.now - entry.time < DAY:
            return None
        return Finding(
            kind=FindingKind.ENTRY,
            subject=entry.door.entity_id,
            severity=Severity.WARNING,
            name=entry.door.name,
            text=phrasing.say(
                "entry.movement" if entry.movement else "entry.door",
                name=entry.door.name,
                when=phrasing.moment(entry.time),
                sensor=entry.movement and entry.movement.name,
            ),
            entity_ids=(entry.door.entity_id,),
            occasion=str(int(entry.time)),
            urgent=True,
            topics=("neighbour",),
        )

    def _notice_movement(self, watch: Watched, time: float) -> None:
        self._moved = [*self._moved[-9:], time]
        if self._opened and time - self._opened.time <= _FOLLOWING:
            self._enter(self._opened)
        entry = self.entry
        if entry and not entry.movement and time - entry.time <= _FOLLOWING:
            self.entry = replace(entry, movement=watch)

    def _enter(self, entry: Arrival) -> None:
        if not self.visits.explain(entry.time):
            self.entry = entry
        self.visits.merge(Visits(arrivals=[entry.time]))
        self._opened, self._occupied_until = None, entry.time + _VISIT

    def _note_stay(self, time: float) -> None:
        self.visits.merge(Visits(stays=[time]))
        self._used_inside.clear()
        self._occupied_until = time + _VISIT

    def _review(self, time: float) -> None:
        places = set(self.people.values())
        if self._guests or "home" in places:
            self.entry = self._opened = self.empty_since = None
            self._moved, self._used_inside, self._occupied_until = [], set(), 0
        elif not places or places & _NOT_KNOWN:
            self.empty_since = None
        elif self.empty_since is None:
            self.empty_since = time


_DOORS = frozenset(
    (Role.OUTSIDE_DOOR, Role.DOOR, Role.WINDOW, Role.INSIDE_DOOR, Role.COLD_DOOR)
)


def _apart(age: float, period: float) -> float:
    return min(age % period, -age % period)


def _recent(times: list[float]) -> list[float]:
    return sorted(set(times))[-_MOST_REMEMBERED:]
