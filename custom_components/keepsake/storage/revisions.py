"""Works out what a save from an editor that was opened earlier has undone.

A file with a list of records carries a number that grows with each of our writes. A
save with a lower one was made without sight of what we wrote since.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from .patches import ABSENT, Patch, Step, fingerprint
from .shape import Json

REVISION = "revision"
QUOTING_FIELDS = ("quote", "reply")
"""These repeat other records, so forgetting rewrites them."""

_MAX_CHANGES = 5_000
_MAX_FILES = 24
# By directory or file: the key of the list, and the key that tells its records apart.
_LISTS = {
    "banks": ("memories", "id"),
    "daily": ("entries", "id"),
    "archive": ("entries", "id"),
    "rules.json": ("rules", "id"),
    "reminders.json": ("reminders", "id"),
    "mutes.json": ("mutes", "name"),
    "monitored_entities.json": ("entities", "entity_id"),
}

type Records = dict[str, Json]


def list_of(name: str) -> tuple[str, str] | None:
    """Return the key of a file's list of records, and the key that names each."""
    return _LISTS.get(name.partition("/")[0])


def records_of(name: str, data: Json) -> Records:
    """Return a file's records by name."""
    if not (keys := list_of(name)) or not isinstance(data.get(keys[0]), list):
        return {}
    return {
        item[keys[1]]: item
        for item in data[keys[0]]
        if isinstance(item, dict) and isinstance(item.get(keys[1]), str)
    }


def record_path(name: str, record: str) -> tuple[str, tuple[str, str]]:
    """Return the path by which a patch reaches a record."""
    key, identity = _LISTS[name.partition("/")[0]]
    return key, (identity, record)


@dataclass(frozen=True, slots=True)
class _Change:
    revision: int
    record: str
    key: str | None
    """None is the whole record."""
    was: int
    """The fingerprint of what it replaced. No text is kept."""


@dataclass(slots=True)
class _History:
    since: int
    """Every change after this revision is known."""
    latest: int = 0
    changes: deque[_Change] = field(default_factory=deque)


@dataclass(frozen=True, slots=True)
class Undone:
    """What a save has undone."""

    redo: list[Patch]
    """Our changes to values that the person left alone. They are simply made again."""
    missing: list[Patch]
    """The records that it lacks. Whether they come back is for a person to say."""


class Revisions:
    """Our recent writes to the files that were written last."""

    def __init__(self) -> None:
        self._histories: dict[str, _History] = {}

    def advance(self, name: str, revision: int, old: Records, new: Records) -> int:
        """Note a write, and return the number that the file gets."""
        history = self._histories.pop(name, None) or _History(revision)
        self._histories[name] = history
        if len(self._histories) > _MAX_FILES:
            del self._histories[next(iter(self._histories))]
        history.latest = max(history.latest, revision) + 1
        history.changes += (_Change(history.latest, *c) for c in _changes(old, new))
        while len(history.changes) > _MAX_CHANGES:
            history.since = history.changes.popleft().revision
        return history.latest

    def undone(self, name: str, revision: int, saved: Records, ours: Records) -> Undone:
        """Compare a save that began at an earlier revision with what it replaced."""
        history = self._histories.get(name)
        was: dict[tuple[str, str | None], int] = {}
        for change in history.changes if history else ():
            if change.revision > revision:
                was.setdefault((change.record, change.key), change.was)
        # Without the history, a deletion can't be told from a loss, so both are kept.
        is_known = history is not None and history.since <= revision
        lost = {
            record: item
            for record, item in ours.items()
            if record not in saved and (not is_known or (record, None) in was)
        }
        for record, item in saved.items():
            for quoting in item.keys() & QUOTING_FIELDS:
                if item[quoting] != ours.get(record, item).get(quoting):
                    was[record, quoting] = fingerprint(item[quoting])
        undone = Undone([], [])
        for record, item in lost.items():
            path = record_path(name, record)
            undone.missing.append(Patch(name, path, item, expects=fingerprint(ABSENT)))
        for (record, key), expects in was.items():
            if record in saved and (key is None) == (record not in ours):
                value = ours[record].get(key, ABSENT) if key else ABSENT
                patch = _setting(name, record, key, value, expects)
                # A memory is only replaced while the one that replaces it is there.
                waits = isinstance(value, str) and value in lost
                (undone.missing if waits else undone.redo).append(patch)
        return undone


def _setting(name: str, record: str, key: str | None, value: Any, was: int) -> Patch:
    path: tuple[Step, ...] = record_path(name, record)
    if key:
        path += (key,)
    if value is ABSENT:
        return Patch(name, path, remove=True, expects=was)
    return Patch(name, path, value, expects=was)


def _changes(old: Records, new: Records) -> Iterator[tuple[str, str | None, int]]:
    for record in old | new:
        if record not in old or record not in new:
            yield record, None, fingerprint(old.get(record, ABSENT))
        elif (before := old[record]) != (after := new[record]):
            for key in before | after:
                if before.get(key) != after.get(key):
                    yield record, key, fingerprint(before.get(key, ABSENT))
