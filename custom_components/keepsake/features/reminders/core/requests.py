"""What someone can ask for. Names are as spoken, for the caller to resolve."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from ....language.times import TimeParts, TimeReading, When


@dataclass(frozen=True, slots=True)
class KnownNames:
    """Tells whether words are exactly the name of something in this home.

    Only that sets "tell me when the door opens" apart from "when the shop opens".
    """

    is_person: Callable[[str], bool]
    is_place: Callable[[str], bool]
    is_device: Callable[[str], bool]


class DeviceState(StrEnum):
    """What a device is to do, whatever its integration calls that."""

    ON = "on"
    OFF = "off"
    OPEN = "open"
    CLOSED = "closed"
    LOCKED = "locked"
    UNLOCKED = "unlocked"
    STARTED = "started"
    FINISHED = "finished"
    CHARGED = "charged"


@dataclass(frozen=True, slots=True)
class OnPresence:
    """Someone arrives or leaves."""

    arriving: bool
    place: str | None = None
    """None is home."""
    who: str | None = None
    """None is whoever it is for, unless `is_speaker`."""
    is_speaker: bool = False
    not_before: datetime | None = None


@dataclass(frozen=True, slots=True)
class OnDevice:
    """A device reaches a state."""

    device: str
    state: DeviceState
    not_before: datetime | None = None


type Trigger = When | OnPresence | OnDevice


@dataclass(frozen=True, slots=True)
class SetReminder:
    """Remind someone. The trigger is None only inside a `ReminderQuestion`."""

    text: str
    trigger: Trigger | None
    person: str | None = None
    """None is the speaker."""
    for_everyone: bool = False


@dataclass(frozen=True, slots=True)
class LeaveMessage:
    """Pass words on. With no trigger, as soon as the person can be reached."""

    text: str
    trigger: Trigger | None
    person: str | None = None
    """None only with `for_everyone`."""
    for_everyone: bool = False


@dataclass(frozen=True, slots=True)
class ReadMessages:
    """Hear the messages that others left."""


@dataclass(frozen=True, slots=True)
class ReminderChoice:
    """Which reminders are meant. With nothing filled, the speaker didn't say."""

    about: str = ""
    due: tuple[When, ...] = ()
    """It is due within any of these."""
    any_day: bool = False
    """Only a time of day was said: "the five o'clock reminder"."""
    everything: bool = False
    latest: bool = False
    """The one that was last set or delivered."""
    implied: bool = False
    """A bare "done" or "cancel that": it counts only just after a reminder."""

    def fits(self, moment: datetime | None) -> bool:
        """Tell whether a reminder's due time is one that was said, if any was."""
        if not self.due or moment is None:
            return not self.due
        for when in self.due:
            local = moment.astimezone(when.start.tzinfo).replace(
                second=0, microsecond=0
            )
            if self.any_day:
                local = datetime.combine(when.start.date(), local.timetz())
            if when.start <= local < when.end or local == when.start:
                return True
        return False


@dataclass(frozen=True, slots=True)
class ListReminders:
    """Hear what is waiting."""

    which: ReminderChoice


@dataclass(frozen=True, slots=True)
class CancelReminder:
    """Remove a reminder, with its repeats."""

    which: ReminderChoice


@dataclass(frozen=True, slots=True)
class FinishReminder:
    """Mark a reminder as done."""

    which: ReminderChoice


@dataclass(frozen=True, slots=True)
class SnoozeReminder:
    """Hear it again. With no time, after the usual while."""

    which: ReminderChoice
    until: TimeReading | None = None


@dataclass(frozen=True, slots=True)
class MoveReminder:
    """Change the time. `RequestReader.moved` gives it, once the reminder is known."""

    which: ReminderChoice
    to: TimeParts | None = None
    by: timedelta | None = None


@dataclass(frozen=True, slots=True)
class DelayedMessage:
    """A message's words without the time among them, and that time."""

    text: str
    time: TimeReading
    time_as_said: str


@dataclass(frozen=True, slots=True)
class ReminderQuestion:
    """A request that lacks its time, its text or both. The time is asked first."""

    draft: SetReminder | LeaveMessage
    time: TimeReading | None = None
    """The time that is in doubt, or None if only the text is missing."""
    delayed: DelayedMessage | None = None
    """The other way to read a whole message, whose time may be the delivery's."""


@dataclass(frozen=True, slots=True)
class NeverMind:
    """The speaker dropped the request when asked about it."""


type ReminderRequest = (
    SetReminder
    | LeaveMessage
    | ReadMessages
    | ListReminders
    | CancelReminder
    | FinishReminder
    | SnoozeReminder
    | MoveReminder
    | ReminderQuestion
)
