"""Every change to the persona, profiles and insights is a version that can be restored.

The files, the memories that changed and the version's copy go into one transaction.
"""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from ....errors import RefusedError, StorageError, Trouble
from ....language.words import Words
from ....memory.audience import Audience
from ....memory.forgetting import Erased
from ....memory.memories import Memories
from ....memory.records import Bank, Memory
from ....storage.documents import Document, open_document
from ....storage.folder import Folder
from ....storage.journal import FORMAT_KEY
from ....storage.pieces import clone
from ....storage.shape import Fields, Json
from ....storage.store import Store
from ....storage.transactions import Transaction
from .changes import VersionChange, compare, told
from .erasure import Erasure, learned_from
from .lessons import Lesson
from .listed_habits import dismissed
from .marks import Mark, undo_all
from .pages import FILES, Pages
from .undoing import without_changes
from .version_files import (
    SNAPSHOTS,
    VERSION_LIST,
    Snapshot,
    Version,
    VersionCause,
    VersionList,
    read_snapshot,
    read_version_list,
    snapshot_name,
    write_snapshot,
    write_version_list,
)

MOST_VERSIONS = 60
_ATTEMPTS = 5
_UNUSABLE = (Trouble.BROKEN, Trouble.NEWER)


@dataclass(slots=True)
class Draft:
    """The next version, while it is being made."""

    pages: Pages
    version_list: VersionList
    last: Pages | None
    """The files as the last version left them."""
    locked: frozenset[str]
    """Files that a person has to mend first. Changes to them are dropped."""
    memories: list[tuple[Memory, Memory]] = field(default_factory=list)
    """Each memory that changes, before and after."""


@dataclass(frozen=True, slots=True)
class VersionResult[T]:
    """What a change came to. A dry run has no version."""

    result: T
    changes: list[VersionChange]
    version: int | None


class _EditedMeanwhileError(Exception):
    """A file changed between being read and being written."""


