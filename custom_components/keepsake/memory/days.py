"""How a day is written in the day log and its archive."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from dataclasses import fields as dataclass_fields
from datetime import date, datetime
from enum import StrEnum
from typing import Any

from ..errors import ShapeError
from ..storage.folder import FileKind
from ..storage.journal import FORMAT_KEY, FORMAT_VERSION
from ..storage.shape import Fields, Json, stamp, without_blanks
from .banks import complete_items, read_owner, shared_text
from .records import NOTHING, Bank, Memory

ENTRIES = "entries"
WEEKDAYS = (
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
)
_CLOCK_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?")


class EntryKind(StrEnum):
    """The kinds of entry."""

    EVENT = "event"
    INTERACTION = "interaction"
    MEMORY = "memory"
    ERROR = "error"


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One thing that happened."""

    id: str
    time: datetime
    kind: EntryKind
    text: str
    source: str
    person: str | None = None
    entity_id: str | None = None
    speaker: str | None = None
    conversation_id: str | None = None
    reply: str | None = None
    no_search: bool = False
    """Keeps a turn out of the bank `history`: a device command, for one."""
    derived_from: tuple[str, ...] = ()
    """The memories that the reply drew on. Forgetting one erases the reply."""
    traced: bool = False
    """`derived_from` also names what the reply took from earlier in the chat."""
    about: tuple[str, ...] = ()
    """The memories that the turn stated or added to. It is forgotten with them."""
    details: Mapping[str, Any] = NOTHING

    def as_memory(self) -> Memory | None:
        """Return it as a memory in the bank `history`, if it belongs there."""
        if self.no_search or self.kind not in {EntryKind.INTERACTION, EntryKind.MEMORY}:
            return None
        return Memory(
            id=self.id,
            bank=Bank.HISTORY,
            text=self.text,
            when=self.time,
            source=self.source,
            person=self.person,
            speaker=self.speaker,
            conversation_id=self.conversation_id,
        )


_FIELDS = {field.name for field in dataclass_fields(Entry)} - {"details"}


@dataclass(frozen=True, slots=True)
class Day:
    """The little of a day that stays in memory."""

    date: date | None
    turns: list[Memory]
    size: int


def weekday_file(day: date) -> str:
    """Name the file that holds a day for a week."""
    return f"daily/{WEEKDAYS[day.weekday()]}.json"


def archive_file(day: date) -> str:
    """Name the file that holds a day after that."""
    return f"archive/{day.isoformat()}.json"


def read_entry(item: Fields) -> Entry:
    """Read one entry."""
    if (time := item.moment("time")) is None:
        raise item.wrong("time", "missing")
    return Entry(
        id=item.required("id"),
        time=time,
        kind=EntryKind(item.choice("kind", EntryKind, EntryKind.EVENT)),
        text=item.text("text") or "",
        source=shared_text(item, "source") or "by_hand",
        person=read_owner(item),
        entity_id=item.text("entity_id"),
        speaker=shared_text(item, "speaker"),
        conversation_id=shared_text(item, "conversation_id"),
        reply=item.text("reply"),
        no_search=item.flag("no_search"),
        derived_from=item.texts("derived_from"),
        traced=item.flag("traced"),
        about=item.texts("about"),
        details={k: v for k, v in item.data.items() if k not in _FIELDS} or NOTHING,
    )


def read_entries(day: Fields) -> list[Entry]:
    """Read a day's entries, passing over any that make no sense."""
    entries = []
    for item in day.children(ENTRIES):
        with suppress(ShapeError):
            entries.append(read_entry(item))
    return entries


def write_entry(entry: Entry) -> Json:
    """Write one entry."""
    written = {
        "id": entry.id,
        "time": stamp(entry.time),
        "kind": entry.kind.value,
        "text": entry.text,
        "source": entry.source,
        "person": entry.person,
        "entity_id": entry.entity_id,
        "speaker": entry.speaker,
        "conversation_id": entry.conversation_id,
        "reply": entry.reply,
        "no_search": entry.no_search,
        "derived_from": list(entry.derived_from),
        "traced": entry.traced,
        "about": list(entry.about),
    }
    return without_blanks(written) | dict(entry.details)


def move_day(old: Json, new: Json) -> None:
    """Move a day's entries, and any key of a person's own, into another file."""
    known = {entry["id"]: entry for entry in new[ENTRIES]}
    for entry in old[ENTRIES]:
        while known.setdefault(entry["id"], entry) != entry:
            entry["id"] += "+"
    new[ENTRIES] = list(known.values())
    old[ENTRIES] = []
    for key in [key for key in old if key not in {FORMAT_KEY, "date", ENTRIES}]:
        new.setdefault(key, old.pop(key))


def tidy_day(name: str, data: Json, saved: datetime) -> None:
    """Fill in the date, ids and times that a person left out."""
    if not data.get("date") and data.get(ENTRIES):
        data["date"] = blank_day(name)["date"] or saved.date().isoformat()
    day = data.setdefault("date", None)

    def complete_time(item: Json) -> None:
        time = item.get("time") or "00:00"
        if isinstance(time, str) and len(time) <= 8 and _CLOCK_TIME.fullmatch(time):
            item["time"] = f"{day}T{time if time[2] == ':' else '0' + time}"

    complete_items(data, ENTRIES, str(day), complete_time)


def blank_day(name: str) -> Json:
    """Return a day with nothing in it."""
    directory, _, base = name.removesuffix(".json").partition("/")
    day = base if directory == "archive" else None
    return {FORMAT_KEY: FORMAT_VERSION, "date": day, ENTRIES: []}


def _parse(name: str, day: Fields) -> Day:
    items = day.children(ENTRIES)
    if name.startswith("archive/"):
        # A year of events would take seconds to read at every start, for nothing.
        items = (item for item in items if item.data.get("kind") != "event")
    turns = (read_entry(item).as_memory() for item in items)
    found = [turn for turn in turns if turn and turn.text]
    return Day(day.day("date"), found, len(day.data[ENTRIES]))


def _kind(directory: str, pattern: str) -> FileKind[Day]:
    return FileKind(
        directory=directory,
        pattern=rf"{pattern}\.json",
        parse=_parse,
        blank=blank_day,
        tidy=tidy_day,
        terse=True,
    )


DAILY = _kind("daily", f"({'|'.join(WEEKDAYS)})")
ARCHIVE = _kind("archive", r"\d{4}-\d\d-\d\d")
