"""Reads the birthdays, renewals, appointments and routines in a memory's text."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from functools import lru_cache

from dateutil.relativedelta import relativedelta

from ....language.phrases import Grammar, Span
from ....language.times import (
    Precision,
    Recurrence,
    TimeParts,
    TimeReader,
    When,
    load_time_reader,
    next_occurrence,
)
from ....language.times.parts import UnclearTimeError
from ....language.times.reader import MAX_LENGTH, blank
from ....language.words import Words
from ....memory.records import Bank, Memory

_DAY = timedelta(days=1)
_YEARLY = "FREQ=YEARLY"
# With no year, a date further ahead than this is one that has just gone by.
_FURTHEST = timedelta(days=300)
# What happens on most days of the week needs no mention.
_MOST_WEEKDAYS = 3


class OccasionKind(StrEnum):
    """Each comes up at its own distance. On one day, they are listed in this order."""

    ANNIVERSARY = "anniversary"
    RENEWAL = "renewal"
    APPOINTMENT = "appointment"
    ROUTINE = "routine"


@dataclass(frozen=True, slots=True)
class DatedOccasion:
    """A day that a memory names, once or again and again."""

    kind: OccasionKind
    first: date
    repeat: str | None = None
    over_at: time | None = None
    """When it has passed on its day, if the memory says."""
    whole_month: bool = False
    """Only the month was named, and `first` is its first day."""

    def next_from(self, day: date) -> date | None:
        """Return the first day on which it falls, from a day on."""
        if self.first >= day:
            return self.first
        if self.repeat is None:
            return None
        if self.repeat == _YEARLY:
            years = day.year - self.first.year
            near = (self.first + relativedelta(years=years + n) for n in (0, 1))
            coming: date = next(each for each in near if each >= day)
            return coming
        first, after = (datetime.combine(d, time(12)) for d in (self.first, day - _DAY))
        found = next_occurrence(self.repeat, first, after)
        return found.date() if found else None


class OccasionReader:
    """The occasions of one language. `en/occasions.yaml` explains its word lists."""

    def __init__(self, words: Words, times: TimeReader) -> None:
        self._words, self._times = words, times
        self._grammar = Grammar({}, times.numbers, words.data("times.variants"))
        self._lists = {
            name: self._grammar.compile(templates)
            for name, templates in words.data("occasions.words").items()
        }

    def clues(self, text: str) -> set[str]:
        """Name the word lists that have a word in a text."""
        scanned = self._grammar.scan(text)
        return {name for name, each in self._lists.items() if any(each.within(scanned))}

    def read(self, memory: Memory, said: datetime) -> list[DatedOccasion]:
        """Return a memory's occasions, as they were meant on the day it was said."""
        clues = self.clues(memory.text)
        if "lunar" in clues or ("over" in clues and "yearly" not in clues):
            return []
        for name in ("past", "event"):
            if self._words.find(f"dating.patterns.{name}", memory.text):
                clues.add(name)
        if memory.expires:
            clues.add("event")
        midnight = datetime.combine(said.date(), time(), said.tzinfo)
        return [
            occasion
            for parts in self._days_in(memory.text)
            # Nobody knows when an imported "tomorrow" was written.
            if memory.source != "import" or not _is_relative(parts)
            if (occasion := self._occasion(parts, clues, midnight))
            if memory.bank is Bank.FACTS or occasion.kind is not OccasionKind.ROUTINE
        ]

    def _days_in(self, text: str) -> Iterator[TimeParts]:
        limits = self._lists["limit"].within(self._grammar.scan(text))
        mentions = self._times.mentions(
            blank(text, [Span(each.start, each.end) for each in limits])
        )
        found = [mention.parts for mention in mentions if mention.parts]
        days = [parts for parts in found if parts.has_day or parts.every]
        hours = [parts for parts in found if parts not in days]
        every = [p for p in days if p.every and not p.has_day]
        days = [parts for parts in days if parts not in every]
        for parts in days:
            whole = parts
            for other in every + hours if len(days) == 1 else ():
                with suppress(UnclearTimeError):
                    whole = whole.joined(other)
            yield whole

    def _occasion(
        self, parts: TimeParts, clues: set[str], said: datetime
    ) -> DatedOccasion | None:
        is_date = bool((parts.month and parts.day) or parts.pair)
        is_yearly = "yearly" in clues and "celebration" not in clues
        only_weekdays = parts.weekdays and not (
            parts.day or parts.pair or parts.nth or _is_relative(parts)
        )
        is_once = is_yearly or clues & {"event", "once", "past", "renewal"}
        if only_weekdays and not parts.every and not is_once:
            parts = replace(parts, every="weeks")
        if is_date and is_yearly:
            # The weekday was that of one year only.
            parts = replace(parts, weekdays=None, every=None, interval=None)
        if not (when := self._resolve(parts, said)):
            return None
        day, over_at = when.start.date(), _over_at(when)
        if when.precision is Precision.DAYS:
            is_month = "renewal" in clues and parts.month
            if not is_month or (not parts.year and "past" in clues):
                return None
            repeat = _YEARLY if "renews" in clues and not parts.year else None
            return DatedOccasion(OccasionKind.RENEWAL, day, repeat, whole_month=True)
        if is_yearly and (is_date or parts.days is not None):
            return DatedOccasion(OccasionKind.ANNIVERSARY, day, _YEARLY)
        kind = OccasionKind.RENEWAL if "renewal" in clues else OccasionKind.APPOINTMENT
        if when.repeat:
            if parts.every == "years":
                return DatedOccasion(kind, day, when.repeat)
            if not _is_worth_repeating(parts, when.repeat):
                return None
            return DatedOccasion(OccasionKind.ROUTINE, day, when.repeat, over_at)
        if is_date and "renews" in clues and not parts.year:
            return DatedOccasion(OccasionKind.RENEWAL, day, _YEARLY)
        if not parts.year and not _is_relative(parts):
            looks_back = "past" in clues and not clues & {"ahead", "limit", "renewal"}
            may_be_far = "renewal" in clues and "past" not in clues
            if looks_back or (when.start - said > _FURTHEST and not may_be_far):
                return None
        # What was said of the very day needs no reminder, unless it names an hour.
        is_ahead = day > said.date() or (day == said.date() and parts.has_clock)
        return DatedOccasion(kind, day, over_at=over_at) if is_ahead else None

    def _resolve(self, parts: TimeParts, said: datetime) -> When | None:
        reading = self._times.resolve(parts, said)
        if not reading.candidates:
            return reading.when
        days = {when.start.date() for when in reading.candidates}
        # "5/3" may be two months apart. Of "at seven", the later keeps it in view.
        return None if parts.pair and len(days) > 1 else reading.candidates[-1]