class Versions:
    """Makes, compares and restores versions."""

    def __init__(
        self,
        store: Store,
        memories: Memories,
        version_list: Document[VersionList],
        words: Words,
    ) -> None:
        self.version_list = version_list
        self._store, self._memories, self._words = store, memories, words
        self._lock = asyncio.Lock()

    async def read(self) -> Draft:
        """Return the files as they are now."""
        return await self._store.use(_draft)

    async def change[T](
        self,
        cause: VersionCause,
        revise: Callable[[Draft], T],
        *,
        dry_run: bool = False,
        restored: int | None = None,
        undid: int | None = None,
    ) -> VersionResult[T]:
        """Make a version. If a person saves a file just then, `revise` runs again."""
        await self._memories.loaded.wait()
        async with self._lock:
            for _ in range(_ATTEMPTS):
                old = await self.read()
                new = replace(old, pages=clone(old.pages), memories=[])
                result = revise(new)
                new.pages |= {name: old.pages[name] for name in old.locked}
                marks = [Mark.between(*pair) for pair in new.memories]
                changes = compare(old.pages, new.pages)
                changes += told(
                    marks, self._memories.find, (m for _, m in new.memories)
                )
                if dry_run:
                    return VersionResult(result, changes, None)
                now = self._store.now()
                version = Version(0, now, cause, len(changes), restored, undid)
                try:
                    number = await self._commit(old, new, marks, version)
                except _EditedMeanwhileError:
                    continue
                if not self._store.held:
                    await self._store.use(partial(_prune, newest=number))
                return VersionResult(result, changes, number)
        raise StorageError("busy")

    async def note(self, edit: Callable[[VersionList], VersionList]) -> None:
        """Change what the list of versions remembers, without making a version."""

        def write(data: Json) -> None:
            data.update(write_version_list(edit(read_version_list(Fields(data, zone)))))

        zone = self._store.now().tzinfo
        async with self._lock:
            await self.version_list.update(write)

    async def async_diff(self, number: int, audience: Audience) -> list[VersionChange]:
        """List what a version changed, as far as an audience may see it."""
        before, after = await self._snapshot(number - 1), await self._known(number)
        changes = (
            compare(before.pages, after.pages) if before.pages and after.pages else []
        )
        changes += told(after.marks, self._memories.find)
        return [change for change in changes if audience.sees(change.owner)]

    async def rollback(self, number: int) -> int:
        """Go back to how a version left things, and return the version that makes."""
        wanted = await self._known(number)
        since = [
            v.number for v in self.version_list.value.versions if v.number > number
        ]
        marks = [m for n in since for m in (await self._snapshot(n)).marks][::-1]
        await self._store.use(partial(_check_usable, names=FILES))

        def restore(draft: Draft) -> None:
            assert wanted.pages is not None
            draft.pages = clone(wanted.pages)
            draft.memories = undo_all(marks, self._memories.find)

        outcome = await self.change(VersionCause.ROLLBACK, restore, restored=number)
        assert outcome.version is not None
        return outcome.version

    async def undo(self, number: int) -> VersionResult[None]:
        """Take back what one version changed, except what has been changed again."""
        after, before = await self._known(number), await self._snapshot(number - 1)
        await self._store.use(partial(_check_usable, names=FILES))

        def take_back(draft: Draft) -> None:
            now = draft.pages
            if before.pages and after.pages:
                draft.pages = without_changes(before.pages, after.pages, now)
            draft.memories = undo_all(after.marks[::-1], self._memories.find)
            if not draft.memories and not compare(now, draft.pages):
                raise RefusedError("nothing_to_undo", version=number)

        return await self.change(VersionCause.ROLLBACK, take_back, undid=number)

    def learned_from(self, ids: frozenset[str]) -> list[str]:
        """Return the texts that were learned from some memories or turns."""
        return [old.text for old in learned_from(ids, self.version_list.value.lessons)]

    async def erase(self, erased: Erased) -> None:
        """Take a forgotten memory out of the files and of every version of them."""
        async with self._lock:
            now = await self.read()
            erasure = Erasure(erased, now.version_list.lessons, now.pages)
            if not erasure.gone:
                return
            await self._store.use(partial(_check_usable, names=erasure.touches))
            # The list goes last: until then, an attempt cut short can be repeated.
            for name in await self._store.use(partial(_copies_of, texts=erasure.texts)):
                edit = partial(_erase_copy, erasure=erasure)
                await self._store.submit(Transaction(names=[name], edit=edit))

            def edit_files(version_list: Json, *files: Json) -> None:
                erasure.from_files(dict(zip(FILES, files, strict=True)))
                if erasure.stay != now.version_list.lessons:
                    version_list.update(
                        write_version_list(
                            replace(now.version_list, lessons=erasure.stay)
                        )
                    )

            await self._store.submit(
                Transaction(names=[VERSION_LIST, *FILES], edit=edit_files)
            )

    async def _commit(
        self, old: Draft, new: Draft, marks: list[Mark], version: Version
    ) -> int:
        versions = list(old.version_list.versions)
        made = [(version, Snapshot(new.pages, tuple(marks)))]
        if _content(old.pages) != _content(old.last):
            # What a person wrote since the last version must be there to go back to.
            cause = VersionCause.BY_HAND if versions else VersionCause.FIRST
            count = len(compare(old.last, old.pages)) if old.last else 0
            made.insert(
                0, (Version(0, version.when, cause, count), Snapshot(old.pages))
            )
        lessons, copies = new.version_list.lessons, {}
        for unnumbered, snapshot in made:
            number = versions[-1].number + 1 if versions else 1
            versions.append(replace(unnumbered, number=number))
            copies[snapshot_name(number)] = write_snapshot(snapshot)
            lessons = tuple(_carried(lessons, snapshot.pages, number))
        version_list = replace(
            new.version_list, versions=tuple(versions[-MOST_VERSIONS:]), lessons=lessons
        )
        files = new.pages | copies | {VERSION_LIST: write_version_list(version_list)}

        def write(*current: Json) -> None:
            for (name, content), data in zip(files.items(), current, strict=True):
                if name in FILES:
                    if data != old.pages[name]:
                        raise _EditedMeanwhileError
                    data.clear()
                data.update(content)

        put = [after for _, after in new.memories]
        patches = self._memories.stage([*put, self._record(versions[-1])])
        await self._store.submit(
            Transaction(names=[*files], edit=write, patches=patches)
        )
        return versions[-1].number

    def _record(self, version: Version) -> Memory:
        """Write a version's line in the bank, which names nothing that changed."""
        say = self._words.say
        text = say(
            "weekly.record",
            version=version.number,
            cause=version.title(self._words),
            summary=say("weekly.summary", count=version.changes),
        )
        details = {"version": version.number}
        return self._memories.draft(
            text, Bank.VERSIONS, version.cause.value, details=details
        )

    async def _snapshot(self, number: int) -> Snapshot:
        if not any(
            version.number == number for version in self.version_list.value.versions
        ):
            return Snapshot(None)
        return await self._store.use(partial(_snapshot, number=number))

    async def _known(self, number: int) -> Snapshot:
        if (snapshot := await self._snapshot(number)).pages is None:
            raise RefusedError("unknown_version", field="version", version=number)
        return snapshot


