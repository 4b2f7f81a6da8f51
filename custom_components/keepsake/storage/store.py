"""The event loop's side of the memory folder.

Every touch of the disk runs on a worker thread, one at a time. Changes that arrive
while one is under way share the next write.
"""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Collection, Coroutine, Iterable
from datetime import datetime
from functools import partial
from typing import Any, Protocol

from ..errors import FileProblem, StorageError, Trouble
from ..signals import Signal
from .clock import GuardedClock
from .folder import FileKind, Folder
from .notices import ChangeNotices
from .own_threads import OwnThreads
from .patches import apply
from .revisions import list_of
from .shape import Json
from .transactions import Transaction, commit

FOLD_DELAY = 1.0
ROUNDS_A_SWEEP = 30
MAX_WAITING = 20_000
MAX_BACKLOG = 5_000
MAX_GROWTH = 4 * 2**20
# Lazy changes reach their files at once while this allowance lasts, and otherwise as
# it refills. It keeps their rewrites to about 3.5 MB a day.
ALLOWANCE_BYTES = 500_000
ALLOWANCE_BYTES_A_SECOND = 40


class Workers(Protocol):
    """Where work that is not the event loop's gets done."""

    def run[T](self, work: Callable[[], T], /) -> Awaitable[T]:
        """Run blocking work on a thread."""

    def start(self, work: Coroutine[Any, Any, None], /) -> object:
        """Run a coroutine by itself."""


