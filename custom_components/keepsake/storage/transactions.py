"""Turns a batch of changes into one write to the journal. Blocks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..errors import StorageError, Trouble
from .folder import Folder
from .journal import encode
from .patches import Patch, diff
from .pieces import clone_file
from .shape import Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Transaction:
    """Changes that are stored together or not at all."""

    patches: Sequence[Patch] = ()
    """Ready-made changes."""
    shown: bool = True
    """Their owner already shows them, so it needs the files again if they fail."""
    names: Sequence[str] = ()
    edit: Callable[..., object] | None = None
    """Changes the JSON of the named files in place, one argument for each."""
    lazy: bool = False


@dataclass(slots=True)
class BatchResult:
    """What a batch came to."""

    errors: list[Exception | None]
    values: dict[str, Any]
    """The records of each file that an edit changed."""


def commit(folder: Folder, batch: Sequence[Transaction]) -> BatchResult:
    """Journal every transaction that is sound, with a single sync."""
    pending = folder.journal.pending
    marks = {name: len(patches) for name, patches in pending.items()}
    outcome, lines = BatchResult([], {}), []
    for transaction in batch:
        try:
            patches, values = _prepare(folder, transaction)
            if patches:
                lines.append(encode(patches, epoch=folder.journal.epoch))
        except Exception as err:  # noqa: BLE001 - it is raised to whoever asked
            outcome.errors.append(err)
        else:
            folder.journal.note(patches)
            outcome.errors.append(None)
            outcome.values |= values
    try:
        if lines:
            folder.append(b"".join(lines), sync=not all(t.lazy for t in batch))
    except StorageError as err:
        folder.journal.pending = {n: pending[n][:mark] for n, mark in marks.items()}
        return BatchResult([error or err for error in outcome.errors], {})
    return outcome


def _prepare(folder: Folder, transaction: Transaction) -> tuple[list[Patch], Json]:
    patches, values = list(transaction.patches), {}
    if transaction.edit:
        old = [folder.read(name) for name in transaction.names]
        new = [clone_file(data) for data in old]
        transaction.edit(*new)
        # The second copy turns tuples into lists and refuses what JSON cannot hold.
        new = [clone_file(data) for data in new]
        for name, before, after in zip(transaction.names, old, new, strict=True):
            if changes := list(diff(name, before, after)):
                patches += changes
                values[name] = folder.parse(name, after)
    for name in {patch.file for patch in patches}:
        folder.check_usable(name, Trouble.NEWER)
    return patches, values
