"""The checks on one entity. Each gives a finding or nothing."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from .baselines import DAY, HOUR, Baseline, longest, longest_habitual
from .findings import Finding, FindingKind, Phrasing, Severity
from .roles import COLD, ENTRANCES, OPENINGS, SAFETY, Role, Watched

PATIENCE = 2.5
"""How many times its own record a spell, a silence or an outage may last."""
LEARNING = 5 * DAY
"""How long an entity is known before anything about it is called unusual."""
SHORTEST = 30 * 60

_LOW_BATTERY, _FLAT_BATTERY = 20, 5


@dataclass(frozen=True, slots=True)
class _Cold:
    """Limits in °C."""

    default: float
    ceiling: float
    spoiling: float


_COLD = {Role.FREEZER: _Cold(-12, -9, -3), Role.FRIDGE: _Cold(8, 10, 15)}
_WARMER = 5
_NOTABLE = {"°C": 4, "°F": 7, "%": 20, "W": 500, "kW": 0.5, "ppm": 600}
"""The least departure from the usual range that a person would care about."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """What is true of the whole home during one pass."""

    phrasing: Phrasing
    home_since: float | None = None
    """Since when somebody is known to be at home."""
    empty_since: float | None = None
    """Since when everybody is known to be out."""
    starting: bool = False
    """Home Assistant has only just started, and devices are still coming back."""
    last_report: Callable[[str], float] = lambda _entity_id: 0

    @property
    def now(self) -> float:
        """The time of the pass."""
        return self.phrasing.now


type Check = Callable[[Watched, Baseline, Situation], Finding | None]


def number(state: str) -> float | None:
    """Read a state as a finite number."""
    try:
        value = float(state)
    except ValueError:
        return None
    return value if math.isfinite(value) and abs(value) < 1e15 else None


def excess(watch: Watched, value: float) -> tuple[float, float]:
    """Return how far a value is past the nearer of its limits, and that limit."""
    return max(
        (-math.inf, 0) if watch.above is None else (value - watch.above, watch.above),
        (-math.inf, 0) if watch.below is None else (watch.below - value, watch.below),
    )


def has_limits(watch: Watched) -> bool:
    """Tell whether the household set a limit of its own."""
    return watch.above is not None or watch.below is not None


def about(
    watch: Watched, kind: FindingKind, severity: Severity, text: str, **more: Any
) -> Finding:
    """Make a finding about one entity."""
    return Finding(
        kind=kind,
        subject=watch.entity_id,
        severity=severity,
        name=watch.name,
        text=text,
        entity_ids=(watch.entity_id,),
        **more,
    )


def checks_for(watch: Watched) -> tuple[Check, ...]:
    """Choose the checks for an entity. The household's limits replace the defaults."""
    if watch.role in SAFETY:
        return (danger,)
    if _keeps_default(watch):
        default = _too_warm if watch.role in COLD else _low_battery
        return (default, _past_limit) if has_limits(watch) else (default,)
    if has_limits(watch):
        return (_past_limit,)
    if watch.role in OPENINGS:
        return (
            (_left_open, _odd_hour, _jammed)
            if watch.role is Role.LOCK
            else (_left_open, _odd_hour)
        )
    return _BY_ROLE.get(watch.role, ())


def _keeps_default(watch: Watched) -> bool:
    """Tell whether a default limit applies. A fridge's `below` doesn't replace it."""
    if watch.role in COLD:
        return watch.above is None
    return watch.role is Role.BATTERY and watch.below is None


def is_hovering(watch: Watched, usual: Baseline, kind: FindingKind) -> bool:
    """Tell whether a number is only just back within bounds, and may cross again."""
    value = number(usual.state)
    if value is None:
        return False
    if kind is FindingKind.THRESHOLD:
        past, limit = excess(watch, value)
        return past > -max(abs(limit) * 0.02, 0.1)
    if not _keeps_default(watch):
        return usual.beyond_since is not None
    if watch.role in COLD:
        return _celsius(watch, value) > _cold_limit(watch, usual) - 3
    return value < _LOW_BATTERY + 10


