"""Notes changes to Keepsake's settings and files in the bank `versions`."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import orjson

from ..errors import StorageError
from ..language.words import Words
from ..storage.documents import Document
from ..storage.shape import Json
from .memories import Memories
from .records import Bank, Memory

MAX_NOTES = 400
_OURS = {"settings", "file"}
# Keepsake's own bookkeeping, of which only a part is loaded at a start.
_UNNOTED = ("snapshots/", "journal/", "activity/")
_DIGEST = "#"


def is_change(memory: Memory) -> bool:
    """Tell Keepsake's own note of a change from what a person put in that bank."""
    return memory.bank is Bank.VERSIONS and (
        memory.source in _OURS or "version" in memory.details
    )


class ChangeHistory:
    """Says what changed and when. Values are kept only where they can't be private."""

    def __init__(
        self, words: Words, memories: Memories, settings: Document[Json]
    ) -> None:
        self._words = words
        self._memories = memories
        self._settings = settings

    async def async_note_settings(
        self, settings: Mapping[str, Any], labels: Mapping[str, str]
    ) -> None:
        """Compare the settings with those of the last start. Both go by one key."""
        old = self._settings.value
        new = {name: _keepable(value) for name, value in settings.items()}
        if old == new:
            return
        changes = {
            name: {"before": old[name], "after": value}
            for name, value in new.items()
            if old.get(name, value) != value
        }
        if changes:
            told = (self._told(labels.get(n), old[n], new[n]) for n in changes)
            names = self._words.say("changes.separator").join(dict.fromkeys(told))
            text = self._words.say("changes.settings", names=names)
            await self._async_note(text, "settings", {"changes": changes})
        with suppress(StorageError):
            await self._settings.update(lambda data: data.update(settings=new))

    async def async_note_file(self, name: str) -> None:
        """Note that a file has new content, whoever wrote it."""
        if name.startswith(_UNNOTED):
            return
        kind = name.partition("/")[0].removesuffix(".json")
        files = self._words.data("changes.files")
        await self._async_note(files.get(kind, files["other"]), "file", {"file": name})

    def _told(self, label: str | None, before: object, after: object) -> str:
        say = self._words.say
        was, now = self._value(before), self._value(after)
        if label and was and now:
            return say("changes.from_to", name=label, before=was, after=now)
        return label or say("changes.other_setting")

    def _value(self, value: object) -> str | None:
        """Put a kept value into words. A digest has none."""
        if value is None:
            return self._words.say("changes.values.unset")
        if isinstance(value, bool):
            return self._words.say(f"changes.values.{'on' if value else 'off'}")
        if isinstance(value, int | float):
            return f"{value:g}".replace(".", self._words.say("changes.decimal_mark"))
        text = str(value)
        return None if text.startswith(_DIGEST) else text[: len("00:00")]

    async def _async_note(self, text: str, source: str, details: Json) -> None:
        await self._memories.loaded.wait()
        notes = [
            m for m in self._memories.everything([Bank.VERSIONS]) if m.source in _OURS
        ]
        note = self._memories.draft(text, Bank.VERSIONS, source, details=details)
        if notes and notes[-1].details == details and notes[-1].when == note.when:
            return
        oldest = [old.id for old in notes[: 1 - MAX_NOTES]]
        with suppress(StorageError):
            await self._memories.save([note], oldest, lazy=True)


def _keepable(value: Any) -> Any:
    """Keep a switch, number or time. Anything else might be a key, so only a digest."""
    if value is None or isinstance(value, bool | int | float):
        return value
    if hasattr(value, "isoformat"):
        return value.isoformat()
    content = orjson.dumps(value, default=dict, option=orjson.OPT_SORT_KEYS)
    return _DIGEST + hashlib.blake2s(content, digest_size=2).hexdigest()
