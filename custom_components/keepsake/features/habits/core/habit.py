"""A habit, and the evidence for it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

DAY_MINUTES = 24 * 60
DAY_NAMES = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
EVERY_DAY = frozenset(range(7))
WEEKDAYS = frozenset(range(5))
WEEKEND = EVERY_DAY - WEEKDAYS
NIGHT_FROM, NIGHT_UNTIL = 18, 6
RESTING_STATES = frozenset({"off", "closed", "idle", "locked", "docked", "standby"})
# Two habits nearer than this are one habit that drifted.
SAME_TIME_MINUTES = 60
ADJUSTED = "adjusted"
"""Stands for a state where only the brightness or the set temperature was changed."""
_ON_OFF = {"on": "turn_on", "off": "turn_off"}
_HVAC_MODES = ("off", "heat", "cool", "heat_cool", "auto", "dry", "fan_only")
# By domain and state, the action with which Home Assistant does the same.
_ACTIONS = {
    "light": {**_ON_OFF, ADJUSTED: "turn_on"},
    "switch": _ON_OFF,
    "fan": _ON_OFF,
    "humidifier": _ON_OFF,
    "input_boolean": _ON_OFF,
    "media_player": _ON_OFF,
    "cover": {"open": "open_cover", "closed": "close_cover"},
    "lock": {"locked": "lock", "unlocked": "unlock"},
    "climate": {
        **dict.fromkeys(_HVAC_MODES, "set_hvac_mode"),
        ADJUSTED: "set_temperature",
    },
}


class HabitKind(StrEnum):
    """What sets a habit off."""

    TIME = "time"
    SEQUENCE = "sequence"
    CONDITION = "condition"


@dataclass(frozen=True, slots=True, order=True)
class Act:
    """An entity being put into a state."""

    entity_id: str
    state: str

    @property
    def domain(self) -> str:
        """The kind of entity."""
        return self.entity_id.partition(".")[0]

    @property
    def action(self) -> str | None:
        """The action that does it. Without one, it can only be a habit's cue."""
        name = _ACTIONS.get(self.domain, {}).get(self.state)
        return name and f"{self.domain}.{name}"

    @property
    def is_ending(self) -> bool:
        """Tell whether it puts something back to rest."""
        return self.state in RESTING_STATES


@dataclass(frozen=True, slots=True)
class Condition:
    """A reading on one side of a threshold."""

    entity_id: str
    below: bool
    threshold: float


@dataclass(frozen=True, slots=True)
class Clock:
    """A time of day on some days of the week, give or take some minutes."""

    minute: int
    leeway: int
    days: frozenset[int] = EVERY_DAY
    """Monday is 0. The day is that of `minute`, also when the leeway spans midnight."""
    condition: Condition | None = None

    @property
    def time(self) -> str:
        """The time as HH:MM."""
        return f"{self.minute // 60:02}:{self.minute % 60:02}"

    def is_near(self, other: Clock) -> bool:
        """Tell whether the two fall at about the same time on some day."""
        week = 7 * DAY_MINUTES
        reach = max(SAME_TIME_MINUTES, self.leeway + other.leeway)
        gaps = (
            ((mine - theirs) * DAY_MINUTES + self.minute - other.minute) % week
            for mine in self.days
            for theirs in other.days
        )
        return any(min(gap, week - gap) <= reach for gap in gaps)


@dataclass(frozen=True, slots=True)
class After:
    """A short while after something else happened."""

    act: Act
    seconds: int
    only_at_night: bool = False


@dataclass(frozen=True, slots=True)
class Habit:
    """Something that people do, and its cue."""

    act: Act
    cue: Clock | After
    level: float | None = None
    """A light's brightness in percent, or a set temperature, if that is steady."""

    @property
    def kind(self) -> HabitKind:
        """By time, by sequence or by condition."""
        if isinstance(self.cue, After):
            return HabitKind.SEQUENCE
        return HabitKind.CONDITION if self.cue.condition else HabitKind.TIME

    @property
    def entity_ids(self) -> tuple[str, ...]:
        """Every entity that it speaks of."""
        if isinstance(self.cue, After):
            return self.act.entity_id, self.cue.act.entity_id
        if self.cue.condition:
            return self.act.entity_id, self.cue.condition.entity_id
        return (self.act.entity_id,)

    def resembles(self, other: Habit) -> bool:
        """Tell whether the household would call the two the same habit."""
        if self.act != other.act:
            return False
        if isinstance(self.cue, Clock) and isinstance(other.cue, Clock):
            return self.cue.is_near(other.cue)
        if isinstance(self.cue, After) and isinstance(other.cue, After):
            return self.cue.act.entity_id == other.cue.act.entity_id
        return False


@dataclass(frozen=True, slots=True)
class Evidence:
    """How often a habit was kept, out of the chances that it had."""

    hits: int
    chances: int
    since: date
    last_seen: date | None
    grid: tuple[tuple[int, ...], ...]
    """The hits by weekday (Monday first) and hour."""

    @property
    def rate(self) -> float:
        """The share of chances taken."""
        return self.hits / self.chances if self.chances else 0.0
