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
from .records import Bank

MAX_NOTES = 400
_OURS = {"settings", "file"}


class ChangeHistory:
    """Says what changed and when. Values are kept only where they can't be private."""

    def __init__(
        self, words: Words, memories: Memories, settings: Document[Json]
    ) -> None:
        self._words = words
        self._memories = memories
        self._settings = settings

    async def async_note_settings(self, settings: Mapping[str, Any]) -> None:
        """Compare the settings with those of the last start."""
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
            text = self._words.say(
                "changes.settings", names=self._words.join(list(changes))
            )
            await self._async_note(text, "settings", {"changes": changes})
        with suppress(StorageError):
            await self._settings.update(lambda data: data.update(settings=new))

    async def async_note_file(self, name: str) -> None:
        """Note that a file has new content, whoever wrote it."""
        text = self._words.say("changes.file", file=name)
        await self._async_note(text, "file", {"file": name})

    async def _async_note(self, text: str, source: str, details: Json) -> None:
        await self._memories.loaded.wait()
        notes = [
            m for m in self._memories.everything([Bank.VERSIONS]) if m.source in _OURS
        ]
        note = self._memories.draft(text, Bank.VERSIONS, source, details=details)
        if notes and notes[-1].text == text and notes[-1].when == note.when:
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
    return "#" + hashlib.blake2s(content, digest_size=2).hexdigest()
