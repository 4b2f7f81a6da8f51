"""Writes that leave either the old file or the new one. All of it blocks."""

import errno
import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

type Signature = tuple[int, int, int, int] | None
"""Differs whenever a file's content does. None is a file that isn't there."""

PRIVATE_TEMPORARY = ".keepsake-tmp"


def signature(path: Path | os.DirEntry[str]) -> Signature:
    """Return what tells one version of a file from the next."""
    try:
        found = path.stat()
    except FileNotFoundError, NotADirectoryError:
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


def listing(directory: Path) -> dict[str, os.DirEntry[str]]:
    """Return what is in a directory, by name. One that isn't there is empty."""
    try:
        with os.scandir(directory) as entries:
            return {entry.name: entry for entry in entries}
    except FileNotFoundError, NotADirectoryError:
        return {}


def remove_temporaries(directory: Path) -> None:
    """Remove the half-written files that a crash left in a directory."""
    for name in listing(directory):
        if name.endswith(PRIVATE_TEMPORARY):
            (directory / name).unlink(missing_ok=True)


def write_atomically(
    path: Path,
    content: bytes,
    *,
    mode: int | None = None,
    sync: bool = True,
    still_wanted: Callable[[], bool] = lambda: True,
) -> bool:
    """Replace a file, unless `still_wanted` says no at the last moment."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    if mode is None and path.exists():
        mode = stat.S_IMODE(path.stat().st_mode)
    # A fixed name, so that a crash leaves one stray file and the next write reuses it.
    temporary = path.with_name(f".{path.name}{PRIVATE_TEMPORARY}")
    try:
        temporary.unlink(missing_ok=True)
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            if mode is not None:
                os.fchmod(file.fileno(), mode)
            if sync:
                os.fsync(file.fileno())
        if not still_wanted():
            return False
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()
    if sync:
        sync_directory(path.parent)
    return True


def sync_directory(path: Path) -> None:
    """Make a new or renamed file's name survive a power cut."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as err:
        # Network shares cannot sync a directory, and have no need to.
        if err.errno not in {errno.EINVAL, errno.ENOTSUP}:
            raise
    finally:
        os.close(descriptor)


def cause_of(error: OSError) -> str:
    """Name a disk error by its key under `files.causes`."""
    if error.errno in {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}:
        return "disk_full"
    if error.errno in {errno.EROFS, errno.EACCES, errno.EPERM}:
        return "read_only"
    return "disk"
