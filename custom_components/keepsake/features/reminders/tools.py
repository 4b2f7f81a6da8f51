"""The model's tools. Keepsake checks the time itself, and reads it back."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonObjectType

from ...assistant.tools import ToolRequest, ToolSpec, optional, required
from ...assistant.turn import Reply, Turn
from ...errors import RefusedError
from ...language.times import Doubt, Precision, TimeReading, When, say_doubt
from ...language.times.recurrence import FREQUENCIES
from ...language.words import Languages, Words
from ...memory.records import Bank, Memory
from ...memory.sensitivity import sounds_private
from ...models.prompts import prompt
from .core.choosing import key_terms
from .core.reminder import Reminder
from .core.requests import (
    DeviceState,
    LeaveMessage,
    OnDevice,
    OnPresence,
    ReminderQuestion,
    SetReminder,
)
from .core.setting import Setting
from .reminders import USUAL_HOUR
from .setting import Gathered, ReminderSetting, UnknownResidentError
from .wording import ReminderWording

MAX_IN_A_TURN = 10
_MAX_LISTED = 20
_THE_SPEAKER = ("me", "user", "speaker")
"""Like "everyone", these are the tool's own words, in any language."""
_NO_REPEAT = ("", "NONE", "NULL", "NO", "NEVER", "ONCE", "FALSE", "FREQ=ONCE")
_MOVEMENTS = ("arrives", "leaves")


@dataclass(frozen=True, slots=True)
class ReminderTools:
    """For what the sentences don't cover."""

    setting: ReminderSetting
    languages: Languages

    def specs(self) -> list[ToolSpec]:
        """Return the tools."""
        events = [*_MOVEMENTS, *(state.value for state in DeviceState)]
        remind = {
            required("text"): cv.string,
            optional("when", "In plain words, or local ISO 8601."): cv.string,
            optional("repeat", "An RRULE."): cv.string,
            optional("person", "A name or everyone, if not the speaker."): cv.string,
            optional("event", "Instead of when."): probatio.In(events),
            optional("name", "The event's device or place."): cv.string,
        }
        manage = {
            required("operation"): probatio.In(["list", "done", "move", "cancel"]),
            optional("id"): cv.string,
            optional("when"): cv.string,
        }
        return [
            ToolSpec(
                name="remind",
                description=prompt("remind"),
                parameters=probatio.Schema(remind),
                run=self._async_remind,
            ),
            ToolSpec(
                name="reminders",
                description="List the reminders, or change one by its id.",
                parameters=probatio.Schema(manage),
                run=self._async_manage,
            ),
        ]

    async def _async_remind(self, call: ToolRequest) -> JsonObjectType:
        turn, words, setting = call.turn, self._words(call), self.setting
        args, person = dict(call.args), str(call.args.get("person"))
        named = setting.routing.people.resolve(person) or ""
        if person.casefold() in _THE_SPEAKER or named == call.speaker.person:
            args.pop("person", None)
        if repeat := _as_rule(args.pop("repeat", "")):
            args["repeat"] = repeat
        request = await self._async_request(args, words)
        if turn is None:
            return await self._async_remind_directly(call, words, request)
        made = [r for r in setting.reminders.store if turn.id in r.derived_from]
        if len(made) >= MAX_IN_A_TURN:
            raise RefusedError("too_many_reminders", limit=MAX_IN_A_TURN)
        drawn = _drawn_from(turn, call.args["text"])
        reply = await setting.async_take(
            turn, request, Gathered(by_tool=True, drawn_from=drawn)
        )
        turn.draft.remarks.append(reply)
        if reply.question:
            return {"changed": False, "not_set": prompt("remind_asked")}
        return {"set": True, "note": prompt("remind_set", said=reply.text)}

    async def _async_remind_directly(
        self, call: ToolRequest, words: Words, request: Setting
    ) -> JsonObjectType:
        """With an agent that Keepsake doesn't wrap, the model has to do the talking."""
        setting, speaker = self.setting, call.speaker
        if isinstance(request, ReminderQuestion):
            reader = await setting.reading.async_reader(words)
            return {"changed": False, "ask": reader.ask(request, dt_util.now())}
        sensitive = await setting.routing.hass.async_add_executor_job(
            sounds_private, words, request.text, speaker.name
        )
        try:
            draft = await setting.async_resolve(
                words, speaker, request, Gathered(sensitive=sensitive)
            )
        except UnknownResidentError as err:
            raise RefusedError("unknown_resident", name=err.said or "?") from None
        if sensitive and draft.person is None and not request.for_everyone:
            raise RefusedError("private_unknown")
        reminder = await setting.reminders.async_add(draft)
        said = ReminderWording(words, setting.routing).read_back(reminder, speaker)
        return {"set": True, "id": reminder.id, "say": said}

    async def _async_request(self, args: dict[str, Any], words: Words) -> Setting:
        person, event, name = args.get("person"), args.get("event"), args.get("name")
        everyone = str(person).casefold() == "everyone"
        draft = SetReminder(args["text"], None, None if everyone else person, everyone)
        if event and "when" not in args:
            if event in _MOVEMENTS:
                return replace(draft, trigger=OnPresence(event == "arrives", name))
            if name is None:
                raise RefusedError("missing_field", field="name")
            return replace(draft, trigger=OnDevice(name, DeviceState(event)))
        if event:
            raise RefusedError("reminder_trigger")
        if person and not args.keys() & {"when", "repeat"}:
            return LeaveMessage(draft.text, None, draft.person, everyone)
        time = await self._async_time(args.get("when"), words)
        if (when := time.certain) is None:
            if "repeat" in args:
                # The answer to a question would lose the repeat.
                raise _doubted(words, time)
            return ReminderQuestion(draft, time)
        return replace(
            draft, trigger=replace(when, repeat=args.get("repeat", when.repeat))
        )

    async def _async_time(self, said: str | None, words: Words) -> TimeReading:
        if said is None:
            return TimeReading(doubt=Doubt.MISSING)
        now = dt_util.now()
        if moment := _written(said):
            when = When(moment, moment, moment, Precision.CLOCK)
            return TimeReading(when, None if moment > now else Doubt.PASSED)
        time = TimeReading(doubt=Doubt.UNCLEAR)
        # A model often passes English, whatever was spoken.
        for language in dict.fromkeys((words, self.languages.get("en"))):
            times = (await self.setting.reading.async_reader(language)).times
            run = self.setting.routing.hass.async_add_executor_job
            if found := await run(times.answer, TimeReading(), said, now):
                return found
        return time

    async def _async_manage(self, call: ToolRequest) -> JsonObjectType:
        reminders, args, turn = self.setting.reminders, call.args, call.turn
        words, listener = self._words(call), call.speaker.person
        wording = ReminderWording(words, self.setting.routing)
        if args["operation"] == "list":
            waiting = reminders.waiting(call.speaker)
            _note_shown(turn, shown := waiting[:_MAX_LISTED])
            listed: list[Any] = [
                {"id": r.id, "reminder": wording.line(r, listener)} for r in shown
            ]
            return {"reminders": listed, "total": len(waiting), "changed": False}
        if "id" not in args:
            raise RefusedError("missing_field", field="id")
        reminder = reminders.find(args["id"], call.speaker)
        turn_id, text = turn.id if turn else None, wording.quoted(reminder)
        _note_shown(turn, [reminder])
        if args["operation"] == "cancel":
            await reminders.async_cancel([reminder], turn_id)
            said = wording.say("cancelled", text=text)
        elif args["operation"] == "done":
            said = wording.finished(
                reminder, await reminders.async_finish(reminder, turn_id)
            )
        else:
            time = await self._async_time(args.get("when"), words)
            if (when := time.certain) is None:
                raise _doubted(words, time)
            new = await reminders.async_move(
                reminder, when.moment, when.repeat, turn_id
            )
            said = wording.say("moved", text=text, when=wording.when(new, listener))
        if turn is None:
            return {"say": said}
        turn.draft.remarks.append(Reply(said, "sentence"))
        return {"note": prompt("remind_set", said=said)}

    def _words(self, call: ToolRequest) -> Words:
        if call.turn:
            return call.turn.words
        default = self.setting.routing.hass.config.language
        return self.languages.get(call.context.language or default)


