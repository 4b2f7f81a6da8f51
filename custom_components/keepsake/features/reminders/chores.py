"""Reminders that count from the last time that something was done."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from homeassistant.util import dt as dt_util
from lru import LRU

from ...assistant.turn import Reply, Turn
from ...language.times import When
from ...memory.erased import Erased
from .core.changes import done_on, is_plain_interval
from .core.choosing import key_terms
from .core.chores import DoneChore
from .core.reader import RequestReader
from .core.reminder import Reminder
from .core.requests import SetReminder
from .setting import Gathered, ReminderSetting
from .wording import ReminderWording

_FOLLOWS_WITHIN = timedelta(minutes=5)
_MAX_CONVERSATIONS = 200
_LONGEST = 200


@dataclass(frozen=True, slots=True)
class _Said:
    turn_id: str
    text: str
    speaker: str | None
    when: datetime


class Chores:
    """Joins "I changed the filter today" to the "every three months" that follows."""

    def __init__(self, setting: ReminderSetting) -> None:
        self._setting = setting
        self._reminders = setting.reminders
        self._last: LRU[str, _Said] = LRU(_MAX_CONVERSATIONS)

    def note(self, turn: Turn, _reply: Reply) -> None:
        """Keep a turn's words until the next, which may say how often."""
        self._last.pop(turn.conversation_id, None)
        if turn.record.logged and not turn.nested and len(turn.record.said) <= _LONGEST:
            said = _Said(
                turn.id, turn.record.said, turn.speaker.person, dt_util.utcnow()
            )
            self._last[turn.conversation_id] = said

    def erase(self, _erased: Erased) -> None:
        """Drop those words, some of which may have been forgotten."""
        self._last.clear()

    def last_turn(self, turn: Turn) -> str | None:
        """Return the id of the speaker's turn just before this one."""
        return said.turn_id if (said := self._before(turn)) else None

    async def async_step(self, turn: Turn, reader: RequestReader) -> Reply | None:
        """Set such a reminder, or move the one whose chore was done again."""
        words, now = turn.words, dt_util.now()
        known = [r for r in self._reminders.store if r.last_done]
        known = [r for r in known if turn.audience.sees(r.person)]
        text = turn.text.casefold()
        may_repeat = any(word in text for word in words.data("reminders.repeat_words"))
        if len(text) > _LONGEST or turn.record.off_record or not (known or may_repeat):
            return None
        run = turn.chat_log.hass.async_add_executor_job
        if not (heard := await run(reader.read_chore, turn.text, now)):
            return None
        done = heard.done
        sources: tuple[str, ...] = (turn.id,)
        if done is None and (last := await self._async_last_done(turn, reader)):
            done, sources = last[0], (last[1], *sources)
        if done is None:
            return None
        wanted = key_terms(words, done.text)
        same = [r for r in known if key_terms(words, r.text) == wanted]
        if heard.every:
            await self._reminders.async_cancel(same, turn.id)
            request = SetReminder(done.text, heard.every)
            return await self._async_set(turn, request, heard.every, done, sources)
        for reminder in same:
            await self._async_count_afresh(turn, reminder, done)
        # It is also something to remember, which the later steps see to.
        return None

    async def async_take(
        self, turn: Turn, reader: RequestReader, request: SetReminder
    ) -> Reply | None:
        """Count "remind me to change it every three months" from what was just said."""
        when = request.trigger
        if not (
            isinstance(when, When) and when.repeat and is_plain_interval(when.repeat)
        ):
            return None
        last = await self._async_last_done(turn, reader)
        if last is None or request.person:
            return None
        done, turn_id = last
        asked = key_terms(turn.words, request.text)
        if asked != key_terms(turn.words, done.text):
            return None
        return await self._async_set(turn, request, when, done, (turn_id, turn.id))

    def _before(self, turn: Turn) -> _Said | None:
        said = self._last.get(turn.conversation_id)
        is_fresh = said and dt_util.utcnow() - said.when <= _FOLLOWS_WITHIN
        return (
            said if said and is_fresh and said.speaker == turn.speaker.person else None
        )

    async def _async_last_done(
        self, turn: Turn, reader: RequestReader
    ) -> tuple[DoneChore, str] | None:
        if (said := self._before(turn)) is None:
            return None
        run = turn.chat_log.hass.async_add_executor_job
        heard = await run(reader.read_chore, said.text, dt_util.now())
        return (heard.done, said.turn_id) if heard and heard.done else None

    async def _async_set(
        self,
        turn: Turn,
        request: SetReminder,
        when: When,
        done: DoneChore,
        sources: tuple[str, ...],
    ) -> Reply:
        last_done = datetime.combine(done.day, when.moment.timetz())
        gathered = Gathered(sources, last_done=last_done)
        return await self._setting.async_take(turn, request, gathered)

    async def _async_count_afresh(
        self, turn: Turn, reminder: Reminder, done: DoneChore
    ) -> None:
        if reminder.last_done and done.day < reminder.last_done.date():
            return
        change = partial(done_on, day=done.day)
        coming = await self._reminders.async_change(reminder.id, change, turn.id)
        wording = ReminderWording(turn.words, self._setting.routing)
        turn.draft.remarks.append(Reply(wording.finished(reminder, coming), "sentence"))
