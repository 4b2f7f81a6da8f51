"""Which Telegram messages have been taken, and which chats still await an answer."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from ..channels.telegram_update import Update
from ..errors import StorageError
from ..storage.documents import Document
from ..storage.shape import Fields, Json

_MAX_SEEN = 50


@dataclass(frozen=True, slots=True)
class Seen:
    """What `journal/telegram.json` holds. It has no text."""

    chats: dict[str, tuple[str, ...]]
    """The ids of each chat's latest messages."""
    unanswered: tuple[str, ...]


def read_seen(seen: Fields) -> Seen:
    """Read the file."""
    chats = seen.child("chats")
    ids = {chat: tuple(filter(str.isdecimal, chats.texts(chat))) for chat in chats.data}
    return Seen(ids, seen.texts("unanswered"))


class SeenMessages:
    """Tells a message from an edit, which comes again under the same id."""

    def __init__(self, stored: Document[Seen]) -> None:
        self.left_unanswered = stored.value.unanswered
        """The chats that were being answered when Keepsake last stopped."""
        self._stored = stored
        self._seen = dict(stored.value.chats)

    def is_new(self, update: Update) -> bool:
        """Note a message, and tell whether it is the first time."""
        key = f"{update.chat.bot_entry_id} {update.chat.chat_id}"
        seen, number = sorted(map(int, self._seen.get(key, ()))), int(update.id)
        if number in seen or (len(seen) == _MAX_SEEN and number < seen[0]):
            return False
        self._seen[key] = tuple(map(str, sorted([*seen, number])[-_MAX_SEEN:]))
        return True

    async def async_store(self, unanswered: Iterable[str]) -> None:
        """Store them, if the disk allows."""
        stored: Json = {
            "chats": {chat: list(ids) for chat, ids in self._seen.items()},
            "unanswered": list(unanswered),
        }
        with suppress(StorageError):
            await self._stored.update(lambda data: data.update(stored), lazy=True)
