"""Records a job's last run in a way that takes no room on a full disk. Blocks.

Each job has an empty file, whose modification time is when that run was due.
"""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ..storage.folder import Folder

_DIRECTORY = "journal/last_runs"


def prepare(folder: Folder, job: str) -> bool:
    """Make a job's file, and tell whether a run could be marked on it."""
    if folder.is_missing:
        return False
    path = _path(folder, job)
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        marked = path.stat().st_mtime_ns
        os.utime(path, ns=(marked, marked))
    except OSError:
        return False
    return True


def mark(folder: Folder, runs: dict[str, datetime]) -> None:
    """Record some runs, if even that can be done."""
    for job, due in runs.items():
        with suppress(OSError):
            os.utime(_path(folder, job), (due.timestamp(), due.timestamp()))


def may_have_run(folder: Folder, job: str, due: datetime) -> bool:
    """Tell whether a run is marked, or could have taken place without a mark."""
    try:
        return not prepare(folder, job) or (
            _path(folder, job).stat().st_mtime == due.timestamp()
        )
    except OSError:
        return True


def _path(folder: Folder, job: str) -> Path:
    return folder.root / _DIRECTORY / job
