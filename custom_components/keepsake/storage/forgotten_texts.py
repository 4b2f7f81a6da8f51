"""Keeps an old save from bringing forgotten texts back into files that have no ids.

Forgetting gives such a file a revision. A save with a lower one still has what was
forgotten since, while the same words in a newer save were typed on purpose.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .shape import Json

FILES = frozenset({"soul.json", "users.json", "insights.json"})
_MAX_TEXTS = 2_000

type KeyPath = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PlacedText:
    """A value, or an item of a list, and where it stands."""

    path: KeyPath
    text: str

    @property
    def digest(self) -> str:
        """Its name, which holds none of its words."""
        named = repr((self.path, self.text)).encode()
        return hashlib.blake2s(named, digest_size=6).hexdigest()


class ForgottenTexts:
    """By file, the digest of each such text and the first revision without it."""

    def __init__(self) -> None:
        self.digests: dict[str, dict[str, int]] = {}
        self.going: set[str] = set()
        """The texts that are being forgotten at this moment, in lower case."""

    def revision(self, name: str) -> int:
        """Return the number that a file gets, or 0 if it needs none."""
        return max(self.digests.get(name, {}).values(), default=0)

    def going_from(self, name: str, data: Json) -> set[PlacedText]:
        """Find the places in a file that have the words of what is being forgotten."""
        if name not in FILES or not self.going:
            return set()
        return {placed for placed in _texts(data) if placed.text in self.going}

    def add(self, name: str, gone: set[PlacedText]) -> None:
        """Record what forgetting took out of a file."""
        if gone:
            new = dict.fromkeys((g.digest for g in gone), self.revision(name) + 1)
            known = self.digests.get(name, {}) | new
            self.digests[name] = dict(list(known.items())[-_MAX_TEXTS:])

    def take_out(self, name: str, data: Json, revision: int) -> list[KeyPath]:
        """Remove what was forgotten after a revision, and tell where it stood."""
        known = self.digests.get(name, {})
        found = [p for p in _texts(data) if known.get(p.digest, 0) > revision]
        for placed in found:
            parent, key = value_at(data, placed.path[:-1]), placed.path[-1]
            if isinstance(parent[key], list):
                parent[key] = [i for i in parent[key] if _text(i) != placed.text]
            else:
                parent[key] = ""
        return [placed.path for placed in found]


def value_at(data: Any, path: KeyPath) -> Any:
    """Return what stands under some keys, or None."""
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _texts(data: Json, path: KeyPath = ()) -> Iterator[PlacedText]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _texts(value, (*path, key))
        else:
            for item in value if isinstance(value, list) else [value]:
                yield PlacedText((*path, key), _text(item))


def _text(item: Any) -> str:
    return str(item.get("text") if isinstance(item, dict) else item).casefold()
