"""Takes in memories from elsewhere. With a mistake anywhere, nothing is imported.

An import is read twice. The first reading only looks for mistakes and keeps nothing,
so that refusing a file takes little more memory than the file itself.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import batched
from pathlib import Path
from weakref import WeakKeyDictionary

import orjson

from ..errors import RefusedError, UnreadableError
from ..storage.store import Store
from .imports.csv_notes import find_layout, read_csv
from .imports.drafts import NoteOwners, Selecting, Skip, draft_of
from .imports.json_notes import is_json, read_data, read_json_text
from .imports.line_notes import read_lines
from .imports.notes import ImportedNote, NoteReader
from .imports.text import ImportText
from .memories import PAGE_SIZE, Memories
from .remembering import MAX_MEMORIES, Remembering

MAX_BYTES = 50 * 2**20
_MAX_NAMES = 1000
# Two imports at once would each miss what the other adds.
_LOCKS: WeakKeyDictionary[Memories, asyncio.Lock] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Imported:
    """What an import came to."""

    imported: int
    private: int
    """How many of those have an owner."""
    reasons: Mapping[str, int]
    """How many were skipped, by cause."""
    unknown_people: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Recipients:
    """Whom an import may go to."""

    resolve: Callable[[str], str | None]
    """Gives the owner behind a name. It is called on the event loop."""
    default: str | None
    importer: str | None


def read_file(path: Path) -> bytes:
    """Read a file, unless it is too large. Blocks."""
    try:
        if not path.is_file():
            raise RefusedError("no_such_file", field="path", path=path)
        refuse_if_large(path.stat().st_size)
        return path.read_bytes()
    except OSError as err:
        raise RefusedError("no_such_file", field="path", path=path) from err


def refuse_if_large(size: int) -> None:
    """Refuse an import that is past the limit."""
    if size > MAX_BYTES:
        raise RefusedError("import_too_large", limit=MAX_BYTES // 2**20)


def read_notes(source: object, reader: NoteReader) -> Iterator[ImportedNote]:
    """Read an `ImportText` of any format, or data that is parsed already. Blocks."""
    if not isinstance(source, ImportText):
        return read_data(source, reader)
    refuse_if_large(len(source.content))
    if not (head := source.head()):
        raise UnreadableError(1, "empty")
    if is_json(head):
        return read_json_text(source, reader)
    if source.count_lines() > MAX_MEMORIES:
        raise RefusedError("memory_full", limit=MAX_MEMORIES)
    if layout := find_layout(head, reader):
        return read_csv(source.lines(), layout, reader)
    return read_lines(source.lines(), reader)


class Importing:
    """Stores notes as they are given, but for those that are there already."""

    def __init__(
        self, store: Store, memories: Memories, remembering: Remembering
    ) -> None:
        self._store = store
        self._memories = memories
        self._remembering = remembering

    async def run(
        self, notes: Callable[[], Iterator[ImportedNote]], recipients: Recipients
    ) -> Imported:
        """Import what `notes` yields, which has to be the same each time."""
        memories, run, now = self._memories, self._store.workers.run, self._store.now()
        await memories.loaded.wait()
        async with _LOCKS.setdefault(memories, asyncio.Lock()):
            names = await run(partial(_check, notes, MAX_MEMORIES - len(memories), now))
            named = {name: recipients.resolve(name) for name in names}
            owners = NoteOwners(named, recipients.default, recipients.importer)
            stored = memories.everything()
            chosen = await run(
                lambda: Selecting(stored, self._remembering, owners, now).select(
                    notes()
                )
            )
            imported = private = 0
            for batch in batched(chosen.memories, PAGE_SIZE, strict=False):
                new = [memory for memory in batch if memories.find(memory.id) is None]
                await memories.save(new)
                imported += len(new)
                private += sum(memory.person is not None for memory in new)
        chosen.skipped[Skip.KNOWN.value] += len(chosen.memories) - imported
        unknown = tuple(sorted(chosen.unknown_people))
        return Imported(imported, private, dict(+chosen.skipped), unknown)


def _check(
    notes: Callable[[], Iterator[ImportedNote]], room: int, now: datetime
) -> set[str]:
    """Raise at the first mistake, or return the owners that the notes name."""
    names: set[str] = set()
    size = 0
    for number, note in enumerate(notes()):
        if number >= room:
            raise RefusedError("memory_full", limit=MAX_MEMORIES)
        if draft_of(note, number, now) and note.line is None:
            # Data that is given to an action has no size until it is written.
            written = orjson.dumps(note.fields, option=orjson.OPT_NON_STR_KEYS)
            refuse_if_large(size := size + len(written))
        if len(names) < _MAX_NAMES:
            names |= note.signs.owners
    return names
