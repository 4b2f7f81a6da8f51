"""Reads PERMEAR's day files."""

import re
from typing import Any

import orjson

from ..storage.shape import Json

PERMEAR = "permear"
"""The source of every entry that was adopted."""
_LISTS = {
    "events": "event",
    "eventos": "event",
    "interactions": "interaction",
    "interacoes": "interaction",
    "daily_memories": "memory",
    "memorias_do_dia": "memory",
}
_RENAMED = {
    "hora": "time",
    "tipo": "type",
    "canal": "channel",
    "detail": "text",
    "detalhe": "text",
    "summary": "text",
    "resumo": "text",
}
_TIME = re.compile(r"([01]?\d|2[0-3]):[0-5]\d(:[0-5]\d)?")
# Keys that mean something to Keepsake, and so can't be left to mean something else.
_RESERVED = ("kind", "person", "source", "reply", "speaker", "entity_id", "id")


def is_permear_day(data: object) -> bool:
    """Tell whether this is a day in PERMEAR's layout."""
    return isinstance(data, dict) and any(
        isinstance(data.get(key), list) for key in _LISTS
    )


def convert_day(data: Json) -> None:
    """Turn PERMEAR's three lists into entries, keeping every value."""
    if not is_permear_day(data) or not isinstance(data.setdefault("entries", []), list):
        return
    if "date" not in data and isinstance(data.get("data"), str):
        data["date"] = data.pop("data")
    for key, kind in _LISTS.items():
        if isinstance(data.get(key), list):
            data["entries"] += [_entry(item, kind) for item in data.pop(key)]
    if data["entries"]:
        data["keep"] = True


def _entry(item: Any, kind: str) -> Json:
    entry: Json = {"kind": kind, "source": PERMEAR}
    for key, value in (item if isinstance(item, dict) else {"detail": item}).items():
        name = f"permear_{key}" if key in _RESERVED else _RENAMED.get(key, key)
        if name == "time" and not (isinstance(value, str) and _TIME.fullmatch(value)):
            name = "permear_time"
        kept = value
        if name == "text" and not isinstance(value, str):
            kept = orjson.dumps(value).decode()
        while name in entry:
            name = f"permear_{name}"
        entry[name] = kept
    entry.setdefault("text", str(entry.get("type", "")))
    return entry
