"""Tells whether the wall clock can be trusted. A Raspberry Pi has no clock battery."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum

from ..signals import Signal
from .shape import Fields, Json, stamp

MAX_LEAP = timedelta(days=60)
"""A clock that is further than this from the last trusted time is doubted."""
TRUSTED_AFTER = timedelta(days=7)
"""A doubted clock that runs steadily for so long was right: the house was off."""
# Keepsake is younger than this, so a clock that shows less has not been set.
_EARLIEST = datetime(2020, 1, 1, tzinfo=UTC)
_STORED_EVERY = timedelta(hours=12)


class ClockState(StrEnum):
    """What the clock's reading is worth."""

    TRUSTED = "trusted"
    AHEAD = "ahead"
    BEHIND = "behind"
    UNSET = "unset"


@dataclass(frozen=True, slots=True)
class ClockRecord:
    """What has to outlast a restart."""

    last_trusted: datetime | None = None
    doubted_since: datetime | None = None
    """By the doubted clock itself."""

    @classmethod
    def read(cls, stored: Fields) -> ClockRecord:
        """Read the stored form."""
        return cls(stored.moment("last_trusted"), stored.moment("doubted_since"))

    def as_json(self) -> Json:
        """Return the stored form."""
        return {
            "last_trusted": stamp(self.last_trusted),
            "doubted_since": stamp(self.doubted_since),
        }


class GuardedClock:
    """The wall clock, compared with the last time that it showed."""

    def __init__(self, wall: Callable[[], datetime]) -> None:
        self.wall = wall
        self.record = ClockRecord()
        self.changed = Signal[[]]()
        """Sent when the state changes, and when the record is worth storing."""
        self._state = ClockState.TRUSTED
        self._last: datetime | None = None

    @property
    def is_trusted(self) -> bool:
        """Tell whether anything may be deleted, faded or closed for its age."""
        return self.check() is ClockState.TRUSTED

    @property
    def is_far_behind(self) -> bool:
        """Tell whether `now` may be long before the true time."""
        return self.check() is ClockState.BEHIND or self.now() < _EARLIEST

    def now(self) -> datetime:
        """Return the time. While the clock is unset, go on from the last trusted."""
        now, last = self.wall(), self._last or self.record.last_trusted
        if now >= _EARLIEST or last is None:
            return now
        running = now - (self.record.doubted_since or now)
        return (last + max(timedelta(), min(running, MAX_LEAP))).astimezone(now.tzinfo)

    def check(self) -> ClockState:
        """Look at the clock."""
        now, last = self.wall(), self.record.last_trusted
        since = self.record.doubted_since
        if since is None or abs(now - since) > MAX_LEAP:
            since = now
        if now < _EARLIEST:
            self._become(ClockState.UNSET, ClockRecord(last, since))
        elif last is None or now - since >= TRUSTED_AFTER:
            self.confirm()
        elif abs(now - (self._last or last)) > MAX_LEAP:
            state = ClockState.AHEAD if now > last else ClockState.BEHIND
            self._become(state, ClockRecord(last, since))
        else:
            self._last = now
            is_fresh = abs(now - last) < _STORED_EVERY
            self._become(ClockState.TRUSTED, ClockRecord(last if is_fresh else now))
        return self._state

    def confirm(self) -> None:
        """Take the clock to be right, unless it can't be."""
        if (now := self.wall()) >= _EARLIEST:
            self._last = now
            self._become(ClockState.TRUSTED, ClockRecord(now))

    def _become(self, state: ClockState, record: ClockRecord) -> None:
        if (state, record) != (self._state, self.record):
            self._state, self.record = state, record
            self.changed.send()
