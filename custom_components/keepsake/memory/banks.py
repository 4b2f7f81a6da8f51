"""How a memory is written in a bank's file, and each bank's own fields."""

import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any

from ..errors import ShapeError
from ..storage.folder import FileKind
from ..storage.journal import FORMAT_KEY, FORMAT_VERSION
from ..storage.shape import Fields, Json, stamp, without_blanks
from .cues import are_outdated, tidy_cues
from .owner_keys import OWNER_KEY
from .records import NOTHING, Bank, Memory

ITEMS = "memories"
PRIORITIES = ("P0", "P1", "P2")
DEFAULT_PRIORITY = "P1"
GOAL_STATUSES = ("open", "done", "dropped")
MAX_INTENSITY = 10

OWN_FIELDS: dict[Bank, tuple[str, ...]] = {
    Bank.GOALS: ("priority", "status", "due", "progress"),
    Bank.EXPERIENCE: ("problem", "solution", "root_cause", "applies_to"),
    Bank.EMOTIONS: ("feeling", "intensity", "trigger"),
}
_CUE_KEYS = ("cues", "cue_check")
_REQUIRED = {"id", "bank", "text", "when"}


def page_name(bank: Bank, number: int) -> str:
    """Name a bank's file. Banks are cut into pages, so that a change writes little."""
    return f"banks/{bank}.json" if number == 1 else f"banks/{bank}-{number}.json"


def page_of(name: str) -> tuple[Bank, int]:
    """Tell the bank and page number from a file's name."""
    bank, _, number = name.removeprefix("banks/").removesuffix(".json").partition("-")
    return Bank(bank), int(number or 1)


def read_memory(item: Fields, bank: Bank) -> Memory:
    """Read one memory."""
    if (when := item.moment("when")) is None:
        raise item.wrong("when", "missing")
    known: Json = {"source": "by_hand"}
    details: Json = {}
    # Going by the keys that are there halves the time that a large bank takes to load.
    for key, value in item.data.items():
        if read := _OPTIONAL.get(key):
            if (found := read(item, key)) is not None:
                known[key] = found
        elif key not in _REQUIRED:
            details[key] = value
    if bank in OWN_FIELDS:
        unread = {k: v for k, v in details.items() if k not in OWN_FIELDS[bank]}
        details = unread | read_details(item, bank, when)
    return Memory(
        id=item.required("id"),
        bank=bank,
        text=item.required("text"),
        when=when,
        details=details or NOTHING,
        **known,
    )


def read_owner(item: Fields, key: str = "person") -> str | None:
    """Read `person`, strictly: a slip here would hide a memory from everyone."""
    person = shared_text(item, key)
    if person and not OWNER_KEY.fullmatch(person):
        raise item.wrong(key, "person")
    return person


def shared_text(item: Fields, key: str) -> str | None:
    """Read a text that thousands of records have in common, and hold it once."""
    return sys.intern(text.strip()) if (text := item.text(key)) else None


def _read_expiry(item: Fields, key: str) -> datetime | None:
    """Read an expiry. A bare date counts to the end of that day."""
    moment = item.moment(key)
    if moment and str(item.data[key]).strip() == moment.date().isoformat():
        return moment.replace(hour=23, minute=59, second=59)
    return moment


_OPTIONAL: dict[str, Callable[[Fields, str], object]] = {
    "source": shared_text,
    "person": read_owner,
    "tags": Fields.texts,
    "expires": _read_expiry,
    "inferred": Fields.flag,
    "replaces": Fields.text,
    "replaced_by": Fields.text,
    "reinforced": lambda item, key: int(item.number(key) or 0),
    "last_reinforced": Fields.moment,
    "faded": Fields.flag,
    "speaker": shared_text,
    "conversation_id": shared_text,
    "derived_from": Fields.texts,
    "vital": lambda item, key: None if item.data[key] is None else item.flag(key),
    "cues": lambda item, key: tidy_cues(item.texts(key)),
    "cue_check": Fields.text,
}


def read_details(item: Fields, bank: Bank, when: datetime) -> Json:
    """Read a bank's own fields into their one spelling."""
    if bank is Bank.GOALS:
        return without_blanks(_read_goal(item, when))
    details: Json = {key: item.text(key) for key in OWN_FIELDS.get(bank, ())}
    if bank is Bank.EMOTIONS and (intensity := item.number("intensity")) is not None:
        if not 0 <= intensity <= MAX_INTENSITY:
            raise item.wrong("intensity", "intensity")
        details["intensity"] = int(intensity) if intensity.is_integer() else intensity
    return without_blanks(details)