async def open_versions(store: Store, memories: Memories, words: Words) -> Versions:
    """Load the list of versions. Their copies are read when they are needed."""
    await store.add(SNAPSHOTS, lambda _name, _snapshot: None)
    return Versions(
        store,
        memories,
        await open_document(store, VERSION_LIST, read_version_list),
        words,
    )


def _draft(folder: Folder) -> Draft:
    version_list = _version_list(folder)
    pages = {name: folder.read(name) for name in FILES}
    last = (
        _snapshot(folder, version_list.versions[-1].number).pages
        if version_list.versions
        else None
    )
    # Whichever version comes next absorbs a deletion, so each has to note it.
    version_list = replace(
        version_list, dismissed=dismissed(version_list.dismissed, last, pages)
    )
    locked = {name for name, trouble in folder.problems if trouble in _UNUSABLE}
    return Draft(pages, version_list, last, frozenset(locked.intersection(FILES)))


def _version_list(folder: Folder) -> VersionList:
    _check_usable(folder, [VERSION_LIST])
    return read_version_list(Fields(folder.read(VERSION_LIST), folder.zone))


def _snapshot(folder: Folder, number: int) -> Snapshot:
    return read_snapshot(Fields(folder.read(snapshot_name(number)), folder.zone))


def _check_usable(folder: Folder, names: Iterable[str]) -> None:
    for name in names:
        folder.read(name)
        folder.check_usable(name, *_UNUSABLE)


def _content(pages: Pages | None) -> Pages | None:
    """Leave out the format version, which the store adds as it writes."""
    return pages and {name: data | {FORMAT_KEY: 0} for name, data in pages.items()}


def _carried(
    lessons: Iterable[Lesson], pages: Pages | None, number: int
) -> Iterable[Lesson]:
    for lesson in lessons:
        if not lesson.last_version or (
            pages and lesson.text in lesson.place.items(pages)
        ):
            yield replace(lesson, last_version=number)
        elif number - lesson.last_version < MOST_VERSIONS:
            yield lesson


def _prune(folder: Folder, newest: int) -> None:
    kept = {snapshot_name(newest - back) for back in range(MOST_VERSIONS)}
    for name in set(folder.names(SNAPSHOTS)) - kept - folder.journal.pending.keys():
        folder.delete(name)


def _copies_of(folder: Folder, texts: list[str]) -> list[str]:
    names = [
        name for name in folder.all_names(SNAPSHOTS) if folder.mentions(name, texts)
    ]
    _check_usable(folder, names)
    return names


def _erase_copy(data: Json, erasure: Erasure) -> None:
    if pages := read_snapshot(Fields(data)).pages:
        erasure.from_files(pages)
