"""A change to a memory's standing, which holds no text and can be taken back."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ....memory.banks import read_memory, write_memory
from ....memory.records import Memory
from ....storage.shape import Fields, Json

_STANDING = (
    *("faded", "replaced_by", "derived_from"),
    *("reinforced", "last_reinforced", "expires"),
)


@dataclass(frozen=True, slots=True)
class Mark:
    """The fields of one memory that a version changed."""

    id: str
    before: Mapping[str, Any]
    after: Mapping[str, Any]

    @classmethod
    def between(cls, old: Memory, new: Memory) -> Mark:
        """Note how a memory's standing changed."""
        before, after = write_memory(old), write_memory(new)
        keys = [key for key in _STANDING if before.get(key) != after.get(key)]
        return cls(
            old.id,
            {key: before.get(key) for key in keys},
            {key: after.get(key) for key in keys},
        )

    @classmethod
    def read(cls, fields: Fields) -> Mark:
        """Read the stored form. Raises ShapeError."""
        before, after = fields.child("before").data, fields.child("after").data
        keys = [key for key in _STANDING if key in after]
        return cls(
            fields.required("id"),
            {key: before.get(key) for key in keys},
            {key: after[key] for key in keys},
        )

    def write(self) -> Json:
        """Return the stored form."""
        return {"id": self.id, "before": dict(self.before), "after": dict(self.after)}

    @property
    def what(self) -> str:
        """Its wording under `weekly.changes`."""
        if "replaced_by" in self.after:
            return "merged" if self.after["replaced_by"] else "restored"
        if "expires" in self.after:
            return "withdrawn" if self.after["expires"] else "noted"
        if "faded" in self.after:
            return "faded" if self.after["faded"] else "returned"
        return ""

    def undo(self, memory: Memory) -> Memory:
        """Take it back, unless something else has changed those fields since."""
        now = write_memory(memory)
        if any(now.get(key) != value for key, value in self.after.items()):
            return memory
        return read_memory(
            Fields(now | dict(self.before), memory.when.tzinfo), memory.bank
        )


def undo_all(
    marks: Iterable[Mark], find: Callable[[str], Memory | None]
) -> list[tuple[Memory, Memory]]:
    """Take back marks, newest first: each memory that changes, before and after."""
    undone: dict[str, tuple[Memory, Memory]] = {}
    for mark in marks:
        if memory := find(mark.id):
            latest = undone.get(mark.id, (memory, memory))[1]
            undone[mark.id] = memory, mark.undo(latest)
    return [(old, new) for old, new in undone.values() if old != new]