class Store:
    """Loads files, follows edits to them, and stores changes."""

    def __init__(
        self,
        folder: Folder,
        workers: Workers,
        now: Callable[[], datetime],
        thread: OwnThreads | None = None,
    ) -> None:
        self.root = folder.root
        self.workers = workers
        self.clock = GuardedClock(now)
        self.now = self.clock.now
        self.problems: tuple[FileProblem, ...] = ()
        self.problems_changed = Signal[[]]()
        self.edited_by_hand = Signal[[str]]()
        self._folder = folder
        self._lock = asyncio.Lock()
        self._thread = thread or workers
        self._thread_lock = threading.Lock()
        self._owners: dict[FileKind[Any], Callable[[str, Any], None]] = {}
        self._watched: set[str] = set()
        self._notices = ChangeNotices(folder.root)
        self._was_cut_short = False
        self._seldom: set[str] = set()
        self._rounds = 0
        self._waiting: list[tuple[Transaction, asyncio.Future[None]]] = []
        self._stale: set[str] = set()
        self._due: set[str] = set()
        self._unpurged: dict[str, Collection[str]] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._allowance, self._refilled = float(ALLOWANCE_BYTES), now()
        self._released = asyncio.Event()
        self._released.set()
        self._closed = False

    @property
    def held(self) -> bool:
        """Tell whether the files are being kept still for a backup."""
        return not self._released.is_set()

    async def use[T](self, work: Callable[[Folder], T]) -> T:
        """Run blocking work on the folder while nothing else does."""
        async with self._lock:
            return await self._run(work)

    async def add[T](self, kind: FileKind[T], owner: Callable[[str, T], None]) -> None:
        """Take on a kind of file. Its owner is given each one that is loaded."""
        self._owners[kind] = owner
        await self.use(lambda folder: folder.add(kind))

    async def load(self, names: Iterable[str]) -> None:
        """Read files and hand them to their owners."""
        async with self._lock:
            await self._load(names)

    async def load_all(self, kind: FileKind[Any], *, seldom: bool = False) -> None:
        """Load a kind's files one at a time, so that other work goes on in between.

        With `seldom`, most rounds pass them by. `refresh` never does.
        """
        if seldom:
            self._seldom.add(kind.directory)
        for name in await self.use(lambda folder: folder.names(kind)):
            await self.load([name])
        self.watch(kind.directory)

    def watch(self, directory: str) -> None:
        """Follow a person's edits in a directory whose files are loaded."""
        self._watched.add(directory)

    async def refresh(self, only: Collection[str] | None = None) -> None:
        """Take in whatever was edited by hand.

        With `only`, just those directories are checked, reported as changed or not.
        """

        def look(folder: Folder) -> list[str]:
            self._notices.watch(doubted)
            return folder.changed(doubted)

        async with self._lock:
            quiet = self._notices.unchanged()
            if only is not None:
                doubted = set(only)
            elif self.problems or self._was_cut_short:
                doubted, self._was_cut_short = set(self._watched), False
            else:
                doubted = self._watched - quiet
            try:
                edited = await self._run(look) if doubted else []
                await self._load({*edited, *self._stale})
            except BaseException:
                self._was_cut_short = True
                raise
        for name in edited:
            self.edited_by_hand.send(name)
        self._fold_soon(edited)

    def submit(self, transaction: Transaction) -> asyncio.Future[None]:
        """Queue a change. The result comes once it would survive a crash."""
        done = asyncio.get_running_loop().create_future()
        if self._closed or len(self._waiting) >= MAX_WAITING:
            self._stale.update(patch.file for patch in transaction.patches)
            done.set_exception(StorageError("not_loaded" if self._closed else "busy"))
            return done
        self._waiting.append((transaction, done))
        if len(self._waiting) == 1:
            self.workers.start(self._drain())
        return done

    async def flush(self) -> None:
        """Bring every file up to date with the journal, as far as it can be."""
        await self._drain()
        await self._released.wait()
        async with self._lock:
            await self._run(Folder.fold_all)

    async def purge(
        self, ids: Collection[str] = (), texts: Collection[str] = ()
    ) -> None:
        """Make sure that removed records are in no file, copy or journal, for good.

        `texts` are their wordings in lower case. Only the ids are stored. What an
        earlier call that failed left undone is done too.
        """
        self._unpurged |= {i: texts or self._unpurged.get(i, ()) for i in ids}
        owed = dict(self._unpurged)
        wordings = {*texts, *(text for known in owed.values() for text in known)}
        await self.flush()
        await self.use(lambda folder: folder.erase_traces(owed, wordings))
        for name in owed:
            self._unpurged.pop(name, None)

    def is_unpurged(self, record_id: str) -> bool:
        """Tell whether a record is gone, but purging it failed."""
        return record_id in self._unpurged

    async def settle_overwritten(self, name: str, *, restore: bool) -> None:
        """Put back the records of a file that an editor saved over, or let them go."""
        overwritten = self._folder.loader.overwritten

        def put_back(data: Json) -> None:
            if keys := list_of(name):
                data.setdefault(keys[0], [])
            apply(data, overwritten.of(name))

        if restore:
            await self.submit(Transaction(names=[name], edit=put_back))
        await self.use(lambda _: overwritten.drop(name))
        await self.flush()

    async def reassign_overwritten(self, old: str, new: str | None) -> bool:
        """Have those records follow their owner, and tell whether there were any."""
        had_any = await self.use(lambda f: f.loader.overwritten.reassign(old, new))
        if had_any:
            await self.flush()
        return had_any

    async def tend(self) -> None:
        """Do the regular round: take in edits, and fold what has been waiting."""
        self._rounds += 1
        self.clock.check()
        is_sweep = not self._rounds % ROUNDS_A_SWEEP
        await self.refresh(self._watched - (set() if is_sweep else self._seldom))
        await self._fold()

    async def hold(self) -> None:
        """Keep the files still for a backup. Changes go on, in the journal alone."""
        if not self.held:
            await self.flush()
            self._released.clear()

    def release(self) -> None:
        """Let the files change again."""
        self._released.set()
        self._fold_soon(())

    async def close(self) -> None:
        """Write everything out, and take no more."""
        self._closed = True
        self._released.set()
        if self._timer:
            self._timer.cancel()
        try:
            await self.flush()
        finally:
            async with self._lock:
                self._notices.close()

    async def _run[T](self, work: Callable[[Folder], T]) -> T:
        def alone() -> T:
            # A cancelled caller gives up the other lock while its thread still runs.
            with self._thread_lock:
                self._folder.look_for_folder()
                return work(self._folder)

        try:
            return await self._thread.run(alone)
        finally:
            problems = tuple(self._folder.problems.values()) + tuple(
                FileProblem(name, Trouble.OVERWRITTEN, "overwritten", count=count)
                for name, count in self._folder.loader.overwritten.counts.items()
            )
            if problems != self.problems:
                self.problems = problems
                self.problems_changed.send()

    async def _load(self, names: Iterable[str]) -> None:
        for name in names:
            self._deliver(name, await self._run(partial(Folder.load, name=name)))

    def _deliver(self, name: str, value: Any) -> None:
        if any(p.file == name for t, _ in self._waiting for p in t.patches):
            # The owner is ahead of this reading. Read again once the journal is too.
            self._stale.add(name)
        elif kind := self._folder.kind_of(name):
            self._stale.discard(name)
            self._owners[kind](name, value)

    async def _drain(self) -> None:
        async with self._lock:
            batch, self._waiting = self._waiting, []
            if not batch:
                return
            try:
                errors = await self._commit([transaction for transaction, _ in batch])
            except BaseException:
                for _, done in batch:
                    done.cancel()
                raise
        for (_, done), error in zip(batch, errors, strict=True):
            if done.done():
                continue
            if error:
                done.set_exception(error)
            else:
                done.set_result(None)

    async def _commit(self, batch: list[Transaction]) -> list[Exception | None]:
        outcome = await self._run(lambda folder: commit(folder, batch))
        due: set[str] = set()
        patched: set[str] = set()
        for transaction, error in zip(batch, outcome.errors, strict=True):
            files = {patch.file for patch in transaction.patches}
            patched |= files
            if error and transaction.shown:
                self._stale |= files
            elif not error and not transaction.lazy:
                due |= files.union(transaction.names)
        for name, value in outcome.values.items():
            if name in patched:
                self._stale.add(name)
            else:
                self._deliver(name, value)
        await self._load(tuple(self._stale))
        self._fold_soon(due, always=True)
        return outcome.errors

    def _fold_soon(self, names: Iterable[str], *, always: bool = False) -> None:
        self._due.update(names)
        wanted = self._due or (always and self._allowance > 0)
        if wanted and not self._timer and not self._closed:
            self._timer = asyncio.get_running_loop().call_later(
                FOLD_DELAY, lambda: self.workers.start(self._fold())
            )

    async def _fold(self) -> None:
        async with self._lock:
            if self._timer:
                self._timer.cancel()
                self._timer = None
            if self.held or self._closed:
                return
            due, self._due = self._due, set()
            now = self.now()
            earned = (
                abs(now - self._refilled).total_seconds() * ALLOWANCE_BYTES_A_SECOND
            )
            self._allowance = min(ALLOWANCE_BYTES, self._allowance + earned)
            self._refilled = now
            if due:
                await self._run(lambda folder: folder.fold(due))
            journal = self._folder.journal
            is_stored = self._folder.loader.overwritten.is_stored
            troubled = self._folder.problems or not is_stored
            behind = journal.pending or journal.untidy or troubled
            backlog = sum(map(len, journal.pending.values()))
            is_large = backlog > MAX_BACKLOG or journal.grown > MAX_GROWTH
            if behind and (self._allowance > 0 or is_large):
                spent = await self._run(Folder.fold_all)
                self._allowance = max(self._allowance - spent, -ALLOWANCE_BYTES)
