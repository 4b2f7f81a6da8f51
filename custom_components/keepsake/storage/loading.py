"""Reads one file as it lies on disk, and deals with what a person did to it. Blocks."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Any

from ..errors import FileProblem, ShapeError, Trouble, UnreadableError
from . import disk
from .copies import LastGoodCopies
from .forgotten_texts import KeyPath, value_at
from .journal import FORMAT_KEY, FORMAT_VERSION, Journal
from .overwritten import OverwrittenRecords
from .patches import Patch, apply, fingerprint
from .reading import line_of, read_json, reject_repeated_keys
from .revisions import REVISION, Revisions, list_of, record_path, records_of
from .shape import Fields, Json
from .tombstones import Tombstones

MAX_FILE_BYTES = 64 * 2**20
# Checking the banks and days anew at every start would add much to their time.
_LARGE_BYTES = 16 * 2**10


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


@dataclass(frozen=True, slots=True)
class Loaded:
    """One file, before the journal's patches."""

    data: Json
    value: Any
    revision: int = 0
    forgotten: tuple[str, ...] = ()
    """The ids of records that are in the file, and were left out."""
    cleared: tuple[KeyPath, ...] = ()
    """The places from which forgotten texts were left out."""


class Loader:
    """Falls back on last good copies, and keeps an old save from undoing our work."""

    def __init__(
        self,
        root: Path,
        zone: tzinfo,
        journal: Journal,
        problems: dict[tuple[str, Trouble], FileProblem],
    ) -> None:
        self.copies = LastGoodCopies(root)
        self.tombstones = Tombstones(root)
        self.revisions = Revisions()
        self.overwritten = OverwrittenRecords(root)
        self._root = root
        self._zone = zone
        self._journal = journal
        self._problems = problems
        self._checked: dict[str, disk.Signature] = {}
        # Finding a mistake's line is slow, and every round would look for it again.
        self._refused: dict[str, tuple[disk.Signature, FileProblem]] = {}

    def load(self, name: str, kind: FileKind[Any]) -> Loaded:
        """Read what is on disk or, failing that, its last good copy."""
        self._problems.pop((name, Trouble.BROKEN), None)
        self._problems.pop((name, Trouble.NEWER), None)
        try:
            if (version := disk.signature(self._root / name)) is None:
                raise FileNotFoundError  # noqa: TRY301
            if version[2] > MAX_FILE_BYTES:
                raise UnreadableError(1, "too_large")  # noqa: TRY301
            if (known := self._refused.get(name)) and known[0] == version:
                self._problems[name, known[1].trouble] = known[1]
                return self.last_good(name, kind)
            content = (self._root / name).read_bytes()
            found = self._understand(name, kind, content, version[0] / 1e9)
            if self._checked.get(name) != version and not (
                len(content) > _LARGE_BYTES and self.copies.is_current(name)
            ):
                reject_repeated_keys(content)
        except FileNotFoundError:
            with suppress(OSError):
                self.copies.drop(name)
            return self._blank(name, kind)
        except OSError as err:
            problem = FileProblem(name, Trouble.BROKEN, "disk", err.strerror or "")
        except UnreadableError as err:
            trouble = Trouble.NEWER if err.cause == "newer" else Trouble.BROKEN
            problem = FileProblem(name, trouble, err.cause, err.detail, err.line)
        except ShapeError as err:
            line = line_of(content, err.path)
            problem = FileProblem(name, Trouble.BROKEN, err.cause, err.field, line)
        else:
            self._checked[name] = version
            with suppress(OSError):
                if not self.copies.is_current(name):
                    self._take_in_edit(name, kind, found)
                    self.copies.keep(name, content, version)
            self._remove_again(name, found)
            return found
        self._problems[name, problem.trouble] = problem
        if problem.cause != "disk":
            self._refused[name] = version, problem
        return self.last_good(name, kind)

    def last_good(self, name: str, kind: FileKind[Any]) -> Loaded:
        """Read a file's last good copy. Without one, it is blank."""
        with suppress(OSError, ValueError):
            if content := self.copies.read(name):
                return self._understand(name, kind, content, self.copies.saved_at(name))
        return self._blank(name, kind)

    def wrote(self, name: str, content: bytes, version: disk.Signature) -> int:
        """Take note of a write of our own, and count the bytes that this took."""
        self._checked[name] = version
        return self.copies.keep(name, content, version)

    def _understand(
        self, name: str, kind: FileKind[Any], content: bytes, saved: float
    ) -> Loaded:
        reading = read_json(content)
        fields = Fields(reading.data)
        if (fields.number(FORMAT_KEY) or 0) > FORMAT_VERSION:
            raise UnreadableError(1, "newer", str(fields.data[FORMAT_KEY]))
        data, revision = fields.data, 0
        texts = self.tombstones.texts
        if (list_of(name) or texts.revision(name)) and type(data.get(REVISION)) is int:
            revision = data.pop(REVISION)
        is_old = revision < texts.revision(name)
        cleared = tuple(texts.take_out(name, data, revision)) if is_old else ()
        if reading.comments:
            # JSON has no place for comments, so a rewrite keeps them under a key.
            known = fields.texts("_comments")
            data["_comments"] = list(dict.fromkeys((*known, *reading.comments)))
        if kind.needs and kind.needs not in data and data.keys() - {FORMAT_KEY}:
            raise fields.wrong(kind.needs, "missing")
        forgotten = self._forgotten_in(name, data)
        if kind.tidy:
            kind.tidy(name, data, datetime.fromtimestamp(saved, self._zone))
        value = kind.parse(name, Fields(data, self._zone))
        if forgotten:
            apply(data, _removals(name, forgotten))
            value = kind.parse(name, Fields(data, self._zone))
        return Loaded(data, value, revision, forgotten, cleared)

    def _forgotten_in(self, name: str, data: Json) -> tuple[str, ...]:
        """Find old copies of ours. What is typed anew has no time and source yet."""
        if not self.tombstones.ids:
            return ()
        return tuple(
            record
            for record, item in records_of(name, data).items()
            if record in self.tombstones.ids
            and "source" in item
            and ("when" in item or "time" in item)
        )

    def _remove_again(self, name: str, found: Loaded) -> None:
        """Have the file rewritten without them. Patches that add one anew go after."""
        removals = _removals(name, found.forgotten)
        if found.cleared:
            # Those texts are left out as it is read, so any rewrite will do.
            removals.append(Patch(name, (REVISION,), remove=True))
        if removals:
            pending = self._journal.pending.setdefault(name, [])
            pending[:0] = [p for p in removals if p not in pending]

    def _take_in_edit(self, name: str, kind: FileKind[Any], found: Loaded) -> None:
        """Keep what a save from an editor that was opened earlier has dropped."""
        for path in found.cleared:
            # A single value goes back to what the forgetting left in its place.
            if left := value_at(self.last_good(name, kind).data, path):
                patch = Patch(name, path, left, expects=fingerprint(""))
                self._journal.pending.setdefault(name, []).insert(0, patch)
        if not list_of(name):
            return
        saved, ours = records_of(name, found.data), self.last_good(name, kind)
        self.overwritten.drop(name, saved)
        if found.revision < ours.revision:
            undone = self.revisions.undone(
                name, found.revision, saved, records_of(name, ours.data)
            )
            self.overwritten.add(undone.missing)
            pending = self._journal.pending.get(name, ())
            if redo := [patch for patch in undone.redo if patch not in pending]:
                self._journal.pending[name] = [*redo, *pending]
                self._journal.untidy = True
                self._journal.compact()
        # If this fails, the old copy stays, and with it what the save dropped.
        self.overwritten.store()

    def _blank(self, name: str, kind: FileKind[Any]) -> Loaded:
        data = kind.blank(name)
        return Loaded(data, kind.parse(name, Fields(data, self._zone)))


def _removals(name: str, records: tuple[str, ...]) -> list[Patch]:
    return [Patch(name, record_path(name, record), remove=True) for record in records]