def _as_rule(said: str) -> str | None:
    """Take "daily" and "none", as small models write them, for what they mean."""
    rule = said.strip().upper()
    if rule in _NO_REPEAT:
        return None
    return f"FREQ={rule}" if rule in FREQUENCIES.values() else rule


def _written(said: str) -> datetime | None:
    """Read ISO 8601. With no zone it is local, and a day has its usual hour."""
    try:
        moment = datetime.fromisoformat(said.strip())
        if ":" not in said:
            moment = moment.replace(hour=USUAL_HOUR)
        return dt_util.as_local(moment).replace(microsecond=0)
    except ValueError, OverflowError:
        return None


def _doubted(words: Words, time: TimeReading) -> RefusedError:
    reason = say_doubt(words, time, dt_util.now())
    return RefusedError("invalid_field", field="when", reason=reason)


def _drawn_from(turn: Turn, text: str) -> tuple[str, ...]:
    """Name the memories in the prompt that gave a text words the speaker didn't say."""
    added = key_terms(turn.words, text) - key_terms(turn.words, turn.text)
    return tuple(
        memory.id
        for memory in turn.provenance.recalled
        if added and 2 * len(added & key_terms(turn.words, memory.text)) >= len(added)
    )


def _note_shown(turn: Turn | None, reminders: list[Reminder]) -> None:
    """Have the reply count as made from them, so that it is forgotten with them."""
    if turn:
        turn.record.searchable = False
        turn.provenance.recalled += (
            Memory(
                id=(r.derived_from or r.sources)[0],
                bank=Bank.HISTORY,
                text=r.text,
                when=r.created,
                source="reminder",
                person=r.person,
            )
            for r in reminders
        )
