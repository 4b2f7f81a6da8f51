"""Erases a memory, and everything that came from it or repeats it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from .audience import Audience
from .days import ARCHIVE, DAILY, ENTRIES, Entry, read_entries
from .errors import RefusedError, Trouble
from .folder import Folder
from .legacy import erase_from_snapshot
from .legacy_days import PERMEAR
from .memories import Memories
from .patches import Patch
from .records import Bank, Memory
from .shape import Fields
from .signals import Signal
from .store import Store
from .texts import repeats
from .transactions import Transaction

# A shorter text, such as "tea", turns up in too much that has nothing to do with it.
_MIN_QUOTE = 10
_RECORDS_OF_TALK = (Bank.HISTORY, Bank.SESSIONS, Bank.VERSIONS)


@dataclass(frozen=True, slots=True)
class Erased:
    """What is being forgotten."""

    id: str
    """The id that was asked for."""
    ids: frozenset[str]
    """That one, its earlier versions, the turns it came from, and what was derived."""
    texts: tuple[str, ...]
    """Its wordings, in lower case."""
    person: str | None

    def quoted_in(self, text: str | None) -> bool:
        """Tell whether a text repeats it."""
        return text is not None and any(repeats(text, t) for t in self.texts)

    def reaches(self, owner: str | None) -> bool:
        """Tell whether a record with this owner could have come from it."""
        return self.person is None or owner in {None, self.person}


type Eraser = Callable[[Erased], Awaitable[None]]


class Forgetting:
    """Forgets for good."""

    def __init__(self, store: Store, memories: Memories) -> None:
        self.erasers: list[Eraser] = []
        """Whatever else keeps text that came from memories or turns adds one."""
        self.afterwards: list[Callable[[], Awaitable[None]]] = []
        """For caches of the banks, which can only let go once the banks have."""
        self.gone = Signal[[Erased]]()
        """Sent at the moment from which it can no longer be recalled."""
        self.lock = asyncio.Lock()
        """Whoever holds it writes between two forgettings, and so escapes neither."""
        self._store = store
        self._memories = memories

    async def forget(
        self, memory_id: str, audience: Audience, *, quotes: bool = True
    ) -> Erased:
        """Erase a memory, or an entry of the day log.

        Without `quotes`, what merely has the same words in it stays.
        """
        await self._memories.loaded.wait()
        async with self.lock:
            erased, entries = await self._trace(memory_id, audience, quotes=quotes)
            patches = [p for name, e in entries if (p := _erasure(name, e, erased))]
            adopted = {
                e.text for _, e in entries if e.id in erased.ids and e.source == PERMEAR
            }
            files = {patch.file for patch in patches}
            files.update(filter(None, map(self._memories.file_of, erased.ids)))
            await self._store.use(partial(_check_files, names=files))
            # The memory itself goes last, so that an attempt cut short can be repeated.
            for eraser in self.erasers:
                await eraser(erased)
            await self._store.use(
                lambda folder: erase_from_snapshot(
                    folder.root, lambda text: text in adopted or erased.quoted_in(text)
                )
            )
            patches += self._memories.stage(drop=erased.ids)
            self.gone.send(erased)
            await self._store.submit(Transaction(patches=patches))
            await self._store.purge()
            for purge in self.afterwards:
                await purge()
        return erased

    async def _trace(
        self, memory_id: str, audience: Audience, *, quotes: bool
    ) -> tuple[Erased, list[tuple[str, Entry]]]:
        versions = self._versions(memory_id, audience)
        if versions:
            person = versions[0].person
        elif found := await self._entries({memory_id}, ()):
            owners = [e.person for _, e in found if e.id == memory_id]
            person = owners[0] if owners else ""
        else:
            person = ""
        if person == "" or not audience.sees(person):
            raise RefusedError("unknown_memory", field="id", id=memory_id)

        wordings = (m.text.casefold().strip(" .!。！") for m in versions)
        texts = tuple(text for text in wordings if quotes and _is_quotable(text))
        own = {memory_id, *(memory.id for memory in versions)}
        sources = {
            i for m in versions if m.bank is not Bank.SESSIONS for i in m.derived_from
        }
        # A source that is a memory in its own right stays. Only a turn goes with it.
        sources = {
            i
            for i in sources
            if not (m := self._memories.find(i)) or m.bank is Bank.HISTORY
        }
        draft = Erased(memory_id, frozenset(own | sources), texts, person)
        is_turn = not versions or versions[0].bank is Bank.HISTORY

        entries = await self._entries(set(draft.ids), texts)
        turns = sources | {
            entry.id
            for _, entry in entries
            if not is_turn
            # What a device did is no quotation, whatever the device is called.
            and entry.entity_id is None
            and draft.reaches(entry.person)
            and draft.quoted_in(entry.text)
        }
        everything = self._memories.everything()
        ids = await self._store.workers.run(
            partial(_derived, everything, draft, own, turns, by_quote=not is_turn)
        )
        erased = Erased(memory_id, frozenset(ids), texts, person)
        if ids - draft.ids:
            entries = await self._entries(ids, texts)
        return erased, entries

    def _versions(self, memory_id: str, audience: Audience) -> list[Memory]:
        """List a memory and the ones that it replaced, as far as they are visible."""
        versions: list[Memory] = []
        memory = self._memories.get(memory_id, audience)
        while memory and memory not in versions:
            versions.append(memory)
            memory = self._memories.get(memory.replaces or "", audience)
        return versions

    async def _entries(
        self, ids: set[str], texts: tuple[str, ...]
    ) -> list[tuple[str, Entry]]:
        """List the entries of every day that may mention these ids or texts."""
        needles = [*(name.casefold() for name in ids), *texts]

        def scan(folder: Folder, name: str) -> list[tuple[str, Entry]]:
            if not folder.mentions(name, needles):
                return []
            entries = read_entries(Fields(folder.read(name), folder.zone))
            folder.check_usable(name, Trouble.BROKEN, Trouble.NEWER)
            probe = Erased("", frozenset(ids), texts, None)
            return [
                (name, entry)
                for entry in entries
                if probe.quoted_in(entry.text) or _erasure(name, entry, probe)
            ]

        found = []
        for name in await self._store.use(lambda f: f.names(DAILY) + f.names(ARCHIVE)):
            found += await self._store.use(partial(scan, name=name))
        return found


def _is_quotable(text: str) -> bool:
    return len(text.encode()) >= _MIN_QUOTE


def _derived(
    everything: list[Memory],
    draft: Erased,
    own: set[str],
    turns: set[str],
    *,
    by_quote: bool,
) -> set[str]:
    """Add what was made from a memory, and the digests of the turns that go with it.

    Another memory that came from the same turn is no part of it, and stays.
    """
    own, ids = set(own), own | turns
    if by_quote:
        ids.update(
            m.id
            for m in everything
            if m.bank in _RECORDS_OF_TALK
            and draft.reaches(m.person)
            and draft.quoted_in(m.text)
        )
    made = [memory for memory in everything if memory.derived_from]
    while more := {
        m.id
        for m in made
        if m.id not in own
        and not (ids if m.bank is Bank.SESSIONS else own).isdisjoint(m.derived_from)
    }:
        own |= more
        ids |= more
    return ids


def _erasure(name: str, entry: Entry, erased: Erased) -> Patch | None:
    item = (ENTRIES, ("id", entry.id))
    if entry.id in erased.ids:
        return Patch(name, item, remove=True)
    quotes = erased.reaches(entry.person) and erased.quoted_in(entry.reply)
    if entry.reply and (quotes or not erased.ids.isdisjoint(entry.derived_from)):
        return Patch(name, (*item, "reply"), remove=True)
    return None


def _check_files(folder: Folder, names: set[str]) -> None:
    """Refuse when a file can't be rewritten, since the text would stay in it."""
    for name in names:
        folder.check_usable(name, Trouble.BROKEN, Trouble.NEWER)
