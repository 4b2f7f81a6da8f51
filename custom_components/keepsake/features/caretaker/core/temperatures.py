"""What a thermometer's readings say: where it is, and whether it is warming.

All temperatures here are in °C.
"""

from dataclasses import dataclass, field

HOLD = 27 * 60
"""Seconds past a limit before it counts. With a check a minute, under half an hour."""
_GRADUAL_HOLD = 15 * 60
"""The same for a slow rise, which no defrost is."""
_LONGEST_DEFROST = 3600
_ABRUPT = 4
"""Degrees over the last hour's level. A heater or an open door gets there at once."""
_JUMP_SPREAD = 0.3
_DAY = 86400
_SWING = 0.4
_CYCLING = 6
"""Turns a day. The weather makes two, and a compressor dozens."""


def celsius(value: float, unit: str) -> float:
    """Convert a reading."""
    if unit == "°F":
        return (value - 32) / 1.8
    return value - 273.15 if unit == "K" else value


@dataclass(slots=True)
class Temperatures:
    """One thermometer's recent course."""

    value: float
    day_began: float
    low: float
    high: float
    pivot: float
    """The extreme since it last turned."""
    rising: bool = True
    turns: int = 0
    days: int = 0
    resembles: str = ""
    """What whole days of readings look like: freezer, fridge, room, or nothing."""
    cold_since: float | None = None
    warm_since: float | None = None
    peak: float = 0
    peaked_after: float = 0
    sudden: bool = False
    """This warm spell began with a jump, as a defrost or an open door does."""
    defrosts: list[list[float]] = field(default_factory=list)
    """The last sudden spells that passed, as [seconds, peak, peaked_after]."""
    jump: float = 0
    """How far below the limit the last hour was, when this spell began."""
    defrost_jumps: list[float] = field(default_factory=list)

    def learn(self, value: float, time: float) -> None:
        """Take in a reading."""
        if time - self.day_began >= _DAY:
            self._close_day(time)
        self.value = value
        self.low, self.high = min(self.low, value), max(self.high, value)
        onwards = value - self.pivot if self.rising else self.pivot - value
        if onwards <= -_SWING:
            self.rising, self.turns = not self.rising, self.turns + 1
        if not -_SWING < onwards < 0:
            self.pivot = value

    def follow_warmth(self, limit: float, before: float, time: float) -> None:
        """Time the spells above a limit. `before` is the level of the last hour."""
        if self.value > limit:
            if self.warm_since is None:
                self.warm_since, self.peak = time, self.value
                self.jump, self.sudden = limit - before, before < limit - 2
            if self.value >= self.peak:
                self.peak, self.peaked_after = self.value, time - self.warm_since
        elif self.warm_since is not None:
            lasted, self.warm_since = time - self.warm_since, None
            if self.sudden and HOLD / 2 < lasted < _LONGEST_DEFROST:
                self.defrost_jumps = [*self.defrost_jumps[-5:], self.jump]
                self.defrosts = [
                    *self.defrosts[-5:],
                    [lasted, self.peak, self.peaked_after],
                ]

    def stays_warm(self, now: float, limit: float, harmless: float) -> bool:
        """Tell whether a warm spell is more than a defrost or an open door."""
        lasted = 0 if self.warm_since is None else now - self.warm_since
        if not self.sudden:
            return lasted >= _GRADUAL_HOLD
        if not HOLD <= lasted < _LONGEST_DEFROST:
            return lasted >= HOLD
        # A gentler rise is a failure, unless such rises have passed here before.
        if self.jump < min([_ABRUPT, *(j - _JUMP_SPREAD for j in self.defrost_jumps)]):
            return True
        is_usual = any(
            lasted <= 1.3 * seconds
            and self.peak <= peak + 2
            and self.peaked_after <= peaked_after + 300
            for seconds, peak, peaked_after in self.defrosts
        )
        # Until its defrosts have been seen, a harmless spell may be the first of them.
        is_mild = self.value <= limit + 1.5 or (
            self.days < 2 and self.value <= harmless
        )
        return not (is_usual or is_mild or self.value <= self.peak - 1)

    def _close_day(self, time: float) -> None:
        cycles = self.turns * _DAY / (time - self.day_began) >= _CYCLING
        span = self.high - self.low
        if self.low <= -15 and self.high <= 0 and (cycles or span <= 3):
            self.resembles = "freezer"
        elif self.resembles == "freezer":
            # One that has failed is still a freezer, until it is as warm as a room.
            self.resembles = "freezer" if self.low < 15 else ""
        elif cycles and 0 <= self.low <= 6 and self.high <= 8 and span <= 5:
            self.resembles = "fridge"
        elif self.low >= 16 and self.high <= 28 and span <= 5:
            self.resembles = "room"
        elif span > 8 and self.turns >= 2 and self.resembles == "room":
            # A room that loses its heating only cools; the weather swings.
            self.resembles = ""
        elif self.resembles == "fridge" and self.low > 8 and cycles:
            self.resembles = ""
        self.day_began, self.turns, self.days = time, 0, self.days + 1
        self.low = self.high = self.value
