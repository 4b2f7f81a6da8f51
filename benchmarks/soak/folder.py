"""Checks a memory folder as a person with a JSON reader would."""

import json
from collections.abc import Iterator
from pathlib import Path


def unreadable_files(folder: Path) -> list[str]:
    """List the JSON files that don't parse."""
    broken = []
    for path in folder.rglob("*.json"):
        try:
            json.loads(path.read_bytes())
        except ValueError:
            broken.append(str(path.relative_to(folder)))
    return broken


def lost_writes(folder: Path, acknowledged: dict[str, str]) -> list[str]:
    """List the ids whose text is in no bank, day or archive file."""
    missing = dict(acknowledged)
    for part in "banks", "daily", "archive":
        for path in (folder / part).rglob("*.json"):
            try:
                content = path.read_bytes()
            except FileNotFoundError:
                # A running home has just dropped a day that was past keeping.
                continue
            for record in _records(json.loads(content)):
                text = missing.get(record["id"])
                if text is not None and text.lower() in str(record).lower():
                    del missing[record["id"]]
    return list(missing)


def _records(node: object) -> Iterator[dict]:
    if isinstance(node, dict) and "id" in node:
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _records(child)
