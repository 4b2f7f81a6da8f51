"""Erases a memory or a turn, and everything that was made from it."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial

from ..errors import RefusedError, Trouble
from ..signals import Signal
from ..storage.folder import Folder
from ..storage.patches import Patch
from ..storage.shape import Fields
from ..storage.store import Store
from ..storage.transactions import Transaction
from .audience import Audience
from .days import ARCHIVE, DAILY, ENTRIES, Entry, read_entries
from .erased import Erased
from .memories import Memories
from .provenance import Provenance, wording
from .records import Bank, Memory
from .turn_changes import TurnChanges

__all__ = ["Erased", "Forgetting"]

# A shorter text, such as "tea", turns up in too much that has nothing to do with it.
_MIN_QUOTE = 10
# With more ids than this, reading every day is quicker than searching it for each.
_MAX_NEEDLES = 200

type Eraser = Callable[[Erased], Awaitable[None]]
type _Entries = list[tuple[str, Entry]]


class Forgetting:
    """Forgets for good."""

    def __init__(self, store: Store, memories: Memories, changes: TurnChanges) -> None:
        self.changes = changes
        self.erasers: list[Eraser] = []
        """Whatever else keeps text that came from memories or turns adds one."""
        self.learned_from: list[Callable[[frozenset[str]], Iterable[str]]] = []
        """Each names the texts with no id of their own that it made from some ids."""
        self.afterwards: list[Callable[[], Awaitable[None]]] = []
        """For caches of the banks, which can only let go once the banks have."""
        self.gone = Signal[[Erased]]()
        """Sent at the moment from which it can no longer be recalled."""
        self.lock = asyncio.Lock()
        """Whoever holds it writes between two forgettings, and so escapes neither."""
        self._store = store
        self._memories = memories

    async def forget(self, memory_id: str, audience: Audience) -> None:
        """Erase a memory, or an entry of the day log."""
        await self._memories.loaded.wait()
        async with self.lock:
            memory = self._memories.get(memory_id, audience)
            if memory and memory.bank is not Bank.HISTORY:
                await self._forget_memory(memory, audience)
                return
            turn = memory or await self._entry(memory_id)
            if turn and audience.sees(turn.person):
                await self._forget_turn(memory_id, turn.text, turn.person)
            elif not turn and self._store.is_unpurged(memory_id):
                await self._purge([memory_id], ())
            else:
                raise RefusedError("unknown_memory", field="id", id=memory_id)

    async def take_back(self, turn_id: str, speaker: str | None) -> None:
        """Undo a speaker's own turn, whether or not it was logged."""
        await self._memories.loaded.wait()
        async with self.lock:
            entry = await self._entry(turn_id)
            await self._forget_turn(turn_id, entry.text if entry else "", speaker)

    async def _forget_memory(self, memory: Memory, audience: Audience) -> None:
        found, run = self._provenance(), self._store.workers.run
        versions = await run(partial(found.versions, memory))
        own = {version.id for version in versions}
        about = await self._entries(own, lambda e: not own.isdisjoint(e.about))
        turns = found.turns_behind(versions) | {entry.id for _, entry in about}

        def trace() -> None:
            found.erase(own)
            found.erase_turns(turns, versions)

        await run(trace)
        wordings = (wording(version.text) for version in versions)
        erased = Erased(
            id=memory.id,
            ids=frozenset(found.gone),
            person=memory.person,
            texts=tuple(t for t in wordings if len(t.encode()) >= _MIN_QUOTE),
            reach=audience.owners,
            amended={i: m for i, m in found.amended.items() if i not in found.gone},
        )
        await self._erase(erased, found.memories)

    async def _forget_turn(self, turn_id: str, said: str, owner: str | None) -> None:
        found, changes = self._provenance(), self.changes.of(turn_id)

        def trace() -> None:
            found.undo(turn_id, said, changes, owner)
            found.close_gaps()

        await self._store.workers.run(trace)
        erased = Erased(
            id=turn_id,
            ids=frozenset(found.gone),
            person=owner,
            amended=found.amended,
            unshared=frozenset(
                memory.id
                for memory in found.amended.values()
                if memory.person and found.memories[memory.id].person is None
            ),
        )
        await self._erase(erased, found.memories)

    async def _erase(self, erased: Erased, seen: Mapping[str, Memory]) -> None:
        entries = await self._affected(erased)
        ids = erased.ids | erased.unshared
        learned = [text for find in self.learned_from for text in find(ids)]
        gone = tuple(entry for _, entry in entries if entry.id in erased.ids)
        erased = replace(erased, learned=tuple(learned), entries=gone)
        patches = [p for name, e in entries if (p := _erasure(name, e, erased))]
        files = {patch.file for patch in patches}
        files.update(
            filter(None, map(self._memories.file_of, (*erased.ids, *erased.amended)))
        )
        await self._store.use(partial(_check_files, names=files))
        if learned:
            await self._store.use(lambda folder: folder.expect_erasure(learned))
        # The memory itself goes last, so that an attempt cut short can be repeated.
        for eraser in self.erasers:
            await eraser(erased)
        await self.changes.async_erase(erased)
        put = [
            _rebased(seen[memory.id], memory, now)
            for memory in erased.amended.values()
            if (now := self._memories.find(memory.id))
        ]
        with self.changes.unrecorded():
            patches += self._memories.stage(put, drop=erased.ids)
        self.gone.send(erased)
        await self._store.submit(Transaction(patches=patches))
        await self._purge(erased.ids, erased.texts)

    async def _purge(self, ids: Collection[str], texts: Collection[str]) -> None:
        await self._store.purge(ids, texts)
        for purge in self.afterwards:
            await purge()

    def _provenance(self) -> Provenance:
        return Provenance({memory.id: memory for memory in self._memories.everything()})

    async def _entry(self, entry_id: str) -> Entry | None:
        found = await self._entries([entry_id], lambda entry: entry.id == entry_id)
        return found[0][1] if found else None

    async def _affected(self, erased: Erased) -> _Entries:
        return await self._entries(
            [*erased.ids, *erased.unshared, *erased.texts],
            lambda entry: _erasure("", entry, erased) is not None,
        )

    async def _entries(
        self, needles: Collection[str], wanted: Callable[[Entry], bool]
    ) -> _Entries:
        """List the wanted entries of every day that may mention one of some texts."""
        folded = (
            [n.casefold() for n in needles] if len(needles) < _MAX_NEEDLES else [""]
        )

        def scan(folder: Folder, name: str) -> _Entries:
            if not folder.mentions(name, folded):
                return []
            entries = read_entries(Fields(folder.read(name), folder.zone))
            folder.check_usable(name, Trouble.BROKEN, Trouble.NEWER)
            return [(name, entry) for entry in entries if wanted(entry)]

        found = []
        days = await self._store.use(
            lambda f: f.all_names(DAILY) + f.all_names(ARCHIVE)
        )
        for name in days:
            found += await self._store.use(partial(scan, name=name))
        return found


