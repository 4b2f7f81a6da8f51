"""Writes exports, in the form that an import takes, and erases from them. Blocks."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from ..errors import StorageError, Trouble, UnreadableError
from ..storage.disk import cause_of, write_atomically
from ..storage.folder import dump
from ..storage.journal import FORMAT_KEY, FORMAT_VERSION
from ..storage.reading import read_json
from ..storage.shape import Json, stamp
from .banks import ITEMS, export_memory
from .change_history import is_change
from .erased import Erased
from .records import Memory

FOLDER = "keepsake_exports"
KEPT = 10
_NAME = re.compile(r".+-\d{8}-\d{6}\.json")


def export_bytes(memories: Iterable[Memory], now: datetime) -> bytes:
    """Return an export. The changes to this installation mean nothing in another."""
    items = [export_memory(memory) for memory in memories if not is_change(memory)]
    export = {FORMAT_KEY: FORMAT_VERSION, "exported": stamp(now), ITEMS: items}
    return dump(export, terse=True)


def write_export(
    folder: Path, owner: str, memories: Iterable[Memory], now: datetime
) -> Path:
    """Write an export, and keep only the latest few of that owner."""
    path = folder / f"{owner}-{now:%Y%m%d-%H%M%S}.json"
    try:
        write_atomically(path, export_bytes(memories, now), mode=0o600)
        for old in sorted(folder.glob(f"{owner}-????????-??????.json"))[:-KEPT]:
            if old != path:
                old.unlink()
    except OSError as err:
        raise StorageError(cause_of(err), file=path.name, detail=err.strerror) from err
    return path


def erase_from_exports(folder: Path, erased: Erased) -> None:
    """Rewrite the exports that hold something forgotten, or fail naming one."""
    path = folder
    try:
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
        for path in paths:
            if _NAME.fullmatch(path.name):
                _erase_from(path, erased)
    except OSError as err:
        raise StorageError(
            "unreadable_file", file=f"{FOLDER}/{path.name}", detail=err.strerror
        ) from err
    except UnreadableError as err:
        raise StorageError(
            Trouble.BROKEN.value, file=f"{FOLDER}/{path.name}", line=err.line
        ) from err


def _erase_from(path: Path, erased: Erased) -> None:
    content = path.read_bytes()
    if not any(name.encode() in content for name in (*erased.ids, *erased.amended)):
        return
    export = read_json(content).data
    if not isinstance(export, dict) or not isinstance(export.get(ITEMS), list):
        raise UnreadableError(1, "missing")
    if (items := list(_left(export[ITEMS], erased))) != export[ITEMS]:
        write_atomically(path, dump(export | {ITEMS: items}, terse=True), mode=0o600)


def _left(items: Iterable[Json], erased: Erased) -> Iterator[Json]:
    for item in items:
        name = str(item.get("id")) if isinstance(item, dict) else ""
        if memory := erased.amended.get(name):
            if memory.person is None or item.get("person"):
                yield export_memory(memory)
        elif name not in erased.ids:
            yield item
