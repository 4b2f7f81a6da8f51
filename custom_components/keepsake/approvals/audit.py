"""The audit trail: a line for each thing that happened, never changed afterwards."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import orjson

from ..errors import StorageError
from ..memory.secrets import redact
from ..storage import disk
from ..storage.folder import Folder
from ..storage.journal import FORMAT_KEY, FORMAT_VERSION
from ..storage.store import Store
from .proposal import Asker, Decider, Proposal

FILES = ("audit/trail.jsonl", "audit/trail.1.jsonl", "audit/trail.2.jsonl")
"""Newest first. When the first is full, each moves up one and the last is dropped."""
MAX_FILE_BYTES = 512 * 1024
MAX_DETAIL = 4000


class Audit:
    """Who asked, who decided and where, what ran, and the result."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._paths = [store.root / name for name in FILES]

    async def add(
        self,
        event: str,
        proposal: Proposal | None = None,
        who: Asker | Decider | None = None,
        detail: str | None = None,
    ) -> None:
        """Append an entry, and return once it would survive a crash."""
        quotable = proposal is None or proposal.plan.quotable
        entry = {
            FORMAT_KEY: FORMAT_VERSION,
            "at": self._store.now().isoformat(timespec="seconds"),
            "event": event,
            "proposal_id": proposal and proposal.id,
            "kind": proposal and proposal.kind,
            "digest": proposal and proposal.digest,
            "title": proposal.plan.title if proposal and quotable else "",
            "who": who and who.name,
            "user_id": who and who.user_id,
            "via": who and who.via,
            "detail": redact(detail[:MAX_DETAIL]) if detail and quotable else None,
        }
        line = orjson.dumps(entry) + b"\n"
        try:
            await self._store.use(lambda folder: self._append(folder, line))
        except OSError as err:
            raise StorageError(
                disk.cause_of(err), file=FILES[0], detail=err.strerror
            ) from err

    async def entries(self) -> list[dict[str, Any]]:
        """Return the whole trail, newest first."""
        return await self._store.use(
            lambda _: [entry for path in self._paths for entry in _read(path)[::-1]]
        )

    def _append(self, folder: Folder, line: bytes) -> None:
        folder.require_present()
        current = self._paths[0]
        current.parent.mkdir(parents=True, exist_ok=True)
        if current.exists() and current.stat().st_size + len(line) > MAX_FILE_BYTES:
            for index in reversed(range(1, len(self._paths))):
                with suppress(FileNotFoundError):
                    self._paths[index - 1].replace(self._paths[index])
        with current.open("a+b") as file:
            # A line that a power cut left unfinished must not swallow this one.
            if size := file.tell():
                file.seek(size - 1)
                line = line if file.read(1) == b"\n" else b"\n" + line
            file.write(line)
            file.flush()
            os.fsync(file.fileno())
        if not size:
            disk.sync_directory(current.parent)


def _read(path: Path) -> list[dict[str, Any]]:
    entries = []
    with suppress(OSError):
        for line in path.read_bytes().splitlines():
            with suppress(orjson.JSONDecodeError):
                entries.append(orjson.loads(line))
    return [entry for entry in entries if isinstance(entry, dict) and "event" in entry]
