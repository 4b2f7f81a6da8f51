"""Reads the period that a question is about."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ....language.phrases import Grammar, Phrase, Span
from ....language.times import Precision, Prefer, TimeReader
from ....language.times.reader import blank
from .timeline import HOUR, Interval

_LONGEST_ARTICLE = 3


@dataclass(frozen=True, slots=True)
class AskedPeriod:
    """A period, with the asker's words for it."""

    interval: Interval
    said: str
    moment: float | None = None
    """The clock time that the interval surrounds, if one was given."""


class PeriodReader:
    """Adds "in the last three days" and "since" to what a time reader knows."""

    def __init__(
        self, grammar: Grammar, data: Mapping[str, Any], times: TimeReader
    ) -> None:
        self._grammar = grammar
        self._times = times
        self._recent = grammar.compile(data["recent"])
        self._since = grammar.compile(data["since"])
        self._padding = grammar.compile(data["period_padding"])

    def split(self, text: str, now: datetime) -> tuple[AskedPeriod, list[str]] | None:
        """Return a clear period, and the ways to read the text without it."""
        scanned = self._grammar.scan(text)
        # What happened this very instant belongs to a period that ends now.
        end = now.timestamp() + 0.001
        if recent := _longest(list(self._recent.within(scanned))):
            seconds = (recent.get("amount") or 1) * recent.get("hours") * HOUR
            span = Span(recent.start, recent.end)
            period = AskedPeriod(Interval(end - seconds, end), _said(text, [span]))
            return period, [blank(text, [span], " ")]
        since = self._since_in(text, list(self._since.within(scanned)), now)
        padding = [Span(p.start, p.end) for p in self._padding.within(scanned)]
        rest = blank(text, [*since, *padding], " ")
        reading = self._times.read(blank(rest, since), now, Prefer.PAST)
        when = reading.certain
        if when is None or when.repeat or when.start > now:
            return None
        start, stop, moment = when.start.timestamp(), when.end.timestamp(), None
        if since:
            stop = end
        elif when.precision is Precision.CLOCK:
            start, stop, moment = start - HOUR, start + HOUR, start
        elif reading.parts.part == "morning":
            # What happened at four o'clock happened this morning too.
            start = when.start.replace(hour=0).timestamp()
        said = _said(text, [*since, *reading.spans])
        period = AskedPeriod(Interval(start, min(stop, end)), said, moment)
        # In "was the heating on Monday", one "on" does for both.
        shorter = [Span(max(a, rest.find(" ", a, b)), b) for a, b in reading.spans]
        return period, [blank(rest, spans, " ") for spans in (reading.spans, shorter)]

    def _since_in(self, text: str, found: list[Phrase], now: datetime) -> list[Span]:
        """Keep a "since" that stands by the time. Elsewhere it may mean "from"."""
        spans = [Span(phrase.start, phrase.end) for phrase in found]
        if not spans:
            return []
        times = self._times.read(blank(text, spans), now, Prefer.PAST).spans
        return [
            span
            for span in spans
            if any(
                len(text[min(span.end, end) : max(span.start, start)].strip())
                <= _LONGEST_ARTICLE
                for start, end in times
            )
        ]


def _longest(phrases: list[Phrase]) -> Phrase | None:
    return max(phrases, key=lambda phrase: phrase.end - phrase.start, default=None)


def _said(text: str, spans: list[Span]) -> str:
    kept = [any(a <= at < b for a, b in spans) for at in range(len(text))]
    words = "".join(c if keep else " " for c, keep in zip(text, kept, strict=True))
    said = " ".join(words.split())
    return said[0].lower() + said[1:] if kept[0] else said
