"""The ids of what was forgotten, so that no older file brings it back. Blocks."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import orjson

from .disk import write_atomically
from .forgotten_texts import FILES, ForgottenTexts
from .journal import FORMAT_KEY, FORMAT_VERSION
from .shape import Fields

# Not under `journal/`, or restoring an old journal would take them back too.
TOMBSTONES = "audit/forgotten.json"
MAX_IDS = 20_000


class Tombstones:
    """The newest of those ids, and no text."""

    def __init__(self, root: Path) -> None:
        self.ids: dict[str, None] = {}
        self.texts = ForgottenTexts()
        self.epoch = 0
        """Journal lines of an earlier epoch were written before the last forgetting."""
        self._path = root / TOMBSTONES

    def load(self) -> None:
        """Pick up what earlier runs left."""
        with suppress(FileNotFoundError, NotADirectoryError, ValueError):
            stored = Fields(orjson.loads(self._path.read_bytes()))
            self.ids = dict.fromkeys(stored.texts("ids"))
            self.epoch = int(stored.number("epoch") or 0)
            for name in FILES:
                known = stored.child("texts").child(name)
                if digests := {d: int(known.number(d) or 0) for d in known.data}:
                    self.texts.digests[name] = digests

    def add(self, ids: Iterable[str], epoch: int) -> None:
        """Record a forgetting."""
        self._save([*(self.ids | dict.fromkeys(ids))][-MAX_IDS:], epoch)

    def lift(self, ids: Iterable[str]) -> None:
        """Free the ids that a person has used again, by typing or importing."""
        if reused := self.ids.keys() & ids:
            self._save([name for name in self.ids if name not in reused], self.epoch)

    def _save(self, ids: list[str], epoch: int) -> None:
        stored = {FORMAT_KEY: FORMAT_VERSION, "epoch": epoch, "ids": ids}
        if self.texts.digests:
            stored["texts"] = self.texts.digests
        write_atomically(self._path, orjson.dumps(stored))
        self.ids, self.epoch = dict.fromkeys(ids), epoch
