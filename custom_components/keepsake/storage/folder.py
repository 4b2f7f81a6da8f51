"""The memory folder on disk. All of it blocks, and one thread calls it at a time.

What a file holds is what is on disk with the journal's patches on top. It is read
afresh for every change, which is how a person's edits and unknown keys survive.
"""

import os
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import tzinfo
from pathlib import Path
from typing import Any

import orjson

from ..errors import FileProblem, ShapeError, StorageError, Trouble
from . import disk
from .copies import LAST_GOOD
from .journal import FORMAT_KEY, FORMAT_VERSION, JOURNAL, Journal, encode
from .loading import MAX_FILE_BYTES, FileKind, Loaded, Loader
from .patches import apply
from .pieces import dump
from .revisions import REVISION, list_of, records_of
from .shape import Fields, Json

__all__ = ["MAX_FILE_BYTES", "FileKind", "Folder", "dump"]

_BLOCK = 4096
_MISSING = FileProblem("", Trouble.MISSING, "missing_folder")
_UNKNOWN: disk.Signature = (0, 0, 0, 0)


class Folder:
    """Reads files, notices edits to them, and folds the journal into them."""

    def __init__(self, root: Path, zone: tzinfo) -> None:
        self.root = root
        self.zone = zone
        self.journal = Journal(root)
        self.problems: dict[tuple[str, Trouble], FileProblem] = {}
        self.loader = Loader(root, zone, self.journal, self.problems)
        self._kinds: dict[str, list[FileKind[Any]]] = {}
        self._seen: dict[str, disk.Signature] = {}

    @property
    def is_missing(self) -> bool:
        """Tell whether the folder had vanished when it was last looked for."""
        return ("", Trouble.MISSING) in self.problems

    def open(self) -> None:
        """Pick up what the last run left."""
        tombstones = self.loader.tombstones
        tombstones.load()
        self.journal.load(tombstones.epoch, tombstones.ids)
        self.loader.overwritten.load()
        self.loader.overwritten.drop_forgotten(tombstones.ids)

    def look_for_folder(self) -> None:
        """Notice if the folder has vanished or been emptied, or has come back.

        One file that is gone was deleted on purpose. All of them are a lost mount or
        a slip, and nothing is written meanwhile, so that they can return as they were.
        """

        def is_there(name: str) -> bool:
            return os.access(f"{self.root}/{name}", os.F_OK)

        known = [name for name, seen in self._seen.items() if seen]
        if any(name.startswith("banks/") for name in known):
            is_present = any(is_there(name) for name in known if "banks/" in name) or (
                is_there("banks") and is_there("journal")
            )
        else:
            is_present = not known or any(map(is_there, ["journal", *known]))
        if not is_present:
            self.problems["", Trouble.MISSING] = _MISSING
        elif self.problems.pop(("", Trouble.MISSING), None):
            self.journal.untidy = True

    def start_again(self, *, restore: bool) -> None:
        """Make a folder that vanished again, with what is in memory or without."""
        try:
            (self.root / "journal").mkdir(parents=True, exist_ok=True)
            if restore:
                self.loader.copies.write_back()
                self.loader.tombstones.add((), self.journal.epoch)
        except OSError as err:
            raise self._unwritable(JOURNAL, err) from err
        self._seen.clear()
        self.look_for_folder()

    def add(self, kind: FileKind[Any]) -> None:
        """Take on a kind of file. No other file in the folder is ever touched."""
        self._kinds.setdefault(kind.directory, []).append(kind)

    def kind_of(self, name: str) -> FileKind[Any] | None:
        """Return the kind of a file, if it is one of ours."""
        directory, _, base = name.rpartition("/")
        kinds = self._kinds.get(directory, ())
        return next((k for k in kinds if re.fullmatch(k.pattern, base)), None)

    def names(self, kind: FileKind[Any]) -> list[str]:
        """List the files of a kind, also those that are only in the journal so far."""
        found = {*self._list(kind.directory), *self.journal.pending}
        ours = (name for name in found if self.kind_of(name) is kind)
        return sorted(ours, key=lambda name: (len(name), name))

    def all_names(self, kind: FileKind[Any]) -> list[str]:
        """List the files of a kind, and raise if any could have been left out."""
        self.require_present()
        try:
            disk.listing(self.root / kind.directory)
        except OSError as err:
            raise self.unreadable(kind.directory, err) from err
        return self.names(kind)

    def changed(self, directories: Collection[str]) -> list[str]:
        """List the files that someone else wrote or removed since we read them."""
        if self.is_missing:
            return []
        entries: dict[str, os.DirEntry[str]] = {}
        for directory in directories:
            entries |= self._list(directory)
        written = [
            name
            for name, entry in entries.items()
            if (name in self._seen or self.kind_of(name))
            and _signature(entry) != self._seen.get(name)
        ]
        gone = [
            name
            for name, seen in self._seen.items()
            if seen and name not in entries and name.rpartition("/")[0] in directories
        ]
        # A disk's error passes without the file changing, so it is tried again.
        retried = [n for n in entries if self._is_unreadable(n) and n not in written]
        return written + gone + retried

    def parse(self, name: str, data: Json) -> Any:
        """Turn a file's JSON into its records."""
        return self._kind(name).parse(name, Fields(data, self.zone))

    def load(self, name: str) -> Any:
        """Return a file's records, and count this version of it as seen."""
        self._seen[name] = _UNKNOWN if self.is_missing else _signature(self.root / name)
        base = self._base(name)
        data, value = base.data, base.value
        if patches := self.journal.pending.get(name):
            apply(data, patches)
            with suppress(ShapeError):
                return self.parse(name, data)
        return value

    def read(self, name: str) -> Json:
        """Return a file's JSON."""
        data = self._base(name).data
        apply(data, self.journal.pending.get(name, ()))
        return data

    def mentions(self, name: str, needles: Iterable[str]) -> bool:
        """Tell cheaply whether a file may hold any of some lower-case texts."""
        self.require_present()
        try:
            content = (self.root / name).read_bytes()
        except FileNotFoundError:
            content = b""
        except OSError as err:
            raise self.unreadable(name, err) from err
        if (name, Trouble.BROKEN) in self.problems:
            # The error may have passed, which nothing else about the file would show.
            self._base(name)
            content += self.loader.copies.read(name) or b""
        if name in self.journal.pending:
            return True
        if b"\0" in content[:4] or b"\\u" in content:
            return True
        text = content.decode(errors="replace").casefold()
        return any(orjson.dumps(n).decode()[1:-1] in text for n in needles)

    def unreadable(self, name: str, error: OSError) -> StorageError:
        """Return the error for a file or directory that had to be searched."""
        return StorageError("unreadable_file", file=name, detail=error.strerror or "")

    def check_usable(self, name: str, *troubles: Trouble) -> None:
        """Raise if a file has one of these troubles."""
        if self._is_unreadable(name) and Trouble.BROKEN in troubles:
            self._base(name)
        for trouble in troubles:
            if problem := self.problems.get((name, trouble)):
                key = "newer_format" if trouble is Trouble.NEWER else trouble.value
                if trouble is Trouble.BROKEN and problem.cause == "disk":
                    key = "unreadable_file"
                raise StorageError(
                    key, file=name, line=problem.line, detail=problem.detail
                )

    def expect_erasure(self, texts: Iterable[str]) -> None:
        """Name the texts with no id that a forgetting is about to take out."""
        self.loader.tombstones.texts.going.update(map(str.casefold, texts))

    def erase_traces(self, ids: Collection[str], texts: Collection[str]) -> None:
        """After a forgetting has been folded, clear every copy of our own of it."""
        self.require_present()
        loader = self.loader
        self.journal.epoch += 1
        self.journal.untidy = True
        loader.overwritten.erase(ids, texts)
        try:
            # The journal first: lines of an epoch before the tombstones' are void.
            self.journal.compact()
            loader.tombstones.add(ids, self.journal.epoch)
            loader.tombstones.texts.going.clear()
            loader.overwritten.store()
            broken = [name for name, t in self.problems if t is Trouble.BROKEN]
            loader.copies.drop_outdated(but=broken)
            for directory in {*self._kinds, "journal", LAST_GOOD}:
                disk.remove_temporaries(self.root / directory)
        except OSError as err:
            name = os.path.relpath(err.filename or self.root / JOURNAL, self.root)
            raise StorageError(
                "unerased_copy", file=name, detail=err.strerror or ""
            ) from err
        for name in (*self.journal.pending, JOURNAL):
            self.check_usable(name, Trouble.UNWRITABLE)

    def append(self, lines: bytes, *, sync: bool) -> None:
        """Add transactions to the journal."""
        self.require_present()
        try:
            self.journal.append(lines, sync=sync)
        except OSError as err:
            raise self._unwritable(JOURNAL, err) from err
        self.problems.pop((JOURNAL, Trouble.UNWRITABLE), None)

    def fold(self, names: Iterable[str]) -> None:
        """Rewrite some files with their pending patches."""
        if folded := self._fold_each(names):
            with suppress(StorageError):
                self.append(encode((), folded, self.journal.epoch), sync=True)

    def fold_all(self) -> int:
        """Rewrite every file that is behind, empty the journal, and count the bytes."""
        if self.is_missing:
            return 0
        written = sum(self._fold_each(tuple(self.journal.pending)).values())
        try:
            written += self.journal.compact()
            self.loader.overwritten.store()
        except OSError as err:
            self._unwritable(JOURNAL, err)
            return written + _BLOCK
        if (JOURNAL, Trouble.UNWRITABLE) not in self.problems:
            return written
        with suppress(StorageError):
            # Only a write that takes up room shows that the disk has some again.
            self.append(b"\n" * _BLOCK, sync=True)
        return written + _BLOCK

    def _fold_each(self, names: Iterable[str]) -> dict[str, int]:
        folded = {}
        for name in () if self.is_missing else names:
            try:
                if name in self.journal.pending and (written := self._fold(name)):
                    folded[name] = written
            except OSError as err:
                self._unwritable(name, err)
        return folded

    def create(self, name: str, content: bytes, mode: int | None) -> None:
        """Write a file if there is none."""
        path = self.root / name
        try:
            if not path.exists() and not self.is_missing:
                # The file was deleted, so the new one is no old save of it.
                self.loader.copies.drop(name)
                disk.write_atomically(
                    path, content, mode=mode, still_wanted=lambda: not path.exists()
                )
        except OSError as err:
            self._unwritable(JOURNAL, err)

    def delete(self, name: str) -> None:
        """Remove a file, with its last good copy."""
        (self.root / name).unlink(missing_ok=True)
        self.loader.copies.drop(name)
        self._seen.pop(name, None)
        for trouble in Trouble:
            self.problems.pop((name, trouble), None)

    def _fold(self, name: str) -> int:
        if not self.kind_of(name):
            return 0
        path = self.root / name
        before = disk.signature(path)
        base = self._base(name)
        if {(name, Trouble.BROKEN), (name, Trouble.NEWER)} & self.problems.keys():
            return 0
        old = {key: dict(item) for key, item in records_of(name, base.data).items()}
        texts = self.loader.tombstones.texts
        going = texts.going_from(name, base.data)
        apply(base.data, self.journal.pending[name])
        texts.add(name, going - texts.going_from(name, base.data))
        head = {FORMAT_KEY: FORMAT_VERSION}
        if revision := texts.revision(name):
            head[REVISION] = revision
        if list_of(name):
            new = records_of(name, base.data)
            self.loader.tombstones.lift(new)
            head[REVISION] = self.loader.revisions.advance(
                name, base.revision, old, new
            )
        content = dump(head | base.data | head, terse=self._kind(name).terse)
        if not disk.write_atomically(
            path, content, still_wanted=lambda: disk.signature(path) == before
        ):
            return 0
        after = disk.signature(path)
        # If a person's edit came along, leave the file looking changed so it is loaded.
        if self._seen.get(name) == before:
            self._seen[name] = after
        self.journal.settle(name)
        self.problems.pop((name, Trouble.UNWRITABLE), None)
        return len(content) + self.loader.wrote(name, content, after) + 2 * _BLOCK

    def _base(self, name: str) -> Loaded:
        if self.is_missing:
            return self.loader.last_good(name, self._kind(name))
        return self.loader.load(name, self._kind(name))

    def _is_unreadable(self, name: str) -> bool:
        problem = self.problems.get((name, Trouble.BROKEN))
        return problem is not None and problem.cause == "disk"

    def require_present(self) -> None:
        """Raise while the folder is missing."""
        if self.is_missing:
            raise StorageError(Trouble.MISSING.value, folder=self.root)

    def _kind(self, name: str) -> FileKind[Any]:
        if (kind := self.kind_of(name)) is None:
            raise KeyError(name)
        return kind

    def _list(self, directory: str) -> dict[str, os.DirEntry[str]]:
        prefix = f"{directory}/" if directory else ""
        try:
            entries = disk.listing(self.root / directory)
        except OSError:
            return {}
        return {prefix + name: entry for name, entry in entries.items()}

    def _unwritable(self, name: str, error: OSError) -> StorageError:
        cause, detail = disk.cause_of(error), error.strerror or ""
        self.problems[name, Trouble.UNWRITABLE] = FileProblem(
            name, Trouble.UNWRITABLE, cause, detail
        )
        return StorageError(cause, file=name, detail=detail)


def _signature(path: Path | os.DirEntry[str]) -> disk.Signature:
    try:
        return disk.signature(path)
    except OSError:
        return _UNKNOWN
