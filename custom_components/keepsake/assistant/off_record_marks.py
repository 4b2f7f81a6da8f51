"""Who is off the record, stored without a word of theirs to outlast a restart."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from homeassistant.util import dt as dt_util

from ..errors import StorageError
from ..storage.documents import Document
from ..storage.shape import Fields, stamp, without_blanks
from .turn import Turn

MARKS_FILE = "journal/off_record.json"
PAUSE = timedelta(minutes=5)
MAX_MARKS = 200
# A restart is no pause of the speaker's, and a slow machine's may take this long.
_LONGEST_RESTART = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class OffRecordMark:
    """A speaker who went off the record, and hasn't been told that it is over."""

    conversation: str
    speaker: str | None
    """The login or place, since a restart gives the conversation another id."""
    last_turn: datetime

    def covers(self, turn: Turn) -> bool:
        """Tell whether a turn goes on with that talk."""
        conversations = (turn.conversation_id, turn.input.conversation_id)
        return self.conversation in conversations or (
            self.speaker is not None and self.speaker == _speaker(turn)
        )


def read_off_record(stored: Fields) -> list[OffRecordMark]:
    """Read who was off the record at the last shutdown."""
    return [
        OffRecordMark(item.required("conversation"), item.text("speaker"), when)
        for item in stored.children("marks")
        if (when := item.moment("last_turn"))
    ]


class OffRecordMarks:
    """The marks."""

    def __init__(self, stored: Document[list[OffRecordMark]]) -> None:
        now = dt_util.utcnow()
        self._stored = stored
        self._marks = [
            replace(mark, last_turn=now)
            if now - mark.last_turn < _LONGEST_RESTART
            else mark
            for mark in stored.value
        ]

    def is_marked(self, turn: Turn) -> bool:
        """Tell whether the speaker last heard that they are off the record."""
        return any(mark.covers(turn) for mark in self._marks)

    def holds(self, turn: Turn) -> bool:
        """Tell whether that is so, and no pause has ended it."""
        now = dt_util.utcnow()
        return any(m.covers(turn) and now - m.last_turn <= PAUSE for m in self._marks)

    async def async_mark(self, turn: Turn) -> None:
        """Begin, or go on, with a turn off the record."""
        is_new = not self.is_marked(turn)
        mark = OffRecordMark(turn.conversation_id, _speaker(turn), dt_util.utcnow())
        self._marks = [*self._others(turn), mark][-MAX_MARKS:]
        await self._async_store(lazy=not is_new)

    async def async_clear(self, turn: Turn) -> None:
        """End it. Whoever calls this tells the speaker."""
        self._marks = self._others(turn)
        await self._async_store(lazy=True)

    def _others(self, turn: Turn) -> list[OffRecordMark]:
        return [mark for mark in self._marks if not mark.covers(turn)]

    async def _async_store(self, *, lazy: bool) -> None:
        marks = [
            without_blanks(
                {
                    "conversation": mark.conversation,
                    "speaker": mark.speaker,
                    "last_turn": stamp(mark.last_turn),
                }
            )
            for mark in self._marks
        ]
        with suppress(StorageError):
            await self._stored.update(partial(dict.update, marks=marks), lazy=lazy)


def _speaker(turn: Turn) -> str | None:
    """Name whoever speaks by what neither a restart nor a rename changes."""
    speaker = turn.speaker
    if speaker.place and not speaker.overheard:
        return speaker.place
    return " ".join(filter(None, (speaker.place, speaker.user_id))) or None
