"""The last good copy of each file, for when the file is broken or gone. Blocks."""

import gzip
import os
import zlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from . import disk

LAST_GOOD = "journal/last_good"
MAX_HELD_BYTES = 8 * 2**20
_NOT_HELD = ("archive/", "activity/", "snapshots/")


class LastGoodCopies:
    """Compressed copies. Each bears its original's modification time."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._copied: dict[str, disk.Signature] = {}
        # The copies on disk vanish with the folder, so the main ones stay in memory.
        self._held: dict[str, bytes] = {}

    def is_current(self, name: str) -> bool:
        """Tell whether a file is still as it was when it was copied."""
        original, copy = map(disk.signature, (self._root / name, self._path(name)))
        if not original or not copy:
            return False
        if name not in self._copied and copy[0] == original[0]:
            self._copied[name] = original
            with suppress(OSError):
                if not name.startswith(_NOT_HELD):
                    self._hold(name, self._path(name).read_bytes())
        return self._copied.get(name) == original

    def read(self, name: str) -> bytes | None:
        """Return what a file held when it was last in order."""
        try:
            return gzip.decompress(
                self._held.get(name) or self._path(name).read_bytes()
            )
        except OSError, EOFError, zlib.error:
            return None

    def saved_at(self, name: str) -> float:
        """Tell when the file that a copy was made of was saved."""
        found = self._copied.get(name) or disk.signature(self._path(name))
        return found[0] / 1e9 if found else 0

    def keep(self, name: str, content: bytes, original: disk.Signature) -> int:
        """Copy one version of a file, and count the bytes."""
        if not original:
            return 0
        copy, packed = self._path(name), gzip.compress(content, 1)
        self._copied[name] = original
        self._hold(name, packed)
        try:
            disk.write_atomically(copy, packed, sync=False)
            os.utime(copy, ns=(original[0], original[0]))
        except OSError:
            # No copy is better than a stale one, which could hold what was forgotten.
            with suppress(OSError):
                copy.unlink()
            return 0
        return len(packed)

    def drop(self, name: str) -> None:
        """Remove a file's copy."""
        self._held.pop(name, None)
        self._copied.pop(name, None)
        self._path(name).unlink(missing_ok=True)

    def drop_outdated(self, but: Collection[str]) -> None:
        """Remove every copy that may hold more than its file does."""
        spared = {self._path(name).name for name in but}
        for base in disk.listing(self._root / LAST_GOOD).keys() - spared:
            if not base.endswith(".json.gz"):
                continue
            name = base.removesuffix(".json.gz").replace(".", "/") + ".json"
            original = disk.signature(self._root / name)
            copy = disk.signature(self._root / LAST_GOOD / base)
            if not original or not copy or original[0] != copy[0]:
                (self._root / LAST_GOOD / base).unlink(missing_ok=True)

    def write_back(self) -> None:
        """Make the files that are gone again, from the copies in memory."""
        for name, packed in self._held.items():
            if not (path := self._root / name).exists():
                disk.write_atomically(path, gzip.decompress(packed))

    def _hold(self, name: str, packed: bytes) -> None:
        self._held.pop(name, None)
        room = MAX_HELD_BYTES - sum(map(len, self._held.values()))
        if len(packed) <= room and not name.startswith(_NOT_HELD):
            self._held[name] = packed

    def _path(self, name: str) -> Path:
        return self._root / LAST_GOOD / f"{name.replace('/', '.')}.gz"