def _erasure(name: str, entry: Entry, erased: Erased) -> Patch | None:
    item = (ENTRIES, ("id", entry.id))
    if entry.id in erased.ids:
        return Patch(name, item, remove=True)
    if entry.reply and _is_made_from(entry, erased):
        return Patch(name, (*item, "reply"), remove=True)
    return None


def _is_made_from(entry: Entry, erased: Erased) -> bool:
    """Tell whether a reply drew on what goes."""
    if not erased.ids.isdisjoint(entry.derived_from):
        return True
    if not erased.unshared.isdisjoint(entry.derived_from):
        return entry.person != erased.person
    # Such a reply may have had it from earlier in its conversation.
    untraced = not entry.traced and erased.reaches(entry.person)
    return untraced and erased.quoted_in(entry.reply)


def _rebased(seen: Memory, amended: Memory, now: Memory) -> Memory:
    """Keep what someone changed in a memory while the erasers were at work."""
    if now == seen:
        return amended
    changes = {
        name: getattr(amended, name)
        for name in Memory.__slots__
        if getattr(amended, name) != getattr(seen, name)
    }
    lost = set(seen.derived_from).difference(amended.derived_from)
    changes["derived_from"] = tuple(s for s in now.derived_from if s not in lost)
    changes["reinforced"] = now.reinforced + amended.reinforced - seen.reinforced
    return replace(now, **changes)


def _check_files(folder: Folder, names: set[str]) -> None:
    """Refuse when a file can't be rewritten, since the text would stay in it."""
    for name in names:
        folder.check_usable(name, Trouble.BROKEN, Trouble.NEWER)
