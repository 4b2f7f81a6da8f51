"""Records what each recent turn did to the memories, so that it can be taken back."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import partial

from ..errors import ShapeError, StorageError
from ..storage.documents import Document
from ..storage.shape import Fields, Json
from ..storage.store import Workers
from .banks import read_memory, write_memory
from .erased import Erased
from .memories import Memories
from .records import Memory

CHANGES_FILE = "journal/turn_changes.json"
MAX_CHANGES = 200
_CHANGES = "changes"


@dataclass(frozen=True, slots=True)
class MemoryChange:
    """The fields of one memory that a turn changed, as the bank writes them."""

    turn: str
    id: str
    before: Json
    after: Json
    created: bool = False
    person: str | None = None
    """The memory's owner, with whose other records this one is erased."""

    @classmethod
    def between(cls, turn: str, old: Memory | None, new: Memory) -> MemoryChange:
        """Note a change. Of a new memory no text is kept."""
        if old is None:
            return cls(turn, new.id, {}, {}, created=True, person=new.person)
        before, after = write_memory(old), write_memory(new)
        keys = [key for key in before | after if before.get(key) != after.get(key)]
        if "person" in keys and "reinforced" not in keys:
            keys.append("reinforced")
        return cls(
            turn,
            new.id,
            {key: before.get(key) for key in keys},
            {key: after.get(key) for key in keys},
            person=new.person,
        )

    @property
    def made_private(self) -> bool:
        """Whether it took a memory out of the household's sight."""
        return bool(self.after.get("person")) and not self.before.get("person")

    def undone(
        self, memory: Memory, speaker: str | None, created: Collection[str]
    ) -> Memory:
        """Take it back, and leave what others have changed since.

        `reinforced` falls below zero when nobody is left who said it.
        """
        if self.created:
            times = memory.reinforced - 1
            last = memory.last_reinforced if times else None
            return replace(memory, reinforced=times, last_reinforced=last)
        now = write_memory(memory)
        back = {
            key: self.before.get(key)
            for key, value in self.after.items()
            if now.get(key) == value
        }
        if self.after.get("replaced_by") in created:
            # It is current again only if its successor does go.
            back.pop("replaced_by", None)
        if "reinforced" not in back:
            # Another has said the same since, so it is no longer the speaker's alone.
            back.pop("person", None)
        if back.get("person"):
            # The owner may have been renamed since.
            back["person"] = speaker or back["person"]
        fields = {key: item for key, item in (now | back).items() if item is not None}
        with suppress(ShapeError):
            undone = read_memory(Fields(fields, memory.when.tzinfo), memory.bank)
            times = memory.reinforced - _count(self.after) + _count(self.before)
            last = undone.last_reinforced
            if (
                not times
                and "reinforced" in self.after
                and "last_reinforced" not in back
            ):
                last = None
            return replace(undone, reinforced=times, last_reinforced=last)
        return memory

    def write(self) -> Json:
        """Return the stored form."""
        return {
            "turn": self.turn,
            "memory": self.id,
            "created": self.created,
            "person": self.person,
            "fields": [[k, self.before.get(k), v] for k, v in self.after.items()],
        }


def read_turn_changes(stored: Fields) -> list[MemoryChange]:
    """Read the changes of the last turns before a restart."""
    changes = []
    for item in stored.children(_CHANGES):
        try:
            rows = [(str(key), old, new) for key, old, new in item.data["fields"]]
        except LookupError, TypeError, ValueError:
            raise item.wrong("fields", "missing") from None
        changes.append(
            MemoryChange(
                item.required("turn"),
                item.required("memory"),
                {key: old for key, old, _ in rows},
                {key: new for key, _, new in rows},
                item.flag("created"),
                item.text("person"),
            )
        )
    return changes


class TurnChanges:
    """Sees every change, whether a sentence, a tool or a script makes it."""

    def __init__(
        self, workers: Workers, memories: Memories, stored: Document[list[MemoryChange]]
    ) -> None:
        self._workers = workers
        self._memories = memories
        self._stored = stored
        self._changes = list(stored.value)
        self._turn = ContextVar[str | None]("keepsake_turn", default=None)
        self._open: list[str] = []
        memories.changing.listen(self._note)
        memories.changed.listen(self._drop)

    @contextmanager
    def made_by(self, turn_id: str) -> Iterator[None]:
        """Put down to a turn what this task, and those that it starts, store now."""
        # A turn within a turn is the outer one's doing.
        outer = self._turn.get()
        turn_id = outer if outer and outer in self._open else turn_id
        token = self._turn.set(turn_id)
        self._open.append(turn_id)
        try:
            yield
        finally:
            self._open.remove(turn_id)
            self._turn.reset(token)

    @contextmanager
    def unrecorded(self) -> Iterator[None]:
        """Keep a forgetting out of the record, which would hold what it erased."""
        token = self._turn.set(None)
        try:
            yield
        finally:
            self._turn.reset(token)

    def of(self, turn_id: str) -> list[MemoryChange]:
        """List what a turn did, in order."""
        return [change for change in self._changes if change.turn == turn_id]

    def worded_by(self, turn_id: str) -> tuple[str, ...]:
        """Return the memories that a turn stated, added to or shared."""
        worded = (c.id for c in self.of(turn_id) if set(c.after) != {"replaced_by"})
        return tuple(dict.fromkeys(worded))

    async def async_erase(self, erased: Erased) -> None:
        """Drop the record of what has gone, and the quotes of what stays."""
        kept = [
            _without_quote(change) if change.id in erased.amended else change
            for change in self._changes
            if erased.ids.isdisjoint((change.id, change.turn))
        ]
        if kept != self._changes:
            self._changes = kept
            await self._async_store()

    def _note(self, put: Sequence[Memory]) -> None:
        turn_id = self._turn.get()
        if turn_id is None or turn_id not in self._open:
            return
        made = (
            MemoryChange.between(turn_id, self._memories.find(m.id), m) for m in put
        )
        if changes := [change for change in made if change.created or change.after]:
            self._changes = [*self._changes, *changes][-MAX_CHANGES:]
            self._workers.start(self._async_try_to_store())

    def _drop(self, _put: Sequence[Memory], gone: Sequence[str]) -> None:
        """Keep no wording of a memory that was deleted in some other way."""
        ids = set(gone)
        if any(change.id in ids and change.after for change in self._changes):
            self._changes = [c for c in self._changes if c.id not in ids]
            self._workers.start(self._async_try_to_store())

    async def _async_try_to_store(self) -> None:
        with suppress(StorageError):
            await self._async_store()

    async def _async_store(self) -> None:
        changes = [change.write() for change in self._changes]
        await self._stored.update(partial(dict.update, changes=changes), lazy=True)


def _count(fields: Json) -> int:
    times = fields.get("reinforced")
    return times if isinstance(times, int) else 0


def _without_quote(change: MemoryChange) -> MemoryChange:
    before, after = (
        {key: item for key, item in side.items() if key not in {"quote", "trigger"}}
        for side in (change.before, change.after)
    )
    return replace(change, before=before, after=after)
