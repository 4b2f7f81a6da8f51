"""The day log: a week of weekday files, and the archive behind them."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from ..errors import RefusedError, StorageError
from ..signals import Signal
from ..storage.documents import create_from_templates
from ..storage.folder import Folder
from ..storage.patches import Patch, addition, amendment
from ..storage.shape import Fields, Json
from ..storage.store import Store
from ..storage.transactions import Transaction
from .audience import Audience
from .days import (
    ARCHIVE,
    DAILY,
    ENTRIES,
    Day,
    Entry,
    EntryKind,
    archive_file,
    move_day,
    read_entries,
    weekday_file,
    write_entry,
)
from .memories import Memories
from .secrets import redact
from .texts import printable

MAX_ENTRIES_A_DAY = 50_000


class DayLog:
    """Adds to the present day, and reads any day back."""

    def __init__(self, store: Store, memories: Memories) -> None:
        self.added = Signal[[Entry]]()
        self._store = store
        self._memories = memories
        self._dates: dict[str, date | None] = {}
        self._sizes: dict[str, int] = {}
        self._turning = asyncio.Lock()

    async def open(self) -> None:
        """Create the weekday files that are missing."""
        await self._store.add(DAILY, self._take)
        await self._store.add(ARCHIVE, self._take)
        await create_from_templates(self._store, DAILY.directory)

    async def load(self) -> None:
        """Read the searchable turns of every day."""
        await self._store.load_all(DAILY)
        await self._store.load_all(ARCHIVE, seldom=True)

    def entry(self, kind: EntryKind, text: str, source: str, **fields: Any) -> Entry:
        """Make an entry with a new id and the present time, without storing it."""
        time = self._store.now().replace(microsecond=0)
        made: dict[str, Any] = {"id": self._memories.new_id(), "time": time} | fields
        return Entry(kind=kind, text=text, source=source, **made)

    async def add(self, entry: Entry, *, lazy: bool = False) -> None:
        """Store an entry under its own date, with any secret in it masked."""
        entry = _masked(entry)
        name = await self._file_for(entry.time.date())
        if self._sizes.get(name, 0) >= MAX_ENTRIES_A_DAY:
            raise RefusedError("day_full", limit=MAX_ENTRIES_A_DAY)
        self._sizes[name] = self._sizes.get(name, 0) + 1
        if turn := entry.as_memory():
            self._memories.take_turn(name, turn)
        patch = addition(name, ENTRIES, write_entry(entry))
        try:
            await self._store.submit(
                Transaction(patches=[patch], shown=bool(turn), lazy=lazy)
            )
        except StorageError:
            if not turn:
                self._sizes[name] -= 1
            raise
        self.added.send(entry)

    async def amend(self, old: Entry, new: Entry, drop: Iterable[Entry] = ()) -> None:
        """Change an event of the last few days, and remove those that it now covers."""
        name, new = await self._file_for(old.time.date()), _masked(new)
        patches = amendment(name, ENTRIES, write_entry(old), write_entry(new))
        patches += (
            Patch(weekday_file(e.time.date()), (ENTRIES, ("id", e.id)), remove=True)
            for e in drop
        )
        await self._store.submit(Transaction(patches=patches, shown=False, lazy=True))
        self.added.send(new)

    async def read(self, day: date, audience: Audience) -> list[Entry]:
        """Return what an audience may see of a day, in order."""
        return [e for e in await self.read_all(day) if audience.sees(e.person)]

    async def read_all(self, day: date) -> list[Entry]:
        """Return a day whoever owns its entries. For maintenance, never for showing."""

        def read(folder: Folder) -> list[Entry]:
            entries: dict[str, Entry] = {}
            for name in (archive_file(day), weekday_file(day)):
                fields = Fields(folder.read(name), folder.zone)
                if fields.day("date") == day:
                    entries |= {entry.id: entry for entry in read_entries(fields)}
            return sorted(entries.values(), key=lambda entry: entry.time.timestamp())

        return await self._store.use(read)

    async def tidy(self, keep_days: int) -> None:
        """Archive the days that are over a week old, and drop those past keeping."""
        if not self._store.clock.is_trusted:
            return
        today = self._store.now().date()
        async with self._turning:
            for name, day in tuple(self._dates.items()):
                if day and (today - day).days >= 7:
                    await self._turn_over(name, None)
        oldest = archive_file(today - timedelta(days=keep_days))

        def prune(folder: Folder) -> list[str]:
            old = [
                name
                for name in folder.names(ARCHIVE)
                if name < oldest and name not in folder.journal.pending
                if not folder.read(name).get("keep")
                and not any(problem == name for problem, _ in folder.problems)
            ]
            # A few a night leave time to notice a wrong date or a wrong option.
            for name in old[:7]:
                folder.delete(name)
            return old[:7]

        await self._store.flush()
        for name in await self._store.use(prune):
            self._memories.take(name, ())

    async def _file_for(self, day: date) -> str:
        name = weekday_file(day)
        if not 0 <= (self._store.now().date() - day).days < 7:
            return archive_file(day)
        # The lock is fair, so entries and their amendments keep their order.
        async with self._turning:
            if name not in self._dates:
                await self._store.load([name])
            if self._dates.get(name) != day:
                await self._turn_over(name, day)
        return name

    async def _turn_over(self, name: str, day: date | None) -> None:
        """Give a weekday file to a new day. One transaction archives the old one."""
        old = self._dates.get(name)
        # Once the clock is right, such a day would look to be long past keeping.
        is_misdated = self._store.clock.is_far_behind

        def edit(current: Json, *archive: Json) -> None:
            if archive:
                move_day(current, archive[0])
            current["date"] = day and day.isoformat()
            if is_misdated:
                current["keep"] = True

        names = [name, archive_file(old)] if old else [name]
        await self._store.submit(Transaction(names=names, edit=edit))
        self._dates[name] = day

    def _take(self, name: str, day: Day) -> None:
        if name.startswith("daily/"):
            self._dates[name], self._sizes[name] = day.date, day.size
        self._memories.take(name, day.turns)


def _masked(entry: Entry) -> Entry:
    reply = entry.reply and redact(printable(entry.reply))
    return replace(entry, text=redact(printable(entry.text)), reply=reply)
