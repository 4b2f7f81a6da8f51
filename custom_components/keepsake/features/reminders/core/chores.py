"""Reads "I changed the filter today", and the "every three months" after it."""

from dataclasses import dataclass
from datetime import date, datetime

from ....language.times import Precision, Prefer, When
from ....language.times.reader import MAX_LENGTH
from .changes import is_plain_interval
from .triggers import spoken
from .vocabulary import ReminderVocabulary


@dataclass(frozen=True, slots=True)
class DoneChore:
    """Something that the speaker says was done."""

    text: str
    day: date


@dataclass(frozen=True, slots=True)
class ChoreSentence:
    """Either half of the request, or both."""

    done: DoneChore | None = None
    every: When | None = None


def read_chore(
    vocabulary: ReminderVocabulary, text: str, now: datetime
) -> ChoreSentence | None:
    """Return what a sentence says of a chore, if it says nothing else."""
    if len(text) > MAX_LENGTH // 3:
        return None
    times = vocabulary.times
    mentions = times.mentions(text)
    at = next((i for i, m in enumerate(mentions) if m.parts and m.parts.every), None)
    if at is None:
        done = _read_done(vocabulary, text, now)
        return ChoreSentence(done) if done else None
    every = times.combine(text, mentions[at:], now)
    when, parts = every.certain, every.parts
    if not (when and when.repeat) or parts.has_day:
        return None
    rest = vocabulary.without(text, [mention.span for mention in mentions[at:]])
    rest = vocabulary.trimmed(rest, "asides", "chore_fillers", rounds=8)
    done = _read_done(vocabulary, rest, now)
    is_whole = done or not rest
    return (
        ChoreSentence(done, when)
        if is_whole and is_plain_interval(when.repeat)
        else None
    )


def _read_done(
    vocabulary: ReminderVocabulary, text: str, now: datetime
) -> DoneChore | None:
    if text.rstrip().endswith(("?", "？")) or vocabulary.holds("not_chores", text):
        return None
    time = vocabulary.times.read(text, now, Prefer.PAST)
    when = time.when if time.spans else None
    if time.spans and (
        when is None
        or when.repeat
        or when.precision is Precision.DAYS
        or when.start.date() > now.date()
    ):
        return None
    rest = vocabulary.without(text, time.spans)
    rest = vocabulary.trimmed(rest, "chore_lead_ins", "chore_fillers")
    found = vocabulary["chores"].whole(vocabulary.scan(rest))
    said = [spoken(p, "what", rest) or "" for p in found if when or p.get("recent")]
    if not said:
        return None
    return DoneChore(min(said, key=len), (when.start if when else now).date())