def _read_goal(item: Fields, when: datetime) -> Json:
    due = item.day("due")
    notes = item.data.get("progress")
    if isinstance(notes, str):
        notes = [notes]
    if isinstance(notes, list):
        notes = [{"note": note} if isinstance(note, str) else note for note in notes]
    progress = Fields({"progress": notes}, item.zone, item.path).children("progress")
    return {
        "priority": item.choice("priority", PRIORITIES, DEFAULT_PRIORITY),
        "status": item.choice("status", GOAL_STATUSES, "open"),
        "due": due and due.isoformat(),
        "progress": [
            note.data
            | {
                "date": (note.day("date") or when.date()).isoformat(),
                "note": note.required("note"),
            }
            for note in progress
        ],
    }


def write_memory(memory: Memory) -> Json:
    """Write one memory, without its bank."""
    written = {
        "id": memory.id,
        "text": memory.text,
        "when": stamp(memory.when),
        "source": memory.source,
        "person": memory.person,
        "tags": list(memory.tags),
        "expires": stamp(memory.expires),
        "inferred": memory.inferred,
        "replaces": memory.replaces,
        "replaced_by": memory.replaced_by,
        "reinforced": memory.reinforced or None,
        "last_reinforced": stamp(memory.last_reinforced),
        "faded": memory.faded,
        "speaker": memory.speaker,
        "conversation_id": memory.conversation_id,
        "derived_from": list(memory.derived_from),
        "cues": list(memory.cues),
        "cue_check": memory.cue_check,
    }
    vital = {} if memory.vital is None else {"vital": memory.vital}
    return without_blanks(written) | vital | dict(memory.details)


def show_memory(memory: Memory) -> Json:
    """Return a memory as a response gives it: with its bank, and always its owner."""
    shown = {k: v for k, v in write_memory(memory).items() if k not in _CUE_KEYS}
    return shown | {"bank": memory.bank.value, "person": memory.person}


def export_memory(memory: Memory) -> Json:
    """Return a memory as an export holds it, which is the only place to show cues."""
    return show_memory(memory) | without_blanks({"cues": list(memory.cues)})


def complete_items(
    data: Json, key: str, scope: str, defaults: Callable[[Json], object]
) -> None:
    """Let people add an item as bare text, or copy one with its id.

    The id is made from the item, so it stays the same until the file is next written.
    """
    if data.get(key) is None:
        data[key] = []
    items: Any = data[key]
    seen: set[str] = set()
    for position, found in enumerate(items if isinstance(items, list) else ()):
        item = items[position] = {"text": found} if isinstance(found, str) else found
        if not isinstance(item, dict):
            continue
        name = item.get("id")
        if type(name) is int:
            name = str(name)
        seed = name
        while not name or not isinstance(name, str) or name in seen:
            seed = f"{scope}{seed}{item.get('text')}{item.get('person')}"
            name = hashlib.blake2s(seed.encode(), digest_size=6).hexdigest()
        item["id"] = name
        seen.add(name)
        defaults(item)


def _tidy(name: str, data: Json, saved: datetime) -> None:
    when = stamp(saved)

    def complete(item: Json) -> None:
        item.setdefault("when", when)
        if isinstance(check := item.get("cue_check"), str):
            # What is of the wrong shape is left for the parser, which says where.
            with suppress(ShapeError):
                cues = tidy_cues(Fields(item).texts("cues"))
                if are_outdated(check, str(item.get("text")), cues):
                    for key in _CUE_KEYS:
                        item.pop(key, None)

    complete_items(data, ITEMS, name, complete)


def _parse(name: str, page: Fields) -> list[Memory]:
    bank, _ = page_of(name)
    return [read_memory(item, bank) for item in page.children(ITEMS)]


PAGES = FileKind(
    directory="banks",
    pattern=rf"({'|'.join(Bank)})(-([2-9]|[1-9][0-9]+))?\.json",
    parse=_parse,
    blank=lambda _: {FORMAT_KEY: FORMAT_VERSION, ITEMS: []},
    tidy=_tidy,
    needs=ITEMS,
)