def danger(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    """Find smoke, gas, carbon monoxide, a leak or a triggered alarm."""
    if usual.active_since is None:
        return None
    text = at.phrasing.say(f"safety.{watch.role}", name=watch.name)
    return about(watch, FindingKind.SAFETY, Severity.CRITICAL, text)


def _past_limit(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    value = number(usual.state)
    if value is None or usual.beyond_since is None:
        return None
    if at.now - usual.beyond_since < (watch.hold or 0):
        return None
    past, limit = excess(watch, value)
    text = at.phrasing.say(
        "above" if value > limit else "below",
        name=watch.name,
        value=at.phrasing.amount(value, watch.unit),
        limit=at.phrasing.amount(limit, watch.unit),
    )
    return about(
        watch,
        FindingKind.THRESHOLD,
        Severity.INFO if watch.announced else Severity.WARNING,
        text,
        measure=past,
        step=max(abs(limit) * 0.2, 2),
        requested=True,
    )


def _left_open(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    if usual.active_since is None or usual.state == "jammed":
        return None
    indoors = watch.role is Role.INSIDE_DOOR
    if watch.hold is not None:
        allowed = watch.hold
    elif indoors and (not usual.spells or at.now - usual.first_seen < LEARNING):
        return None
    elif watch.role is Role.WINDOW and not usual.spells:
        allowed = 2 * HOUR
    else:
        record = longest if indoors else longest_habitual
        allowed = max(SHORTEST, PATIENCE * record(usual.spells))
    if at.now - usual.active_since < allowed:
        return None
    if watch.hold is not None:
        severity = Severity.INFO if watch.announced else Severity.WARNING
    elif indoors or (watch.role is Role.WINDOW and at.empty_since is None):
        severity = Severity.NOTICE
    else:
        severity = Severity.WARNING
    text = at.phrasing.say(
        "left_unlocked" if watch.role is Role.LOCK else "left_open",
        name=watch.name,
        since=at.phrasing.moment(usual.active_since),
    )
    return about(
        watch, FindingKind.LEFT_OPEN, severity, text, requested=watch.hold is not None
    )


def _left_on(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    # A light is forgotten only if everybody is out, and it was on when they left.
    if usual.active_since is None or at.empty_since is None:
        return None
    if usual.active_since > at.empty_since or at.now - at.empty_since < HOUR:
        return None
    if at.now - usual.active_since < longest_habitual(usual.spells):
        return None
    text = at.phrasing.say("left_on", name=watch.name)
    return about(watch, FindingKind.LEFT_ON, Severity.NOTICE, text)


def _odd_hour(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    if usual.odd_use is None or at.now - usual.odd_use > DAY:
        return None
    verb = (
        "unlocked"
        if watch.role is Role.LOCK
        else "opened"
        if watch.role in OPENINGS
        else "used"
    )
    return about(
        watch,
        FindingKind.UNUSUAL_HOUR,
        Severity.WARNING if watch.role in ENTRANCES else Severity.INFO,
        at.phrasing.say(
            f"odd_hour.{verb}", name=watch.name, when=at.phrasing.moment(usual.odd_use)
        ),
        occasion=str(int(usual.odd_use)),
    )


def _odd_value(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    if usual.levels is None or at.now - usual.first_seen < LEARNING:
        return None
    expected = usual.levels.expected(
        datetime.fromtimestamp(at.now, at.phrasing.zone).hour
    )
    if expected is None:
        return None
    low, high = expected
    margin = max(high - low, _NOTABLE.get(watch.unit, max(abs(high) / 2, 1)))
    value = usual.levels.value
    if any(
        low - margin <= n <= high + margin
        for n in (value, usual.levels.smoothed(at.now))
    ):
        return None
    text = at.phrasing.say(
        "odd_value",
        name=watch.name,
        value=at.phrasing.amount(value, watch.unit),
        low=at.phrasing.amount(round(low, 1), ""),
        high=at.phrasing.amount(round(high, 1), watch.unit),
    )
    return about(watch, FindingKind.UNUSUAL_VALUE, Severity.INFO, text)


def _too_warm(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    if usual.levels is None:
        return None
    value = _celsius(watch, usual.levels.value)
    limit = _cold_limit(watch, usual)
    if _is_settled(usual) and value < _COLD[watch.role].spoiling:
        # A defrost or an open door warms the air for a while, and not the food.
        value = min(value + 2, _celsius(watch, usual.levels.smoothed(at.now)))
    if value <= limit:
        return None
    text = at.phrasing.say(
        "too_warm",
        name=watch.name,
        value=at.phrasing.amount(usual.levels.value, watch.unit),
    )
    return about(
        watch, FindingKind.TOO_WARM, Severity.WARNING, text, measure=value, step=8
    )


def _is_settled(usual: Baseline) -> bool:
    return usual.changed - usual.first_seen > 12 * HOUR


def _cold_limit(watch: Watched, usual: Baseline) -> float:
    cold = _COLD[watch.role]
    if usual.levels is None or not _is_settled(usual):
        return cold.default
    return min(_celsius(watch, usual.levels.typical) + _WARMER, cold.ceiling)


def _celsius(watch: Watched, value: float) -> float:
    if watch.unit == "°F":
        return (value - 32) / 1.8
    return value - 273.15 if watch.unit == "K" else value


def _low_battery(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    level = number(usual.state)
    if usual.state == "on":
        text = at.phrasing.say("battery_low", name=watch.name)
    elif level is not None and level < _LOW_BATTERY:
        text = at.phrasing.say(
            "battery_at", name=watch.name, value=at.phrasing.amount(level, "%")
        )
    else:
        return None
    urgent = watch.vital or (level is not None and level <= _FLAT_BATTERY)
    return about(
        watch,
        FindingKind.LOW_BATTERY,
        Severity.WARNING if urgent else Severity.NOTICE,
        text,
    )


def _problem(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    if usual.active_since is None:
        return None
    return about(
        watch,
        FindingKind.PROBLEM,
        Severity.NOTICE,
        at.phrasing.say("problem", name=watch.name),
    )


def _jammed(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    if usual.state != "jammed":
        return None
    return about(
        watch,
        FindingKind.PROBLEM,
        Severity.WARNING,
        at.phrasing.say("jammed", name=watch.name),
    )


_BY_ROLE: dict[Role, tuple[Check, ...]] = {
    Role.LIGHT: (_left_on, _odd_hour),
    Role.ACTIVITY: (_odd_hour,),
    Role.MEASUREMENT: (_odd_value,),
    Role.PROBLEM: (_problem,),
}
