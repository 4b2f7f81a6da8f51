"""The checks on one entity. Each gives a finding or nothing."""

import math
from collections.abc import Callable
from datetime import datetime

from .baselines import DAY, HOUR, Baseline, longest, longest_habitual
from .findings import Finding, FindingKind, Severity
from .roles import COLD, ENTRANCES, OPENINGS, SAFETY, THERMOMETERS, Role, Watched
from .situation import Situation, about
from .temperature_checks import acting_role, freezing, is_barely_back, too_warm
from .temperatures import HOLD, celsius

PATIENCE = 2.5
"""How many times its own record a spell, a silence or an outage may last."""
LEARNING = 5 * DAY
"""How long an entity is known before anything about it is called unusual."""
SHORTEST = 30 * 60

_LOW_BATTERY, _FLAT_BATTERY = 20, 5

_NIGHT_BEGINS, _NIGHT_ENDS = 22, 7
_AT_NIGHT = 20 * 60
"""Seconds for which an outside door may stand open at night."""
_TOPICS = {
    Role.LEAK: ("water", "plumber"),
    Role.GAS: ("gas",),
    Role.CARBON_MONOXIDE: ("gas",),
    Role.SMOKE: ("fire",),
    Role.ALARM: ("neighbour",),
}
_NOTABLE = {"°C": 4, "°F": 7, "%": 20, "W": 500, "kW": 0.5, "ppm": 600}
"""The least departure from the usual range that a person would care about."""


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


def checks_for(watch: Watched) -> tuple[Check, ...]:
    """Choose the checks for an entity. The household's limits replace the defaults."""
    if watch.role in SAFETY:
        return (danger,)
    if watch.role in THERMOMETERS:
        # A fridge's `below` doesn't replace its upper limit, nor a room's `above`.
        wanted = {
            too_warm: watch.above is None,
            freezing: watch.below is None,
            _past_limit: has_limits(watch),
            _odd_value: not has_limits(watch),
        }
        return tuple(check for check, applies in wanted.items() if applies)
    if watch.role is Role.BATTERY and watch.below is None:
        return (_low_battery, _past_limit) if has_limits(watch) else (_low_battery,)
    if has_limits(watch):
        return (_past_limit,)
    if watch.role in OPENINGS:
        return (
            (_left_open, _odd_hour, _jammed)
            if watch.role is Role.LOCK
            else (_left_open, _odd_hour)
        )
    return _BY_ROLE.get(watch.role, ())


def is_hovering(watch: Watched, usual: Baseline, kind: FindingKind) -> bool:
    """Tell whether a number is only just back within bounds, and may cross again."""
    value = number(usual.state)
    if value is None:
        return False
    if kind is FindingKind.THRESHOLD:
        past, limit = excess(watch, value)
        return past > -max(abs(limit) * 0.02, 0.1)
    own = watch.above if kind is FindingKind.TOO_WARM else watch.below
    if own is not None:
        return usual.beyond_since is not None
    if kind is FindingKind.LOW_BATTERY:
        return value < _LOW_BATTERY + 10
    return is_barely_back(watch, usual, kind)


def danger(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    """Find smoke, gas, carbon monoxide, a leak or a triggered alarm."""
    if usual.active_since is None:
        return None
    if _is_often_wet(watch, usual):
        text = at.phrasing.say("often_wet", name=watch.name)
        return about(watch, FindingKind.PROBLEM, Severity.NOTICE, text)
    text = at.phrasing.say(f"safety.{watch.role}", name=watch.name)
    topics = _TOPICS[watch.role]
    return about(watch, FindingKind.SAFETY, Severity.CRITICAL, text, topics=topics)


def _is_often_wet(watch: Watched, usual: Baseline) -> bool:
    """Tell a rain sensor: it has been wet for a while on several days, and dried."""
    days = {when // DAY for seconds, when in usual.spells if seconds >= 10 * 60}
    return watch.role is Role.LEAK and not watch.certain and len(days) >= 4


def _past_limit(watch: Watched, usual: Baseline, at: Situation) -> Finding | None:
    value = number(usual.state)
    if value is None or usual.beyond_since is None:
        return None
    if at.now - usual.beyond_since < (watch.hold or 0):
        return None
    past, limit = excess(watch, value)
    role, lasted = acting_role(watch, usual), at.now - usual.beyond_since
    topics: tuple[str, ...]
    if value > limit:
        topics = ("cold",) if role in COLD else ()
    else:
        is_indoors = role in (Role.PIPE, Role.ROOM, Role.THERMOMETER)
        topics = ("water",) if is_indoors and celsius(value, watch.unit) <= 5 else ()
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
        urgent=bool(topics) and (watch.hold is not None or lasted >= HOLD),
        topics=topics,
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
    urgent = watch.role is Role.OUTSIDE_DOOR and _spans_night(usual.active_since, at)
    if urgent and watch.hold is None:
        allowed = _AT_NIGHT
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
        watch,
        FindingKind.LEFT_OPEN,
        severity,
        text,
        requested=watch.hold is not None,
        urgent=urgent,
    )


def _spans_night(since: float, at: Situation) -> bool:
    """Tell whether it is night, or a spell has lasted from the night until now."""
    local = datetime.fromtimestamp(at.now, at.phrasing.zone)
    if not _NIGHT_ENDS <= local.hour < _NIGHT_BEGINS:
        return True
    morning = local.replace(hour=_NIGHT_ENDS, minute=0, second=0)
    return morning.timestamp() - since >= _AT_NIGHT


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
    if acting_role(watch, usual) in COLD:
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
    Role.MOTION: (_odd_hour,),
    Role.MEASUREMENT: (_odd_value,),
    Role.PROBLEM: (_problem,),
}
