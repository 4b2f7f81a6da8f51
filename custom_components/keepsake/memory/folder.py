"""The memory folder on disk. All of it blocks, and one thread calls it at a time.

What a file holds is what is on disk with the journal's patches on top. It is read
afresh for every change, which is how a person's edits and unknown keys survive.
"""

import gzip
import os
import re
import zlib
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any

import orjson

from . import disk, pieces
from .errors import FileProblem, ShapeError, StorageError, Trouble, UnreadableError
from .journal import FORMAT_KEY, FORMAT_VERSION, JOURNAL, Journal, encode
from .patches import apply
from .reading import line_of, read_json, reject_repeated_keys
from .shape import Fields, Json

LAST_GOOD = "journal/last_good"
MAX_FILE_BYTES = 64 * 2**20
_SMALL_FILE_BYTES = 64 * 2**10
_BLOCK = 4096


@dataclass(frozen=True, slots=True, kw_only=True)
class FileKind[T]:
    """How to read one kind of file."""

    directory: str
    pattern: str
    """Matches the names of such files within the directory."""
    parse: Callable[[str, Fields], T]
    blank: Callable[[str], Json]
    """What a missing file counts as."""
    tidy: Callable[[str, Json, datetime], None] | None = None
    """Fills in what a person left out, given when they saved. Must be repeatable."""
    needs: str | None = None
    """A key without which the file is something else, and not merely empty."""
    terse: bool = False
    """Write each item of a list on one line."""


