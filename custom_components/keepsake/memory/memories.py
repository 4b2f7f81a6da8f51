"""Every memory, at hand, and the changes to the banks."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ..signals import Signal
from ..storage.documents import create_from_templates
from ..storage.patches import Patch, addition, amendment
from ..storage.pieces import drain
from ..storage.store import Store
from ..storage.transactions import Transaction
from .audience import Audience
from .banks import ITEMS, PAGES, page_name, page_of, write_memory
from .days import ENTRIES
from .records import Bank, Memory

PAGE_SIZE = 200


class Memories:
    """The banks, together with the searchable turns of the day log."""

    def __init__(self, store: Store, new_id: Callable[[], str]) -> None:
        self.new_id = new_id
        self.changing = Signal[[Sequence[Memory]]]()
        """Sent with what is about to be stored, while `find` gives the old ones."""
        self.changed = Signal[[Sequence[Memory], Sequence[str]]]()
        """Sent with the new or changed memories, and the ids of those that went."""
        self.loaded = asyncio.Event()
        """Set once every file is read. Setup doesn't wait for it; changes must."""
        self._store = store
        self._banks: dict[Bank, dict[str, Memory]] = {bank: {} for bank in Bank}
        self._home: dict[str, str] = {}
        self._files: dict[str, set[str]] = {}
        self._last_page = dict.fromkeys(Bank, 1)
        self._renamed: set[tuple[str, str]] = set()

    async def open(self) -> None:
        """Create the banks that are missing."""
        await self._store.add(PAGES, self._take_page)
        await create_from_templates(self._store, PAGES.directory)

    async def load(self) -> None:
        """Read the banks."""
        await self._store.load_all(PAGES)

    async def clear(self) -> None:
        """Let go of everything after an unload, long before a full collection would."""
        free = partial(drain, self._home, self._files, *self._banks.values())
        self._banks = {bank: {} for bank in Bank}
        self._home, self._files = {}, {}
        await self._store.workers.run(free)

    def __len__(self) -> int:
        return len(self._home)

    def count(self, bank: Bank) -> int:
        """Count a bank's memories, whoever owns them."""
        return len(self._banks[bank])

    def get(self, memory_id: str, audience: Audience) -> Memory | None:
        """Return a memory, unless it is missing or not for this audience."""
        memory = self.find(memory_id)
        return memory if memory and audience.sees(memory.person) else None

    def visible(
        self, audience: Audience, banks: Collection[Bank] | None = None
    ) -> list[Memory]:
        """List what an audience may see, replaced and expired memories included."""
        return list(self.snapshot(audience, banks))

    def snapshot(
        self, audience: Audience, banks: Collection[Bank] | None = None
    ) -> Iterator[Memory]:
        """Return what is `visible` now, and leave going through it to a thread."""
        owners = audience.owners
        return (m for m in self.everything(banks) if m.person in owners)

    def find(self, memory_id: str) -> Memory | None:
        """Return a memory whoever owns it. For maintenance, never for showing."""
        if memory_id not in self._home:
            return None
        return next(b[memory_id] for b in self._banks.values() if memory_id in b)

    def everything(self, banks: Collection[Bank] | None = None) -> list[Memory]:
        """List memories whoever owns them. For maintenance, never for showing."""
        found: list[Memory] = []
        for bank in Bank if banks is None else banks:
            found += self._banks[bank].values()
        return found

    def file_of(self, memory_id: str) -> str | None:
        """Name the file that holds a memory."""
        return self._home.get(memory_id)

    def draft(self, text: str, bank: Bank, source: str, **fields: Any) -> Memory:
        """Make a memory with a new id and the present time, without storing it."""
        when = self._store.now().replace(microsecond=0)
        made: dict[str, Any] = {"id": self.new_id(), "when": when} | fields
        return Memory(bank=bank, text=text, source=source, **made)

    async def save(
        self,
        put: Iterable[Memory] = (),
        drop: Iterable[str] = (),
        *,
        lazy: bool = False,
    ) -> None:
        """Add, change and remove memories, all or none, with no checks."""
        await self.loaded.wait()
        await self._store.submit(Transaction(patches=self.stage(put, drop), lazy=lazy))

    def stage(
        self, put: Iterable[Memory] = (), drop: Iterable[str] = ()
    ) -> list[Patch]:
        """Show changes now, and return their patches, to be submitted with no wait.

        If storing them fails, the store reads the files again and so undoes this.
        """
        put, gone = list(put), [name for name in drop if name in self._home]
        self.changing.send(put)
        patches = [self._drop(name) for name in gone]
        for memory in put:
            patches += self._put(memory)
        self.changed.send(put, gone)
        return patches

    def take(self, name: str, memories: Iterable[Memory]) -> None:
        """Accept a new reading of a file."""
        fresh = {memory.id: memory for memory in memories}
        gone = [i for i in self._files.get(name, ()) if i not in fresh]
        put = [m for m in fresh.values() if self.find(m.id) != m]
        for memory_id in gone:
            self._remove(memory_id)
        for memory in fresh.values():
            self._place(name, memory)
        if put or gone:
            self.changed.send(put, gone)

    def take_turn(self, name: str, turn: Memory) -> None:
        """Accept a turn that the day log is storing."""
        self._place(name, turn)
        self.changed.send([turn], [])

    def _take_page(self, name: str, memories: list[Memory]) -> None:
        bank, number = page_of(name)
        self._last_page[bank] = max(self._last_page[bank], number)
        self.take(name, [self._told_apart(name, memory) for memory in memories])

    def _told_apart(self, name: str, memory: Memory) -> Memory:
        """Give a new id to a memory that a person copied from another page."""
        home = self._home.get(memory.id, name)
        # Only once: if the disk refuses, the page is read again as it was.
        if home == name or _items(home) != ITEMS or (name, memory.id) in self._renamed:
            return memory
        self._renamed.add((name, memory.id))
        copy = replace(memory, id=self.new_id())
        patches = [
            Patch(name, (ITEMS, ("id", memory.id)), remove=True),
            addition(name, ITEMS, write_memory(copy)),
        ]

        def settle(stored: asyncio.Future[None]) -> None:
            if not stored.cancelled() and not stored.exception():
                self._renamed.discard((name, memory.id))

        self._store.submit(Transaction(patches=patches)).add_done_callback(settle)
        return copy

    def _put(self, memory: Memory) -> list[Patch]:
        old, patches = self.find(memory.id), []
        if old and old.bank is memory.bank:
            name = self._home[memory.id]
            self._place(name, memory)
            return amendment(
                name, _items(name), write_memory(old), write_memory(memory)
            )
        if old:
            patches.append(self._drop(memory.id))
        name = page_name(memory.bank, self._last_page[memory.bank])
        if len(self._files.get(name, ())) >= PAGE_SIZE:
            self._last_page[memory.bank] += 1
            name = page_name(memory.bank, self._last_page[memory.bank])
        self._place(name, memory)
        return [*patches, addition(name, ITEMS, write_memory(memory))]

    def _drop(self, memory_id: str) -> Patch:
        name = self._home[memory_id]
        self._remove(memory_id)
        return Patch(name, (_items(name), ("id", memory_id)), remove=True)

    def _place(self, name: str, memory: Memory) -> None:
        bank = self._banks[memory.bank]
        if self._home.get(memory.id, name) != name or (
            memory.id in self._home and memory.id not in bank
        ):
            self._remove(memory.id)
        if bank.get(memory.id) != memory:
            bank[memory.id] = memory
        self._home[memory.id] = name
        self._files.setdefault(name, set()).add(memory.id)

    def _remove(self, memory_id: str) -> None:
        self._files[self._home.pop(memory_id)].discard(memory_id)
        for bank in self._banks.values():
            bank.pop(memory_id, None)


def _items(name: str) -> str:
    return ITEMS if name.startswith("banks/") else ENTRIES
