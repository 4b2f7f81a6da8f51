"""Keeps the records that an editor saved over, until a person decides. Blocks."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import orjson

from .disk import write_atomically
from .journal import FORMAT_KEY, FORMAT_VERSION
from .patches import Patch
from .revisions import QUOTING_FIELDS

OVERWRITTEN = "journal/overwritten.json"
MAX_RECORDS = 50_000


class OverwrittenRecords:
    """The patches that would put them back."""

    def __init__(self, root: Path) -> None:
        self.patches: list[Patch] = []
        self.counts: Mapping[str, int] = {}
        """How many records each file lacks."""
        self.is_stored = True
        self._path = root / OVERWRITTEN

    def load(self) -> None:
        """Pick up what the last run left."""
        with suppress(FileNotFoundError, ValueError, TypeError, LookupError):
            rows = orjson.loads(self._path.read_bytes())["patches"]
            self._replace(map(Patch.from_json, rows))
            self.is_stored = True

    def of(self, name: str) -> list[Patch]:
        """Return those of one file."""
        return [patch for patch in self.patches if patch.file == name]

    def add(self, patches: Iterable[Patch]) -> None:
        """Keep some more."""
        newest = {(p.file, p.path): p for p in (*self.patches, *patches)}
        self._replace(list(newest.values())[-MAX_RECORDS:])

    def drop(self, name: str, records: Collection[str] | None = None) -> None:
        """Let go of some records of a file, or of all."""
        self._replace(
            patch
            for patch in self.patches
            if patch.file != name
            or not (records is None or (_is_record(patch) and _name(patch) in records))
        )

    def drop_forgotten(self, ids: Collection[str]) -> None:
        """Drop what was forgotten, in case an old copy of the file was put back."""
        self._replace(patch for patch in self.patches if _name(patch) not in ids)

    def erase(self, ids: Collection[str], texts: Collection[str]) -> None:
        """Drop what is forgotten, what was made from it, and every quotation."""
        self._replace(
            _without_quotations(patch)
            for patch in self.patches
            if _name(patch) not in ids and not _comes_from(patch, ids, texts)
        )

    def reassign(self, old: str, new: str | None) -> bool:
        """Give an owner's records to another, or drop them. Tell if there were any."""

        def is_theirs(patch: Patch) -> bool:
            return _is_record(patch) and patch.value.get("person") == old

        had_any = any(map(is_theirs, self.patches))
        self._replace(
            replace(p, value=p.value | {"person": new}) if is_theirs(p) else p
            for p in self.patches
            if new or not is_theirs(p)
        )
        return had_any

    def store(self) -> None:
        """Bring the file up to date, if it is behind."""
        if self.is_stored:
            return
        if self.patches:
            rows = [patch.as_json() for patch in self.patches]
            stored = {FORMAT_KEY: FORMAT_VERSION, "patches": rows}
            write_atomically(self._path, orjson.dumps(stored))
        else:
            self._path.unlink(missing_ok=True)
        self.is_stored = True

    def _replace(self, patches: Iterable[Patch]) -> None:
        kept = list(patches)
        self.counts = Counter(patch.file for patch in kept if _is_record(patch))
        kept = [patch for patch in kept if patch.file in self.counts]
        if kept != self.patches:
            self.patches, self.is_stored = kept, False


def _is_record(patch: Patch) -> bool:
    return isinstance(patch.value, dict)


def _name(patch: Patch) -> str:
    return patch.path[1][1]


def _comes_from(patch: Patch, ids: Collection[str], texts: Collection[str]) -> bool:
    if not _is_record(patch):
        return patch.value in ids
    text, sources = str(patch.value.get("text", "")), patch.value.get("derived_from")
    # A turn's sources are those of its reply, which goes in any case.
    if patch.file.startswith("banks/") and any(s in ids for s in sources or ()):
        return True
    # The same memory, told again since. One that merely has the words in it stays.
    return any(_plain(text) == _plain(forgotten) for forgotten in texts)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _without_quotations(patch: Patch) -> Patch:
    if not _is_record(patch):
        return patch
    value = {k: v for k, v in patch.value.items() if k not in QUOTING_FIELDS}
    return replace(patch, value=value)
