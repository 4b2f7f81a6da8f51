"""The automation that would keep a habit for the household."""

from typing import Any

from .habit import (
    ADJUSTED,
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


def automation_for(habit: Habit, alias: str) -> dict[str, Any] | None:
    """Return the configuration, or None for something that is left to people."""
    act, cue = habit.act, habit.cue
    # A habit is too weak a reason to unlock a door.
    if act.action in (None, "lock.unlock"):
        return None
    if isinstance(cue, After) and cue.seconds > PROMPT_SECONDS:
        return None
    trigger, conditions = _after(cue) if isinstance(cue, After) else _at(cue)
    if (act.domain, act.state) == ("light", ADJUSTED):
        # People dim a light that is on. Setting its brightness would switch it on.
        conditions.append(
            {"condition": "state", "entity_id": act.entity_id, "state": "on"}
        )
    return {
        "alias": alias,
        "triggers": [trigger],
        "conditions": conditions,
        "actions": _steps(act, habit.level),
    }


def _steps(act: Act, level: float | None) -> list[dict[str, Any]]:
    def step(action: str | None, **data: object) -> dict[str, Any]:
        call = {"action": action, "target": {"entity_id": act.entity_id}}
        return call | {"data": data} if data else call

    if act.domain != "climate":
        data = {} if level is None else {"brightness_pct": round(level)}
        return [step(act.action, **data)]
    # Two steps, since many thermostats ignore a mode that comes with a temperature.
    steps = [] if act.state == ADJUSTED else [step(act.action, hvac_mode=act.state)]
    if level is not None:
        steps.append(step("climate.set_temperature", temperature=level))
    return steps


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
