"""A reminder, and how `reminders.json` holds it."""

import zlib
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from ....language.times import Recurrence
from ....memory.audience import Audience
from ....storage.shape import Fields, Json, stamp, without_blanks

REMINDERS_FILE = "reminders.json"
ITEMS = "reminders"


class Outcome(StrEnum):
    """What came of a reminder's last time, until someone says that it is done."""

    DELIVERED = "delivered"
    HELD = "held"
    """There was no private way to its person, so it waits to be asked for."""
    UNCONFIRMED = "unconfirmed"
    """It is being sent, or Home Assistant died meanwhile. It is not sent again."""


class Cause(StrEnum):
    """Why a reminder is due, if not because the clock says so."""

    AT_ONCE = "at_once"
    """It is a message with no time."""
    HAPPENED = "happened"
    MISSED = "missed"
    """What it waited for happened while Keepsake wasn't running."""
    REMOVED = "removed"
    """What it waited for no longer exists."""


@dataclass(frozen=True, slots=True)
class StateWait:
    """An entity is to come into one of some states, or to leave them."""

    entity_id: str
    states: tuple[str, ...]
    """For a person, a zone's entity id stands for being in it."""
    leaving: bool = False
    armed: bool = True
    """False while it has been so ever since the reminder was set."""
    not_before: datetime | None = None
    event: str | None = None
    """What was asked for, as a `DeviceState`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reminder:
    """A reminder, or a message from one resident to another."""

    id: str
    text: str
    created: datetime
    person: str | None = None
    """Whom it is for. None is the household."""
    from_person: str | None = None
    from_name: str | None = None
    is_message: bool = False
    due: datetime | None = None
    repeat: str | None = None
    first: datetime | None = None
    """Where the repeat starts."""
    last_done: datetime | None = None
    """Set if the repeat counts from the last time that the thing was done."""
    snoozed: datetime | None = None
    """A repeat's extra time, which leaves its others as they are."""
    wait: StateWait | None = None
    cause: Cause | None = None
    outcome: Outcome | None = None
    delivered: datetime | None = None
    place: str | None = None
    """The satellite or chat where it was set, as `Speaker.place` names it."""
    overheard: bool = False
    """It was said where others hear, so it may be repeated there."""
    sensitive: bool = False
    language: str | None = None
    derived_from: tuple[str, ...] = ()
    """The turns in which it was asked for."""
    drawn_from: tuple[str, ...] = ()
    """The memories that a model took its words from."""

    @property
    def next_time(self) -> datetime | None:
        """When it next goes out, if the clock decides that."""
        times = filter(None, (self.due, self.snoozed))
        return min(times, key=datetime.timestamp, default=None)

    @property
    def sources(self) -> tuple[str, ...]:
        """Its own id, and those of everything with which it is forgotten."""
        return (self.id, *self.derived_from, *self.drawn_from)

    @property
    def is_coming(self) -> bool:
        """Whether it will go out again."""
        return bool(self.due or self.snoozed or self.wait)

    @property
    def is_unheard(self) -> bool:
        """Whether its time has come, and its person may not have had it."""
        return self.outcome in (Outcome.HELD, Outcome.UNCONFIRMED)

    def is_seen_by(self, audience: Audience, place: str | None = None) -> bool:
        """Tell whether it is theirs, from them, or was said aloud where they are."""
        return not audience.guests and (
            audience.sees(self.person)
            or (audience.person is not None and audience.person == self.from_person)
            or (
                self.overheard
                and not self.sensitive
                and bool(place)
                and place == self.place
            )
        )


def write_reminder(reminder: Reminder) -> Json:
    """Return the stored form."""
    wait = reminder.wait
    waiting = wait and {
        "entity_id": wait.entity_id,
        "state": list(wait.states),
        "leaving": wait.leaving,
        "already": not wait.armed,
        "not_before": stamp(wait.not_before),
        "event": wait.event,
    }
    return without_blanks(
        {
            "id": reminder.id,
            "text": reminder.text,
            "person": reminder.person,
            "from_person": reminder.from_person,
            "from_name": reminder.from_name,
            "message": reminder.is_message,
            "due": stamp(reminder.due),
            "repeat": reminder.repeat,
            "first": stamp(reminder.first),
            "last_done": stamp(reminder.last_done),
            "snoozed": stamp(reminder.snoozed),
            **(waiting or {}),
            "cause": reminder.cause and reminder.cause.value,
            "outcome": reminder.outcome and reminder.outcome.value,
            "delivered": stamp(reminder.delivered),
            "created": stamp(reminder.created),
            "place": reminder.place,
            "overheard": reminder.overheard,
            "sensitive": reminder.sensitive,
            "language": reminder.language,
            "derived_from": list(reminder.derived_from),
            "drawn_from": list(reminder.drawn_from),
        }
    )


def read_reminders(stored: Fields) -> list[Reminder]:
    """Read the file."""
    return [_read(item) for item in stored.children(ITEMS)]


def tidy_reminders(data: Json, saved: datetime) -> None:
    """Fill in what a person leaves out of a reminder that they type or copy."""
    if data.get(ITEMS) is None:
        data[ITEMS] = []
    taken: set[str] = set()
    for item in data[ITEMS] if isinstance(data[ITEMS], list) else ():
        if not isinstance(item, dict):
            continue
        name = str(item.get("id") or "")
        while not name or name in taken:
            seed = f"{name} {item.get('text')} {item.get('due')}"
            name = f"{zlib.crc32(seed.encode(errors='replace')):08x}"
        taken.add(name)
        item["id"] = name
        item.setdefault("created", stamp(saved))
        if item.get("repeat") and item.get("due"):
            item.setdefault("first", item["due"])


def _read(item: Fields) -> Reminder:
    def moment(key: str) -> datetime | None:
        # A repeat keeps to the wall clock only in the real zone, not in an offset.
        found = item.moment(key)
        return found and found.astimezone(item.zone)

    if (created := moment("created")) is None:
        raise item.wrong("created", "missing")
    if repeat := item.text("repeat"):
        try:
            Recurrence.parse(repeat)
        except ValueError:
            raise item.wrong("repeat", "choice") from None
    reminder = Reminder(
        id=item.required("id"),
        text=item.required("text"),
        created=created,
        person=item.text("person") or None,
        from_person=item.text("from_person"),
        from_name=item.text("from_name"),
        is_message=item.flag("message"),
        due=moment("due"),
        repeat=repeat or None,
        first=moment("first"),
        last_done=moment("last_done"),
        snoozed=moment("snoozed"),
        wait=_read_wait(item),
        cause=_member(item, "cause", Cause),
        outcome=_member(item, "outcome", Outcome),
        delivered=moment("delivered"),
        place=item.text("place"),
        overheard=item.flag("overheard"),
        sensitive=item.flag("sensitive"),
        language=item.text("language"),
        derived_from=item.texts("derived_from"),
        drawn_from=item.texts("drawn_from"),
    )
    if not reminder.is_coming and not reminder.outcome:
        raise item.wrong("due", "missing")
    return reminder


def _read_wait(item: Fields) -> StateWait | None:
    if not (entity_id := item.text("entity_id")):
        return None
    if not (states := item.texts("state")):
        raise item.wrong("state", "missing")
    return StateWait(
        entity_id,
        states,
        item.flag("leaving"),
        not item.flag("already"),
        item.moment("not_before"),
        item.text("event"),
    )


def _member[T: StrEnum](item: Fields, key: str, kind: type[T]) -> T | None:
    return kind(item.choice(key, list(kind), "")) if item.text(key) else None
