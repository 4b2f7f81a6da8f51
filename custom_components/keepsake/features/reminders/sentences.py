"""The steps of a turn that answer sentences about reminders, with no model."""

from contextlib import suppress
from functools import partial

from lru import LRU

from ...assistant.memory_sentences import understand
from ...assistant.turn import STATED, Question, Reply, Turn
from ...errors import RefusedError
from ...memory.forgetting import Forgetting
from ...models.search import Search
from .chores import Chores
from .core.choosing import key_terms, matching
from .core.reader import RequestReader
from .core.reminder import Reminder
from .core.requests import (
    LeaveMessage,
    ListReminders,
    ReadMessages,
    ReminderChoice,
    ReminderQuestion,
    SetReminder,
)
from .managing import ReminderManaging
from .setting import ROUTE, ReminderSetting, or_refusal
from .wording import ReminderWording

_MAX_TURNS = 50


class ReminderSentences:
    """One step before the other sentences, and one after them."""

    def __init__(
        self, setting: ReminderSetting, forgetting: Forgetting, search: Search
    ) -> None:
        self.chores = Chores(setting)
        self._setting = setting
        self._reminders = setting.reminders
        self._managing = ReminderManaging(
            setting.reminders, setting.reading, setting.routing
        )
        self._forgetting = forgetting
        self._search = search
        self._unmatched: LRU[str, bool] = LRU(_MAX_TURNS)

    async def async_step(self, turn: Turn) -> Reply | None:
        """Answer a request about reminders."""
        reader = await self._setting.reading.async_reader(turn.words)
        return await or_refusal(turn, self._async_answer(turn, reader))

    async def async_unmatched_step(self, turn: Turn) -> Reply | None:
        """Say that there is no such reminder, if no other step knew what was meant."""
        if not self._unmatched.pop(turn.id, False):
            return None
        turn.record.searchable = False
        return Reply(turn.words.say("reminders.none_such"), ROUTE)

    async def _async_answer(self, turn: Turn, reader: RequestReader) -> Reply | None:
        if reply := await self.chores.async_step(turn, reader):
            return reply
        request = None
        if reader.may_concern(turn.text):
            request = await self._setting.reading.async_read(
                turn.words, partial(reader.read, turn.text)
            )
        if request is None:
            return await self._async_offer_to_forget(turn)
        if isinstance(request, SetReminder) and (
            reply := await self.chores.async_take(turn, reader, request)
        ):
            return reply
        if isinstance(request, SetReminder | LeaveMessage | ReminderQuestion):
            return await self._setting.async_take(turn, request)
        if isinstance(request, ReadMessages):
            return await self._managing.async_read_messages(turn)
        self._unmatched[turn.id] = not request.which.implied
        if isinstance(request, ListReminders):
            return await self._managing.async_list(turn, request)
        before = self.chores.last_turn(turn)
        return await self._managing.async_change(turn, request, before)

    async def _async_offer_to_forget(self, turn: Turn) -> Reply | None:
        """Take "forget about the dentist" to mean a reminder, if no memory is meant."""
        words = turn.words
        heard = understand(words, turn.text) if len(self._reminders.store) else None
        topic = heard.slots.get("text", "") if heard and heard.name == "forget" else ""
        if not key_terms(words, topic):
            return None
        visible = self._reminders.visible(turn.speaker)
        found = await turn.chat_log.hass.async_add_executor_job(
            matching, words, visible, ReminderChoice(topic)
        )
        if not found or await self._search.async_search(
            topic, turn.audience, limit=1, banks=STATED
        ):
            return None
        turn.record.logged = False
        quoted = ReminderWording(words, self._setting.routing).quoted(found[0])
        question = Question(partial(self._async_forget, found[0]), needs_person=False)
        return Reply(words.say("reminders.ask.forget", text=quoted), ROUTE, question)

    async def _async_forget(self, reminder: Reminder, answer: Turn) -> Reply:
        await self._reminders.async_forget(reminder)
        if reminder.from_person == answer.speaker.person:
            for turn_id in reminder.derived_from:
                with suppress(RefusedError):
                    await self._forgetting.forget(turn_id, answer.audience)
        return Reply(answer.words.say("memory.forgotten"), "answer")
