"""Lists, moves, cancels, finishes and snoozes reminders in speech."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from homeassistant.util import dt as dt_util

from ...assistant.turn import Question, Reply, Turn
from ...language.times import Doubt, TimeReading, say_doubt
from .core.changes import after_hearing
from .core.choosing import last_touched, matching
from .core.reminder import Reminder
from .core.requests import (
    CancelReminder,
    FinishReminder,
    ListReminders,
    MoveReminder,
    ReminderChoice,
    SnoozeReminder,
)
from .reading import RequestReading
from .reminders import Reminders
from .routing import Routing
from .setting import ROUTE, asking, or_refusal
from .wording import ReminderWording

JUST_NOW = timedelta(minutes=15)
"""For so long after it arrives, a bare "done" or "snooze" is about a reminder."""
_MAX_SAID = 5

type ChangeRequest = CancelReminder | FinishReminder | SnoozeReminder | MoveReminder


@dataclass(frozen=True, slots=True)
class ReminderManaging:
    """Its replies quote reminders, so the day log keeps none of these turns."""

    reminders: Reminders
    reading: RequestReading
    routing: Routing

    async def async_list(self, turn: Turn, request: ListReminders) -> Reply | None:
        """Say what is waiting. None if no reminder has the words that were said."""
        wording = ReminderWording(turn.words, self.routing)
        waiting = self.reminders.waiting(turn.speaker)
        found = await _async_matching(turn, waiting, request.which)
        if not found and request.which.about:
            return None
        if not found:
            return _reply(turn, wording.say("none_such" if waiting else "none"))
        listed = _listed(wording, turn, found)
        return _reply(turn, wording.say("list", count=len(found), reminders=listed))

    async def async_read_messages(self, turn: Turn) -> Reply:
        """Read out what waits for the speaker, which then counts as delivered."""
        wording, speaker = ReminderWording(turn.words, self.routing), turn.speaker
        found = [r for r in self.reminders.visible(speaker) if _awaits(r, turn)]
        now, lines = dt_util.now().replace(microsecond=0), []
        for reminder in found[:_MAX_SAID]:
            named = reminder.person != speaker.audience.person
            lines.append(wording.delivered(reminder, late=False, named=named))
            # Whoever hears it at a shared satellite may not be its person.
            if reminder.person in (None, speaker.person):
                change = partial(after_hearing, now=now)
                await self.reminders.async_change(reminder.id, change)
        if more := len(found) - len(lines):
            lines.append(wording.say("messages.more", count=more))
        lines = lines or [wording.say("messages.none")]
        if speaker.audience.person is None:
            lines.append(wording.say("messages.only_shared"))
        return _reply(turn, "\n".join(lines))

    async def async_change(
        self, turn: Turn, request: ChangeRequest, just_set: str | None
    ) -> Reply | None:
        """Change the reminder that is meant. None if there is no such reminder."""
        found = await self._async_meant(turn, request, just_set)
        if not found:
            return None
        if len(found) == 1:
            return await self._async_apply(turn, request, found[0])
        if isinstance(request, CancelReminder) and request.which.everything:
            return self._ask_to_cancel_all(turn, found)
        return self._ask_which(turn, request, found)

    async def _async_meant(
        self, turn: Turn, request: ChangeRequest, just_set: str | None
    ) -> list[Reminder]:
        which, speaker = request.which, turn.speaker
        visible = self.reminders.visible(speaker)
        since = dt_util.utcnow() - JUST_NOW
        arrived = [
            r
            for r in visible
            if r.outcome
            and last_touched(r) >= since
            and (r.person in (None, speaker.person) or r.place == speaker.place)
        ]
        answers_one = isinstance(request, FinishReminder | SnoozeReminder)
        if which.implied and answers_one:
            return sorted(arrived, key=last_touched)[-1:]
        if which.implied:
            return [r for r in visible if just_set and just_set in r.derived_from]
        pools = [self.reminders.waiting(speaker), visible]
        for pool in [arrived, *pools] if answers_one else pools[: 2 - which.everything]:
            if found := await _async_matching(turn, pool, which):
                return sorted(found, key=last_touched)[-1:] if which.latest else found
        return []

    async def _async_apply(
        self, turn: Turn, request: ChangeRequest, reminder: Reminder
    ) -> Reply:
        wording = ReminderWording(turn.words, self.routing)
        text = wording.quoted(reminder)
        if isinstance(request, CancelReminder):
            await self.reminders.async_cancel([reminder], turn.id)
            return _reply(turn, wording.say("cancelled", text=text))
        if isinstance(request, FinishReminder):
            coming = await self.reminders.async_finish(reminder, turn.id)
            return _reply(turn, wording.finished(reminder, coming))
        if isinstance(request, SnoozeReminder):
            time = request.until
            if time is None or (time.parts.offset and not reminder.outcome):
                # "By an hour" counts from when it was going to come.
                length = time.parts.offset.span if time and time.parts.offset else None
                snoozed = await self.reminders.async_snooze(reminder, length, turn.id)
                return self._read_back(turn, snoozed)
        else:
            reader = await self.reading.async_reader(turn.words)
            due = reminder.next_time or reminder.delivered
            time = reader.moved(request, due, dt_util.now())
        return await self._async_retime(turn, request, reminder, time)

    async def _async_retime(
        self, turn: Turn, request: ChangeRequest, reminder: Reminder, time: TimeReading
    ) -> Reply:
        if (when := time.certain) is None:
            return self._ask_when(turn, request, reminder, time)
        reminders = self.reminders
        if isinstance(request, SnoozeReminder) and not when.repeat:
            new = await reminders.async_snooze(reminder, when.moment, turn.id)
        else:
            new = await reminders.async_move(
                reminder, when.moment, when.repeat, turn.id
            )
        return self._read_back(turn, new)

    def _read_back(self, turn: Turn, reminder: Reminder) -> Reply:
        wording = ReminderWording(turn.words, self.routing)
        when = wording.when(reminder, turn.speaker.person)
        return _reply(
            turn, wording.say("moved", text=wording.quoted(reminder), when=when)
        )

    def _ask_when(
        self, turn: Turn, request: ChangeRequest, reminder: Reminder, time: TimeReading
    ) -> Reply:
        async def on_words(answer: Turn) -> Reply | None:
            reader, now = await self.reading.async_reader(turn.words), dt_util.now()
            if reader.is_never_mind(answer.text):
                return Reply(answer.words.say("answers.left"), "answer")
            run = answer.chat_log.hass.async_add_executor_job
            if not (heard := await run(reader.times.answer, time, answer.text, now)):
                return None
            if isinstance(request, MoveReminder) and time.doubt is Doubt.MISSING:
                going_on = self._async_apply(
                    answer, replace(request, to=heard.parts), reminder
                )
            else:
                going_on = self._async_retime(answer, request, reminder, heard)
            return await or_refusal(answer, going_on)

        return asking(say_doubt(turn.words, time, dt_util.now()), on_words)

    def _ask_which(
        self, turn: Turn, request: ChangeRequest, found: list[Reminder]
    ) -> Reply:
        async def on_words(answer: Turn) -> Reply | None:
            reader = await self.reading.async_reader(turn.words)
            if reader.is_never_mind(answer.text):
                return Reply(answer.words.say("answers.left"), "answer")
            run = answer.chat_log.hass.async_add_executor_job
            which = await run(reader.pick, answer.text, dt_util.now())
            if isinstance(which, int):
                left = found[:_MAX_SAID][which:][:1]
            else:
                left = await _async_matching(answer, found, which)
            if len(left) != 1:
                return (
                    self._ask_which(answer, request, left)
                    if 0 < len(left) < len(found)
                    else None
                )
            return await or_refusal(answer, self._async_apply(answer, request, left[0]))

        turn.record.logged = False
        wording = ReminderWording(turn.words, self.routing)
        listed = _listed(wording, turn, found)
        return asking(wording.say("ask.which", reminders=listed), on_words)

    def _ask_to_cancel_all(self, turn: Turn, found: list[Reminder]) -> Reply:
        async def on_yes(answer: Turn) -> Reply:
            await self.reminders.async_cancel(found, answer.id)
            said = answer.words.say("reminders.cancelled_all", count=len(found))
            return Reply(said, "answer")

        asked = turn.words.say("reminders.ask.cancel_all", count=len(found))
        return Reply(asked, ROUTE, Question(on_yes, needs_person=turn.by_person))


async def _async_matching(
    turn: Turn, reminders: list[Reminder], which: ReminderChoice
) -> list[Reminder]:
    work = partial(matching, turn.words, reminders, which)
    return await turn.chat_log.hass.async_add_executor_job(work)


def _awaits(reminder: Reminder, turn: Turn) -> bool:
    """Tell whether it is the speaker's to hear now, and not merely from them."""
    speaker = turn.speaker
    is_here = reminder.overheard and reminder.place == speaker.place
    if not turn.audience.sees(reminder.person) and (reminder.sensitive or not is_here):
        return False
    on_arrival = reminder.wait and reminder.wait.entity_id == reminder.person
    is_early = bool(reminder.wait and reminder.wait.not_before)
    is_left = reminder.is_message and on_arrival and not is_early
    # One that is overdue has found no phone or chat that would take it.
    time = reminder.next_time
    return reminder.is_unheard or bool(is_left or (time and time <= dt_util.utcnow()))


def _listed(wording: ReminderWording, turn: Turn, found: list[Reminder]) -> str:
    lines = [wording.line(r, turn.speaker.person) for r in found[:_MAX_SAID]]
    if more := len(found) - len(lines):
        lines.append(wording.say("line.more", count=more))
    return wording.say("line.separator").join(lines)


def _reply(turn: Turn, text: str) -> Reply:
    turn.record.logged = False
    return Reply(text, ROUTE)
