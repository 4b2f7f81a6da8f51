"""A single JSON file whose records are kept at hand."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import orjson

from ..signals import Signal
from .folder import FileKind, Folder
from .journal import FORMAT_KEY, FORMAT_VERSION
from .patches import Patch
from .shape import Fields, Json
from .store import Store
from .transactions import Transaction

TEMPLATES = Path(__file__).parent.parent / "memory_templates"


class Document[T]:
    """One file. `value` follows both our changes and a person's."""

    value: T

    def __init__(self, store: Store, name: str) -> None:
        self.name = name
        self.changed = Signal[[]]()
        self.store = store

    async def update(
        self, edit: Callable[[Json], object], *, lazy: bool = False
    ) -> None:
        """Change the file's JSON, and return once that would survive a crash.

        `edit` changes its argument in place. It runs on a worker thread, on the file
        as it is at that moment, and if it raises nothing is stored. A lazy change is
        not synced, and may stay in the journal for a while: use it for frequent ones.
        """
        await self.store.submit(Transaction(names=[self.name], edit=edit, lazy=lazy))

    async def read(self) -> Json:
        """Return a copy of the file's JSON."""
        return await self.store.use(lambda folder: folder.read(self.name))

    def take(self, _name: str, value: T) -> None:
        """Accept a new reading from the store."""
        self.value = value
        self.changed.send()


async def open_document[T](
    store: Store,
    name: str,
    parse: Callable[[Fields], T],
    *,
    tidy: Callable[[Json, datetime], None] | None = None,
    mode: int | None = None,
) -> Document[T]:
    """Load a file, first creating it if `memory_templates` has one of its name."""

    def prepare(folder: Folder) -> bytes:
        if not (template := TEMPLATES / name).exists():
            return orjson.dumps({FORMAT_KEY: FORMAT_VERSION})
        folder.create(name, content := template.read_bytes(), mode)
        return content

    blank = await store.use(prepare)
    directory, _, base = name.rpartition("/")
    document = Document[T](store, name)
    kind = FileKind(
        directory=directory,
        pattern=re.escape(base),
        parse=lambda _, fields: parse(fields),
        blank=lambda _: orjson.loads(blank),
        tidy=tidy and (lambda _, data, saved: tidy(data, saved)),
    )
    await store.add(kind, document.take)
    await store.load([name])
    store.watch(directory)
    return document


async def create_from_templates(store: Store, directory: str) -> None:
    """Create those files of a directory of `memory_templates` that are missing."""

    def create(folder: Folder) -> None:
        for template in (TEMPLATES / directory).glob("*.json"):
            folder.create(f"{directory}/{template.name}", template.read_bytes(), None)

    await store.use(create)


async def update_together(
    store: Store,
    documents: Sequence[Document[Any]],
    edit: Callable[..., object],
    patches: Sequence[Patch] = (),
) -> None:
    """Change several files, all or none. `edit` gets each one's JSON, in order."""
    names = [document.name for document in documents]
    await store.submit(Transaction(names=names, edit=edit, patches=patches))
