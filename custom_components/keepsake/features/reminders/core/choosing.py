"""Finds the reminders that someone's words point to."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache

from ....language.times import occurrences
from ....language.words import Words
from ....recall.terms import runs_together, terms
from .reminder import Reminder
from .requests import ReminderChoice


def key_terms(words: Words, text: str) -> frozenset[str]:
    """Return the stems of a text's words, less those that tell nothing apart."""
    # Of a script with no spaces, only single characters: a pair may span two words.
    found = (
        t for t in terms(text, words.language) if len(t) == 1 or not runs_together(t)
    )
    return frozenset(found) - _small_words(words)


def in_order(reminders: Iterable[Reminder]) -> list[Reminder]:
    """Sort by time, with those that wait for something else last."""

    def place(reminder: Reminder) -> tuple[bool, float]:
        time = reminder.next_time
        return time is None, (time or reminder.created).timestamp()

    return sorted(reminders, key=place)


def matching(
    words: Words, reminders: Sequence[Reminder], which: ReminderChoice
) -> list[Reminder]:
    """Keep those that have all of the words and one of the times. Blocks."""
    wanted = key_terms(words, which.about)
    return [
        reminder
        for reminder in reminders
        if (not wanted or wanted <= key_terms(words, reminder.text))
        and _is_due_then(reminder, which)
    ]


def last_touched(reminder: Reminder) -> datetime:
    """Return when it was last delivered, or else set."""
    return reminder.delivered or reminder.created


def _is_due_then(reminder: Reminder, which: ReminderChoice) -> bool:
    if which.fits(reminder.next_time or reminder.delivered):
        return True
    if not (reminder.repeat and reminder.first and reminder.due):
        return False
    return any(
        which.fits(next(occurrences(reminder.repeat, reminder.first, after), None))
        for when in which.due
        if (after := when.start - datetime.resolution) >= reminder.due
    )


@lru_cache(maxsize=16)
def _small_words(words: Words) -> frozenset[str]:
    listed = " ".join(words.data("reminders.small_words"))
    return frozenset(terms(listed, words.language))