class Folder:
    """Reads files, notices edits to them, and folds the journal into them."""

    def __init__(self, root: Path, zone: tzinfo) -> None:
        self.root = root
        self.zone = zone
        self.journal = Journal(root)
        self.problems: dict[tuple[str, Trouble], FileProblem] = {}
        self._kinds: dict[str, list[FileKind[Any]]] = {}
        self._seen: dict[str, disk.Signature] = {}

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

    def changed(self, directories: Collection[str]) -> list[str]:
        """List the files that someone else wrote or removed since we read them."""
        entries: dict[str, os.DirEntry[str]] = {}
        for directory in directories:
            entries |= self._list(directory)
        written = [
            name
            for name, entry in entries.items()
            if (name in self._seen or self.kind_of(name))
            and disk.signature(entry) != self._seen.get(name)
        ]
        return written + [
            name
            for name, seen in self._seen.items()
            if seen and name not in entries and name.rpartition("/")[0] in directories
        ]

    def parse(self, name: str, data: Json) -> Any:
        """Turn a file's JSON into its records."""
        return self._kind(name).parse(name, Fields(data, self.zone))

    def load(self, name: str) -> Any:
        """Return a file's records, and count this version of it as seen."""
        self._seen[name] = disk.signature(self.root / name)
        data, value = self._base(name)
        if patches := self.journal.pending.get(name):
            apply(data, patches)
            with suppress(ShapeError):
                return self.parse(name, data)
        return value

    def read(self, name: str) -> Json:
        """Return a file's JSON."""
        data, _ = self._base(name)
        apply(data, self.journal.pending.get(name, ()))
        return data

    def mentions(self, name: str, needles: Iterable[str]) -> bool:
        """Tell cheaply whether a file may hold any of some lower-case texts."""
        if name in self.journal.pending:
            return True
        try:
            content = (self.root / name).read_bytes()
        except OSError:
            return False
        if b"\0" in content[:4] or b"\\u" in content:
            return True
        text = content.decode(errors="replace").casefold()
        return any(orjson.dumps(n).decode()[1:-1] in text for n in needles)

    def check_usable(self, name: str, *troubles: Trouble) -> None:
        """Raise if a file has one of these troubles."""
        for trouble in troubles:
            if problem := self.problems.get((name, trouble)):
                key = "newer_format" if trouble is Trouble.NEWER else trouble.value
                raise StorageError(key, file=name, line=problem.line)

    def append(self, lines: bytes, *, sync: bool) -> None:
        """Add transactions to the journal."""
        try:
            self.journal.append(lines, sync=sync)
        except OSError as err:
            raise self._unwritable(JOURNAL, err) from err
        self.problems.pop((JOURNAL, Trouble.UNWRITABLE), None)

    def fold(self, names: Iterable[str]) -> None:
        """Rewrite some files with their pending patches."""
        if folded := self._fold_each(names):
            with suppress(StorageError):
                self.append(encode(folded=folded), sync=True)

    def fold_all(self) -> int:
        """Rewrite every file that is behind, empty the journal, and count the bytes."""
        written = sum(self._fold_each(tuple(self.journal.pending)).values())
        try:
            written += self.journal.compact()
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
        for name in names:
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
            if not path.exists():
                disk.write_atomically(
                    path, content, mode=mode, still_wanted=lambda: not path.exists()
                )
        except OSError as err:
            self._unwritable(JOURNAL, err)

    def delete(self, name: str) -> None:
        """Remove a file, with its last good copy."""
        (self.root / name).unlink(missing_ok=True)
        self._copy_of(name).unlink(missing_ok=True)
        self._seen.pop(name, None)
        for trouble in Trouble:
            self.problems.pop((name, trouble), None)

    def _fold(self, name: str) -> int:
        if not self.kind_of(name):
            return 0
        path = self.root / name
        before = disk.signature(path)
        data = self.read(name)
        if {(name, Trouble.BROKEN), (name, Trouble.NEWER)} & self.problems.keys():
            return 0
        data = {FORMAT_KEY: FORMAT_VERSION} | data | {FORMAT_KEY: FORMAT_VERSION}
        content = dump(data, terse=self._kind(name).terse)
        if not disk.write_atomically(
            path, content, still_wanted=lambda: disk.signature(path) == before
        ):
            return 0
        # If a person's edit came along, leave the file looking changed so it is loaded.
        if self._seen.get(name) == before:
            self._seen[name] = disk.signature(path)
        self.journal.settle(name)
        self.problems.pop((name, Trouble.UNWRITABLE), None)
        return len(content) + self._keep_copy(name, content, is_new=True) + 2 * _BLOCK

    def _base(self, name: str) -> tuple[Json, Any]:
        """Read what is on disk or, failing that, its last good copy."""
        self.problems.pop((name, Trouble.BROKEN), None)
        self.problems.pop((name, Trouble.NEWER), None)
        path = self.root / name
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise UnreadableError(1, "too_large")  # noqa: TRY301
            content = path.read_bytes()
            found = self._understand(name, content, path)
        except FileNotFoundError, NotADirectoryError:
            with suppress(OSError):
                self._copy_of(name).unlink()
            return self._blank(name)
        except OSError as err:
            problem = FileProblem(name, Trouble.BROKEN, "disk", err.strerror or "")
        except UnreadableError as err:
            trouble = Trouble.NEWER if err.cause == "newer" else Trouble.BROKEN
            problem = FileProblem(name, trouble, err.cause, err.detail, err.line)
        except ShapeError as err:
            line = line_of(content, err.path)
            problem = FileProblem(name, Trouble.BROKEN, err.cause, err.field, line)
        else:
            self._keep_copy(name, content)
            return found
        self.problems[name, problem.trouble] = problem
        copy = self._copy_of(name)
        try:
            return self._understand(name, gzip.decompress(copy.read_bytes()), copy)
        except OSError, EOFError, ValueError, zlib.error:
            return self._blank(name)

    def _understand(self, name: str, content: bytes, path: Path) -> tuple[Json, Any]:
        reading = read_json(content)
        fields = Fields(reading.data)
        if (fields.number(FORMAT_KEY) or 0) > FORMAT_VERSION:
            raise UnreadableError(1, "newer", str(fields.data[FORMAT_KEY]))
        if "/" not in name and len(content) < _SMALL_FILE_BYTES:
            reject_repeated_keys(content)
        data = fields.data
        if reading.comments:
            # JSON has no place for comments, so a rewrite keeps them under a key.
            known = fields.texts("_comments")
            data["_comments"] = list(dict.fromkeys((*known, *reading.comments)))
        kind = self._kind(name)
        if kind.needs and kind.needs not in data and data.keys() - {FORMAT_KEY}:
            raise fields.wrong(kind.needs, "missing")
        if tidy := kind.tidy:
            tidy(name, data, datetime.fromtimestamp(path.stat().st_mtime, self.zone))
        return data, self.parse(name, data)

    def _blank(self, name: str) -> tuple[Json, Any]:
        data = self._kind(name).blank(name)
        return data, self.parse(name, data)

    def _keep_copy(self, name: str, content: bytes, *, is_new: bool = False) -> int:
        """Keep the last good copy, which bears its original's modification time."""
        copy = self._copy_of(name)
        try:
            saved = (self.root / name).stat().st_mtime_ns
            # On some file systems, two writes a second apart bear the same time.
            if not is_new and (kept := disk.signature(copy)) and kept[0] == saved:
                return 0
            packed = gzip.compress(content, 1)
            disk.write_atomically(copy, packed, sync=False)
            os.utime(copy, ns=(saved, saved))
        except OSError:
            # No copy is better than a stale one, which could hold what was forgotten.
            with suppress(OSError):
                copy.unlink()
            return 0
        return len(packed)

    def _copy_of(self, name: str) -> Path:
        return self.root / LAST_GOOD / f"{name.replace('/', '.')}.gz"

    def _kind(self, name: str) -> FileKind[Any]:
        if (kind := self.kind_of(name)) is None:
            raise KeyError(name)
        return kind

    def _list(self, directory: str) -> dict[str, os.DirEntry[str]]:
        prefix = f"{directory}/" if directory else ""
        try:
            with os.scandir(f"{self.root}/{directory}") as entries:
                return {prefix + entry.name: entry for entry in entries}
        except OSError:
            return {}

    def _unwritable(self, name: str, error: OSError) -> StorageError:
        cause, detail = disk.cause_of(error), error.strerror or ""
        self.problems[name, Trouble.UNWRITABLE] = FileProblem(
            name, Trouble.UNWRITABLE, cause, detail
        )
        return StorageError(cause, file=name, detail=detail)


def dump(data: Json, *, terse: bool = False) -> bytes:
    """Write JSON for people to read and diff."""
    if not terse:
        return orjson.dumps(data, option=orjson.OPT_INDENT_2) + b"\n"

    def value(item: Any) -> bytes:
        if isinstance(item, list) and item:
            return b"[\n    %b\n  ]" % pieces.lines(item)
        return orjson.dumps(item)

    rows = (b"  " + orjson.dumps(key) + b": " + value(v) for key, v in data.items())
    return b"{\n" + b",\n".join(rows) + b"\n}\n"
