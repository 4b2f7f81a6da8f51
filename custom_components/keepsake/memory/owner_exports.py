"""Keeps the exports that Keepsake wrote for an owner with that owner. Blocks."""

from pathlib import Path

import orjson

from ..errors import StorageError
from ..storage.disk import cause_of, write_atomically


def reassign_exports(folder: Path, old: str, new: str | None) -> None:
    """Move or erase them, or importing one would give it to the next in that name."""
    for path in sorted(folder.glob(f"{old}-????????-??????.json")):
        try:
            if new:
                content = path.read_bytes().replace(_owned_by(old), _owned_by(new))
                moved = path.with_name(new + path.name.removeprefix(old))
                write_atomically(moved, content, mode=0o600)
            path.unlink()
        except OSError as err:
            raise StorageError(
                cause_of(err), file=path.name, detail=err.strerror
            ) from err


def _owned_by(owner: str) -> bytes:
    """Spell the field as an export does. Within a text, its quotes are escaped."""
    return orjson.dumps({"person": owner})[1:-1]
