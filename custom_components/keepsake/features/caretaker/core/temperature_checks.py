"""The checks on fridges, freezers and places where pipes could freeze."""

from dataclasses import dataclass

from .baselines import HOUR, Baseline
from .findings import Finding, FindingKind, Severity
from .roles import COLD, Role, Watched
from .situation import Situation, about
from .temperatures import Temperatures, celsius

_WARMER = 5
_NEAR_FREEZING = 4
_FROST_HOLD = 10 * 60
_MARGIN = 3


@dataclass(frozen=True, slots=True)
class _Limits:
    """In °C."""

    default: float
    ceiling: float


_LIMITS = {Role.FREEZER: _Limits(-12, -9), Role.FRIDGE: _Limits(8, 10)}


def acting_role(watch: Watched, usual: Baseline) -> Role:
    """Return a thermometer's role, by its readings where its name leaves doubt."""
    resembles = usual.temperatures.resembles if usual.temperatures else ""
    if watch.certain or not resembles:
        return watch.role
    if watch.role is Role.FRIDGE and resembles != Role.FREEZER:
        return watch.role
    return Role(resembles)


def cold_limit(watch: Watched, usual: Baseline) -> float:
    """Return the temperature above which a fridge or freezer is too warm, in °C."""
    limits = _LIMITS[acting_role(watch, usual)]
    if usual.levels is None or usual.changed - usual.first_seen <= 12 * HOUR:
        return limits.default
    return min(celsius(usual.levels.typical, watch.unit) + _WARMER, limits.ceiling)


def follow_temperature(watch: Watched, usual: Baseline, time: float) -> None:
    """Take in the reading that the baseline has just learned."""
    if usual.levels is None:
        return
    value = celsius(usual.levels.value, watch.unit)
    course = usual.temperatures or Temperatures(value, time, value, value, value)
    usual.temperatures = course
    course.learn(value, time)
    if value > _NEAR_FREEZING:
        course.cold_since = None
    elif course.cold_since is None:
        course.cold_since = time
    if acting_role(watch, usual) in COLD:
        before = celsius(usual.levels.smoothed(time), watch.unit)
        course.follow_warmth(cold_limit(watch, usual), before, time)
    else:
        course.warm_since = None


def is_barely_back(watch: Watched, usual: Baseline, kind: FindingKind) -> bool:
    """Tell whether a temperature is only just back within bounds."""
    if usual.temperatures is None:
        return False
    value, is_cold = usual.temperatures.value, acting_role(watch, usual) in COLD
    if kind is FindingKind.FREEZING:
        return not is_cold and value < _NEAR_FREEZING + _MARGIN
    return is_cold and value > cold_limit(watch, usual) - _MARGIN


def too_warm(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    """Find a fridge or freezer that stays above its limit."""
    role, course = acting_role(watch, usual), usual.temperatures
    if role not in COLD or course is None or usual.levels is None:
        return None
    lasts = course.stays_warm(at.now, cold_limit(watch, usual), _LIMITS[role].default)
    # One that was warm when it was first seen may have been so for days.
    if not lasts and course.warm_since != usual.first_seen:
        return None
    text = at.phrasing.say(
        "too_warm",
        name=watch.name,
        value=at.phrasing.amount(usual.levels.value, watch.unit),
    )
    return about(
        watch,
        FindingKind.TOO_WARM,
        Severity.WARNING,
        text,
        measure=course.value,
        step=8,
        urgent=lasts,
        topics=("cold",),
    )


def freezing(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    """Find a place indoors that is cold enough to put its pipes at risk."""
    course = usual.temperatures
    if course is None or course.cold_since is None or usual.levels is None:
        return None
    if acting_role(watch, usual) not in (Role.PIPE, Role.ROOM):
        return None
    if at.now - course.cold_since < _FROST_HOLD:
        return None
    text = at.phrasing.say(
        "freezing",
        name=watch.name,
        value=at.phrasing.amount(usual.levels.value, watch.unit),
    )
    return about(
        watch,
        FindingKind.FREEZING,
        Severity.WARNING,
        text,
        measure=-course.value,
        step=4,
        urgent=True,
        topics=("water",),
    )
