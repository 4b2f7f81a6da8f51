"""When a job is due, by the clock on the wall."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

NIGHT_START = time(23)
NIGHT_END = time(7)
_SHORT_DELAY = timedelta(minutes=15)
_LONG_DELAY = timedelta(hours=3)


@dataclass(frozen=True, slots=True)
class Timetable:
    """Times of day, on every day or on one weekday (Monday is 0)."""

    times: tuple[time, ...]
    weekday: int | None = None

    @classmethod
    def every(cls, minutes: int, start: time, end: time) -> Timetable:
        """Return regular times from a start to an end, which may be past midnight."""
        first = datetime.combine(date.min, start)
        span = (datetime.combine(date.min, end) - first) % timedelta(days=1)
        step = timedelta(minutes=minutes)
        return cls(tuple((first + n * step).time() for n in range(span // step + 1)))

    def latest(self, now: datetime) -> datetime:
        """Return the last time that it came due, in UTC."""
        return max(due for due in self._around(now, -1) if due <= now)

    def next(self, now: datetime) -> datetime:
        """Return the next time that it comes due, in UTC."""
        return min(due for due in self._around(now, 1) if due > now)

    def _around(self, now: datetime, direction: int) -> Iterator[datetime]:
        """Yield nearby times. One that daylight saving skips or repeats comes once."""
        for offset in range(3 if self.weekday is None else 9):
            day = now.date() + timedelta(days=offset * direction)
            if self.weekday in {None, day.weekday()}:
                for at in self.times:
                    yield datetime.combine(day, at, now.tzinfo).astimezone(UTC)


def before_night(due: datetime) -> datetime:
    """Return how late a message due at a local time may come without waking anyone."""
    if due.time() < NIGHT_END:
        return due + _SHORT_DELAY
    night = datetime.combine(due.date(), NIGHT_START, due.tzinfo)
    return max(due + _SHORT_DELAY, min(due + _LONG_DELAY, night))
