"""Writes memories out in the form that an import takes. Blocks."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from .banks import ITEMS, show_memory
from .disk import cause_of, write_atomically
from .errors import StorageError
from .folder import dump
from .journal import FORMAT_KEY, FORMAT_VERSION
from .records import Memory
from .shape import stamp

FOLDER = "keepsake_exports"
KEPT = 10


def export_bytes(memories: Iterable[Memory], now: datetime) -> bytes:
    """Return an export."""
    items = [show_memory(memory) for memory in memories]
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
