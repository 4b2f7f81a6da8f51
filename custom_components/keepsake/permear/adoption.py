"""Adopts a folder that PERMEAR left. All of it blocks.

Everything is derived from a snapshot that is taken first, so an adoption that is cut
short is simply done again.
"""

import shutil
from collections.abc import Iterable
from datetime import date, datetime
from pathlib import Path
from typing import Any

from ..errors import ShapeError, UnreadableError
from ..memory.days import (
    ENTRIES,
    WEEKDAYS,
    archive_file,
    blank_day,
    move_day,
    tidy_day,
    weekday_file,
)
from ..memory.erased import Erased
from ..storage.disk import sync_directory, write_atomically
from ..storage.folder import Folder, dump
from ..storage.journal import FORMAT_KEY, FORMAT_VERSION
from ..storage.reading import read_json
from ..storage.shape import Fields, Json
from .days import PERMEAR, convert_day, is_permear_day

SNAPSHOT = "snapshots/permear"
_DONE = "adopted.json"
_STAMPED = ("soul.json", "users.json", "insights.json", "monitored_entities.json")
_UNTOUCHED = ("guidelines.json", "insights_archived.json")


def adopt(root: Path, now: datetime) -> None:
    """Bring PERMEAR's files up to Keepsake's format, if there are any."""
    snapshot = root / SNAPSHOT
    # Once Keepsake has run here, the snapshot is older than the files.
    if (snapshot / _DONE).exists() or (root / "journal").exists():
        return
    if not snapshot.exists():
        if not (names := _permear_files(root)):
            return
        _take_snapshot(root, names)
    for name in _STAMPED:
        if (data := _read(snapshot / name)) is not None and FORMAT_KEY not in data:
            _upgrade(name, data, snapshot)
            write_atomically(root / name, dump({FORMAT_KEY: FORMAT_VERSION} | data))
    _adopt_days(root, snapshot, now)
    done = {FORMAT_KEY: FORMAT_VERSION, "adopted": now.isoformat(timespec="seconds")}
    write_atomically(snapshot / _DONE, dump(done))


def erase_from_snapshot(erased: Erased, folder: Folder) -> None:
    """Blank the adopted entries that are forgotten. The copies have no ids."""
    texts = {entry.text for entry in erased.entries if entry.source == PERMEAR}
    try:
        if texts:
            _blank(folder.root, texts)
    except OSError as err:
        raise folder.unreadable(SNAPSHOT, err) from err


def _blank(root: Path, texts: set[str]) -> None:
    def erase(value: Any) -> Any:
        if isinstance(value, dict):
            return {k: erase(item) for k, item in value.items() if erase(k) == k}
        if isinstance(value, list):
            return [erase(item) for item in value]
        return "" if isinstance(value, str) and value in texts else value

    copies = list((root / SNAPSHOT).rglob("*.json"))
    for path in [*copies, root / "insights_archived.json"] if copies else ():
        if (data := _read(path)) is not None and (clean := erase(data)) != data:
            write_atomically(path, dump(clean))


def _permear_files(root: Path) -> list[str]:
    days = [
        f"daily/{path.name}"
        for path in sorted((root / "daily").glob("*.json"))
        if is_permear_day(data := _read(path)) and FORMAT_KEY not in (data or {})
    ]
    files = [
        name
        for name in (*_STAMPED, *_UNTOUCHED)
        if (root / name).is_file() and FORMAT_KEY not in (_read(root / name) or {})
    ]
    return days + files


def _take_snapshot(root: Path, names: Iterable[str]) -> None:
    partial = root / f"{SNAPSHOT}.partial"
    shutil.rmtree(partial, ignore_errors=True)
    for name in names:
        write_atomically(partial / name, (root / name).read_bytes())
        shutil.copystat(root / name, partial / name)
    partial.rename(root / SNAPSHOT)
    sync_directory(partial.parent)


def _upgrade(name: str, data: Json, snapshot: Path) -> None:
    if name == "monitored_entities.json" and isinstance(data.get("entities"), list):
        default = not _is_version_5(snapshot)
        for entity in data["entities"]:
            if isinstance(entity, dict):
                entity.setdefault("monitor", default)
    if name == "insights.json" and (old := _read(snapshot / "insights_archived.json")):
        data.setdefault("archived", old.get("items", []))


def _is_version_5(snapshot: Path) -> bool:
    """Tell 5.x from 7.x, which give a missing `monitor` opposite meanings."""
    guidelines = _read(snapshot / "guidelines.json") or {}
    insights = _read(snapshot / "insights.json") or {}
    if (
        any(key.endswith("_guidelines") for key in guidelines)
        or "_timestamps" in insights
        or (snapshot / "insights_archived.json").exists()
    ):
        return False
    return any(key.startswith("guidelines_") for key in guidelines) or (
        "pending_items" in insights and "pending" not in insights
    )


def _adopt_days(root: Path, snapshot: Path, now: datetime) -> None:
    """File each day by its date, whatever its file was called."""
    files: dict[str, Json] = {}
    sources = sorted((snapshot / "daily").glob("*.json"))
    for path in sources:
        if (data := _read(path)) is None:
            continue
        saved = datetime.fromtimestamp(path.stat().st_mtime, now.tzinfo)
        day = _date_of(data) or saved.date()
        data["date"] = day.isoformat()
        convert_day(data)
        tidy_day(f"daily/{path.name}", data, saved)
        if data[ENTRIES]:
            is_recent = 0 <= (now.date() - day).days < len(WEEKDAYS)
            name = weekday_file(day) if is_recent else archive_file(day)
            if _is_someone_elses(root / name, snapshot / name):
                name = archive_file(day)
            blank = blank_day(name) | {"date": day.isoformat()}
            move_day(data, files.setdefault(name, blank))
    for name, data in files.items():
        write_atomically(root / name, dump(data, terse=True))
    for path in sources:
        if f"daily/{path.name}" not in files:
            (root / "daily" / path.name).unlink(missing_ok=True)


def _is_someone_elses(path: Path, copy: Path) -> bool:
    """Tell a weekday file that is broken, or was never PERMEAR's, and has to stay."""
    return path.exists() and not copy.exists() and not (_read(path) or {}).get("keep")


def _date_of(data: Json) -> date | None:
    key = "date" if "date" in data else "data"
    try:
        return Fields(data).day(key)
    except ShapeError:
        data[f"permear_{key}"] = data.pop(key)
        return None


def _read(path: Path) -> Json | None:
    try:
        reading = read_json(path.read_bytes())
    except FileNotFoundError, IsADirectoryError, UnreadableError:
        return None
    if not isinstance(reading.data, dict):
        return None
    if reading.comments:
        reading.data.setdefault("_comments", list(reading.comments))
    return reading.data
