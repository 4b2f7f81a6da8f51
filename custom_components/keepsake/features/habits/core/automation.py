"""The automation that would keep a habit for the household."""

from typing import Any

from .habit import (
    DAY_NAMES,
    EVERY_DAY,
    NIGHT_FROM,
    NIGHT_UNTIL,
    Act,
    After,
    Clock,
    Habit,
)

# An automation acts at once, which is only the same habit if people do too.
PROMPT_SECONDS = 120
_ON_OFF = {"on": "turn_on", "off": "turn_off"}
# Nothing here unlocks a door or opens a valve: a habit is too weak a reason.
_ACTIONS = {
    "light": _ON_OFF,
    "switch": _ON_OFF,
    "fan": _ON_OFF,
    "humidifier": _ON_OFF,
    "input_boolean": _ON_OFF,
    "media_player": _ON_OFF,
    "cover": {"open": "open_cover", "closed": "close_cover"},
    "lock": {"locked": "lock"},
}


def automation_for(habit: Habit, alias: str) -> dict[str, Any] | None:
    """Return the configuration, or None for something that only a person can do."""
    if (action := _action(habit.act)) is None:
        return None
    cue = habit.cue
    if isinstance(cue, After) and cue.seconds > PROMPT_SECONDS:
        return None
    trigger, conditions = _after(cue) if isinstance(cue, After) else _at(cue)
    return {
        "alias": alias,
        "triggers": [trigger],
        "conditions": conditions,
        "actions": [action],
    }


def _action(act: Act) -> dict[str, Any] | None:
    domain, target = act.entity_id.partition(".")[0], {"entity_id": act.entity_id}
    if domain == "climate":
        return {
            "action": "climate.set_hvac_mode",
            "target": target,
            "data": {"hvac_mode": act.state},
        }
    if name := _ACTIONS.get(domain, {}).get(act.state):
        return {"action": f"{domain}.{name}", "target": target}
    return None


def _after(after: After) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    trigger = {
        "trigger": "state",
        "entity_id": after.act.entity_id,
        "not_from": ["unavailable", "unknown"],
        "to": after.act.state,
    }
    night = {
        "condition": "time",
        "after": f"{NIGHT_FROM:02}:00:00",
        "before": f"{NIGHT_UNTIL:02}:00:00",
    }
    return trigger, [night] if after.only_at_night else []


def _at(clock: Clock) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    conditions: list[dict[str, Any]] = []
    if clock.days != EVERY_DAY:
        days = [DAY_NAMES[day] for day in sorted(clock.days)]
        conditions.append({"condition": "time", "weekday": days})
    if reading := clock.condition:
        conditions.append(
            {
                "condition": "numeric_state",
                "entity_id": reading.entity_id,
                "below" if reading.below else "above": reading.threshold,
            }
        )
        if reading.entity_id.startswith("weather."):
            conditions[-1]["attribute"] = "temperature"
    return {"trigger": "time", "at": f"{clock.time}:00"}, conditions
