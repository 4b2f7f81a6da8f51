"""Takes a spoken request to a stored reminder, asking for whatever is missing."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from homeassistant.util import dt as dt_util

from ...assistant.turn import Question, Reply, Turn
from ...const import DOMAIN
from ...errors import RefusedError
from ...home.people import Speaker
from ...language.times import Doubt, TimeReading, When
from ...language.words import Words
from ...memory.sensitivity import sounds_private, without_asides
from .core.reminder import Cause, Reminder, StateWait
from .core.requests import (
    LeaveMessage,
    NeverMind,
    OnDevice,
    OnPresence,
    ReminderQuestion,
    SetReminder,
)
from .core.setting import Setting
from .devices import ExposedDevices, zone_called, zones_by_name
from .reading import RequestReading
from .reminders import Reminders
from .routing import Routing
from .waiting import HOME, begun
from .wording import ReminderWording

ROUTE = "sentence"
_ASKS_FOR_A_TIME = (
    "unknown_device",
    "ambiguous_entity",
    "reminder_unwatchable",
    "unknown_place",
)

type Draft = SetReminder | LeaveMessage


@dataclass(frozen=True, slots=True)
class Gathered:
    """What the turns of one request have settled so far."""

    sources: tuple[str, ...] = ()
    sensitive: bool = False
    people: tuple[tuple[str | None, str], ...] = ()
    """Who was meant by a name. None stands for a speaker whom nothing identifies."""
    may_be_shared: bool = False
    by_tool: bool = False
    drawn_from: tuple[str, ...] = ()
    last_done: datetime | None = None


class UnknownResidentError(Exception):
    """Whom a request names has to be asked."""

    def __init__(self, said: str | None) -> None:
        super().__init__(said)
        self.said = said


@dataclass(frozen=True, slots=True)
class ReminderSetting:
    """Serves both the sentences and the model's tool."""

    reminders: Reminders
    reading: RequestReading
    routing: Routing

    async def async_take(
        self, turn: Turn, request: Setting, gathered: Gathered | None = None
    ) -> Reply:
        """Set a reminder and read it back, or ask the next question."""
        draft = request.draft if isinstance(request, ReminderQuestion) else request
        turn.check_storable(draft.text)
        turn.record.searchable = False
        gathered = gathered or Gathered()
        sensitive = (
            turn.record.confided
            or await turn.chat_log.hass.async_add_executor_job(
                sounds_private, turn.words, turn.text, turn.speaker.name
            )
        )
        gathered = replace(
            gathered,
            sources=tuple(dict.fromkeys((*gathered.sources, turn.id))),
            sensitive=gathered.sensitive or sensitive,
        )
        if isinstance(request, ReminderQuestion):
            return await self._async_ask(turn, request, gathered)
        try:
            reminder = await self.async_resolve(
                turn.words, turn.speaker, draft, gathered
            )
        except UnknownResidentError as err:
            return self._ask_who(turn, draft, err.said, gathered)
        except RefusedError as err:
            if err.key not in _ASKS_FOR_A_TIME or gathered.by_tool:
                raise
            untimed = ReminderQuestion(
                replace(draft, trigger=None), TimeReading(doubt=Doubt.MISSING)
            )
            asked = await self._async_ask(turn, untimed, gathered)
            wording = ReminderWording(turn.words, self.routing)
            reason = wording.say(f"refused.{err.key}", **err.placeholders)
            return replace(asked, text=wording.joined(reason, asked.text))
        is_exposed = reminder.person is None and not draft.for_everyone
        if gathered.sensitive and is_exposed and not gathered.may_be_shared:
            return self._ask_to_share(turn, draft, gathered)
        return await self.async_store(turn, reminder, by_tool=gathered.by_tool)

    async def async_store(
        self, turn: Turn, draft: Reminder, *, by_tool: bool = False
    ) -> Reply:
        """Store a reminder that a turn asked for, and read it back."""
        reminder = await self.reminders.async_add(draft)
        if not by_tool:
            args = {"text": reminder.text}
            turn.note_tool_use(f"{DOMAIN}__remind", {**args}, {"id": reminder.id})
        wording = ReminderWording(turn.words, self.routing)
        return Reply(wording.read_back(reminder, turn.speaker), ROUTE)

    async def async_resolve(
        self, words: Words, speaker: Speaker, draft: Draft, gathered: Gathered
    ) -> Reminder:
        """Turn spoken names into people, zones and entities."""
        find = partial(self._async_person, words, speaker, gathered)
        person = None
        if draft.person:
            person = await find(draft.person)
        elif not draft.for_everyone:
            person = dict(gathered.people).get(None, speaker.person)
        is_message = isinstance(draft, LeaveMessage)
        text = draft.text
        if gathered.sensitive and not is_message:
            text = without_asides(words, text) or text
        reminder = replace(
            self.reminders.draft(text, speaker, person),
            is_message=is_message,
            sensitive=gathered.sensitive,
            language=words.language,
            derived_from=gathered.sources,
            drawn_from=gathered.drawn_from,
            last_done=gathered.last_done,
        )
        match trigger := draft.trigger:
            case None:
                return replace(reminder, due=reminder.created, cause=Cause.AT_ONCE)
            case When():
                return replace(reminder, due=trigger.moment, repeat=trigger.repeat)
            case OnDevice():
                devices = ExposedDevices(self.routing.hass)
                wait = await self.routing.hass.async_add_executor_job(
                    devices.wait_for, words, trigger.device, trigger.state
                )
            case OnPresence():
                who = trigger.who or (None if trigger.is_speaker else draft.person)
                zone = self._zone(words, trigger.place)
                wait = StateWait(await find(who), (zone,), not trigger.arriving)
        wait = replace(wait, not_before=trigger.not_before)
        return replace(reminder, wait=begun(self.routing.hass, wait))

    async def _async_person(
        self, words: Words, speaker: Speaker, gathered: Gathered, said: str | None
    ) -> str:
        person = dict(gathered.people).get(said)
        if person is None and said is not None:
            person = await self.reading.residents.async_find(words, said, speaker)
        elif person is None and speaker.is_resident:
            person = speaker.person
        if person is None:
            raise UnknownResidentError(said)
        return person

    def _zone(self, words: Words, place: str | None) -> str:
        if place is None:
            return HOME
        if zone := zone_called(zones_by_name(self.routing.hass, words), words, place):
            return zone
        raise RefusedError("unknown_place", name=place[:80])

    async def _async_ask(
        self, turn: Turn, question: ReminderQuestion, gathered: Gathered
    ) -> Reply:
        reader = await self.reading.async_reader(turn.words)

        async def on_words(answer: Turn) -> Reply | None:
            heard = await self.reading.async_read(
                turn.words, partial(reader.answer, question, answer.text)
            )
            if isinstance(heard, NeverMind):
                return _dropped(answer)
            return await self._async_go_on(answer, heard, gathered) if heard else None

        return asking(reader.ask(question, dt_util.now()), on_words)

    def _ask_who(
        self, turn: Turn, draft: Draft, said: str | None, gathered: Gathered
    ) -> Reply:
        words, residents = turn.words, self.reading.residents

        async def on_words(answer: Turn) -> Reply | None:
            reader = await self.reading.async_reader(words)
            if reader.is_never_mind(answer.text):
                return _dropped(answer)
            name = reader.bare_answer(answer.text)
            if not (person := await residents.async_find(words, name, answer.speaker)):
                return None
            if said:
                await residents.async_learn(answer, said, person)
            settled = replace(gathered, people=(*gathered.people, (said, person)))
            return await self._async_go_on(answer, draft, settled)

        names = [state.name for state in self.routing.people.residents()]
        if not names:
            raise RefusedError("reminder_nobody")
        key = "reminders.ask.who" if said else "reminders.ask.speaker"
        choices = words.say("times.say.or").join(names)
        return asking(words.say(key, name=said, names=choices), on_words)

    def _ask_to_share(self, turn: Turn, draft: Draft, gathered: Gathered) -> Reply:
        async def on_yes(answer: Turn) -> Reply:
            agreed = replace(gathered, may_be_shared=True)
            return await self._async_go_on(answer, draft, agreed)

        async def on_no(answer: Turn) -> Reply:
            return _dropped(answer)

        turn.record.logged = False
        question = Question(on_yes, on_no, needs_person=turn.by_person)
        return Reply(turn.words.say("reminders.ask.share"), ROUTE, question)

    async def _async_go_on(
        self, answer: Turn, request: Setting, gathered: Gathered
    ) -> Reply:
        going_on = self.async_take(answer, request, replace(gathered, by_tool=False))
        return await or_refusal(answer, going_on)


def asking(text: str, on_words: Callable[[Turn], Awaitable[Reply | None]]) -> Reply:
    """Ask a question whose answer is more than a yes or a no."""
    return Reply(text, ROUTE, Question(on_words, needs_person=False, takes_words=True))


async def or_refusal[T: Reply | None](turn: Turn, work: Awaitable[T]) -> T | Reply:
    """Say in the turn's language why something about a reminder was refused."""
    try:
        return await work
    except RefusedError as err:
        key = "reminder_secret" if err.key == "secret" else err.key
        if key not in turn.words.data("reminders.refused"):
            raise
        turn.record.searchable = False
        said = turn.words.say(f"reminders.refused.{key}", **err.placeholders)
        return Reply(said, ROUTE, failed=True)


def _dropped(turn: Turn) -> Reply:
    return Reply(turn.words.say("reminders.dropped"), "answer")
