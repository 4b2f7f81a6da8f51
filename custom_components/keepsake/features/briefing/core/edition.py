"""Which briefing is being written."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum

_NOON = 12


class BriefingKind(StrEnum):
    """The evening's looks at tomorrow, and the morning's at today."""

    EVENING = "evening"
    MORNING = "morning"

    @classmethod
    def at(cls, now: datetime) -> BriefingKind:
        """Return the one that somebody who asks at this hour means."""
        return cls.MORNING if now.hour < _NOON else cls.EVENING


@dataclass(frozen=True, slots=True)
class Edition:
    """One briefing, whoever reads it."""

    kind: BriefingKind
    now: datetime
    is_sent: bool = False
    """It goes to the notify entities, not only to whoever asked."""
    is_scheduled: bool = False

    @property
    def today(self) -> date:
        """The day on which it is written."""
        return self.now.date()

    @property
    def last_day(self) -> date:
        """The day that it looks ahead to."""
        return self.today + timedelta(days=self.kind is BriefingKind.EVENING)
