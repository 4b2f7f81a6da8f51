"""Takes in memories from elsewhere. With a mistake anywhere, nothing is imported."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import batched
from pathlib import Path
from typing import Any

import orjson

from .banks import ITEMS, read_memory
from .errors import RefusedError, ShapeError, UnreadableError
from .journal import FORMAT_KEY, FORMAT_VERSION
from .memories import PAGE_SIZE, Memories
from .reading import decode, read_json
from .records import Bank, Memory
from .remembering import MAX_MEMORIES, Remembering
from .secrets import redact
from .shape import Fields, stamp
from .store import Store
from .texts import MAX_TEXT, printable

MAX_BYTES = 50 * 2**20
_MAX_ID = 200
_ANY_KEYS_SORTED = orjson.OPT_NON_STR_KEYS | orjson.OPT_SORT_KEYS
# These are reasons to leave one memory out. Any other is a mistake in the import.
_SKIPPED_FOR = {"secret", "emotions_off", "emotion_needs_person"}


@dataclass(frozen=True, slots=True)
class Imported:
    """What an import came to."""

    imported: int
    skipped: int


def read_file(path: Path) -> list[Any]:
    """Read a JSON or JSON Lines file. Blocks."""
    try:
        if not path.is_file():
            raise RefusedError("no_such_file", field="path", path=path)
        refuse_if_large(path.stat().st_size)
        return read_items(path.read_bytes())
    except OSError as err:
        raise RefusedError("no_such_file", field="path", path=path) from err


def read_items(content: bytes) -> list[Any]:
    """Read a list of memories, an export, or one memory on each line."""
    try:
        return unpack(read_json(content).data)
    except UnreadableError as err:
        if err.cause != "syntax":
            raise
        whole = err
    items: list[Any] = []
    for number, line in enumerate(decode(content).split("\n"), 1):
        try:
            items += unpack(Fields(read_json(line.encode()).data).data)
        except ShapeError:
            raise (UnreadableError(number, "object") if items else whole) from None
        except UnreadableError as err:
            if err.cause != "empty":
                raise (
                    UnreadableError(number, err.cause, err.detail) if items else whole
                ) from None
    return items


def refuse_if_large(size: int) -> None:
    """Refuse an import that is past the limit."""
    if size > MAX_BYTES:
        raise RefusedError("import_too_large", limit=MAX_BYTES // 2**20)


async def import_items(
    store: Store, memories: Memories, remembering: Remembering, items: Sequence[Any]
) -> Imported:
    """Store memories as they are given, but for those that are there already."""
    await memories.loaded.wait()
    if len(memories) + len(items) > MAX_MEMORIES:
        raise RefusedError("memory_full", limit=MAX_MEMORIES)
    drafts = await store.workers.run(partial(_drafts, items, remembering, store.now()))
    imported = 0
    for batch in batched(drafts, PAGE_SIZE, strict=False):
        new = [memory for memory in batch if memories.find(memory.id) is None]
        await memories.save(new)
        imported += len(new)
    return Imported(imported, len(items) - imported)


def unpack(data: Any) -> list[Any]:
    """Return the memories of an export, of a list, or of a single one."""
    if isinstance(data, dict) and "text" not in data and ITEMS in data:
        version = data.get(FORMAT_KEY)
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise UnreadableError(1, "newer")
        data = data[ITEMS]
    return data if isinstance(data, list) else [data]


def _drafts(
    items: Sequence[Any], remembering: Remembering, now: datetime
) -> list[Memory]:
    drafts: dict[str, Memory] = {}
    repeats: Counter[bytes] = Counter()
    size = 0
    for position, item in enumerate(items):
        given = {"text": item} if isinstance(item, str) else item
        fields = Fields(given, now.tzinfo, (ITEMS, position))
        try:
            content = orjson.dumps(given, option=_ANY_KEYS_SORTED)
        except TypeError:
            raise ShapeError(fields.path, "object") from None
        refuse_if_large(size := size + len(content))
        memory = _draft(fields, content, repeats, now)
        try:
            drafts.setdefault(memory.id, remembering.check(memory))
        except RefusedError as err:
            if err.key not in _SKIPPED_FOR:
                raise fields.wrong("text", "missing") from err
    return list(drafts.values())


def _draft(
    item: Fields, content: bytes, repeats: Counter[bytes], now: datetime
) -> Memory:
    item.data = {
        k: v for k, v in orjson.loads(content).items() if v is not None and v != ""
    }
    default = Bank.HISTORY if item.text("speaker") else Bank.FACTS
    bank = Bank(item.choice("bank", Bank, default))
    if "id" not in item.data:
        # Made from the content, so that importing a file twice adds nothing.
        digest = hashlib.blake2s(content, digest_size=8).digest()
        repeats[digest] += bank is Bank.HISTORY
        item.data["id"] = f"{digest.hex()}{repeats[digest] or ''}"
    item.data = {"when": stamp(now), "source": "import"} | item.data
    memory = read_memory(item, bank)
    if len(memory.text) > MAX_TEXT:
        raise item.wrong("text", "too_long")
    if len(memory.id) > _MAX_ID:
        raise item.wrong("id", "too_long")
    text = redact(printable(memory.text)) if bank is Bank.HISTORY else memory.text
    return replace(memory, text=text, when=memory.when.replace(microsecond=0))
