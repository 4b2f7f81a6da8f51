"""Turns a sentence into a request, and carries a question through to its answer."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache

from ....language.times import (
    Doubt,
    TimeParts,
    TimeReading,
    load_time_reader,
    say_doubt,
)
from ....language.times.reader import MAX_LENGTH
from ....language.words import Words
from .chores import ChoreSentence, read_chore
from .managing import choice_in, read_managing
from .requests import (
    DelayedMessage,
    KnownNames,
    LeaveMessage,
    MoveReminder,
    NeverMind,
    ReminderChoice,
    ReminderQuestion,
    ReminderRequest,
    SetReminder,
)
from .setting import Setting, completed, read_setting, triggered
from .triggers import find_trigger
from .vocabulary import ReminderVocabulary

_NEAR_HOURS = 3


class RequestReader:
    """The requests of one language. `now` must carry the home's zone."""

    def __init__(self, words: Words, country: str | None) -> None:
        self.times = load_time_reader(words, country)
        self._words = words
        self._vocabulary = ReminderVocabulary(words, self.times)

    def may_concern(self, text: str) -> bool:
        """Tell cheaply whether `read` could find a request in a text."""
        return len(text) <= MAX_LENGTH and self._vocabulary.may_concern(text)

    def read_chore(self, text: str, now: datetime) -> ChoreSentence | None:
        """Read that something was done, how often it is to be, or both."""
        return read_chore(self._vocabulary, text, now)

    def is_never_mind(self, text: str) -> bool:
        """Tell whether an answer drops the request."""
        vocabulary = self._vocabulary
        return bool(vocabulary["never_mind"].whole(vocabulary.scan(text[:MAX_LENGTH])))

    def bare_answer(self, text: str) -> str:
        """Take "it's for" and "please" off a name that is given as an answer."""
        return self._vocabulary.trimmed(text[:MAX_LENGTH], "before_name", "closings")

    def pick(self, text: str, now: datetime) -> ReminderChoice | int:
        """Read the answer to "which one?": its place in the list, or words for it."""
        vocabulary = self._vocabulary
        text = vocabulary.trimmed(text[:MAX_LENGTH], "asides", "closings")
        if places := vocabulary["places_in_list"].whole(vocabulary.scan(text)):
            place: int = places[0].get("place")
            return place - 1 if place > 0 else -1
        return choice_in(vocabulary, text, now)

    def read(
        self, text: str, now: datetime, names: KnownNames
    ) -> ReminderRequest | None:
        """Return what a sentence asks for, or None if the model should have it."""
        if not self.may_concern(text):
            return None
        return read_managing(self._vocabulary, text, now) or read_setting(
            self._vocabulary, text, now, names
        )

    def ask(self, question: ReminderQuestion, now: datetime) -> str:
        """Put a question into words."""
        if question.delayed:
            said = question.delayed.time_as_said
            return self._words.say("reminder_sentences.ask.delay", time=said)
        if question.time is None:
            kind = "message" if isinstance(question.draft, LeaveMessage) else "text"
            return self._words.say(f"reminder_sentences.ask.{kind}")
        if question.time.doubt is Doubt.MISSING:
            return self._words.say("reminder_sentences.ask.time")
        return say_doubt(self._words, question.time, now)

    def answer(
        self, question: ReminderQuestion, text: str, now: datetime, names: KnownNames
    ) -> Setting | NeverMind | None:
        """Take in the next thing said. None if it doesn't answer the question."""
        vocabulary, draft = self._vocabulary, question.draft
        if len(text) > MAX_LENGTH:
            return None
        if question.delayed:
            return self._now_or_later(draft, question.delayed, text, now)
        if self.is_never_mind(text):
            return NeverMind()
        if question.time and (time := self.times.answer(question.time, text, now)):
            return completed(draft, time)
        if question.time is None:
            if self.read(text, now, names):
                return None
            words = vocabulary.trimmed(text, "connectors", "closings", rounds=1)
            return completed(replace(draft, text=words), None)
        clause = find_trigger(vocabulary, text, names)
        rest = vocabulary.without(text, [clause.span] if clause else [])
        if clause is None or vocabulary.trimmed(rest, "asides", "closings"):
            return None
        return triggered(draft, clause, TimeReading(doubt=Doubt.MISSING))

    def _now_or_later(
        self,
        draft: SetReminder | LeaveMessage,
        delayed: DelayedMessage,
        text: str,
        now: datetime,
    ) -> Setting | NeverMind | None:
        vocabulary, later = self._vocabulary, replace(draft, text=delayed.text)
        scanned = vocabulary.scan(text)
        if vocabulary["send_now"].whole(scanned):
            return draft
        if self.is_never_mind(text):
            return NeverMind()
        bare = vocabulary.trimmed(text, "asides", "closings").casefold()
        if vocabulary["send_later"].whole(scanned) or (
            self.times.mentions(bare) and bare in delayed.time_as_said.casefold()
        ):
            return completed(later, delayed.time)
        time = self.times.answer(TimeReading(doubt=Doubt.MISSING), text, now)
        return completed(later, time) if time else None

    def moved(
        self, request: MoveReminder, due: datetime | None, now: datetime
    ) -> TimeReading:
        """Return the new time: "to six" keeps its day, "to Friday" its hour."""
        to = request.to
        if due and request.by:
            # Whole days keep the hour across a change of the clocks.
            zone = UTC if request.by.seconds else now.tzinfo
            due, to = due.astimezone(zone) + request.by, TimeParts()
        if to is None:
            return TimeReading(doubt=Doubt.MISSING)
        if due is None or to.every:
            return self.times.resolve(to, now)
        due = due.astimezone(now.tzinfo)
        kept = TimeParts(year=due.year, month=due.month, day=due.day)
        if not (to.has_clock or to.part):
            kept = replace(kept, hour=due.hour, minute=due.minute, clock="literal")
        parts = kept.amended(to)
        if half := _half_near(to, due):
            near = self.times.resolve(replace(parts, meridiem=half), now)
            if near.certain:
                return near
        return self.times.resolve(parts, now)


def _half_near(to: TimeParts, due: datetime) -> str | None:
    """Tell which nine is meant when a reminder for 8 pm is moved "to nine"."""
    if not to.hour or to.hour > 12 or to.meridiem or to.part or to.clock == "literal":
        return None
    hours = {"am": to.hour % 12, "pm": to.hour % 12 + 12}
    near = (half for half, hour in hours.items() if abs(hour - due.hour) <= _NEAR_HOURS)
    return next(near, None)


@lru_cache(maxsize=16)
def load_request_reader(words: Words, country: str | None = None) -> RequestReader:
    """Compile a language's requests and times. Blocks, the first time."""
    return RequestReader(words, country)