def occasions_in(
    memory: Memory, said: datetime, languages: Sequence[Words], country: str | None
) -> list[DatedOccasion]:
    """Read a memory in whichever of some languages fits it, the first by choice."""
    if len(memory.text) > MAX_LENGTH:
        return []
    readers = [_reader(words, country) for words in languages]
    if len(readers) > 1:
        readers.sort(key=lambda reader: not reader.clues(memory.text))
    return readers[0].read(memory, said)


@lru_cache(maxsize=16)
def _reader(words: Words, country: str | None) -> OccasionReader:
    return OccasionReader(words, load_time_reader(words, country))


def _is_relative(parts: TimeParts) -> bool:
    counted = (parts.days, parts.weeks, parts.months, parts.years)
    return bool(parts.offset or parts.which) or any(n is not None for n in counted)


def _is_worth_repeating(parts: TimeParts, repeat: str) -> bool:
    rule = Recurrence.parse(repeat)
    # "Every other Tuesday" doesn't say which.
    if rule.interval > 1 and not parts.starting:
        return False
    return rule.unit in ("weeks", "months") and len(rule.weekdays) <= _MOST_WEEKDAYS


def _over_at(when: When) -> time | None:
    if when.precision is Precision.DAY:
        return None
    return when.end.time() if when.end.date() == when.start.date() else time.max
