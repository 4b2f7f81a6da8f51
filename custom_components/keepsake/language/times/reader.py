"""Reads the time in a sentence, and the answer to a question about it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache, reduce

from ..phrases import Grammar, Span
from ..spelling import load_numbers
from ..words import Words
from .finding import TimeFinder, TimeMention
from .model import Doubt, Prefer, TimeReading
from .parts import TimeParts, UnclearTimeError
from .resolving import EITHER_HALF, PartOfDay, TimeResolver

MAX_LENGTH = 600


class TimeReader:
    """The times of one language. `now` must carry the home's zone."""

    def __init__(self, words: Words, country: str | None) -> None:
        data = words.data("times")
        self.numbers = load_numbers(data["numbers"], data["variants"])
        self._grammar = Grammar(data["rules"], self.numbers, data["variants"])
        self._finder = TimeFinder(self._grammar, data)
        self._fillers = self._grammar.compile(data["answer_fillers"])
        self._choices = self._grammar.compile(data["choices"])
        self._mornings = self._grammar.compile(data["morning_words"])
        self._parts_of_day = {
            name: PartOfDay(**hours) for name, hours in data["parts_of_day"].items()
        }
        self._either_half = data.get("either_half", EITHER_HALF)
        self._either_night = data.get("either_night", False)
        self._date_orders: list[str] = data["date_orders"]
        if country and len(self._date_orders) > 1:
            month_first = country.upper() in data["month_first_in"]
            self._date_orders = ["month_first" if month_first else "day_first"]

    def read(
        self, text: str, now: datetime, prefer: Prefer = Prefer.FUTURE
    ) -> TimeReading:
        """Read everything that a sentence says about time, as one time."""
        if len(text) > MAX_LENGTH:
            return TimeReading(doubt=Doubt.UNCLEAR)
        return self.combine(text, self.mentions(text), now, prefer)

    def mentions(self, text: str) -> list[TimeMention]:
        """Find each time, for a caller that has to choose among them."""
        return self._finder.find(self._grammar.scan(text[:MAX_LENGTH]))

    def combine(
        self,
        text: str,
        mentions: Sequence[TimeMention],
        now: datetime,
        prefer: Prefer = Prefer.FUTURE,
    ) -> TimeReading:
        """Read some of a text's mentions as one time."""
        parts = _together(mentions)
        if parts is None:
            return TimeReading(doubt=Doubt.UNCLEAR)
        open_half = parts.hour and parts.hour < 12 and not parts.meridiem
        if open_half and not parts.part:
            scanned = self._grammar.scan(text[:MAX_LENGTH])
            if any(self._mornings.within(scanned)):
                parts = replace(parts, meridiem="am")
        spans = tuple(mention.span for mention in mentions if mention.parts)
        return replace(self.resolve(parts, now, prefer), spans=spans)

    def resolve(
        self, parts: TimeParts, now: datetime, prefer: Prefer = Prefer.FUTURE
    ) -> TimeReading:
        """Place parts in the calendar."""
        now = now.replace(microsecond=0)
        resolver = TimeResolver(
            now,
            prefer,
            self._parts_of_day,
            self._date_orders,
            self._either_half,
            self._either_night,
        )
        return resolver.resolve(parts)

    def answer(
        self,
        asked: TimeReading,
        text: str,
        now: datetime,
        prefer: Prefer = Prefer.FUTURE,
    ) -> TimeReading | None:
        """Merge the answer to a question. None if the text is about something else."""
        if len(text) > MAX_LENGTH:
            return None
        scanned = self._grammar.scan(text)
        if asked.candidates and (choices := self._choices.whole(scanned)):
            number = min(choices[0].get("choice"), len(asked.candidates) - 1)
            chosen = asked.candidates[number]
            doubt = None if chosen.moment > now else Doubt.PASSED
            return TimeReading(chosen, doubt, parts=asked.parts)
        fillers = [Span(p.start, p.end) for p in self._fillers.within(scanned)]
        for said in (text, blank(text, fillers)):
            mentions = self.mentions(said)
            rest = blank(said, fillers + [mention.span for mention in mentions])
            if mentions and not any(map(str.isalnum, rest)):
                break
        else:
            return None
        if (parts := _together(mentions)) is None:
            return replace(asked, when=None, doubt=Doubt.UNCLEAR, candidates=())
        if asked.candidates and parts.days == 1:
            # As an answer, "tomorrow" is the question's own, even at night.
            day = now.date() + timedelta(days=1)
            parts = replace(
                parts, days=None, year=day.year, month=day.month, day=day.day
            )
        return self.resolve(asked.parts.amended(parts), now, prefer)


def blank(text: str, spans: Sequence[Span], mark: str = "|") -> str:
    """Cover stretches of a text with a clause mark, so that positions still hold."""
    for start, end in spans:
        text = text[:start] + mark * (end - start) + text[end:]
    return text


def _together(mentions: Sequence[TimeMention]) -> TimeParts | None:
    try:
        parts = reduce(
            TimeParts.joined, (m.parts for m in mentions if m.parts), TimeParts()
        )
    except UnclearTimeError:
        return None
    for mention in mentions:
        maybe = mention.possible
        # "At 5 Mill Lane" is no cause for doubt once the hour has been said.
        settled = maybe and (parts.has_clock if maybe.has_clock else parts.has_day)
        if mention.parts is None and not settled:
            return None
    return parts


@lru_cache(maxsize=16)
def load_time_reader(words: Words, country: str | None = None) -> TimeReader:
    """Compile a language's times. Blocks, the first time.

    The country settles whether "5/3" is in March or May. Without one, English asks.
    """
    return TimeReader(words, country)
