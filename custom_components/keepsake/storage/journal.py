"""The append-only file that makes a change durable before its files are rewritten.

A line is one transaction, so changes to several files survive together or not at all.
"""

import errno
import logging
import os
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path

import orjson

from ..errors import StorageError
from . import pieces
from .disk import sync_directory, write_atomically
from .patches import Patch

_LOGGER = logging.getLogger(__name__)

FORMAT_KEY = "format_version"
FORMAT_VERSION = 1
JOURNAL = "journal/pending.jsonl"
MAX_BYTES = 64 * 2**20


def encode(
    patches: Iterable[Patch] = (), folded: Iterable[str] = (), epoch: int = 0
) -> bytes:
    """Return the line of one transaction, or one that says files have caught up."""
    rows = pieces.lines((patch.as_json() for patch in patches), b",")
    entry = {FORMAT_KEY: FORMAT_VERSION, "patches": orjson.Fragment(b"[%b]" % rows)}
    if epoch:
        entry["epoch"] = epoch
    if folded:
        entry["folded"] = list(folded)
    # The newline comes first, so that a line never joins one that a crash cut short.
    return b"\n" + orjson.dumps(entry)


class Journal:
    """The patches that their files don't show yet. All of it blocks."""

    def __init__(self, root: Path) -> None:
        self._path = root / JOURNAL
        self.pending: dict[str, list[Patch]] = {}
        self.untidy = False
        """Whether the file has lines that are no longer needed."""
        self.grown = 0
        """The bytes that it has gained since such lines were last dropped."""
        self.epoch = 0
        """Grows with each forgetting. Every line bears the one it was written in."""

    def load(self, epoch: int = 0, forgotten: Container[str] = ()) -> None:
        """Pick up what the last run left, given the epoch of the last forgetting."""
        self.epoch = epoch
        if not self._path.exists():
            return
        content = self._path.read_bytes()
        self.grown = len(content)
        for line in filter(None, content.split(b"\n")):
            try:
                entry = orjson.loads(line)
                if entry[FORMAT_KEY] > FORMAT_VERSION:
                    raise StorageError("newer_format", file=JOURNAL)
                for name in entry.get("folded", ()):
                    self.pending.pop(name, None)
                    self.untidy = True
                patches = [Patch.from_json(row) for row in entry["patches"]]
                self.epoch = max(self.epoch, entry.get("epoch", 0))
                if entry.get("epoch", 0) < epoch:
                    # Forgetting emptied the journal, so this is an old one put back.
                    patches = [p for p in patches if _adds_memory(p, forgotten)]
                    self.untidy = True
                self.note(patches)
            except ValueError, TypeError, LookupError:
                _LOGGER.info("Skipping a journal line that was never completed")
                self.untidy = True

    def note(self, patches: Iterable[Patch]) -> None:
        """Count patches as pending."""
        for patch in patches:
            self.pending.setdefault(patch.file, []).append(patch)

    def append(self, lines: bytes, *, sync: bool) -> None:
        """Add whole lines, or nothing."""
        is_new = not self._path.exists()
        if is_new:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("ab", buffering=0) as file:
            size = file.tell()
            try:
                if size > MAX_BYTES or file.write(lines) != len(lines):
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))  # noqa: TRY301
                if sync:
                    os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):
                    file.truncate(size)
                raise
        self.grown += len(lines)
        if is_new:
            sync_directory(self._path.parent)

    def compact(self) -> int:
        """Drop the lines that are no longer pending, and return the bytes written."""
        if not self.untidy:
            return 0
        content = b"".join(encode(p, epoch=self.epoch) for p in self.pending.values())
        write_atomically(self._path, content)
        self.untidy, self.grown = False, 0
        return len(content)

    def settle(self, name: str) -> None:
        """Count a file as up to date."""
        del self.pending[name]
        self.untidy = True


def _adds_memory(patch: Patch, forgotten: Container[str]) -> bool:
    """Tell a whole memory that was not forgotten. Its bank may be an old one too."""
    return (
        patch.file.startswith("banks/")
        and isinstance(patch.value, dict)
        and patch.path[-1] == ("id", patch.value.get("id"))
        and patch.value["id"] not in forgotten
    )
