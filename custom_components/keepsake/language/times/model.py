"""What reading a time results in."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from ..phrases import Span
from .parts import TimeParts


class Prefer(StrEnum):
    """Which way to look for a "Tuesday" or a "five o'clock"."""

    FUTURE = "future"
    PAST = "past"


class Precision(StrEnum):
    """How closely a time was given."""

    CLOCK = "clock"
    PART_OF_DAY = "part_of_day"
    DAY = "day"
    DAYS = "days"
    """A weekend, a week, a month or a year."""


class Doubt(StrEnum):
    """Why nothing may be scheduled yet."""

    MISSING = "missing"
    UNCLEAR = "unclear"
    """Words were left unread, two times clash, or there is no such date."""
    AMBIGUOUS = "ambiguous"
    NO_DAY = "no_day"
    NO_CLOCK = "no_clock"
    """It is today, and the usual hour for it has gone."""
    PASSED = "passed"


@dataclass(frozen=True, slots=True)
class When:
    """A moment, or a period with its usual moment: 9:00 for a day."""

    moment: datetime
    start: datetime
    end: datetime
    """Not included. With `Precision.CLOCK`, all three are the same."""
    precision: Precision
    repeat: str | None = None
    """An RRULE, whose first occurrence is `moment`."""


@dataclass(frozen=True, slots=True)
class TimeReading:
    """The time in a sentence. Only one without a doubt is safe to act on."""

    when: When | None = None
    """The likeliest reading. None if the time is missing or unclear."""
    doubt: Doubt | None = None
    candidates: tuple[When, ...] = ()
    """What an ambiguous time may be, the earliest first."""
    parts: TimeParts = field(default_factory=TimeParts)
    spans: tuple[Span, ...] = ()
    """Where the sentence says it."""

    @property
    def certain(self) -> When | None:
        """The time, if there is no doubt about it."""
        return None if self.doubt else self.when
