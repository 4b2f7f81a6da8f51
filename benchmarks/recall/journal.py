"""Keeps finished measurements, so that a run which was stopped can go on."""

import hashlib
import json
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path

from .environments import CHECKOUT, ENVIRONMENTS

PRODUCT = CHECKOUT / "custom_components" / "keepsake"
_KINDS = {".py", ".yaml", ".jsonl"}


def digest(folders: Iterable[Path], *more: object) -> str:
    """Return a name that changes with any source or data file in some folders."""
    total = hashlib.sha256(json.dumps(more).encode())
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.suffix in _KINDS:
                total.update(path.read_bytes())
    return total.hexdigest()[:16]


class Journal:
    """The results of one part. Those of another `version` are forgotten."""

    def __init__(self, part: str, version: str, *, fresh: bool = False) -> None:
        self._path, self._version = ENVIRONMENTS / "runs" / f"{part}.json", version
        self._results = {}
        if self._path.exists() and not fresh:
            self._results = json.loads(self._path.read_bytes()).get(version, {})

    def __contains__(self, key: str) -> bool:
        return key in self._results

    def __getitem__(self, key: str):
        return self._results[key]

    async def once(self, key: str, measure: Callable[[], Awaitable[object]]):
        """Return a measurement, which is made only if it isn't kept."""
        if key not in self._results:
            print(f"Measuring {key}", flush=True)
            self._results[key] = await measure()
            self._path.parent.mkdir(exist_ok=True)
            draft = self._path.with_suffix(".draft")
            draft.write_text(json.dumps({self._version: self._results}))
            draft.replace(self._path)
        return self._results[key]
