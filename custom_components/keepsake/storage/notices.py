"""Has Linux tell which directories were written to, so that the rest need no look.

Checking a year's files takes longer than a search does. A directory of which the
kernel may not hear everything is never taken to be unchanged.
"""

import ctypes
import os
import struct
import sys
import weakref
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from . import disk

# From inotify.h: modified, attributes, moved from and to, created and deleted.
_OF_FILES = 0x2 | 0x4 | 0x40 | 0x80 | 0x100 | 0x200
_OF_ITSELF = 0x400 | 0x800
_IS_DIRECTORY = 0x40000000
_EVENT = struct.Struct("iIII")
# From statfs(2): ext4, Btrfs, XFS, F2FS, ZFS, overlayfs and tmpfs. A network share
# doesn't tell of what other machines write.
_LOCAL = {
    *(0xEF53, 0x9123683E, 0x58465342, 0xF2F52010, 0x2FC12FC1, 0x794C7630, 0x01021994)
}


class ChangeNotices:
    """`watch` blocks. One caller at a time may use it."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._libc = ctypes.CDLL(None)
        self._file = -1
        if sys.platform == "linux":
            self._file = self._libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        self._close = weakref.finalize(self, _close, self._file)
        self._directories: dict[int, set[str]] = {}
        self._quiet: set[str] = set()

    def unchanged(self) -> frozenset[str]:
        """Name the directories in which no JSON file has changed since `watch`."""
        for number, mask, name in self._events():
            if not name or mask & _IS_DIRECTORY:
                # A directory has come or gone, or notices were lost.
                self._quiet.clear()
            elif name.endswith(b".json"):
                self._quiet -= self._directories.get(number, set())
        return frozenset(self._quiet)

    def watch(self, directories: Collection[str]) -> None:
        """Begin afresh with some directories, whose files are about to be checked."""
        self._quiet.difference_update(directories)
        if not self._add(""):
            self._quiet.clear()
            return
        for directory in directories:
            path = self._root / directory
            with suppress(OSError):
                if self._add(directory):
                    # A write to what a link points at is not reported here.
                    if not any(e.is_symlink() for e in disk.listing(path).values()):
                        self._quiet.add(directory)
                elif "/" not in directory and not os.path.lexists(path):
                    self._quiet.add(directory)

    def close(self) -> None:
        """Stop listening."""
        self._file, self._quiet = -1, set()
        self._close()

    def _add(self, directory: str) -> bool:
        path, found = os.fsencode(self._root / directory), (ctypes.c_ulong * 32)()
        if (
            self._file < 0
            or self._libc.statfs(path, found)
            or found[0] & 0xFFFFFFFF not in _LOCAL
        ):
            return False
        number = self._libc.inotify_add_watch(self._file, path, _OF_FILES | _OF_ITSELF)
        if number >= 0:
            self._directories.setdefault(number, set()).add(directory)
        return bool(number >= 0)

    def _events(self) -> Iterator[tuple[int, int, bytes]]:
        with suppress(BlockingIOError):
            while self._file >= 0:
                events, at = os.read(self._file, 16_384), 0
                while at < len(events):
                    number, mask, _, size = _EVENT.unpack_from(events, at)
                    at += _EVENT.size + size
                    yield number, mask, events[at - size : at].rstrip(b"\0")


def _close(file: int) -> None:
    if file >= 0:
        os.close(file)
