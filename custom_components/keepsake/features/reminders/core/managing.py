"""Reads a sentence about reminders that exist: list, move, cancel, done and snooze."""

from dataclasses import replace
from datetime import datetime

from ....language.phrases import Phrase
from ....language.times import Doubt, TimeReading
from .requests import (
    CancelReminder,
    FinishReminder,
    ListReminders,
    MoveReminder,
    ReadMessages,
    ReminderChoice,
    ReminderRequest,
    SnoozeReminder,
)
from .triggers import spoken
from .vocabulary import ReminderVocabulary

# Free words can be split in many ways, so both of these bound the work.
_MAX_LENGTH = 80
_MAX_TRIED = 16


def read_managing(
    vocabulary: ReminderVocabulary, text: str, now: datetime
) -> ReminderRequest | None:
    """Return the request of the template that leaves least to its free words."""
    if len(text) > _MAX_LENGTH:
        return None
    text = vocabulary.trimmed(text, "asides", "closings")
    found = vocabulary["managing"].whole(vocabulary.scan(text))
    best: dict[tuple[object, ...], Phrase] = {}
    for phrase in sorted(found, key=_free_length):
        best.setdefault((phrase.get("do"), phrase.get("to"), phrase.get("by")), phrase)
    for phrase in list(best.values())[:_MAX_TRIED]:
        if request := _request(vocabulary, phrase, text, now):
            return request
    return None


def _free_length(phrase: Phrase) -> int:
    return sum(end - start for start, end in phrase.every("which"))


def _request(
    vocabulary: ReminderVocabulary, phrase: Phrase, text: str, now: datetime
) -> ReminderRequest | None:
    action = phrase.get("do")
    if action == "messages":
        return ReadMessages()
    which = _choice(vocabulary, phrase, text, now)
    if which is None:
        return None
    if action not in ("move", "snooze"):
        if action == "list":
            return ListReminders(which)
        return CancelReminder(which) if action == "cancel" else FinishReminder(which)
    said = spoken(phrase, "to", text) or spoken(phrase, "by", text)
    time = vocabulary.times.answer(TimeReading(), said, now) if said else None
    if said and time is None:
        return None
    if action == "snooze":
        return SnoozeReminder(which, time)
    if time and phrase.get("by"):
        length = time.parts.offset
        if length is None or length.months:
            return None
        return MoveReminder(which, by=length.span * (phrase.get("sign") or 1))
    return MoveReminder(which, time.parts if time and time.parts.given() else None)


def _choice(
    vocabulary: ReminderVocabulary, phrase: Phrase, text: str, now: datetime
) -> ReminderChoice | None:
    spans = phrase.every("which")
    pieces = [
        text[a:b].replace("’", "'").removesuffix(vocabulary.possessive)
        for a, b in spans
    ]
    if any(vocabulary.holds("not_choices", piece) for piece in pieces[:1]):
        return None
    said = "|".join(
        vocabulary.trimmed(piece, "choice_edges", "choice_edges") for piece in pieces
    )
    return replace(
        choice_in(vocabulary, said, now),
        everything=bool(phrase.get("all")),
        latest=bool(phrase.get("latest") or phrase.get("implied")),
        implied=bool(phrase.get("implied")),
    )


def choice_in(
    vocabulary: ReminderVocabulary, said: str, now: datetime
) -> ReminderChoice:
    """Split the words that pick a reminder into its subject and its time."""
    time = vocabulary.times.read(said, now)
    # A time that is unclear stays in the words, where it narrows rather than widens.
    cut = [] if time.doubt is Doubt.UNCLEAR else time.spans
    about = vocabulary.without(said, cut).replace("|", " ")
    return ReminderChoice(
        vocabulary.trimmed(about, "choice_edges", "choice_edges"),
        time.candidates or ((time.when,) if time.when else ()),
        any_day=bool(time.when) and not time.parts.has_day,
    )
