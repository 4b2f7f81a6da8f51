"""Small changes to a JSON file, which can be replayed over a person's edits."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import orjson

from .pieces import clone
from .shape import Json

type Step = str | tuple[str, str]
"""An object's key, or the item of a list that has this key and value."""

_IDENTITIES = ("id", "entity_id")
ABSENT = object()


@dataclass(frozen=True, slots=True)
class Patch:
    """Sets or removes one value."""

    file: str
    path: tuple[Step, ...]
    value: Any = None
    remove: bool = False
    expects: int | None = None
    """The fingerprint of what it replaces. Anything else there is a person's edit."""

    def as_json(self) -> list[Any]:
        """Return the form that the journal keeps."""
        return [self.file, self.path, self.value, self.remove, self.expects]

    @classmethod
    def from_json(cls, row: list[Any]) -> Patch:
        """Read the form that the journal keeps."""
        file, path, value, remove, expects = row
        steps = tuple(s if isinstance(s, str) else (s[0], s[1]) for s in path)
        return cls(file, steps, value, remove, expects)


def diff(file: str, old: Any, new: Any, path: tuple[Step, ...] = ()) -> Iterator[Patch]:
    """Yield the patches that turn one value into another."""
    if isinstance(old, list) and isinstance(new, list):
        old, new = _by_identity(old, new) or (old, new)
    if isinstance(old, dict) and isinstance(new, dict):
        for step in old | new:
            before, after = old.get(step, ABSENT), new.get(step, ABSENT)
            if before != after or type(before) is not type(after):
                yield from diff(file, before, after, (*path, step))
    elif new is ABSENT:
        yield Patch(file, path, remove=True, expects=fingerprint(old))
    else:
        yield Patch(file, path, clone(new), expects=fingerprint(old))


def apply(data: Json, patches: Iterable[Patch]) -> None:
    """Change data in place. Applying the same patches twice changes nothing more."""
    # Lists are indexed once, or a day's events would cost the square of their number.
    indexes: dict[tuple[int, str], tuple[list[Any], dict[Any, Any]]] = {}

    def slots(node: Any, step: Step) -> tuple[dict[Any, Any] | None, Any]:
        if isinstance(step, str):
            return (node if isinstance(node, dict) else None), step
        if not isinstance(node, list):
            return None, step
        if (id(node), step[0]) not in indexes:
            indexes[id(node), step[0]] = node, _index(node, step[0])
        return indexes[id(node), step[0]][1], step[1]

    def write_back(node: Any) -> None:
        for key in [key for key in indexes if node is ABSENT or key[0] == id(node)]:
            items, index = indexes.pop(key)
            items[:] = index.values()

    for patch in patches:
        node: Any = data
        for step in patch.path[:-1]:
            parent, key = slots(node, step)
            node = None if parent is None else parent.get(key)
        parent, key = slots(node, patch.path[-1])
        if parent is None:
            continue
        if patch.expects is not None:
            current = parent.get(key, ABSENT)
            if isinstance(current, list | dict):
                for inner in _lists_in(current):
                    write_back(inner)
            if patch.expects != fingerprint(current):
                continue
        if patch.remove:
            parent.pop(key, None)
        else:
            parent[key] = clone(patch.value)
    write_back(ABSENT)


def addition(file: str, key: str, item: Json) -> Patch:
    """Return the patch that appends an item with a new id to a list."""
    return Patch(file, (key, ("id", item["id"])), item, expects=fingerprint(ABSENT))


def amendment(file: str, key: str, old: Json, new: Json) -> list[Patch]:
    """Return patches for just the fields of an item that differ.

    They expect nothing, as a person may spell a value differently than we would.
    """
    item = (key, ("id", old["id"]))
    return [
        Patch(file, (*item, field), new.get(field), remove=field not in new)
        for field in old | new
        if old.get(field) != new.get(field)
    ]


def fingerprint(value: Any) -> int:
    """Return a number that tells a value from others, and says nothing of it."""
    if value is ABSENT:
        return 0
    return zlib.crc32(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)) + 1


def _lists_in(value: Any) -> Iterator[list[Any]]:
    if isinstance(value, list):
        yield value
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _lists_in(item)


def _index(items: list[Any], identity: str) -> dict[Any, Any]:
    """Key items by identity. One that has none, or repeats one, goes by position."""
    index: dict[Any, Any] = {}
    for position, item in enumerate(items):
        name = item.get(identity) if isinstance(item, dict) else None
        index[name if isinstance(name, str) and name not in index else position] = item
    return index


def _by_identity(old: list[Any], new: list[Any]) -> tuple[Any, Any] | None:
    """Key two lists by identity, if patching item by item gives the new order."""
    for identity in _IDENTITIES:
        before, after = _index(old, identity), _index(new, identity)
        order = [name for name in before | after if name in after]
        if order == list(after) and all(isinstance(n, str) for n in before | after):
            return (
                {(identity, name): item for name, item in before.items()},
                {(identity, name): item for name, item in after.items()},
            )
    return None
