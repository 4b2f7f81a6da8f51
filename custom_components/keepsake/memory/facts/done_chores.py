"""Reads "I changed the filter today" as a fact that keeps its day."""

from datetime import datetime

from ...language.times import Prefer, load_time_reader
from ...language.words import Words
from .dating import say_date

_MAX_LENGTH = 120


def may_report_chore(words: Words, text: str) -> bool:
    """Tell cheaply whether `chore_fact` could find one."""
    return len(text) <= _MAX_LENGTH and bool(words.find("done_chores.verbs", text))


def chore_fact(words: Words, text: str, now: datetime) -> str | None:
    """Return what to store, if a sentence only reports a chore as done. Blocks."""
    text = words.pattern("done_chores.edges").sub("", text.strip())
    time = load_time_reader(words).read(text, now, Prefer.PAST)
    rest = text
    for start, end in sorted(time.spans, reverse=True):
        rest = rest[:start] + rest[end:]
    rest = " ".join(rest.split()).strip(" ,，")
    verb = words.find("done_chores.verbs", rest)
    if (
        verb is None
        or not words.find("done_chores.before", rest[: verb.start()])
        or not words.find("done_chores.after", rest[verb.end() :])
        or words.find("done_chores.other_talk", rest)
    ):
        return None
    when = time.when
    if time.spans and (not when or when.repeat or when.start.date() > now.date()):
        return None
    if words.find("dating.patterns.relative", text):
        # Storing writes out such a day, and a week or a month too.
        return text
    day = say_date(words, (when.start if when else now).date(), "day")
    return words.say("done_chores.dated", text=rest, day=day)
