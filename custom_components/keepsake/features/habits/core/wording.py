"""Puts a habit and its evidence into words."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....language.words import Words
from .habit import ADJUSTED, EVERY_DAY, WEEKDAYS, WEEKEND, Act, After, Evidence, Habit

_DAY_SETS = {EVERY_DAY: "every_day", WEEKDAYS: "weekdays", WEEKEND: "weekend"}


@dataclass(frozen=True, slots=True)
class Thing:
    """An entity as the household knows it."""

    name: str
    device_class: str | None = None
    unit: str = ""


def describe(habit: Habit, things: Mapping[str, Thing], words: Words) -> str:
    """Say what is done, and when."""
    act, cue = _act(habit.act, things, words), habit.cue
    if habit.level is not None:
        thing = things[habit.act.entity_id]
        level = f"{_number(habit.level, words)} {thing.unit}".strip()
        if habit.act.domain == "light":
            level = f"{habit.level:.0f}%"
        form = ADJUSTED if habit.act.state == ADJUSTED else "with_level"
        act = words.say(f"habits.{form}", act=act, name=thing.name, level=level)
    if isinstance(cue, After):
        return words.say(
            "habits.sequence_at_night" if cue.only_at_night else "habits.sequence",
            act=act,
            cue=_act(cue.act, things, words),
            delay=words.say("habits.minutes", count=cue.seconds // 60),
        )
    if name := _DAY_SETS.get(cue.days):
        days = words.say(f"habits.days.{name}")
    else:
        names = [words.data("habits.day_names")[day] for day in sorted(cue.days)]
        days = words.say("habits.days.some", days=words.join(names))
    if (condition := cue.condition) is None:
        return words.say("habits.time", act=act, time=cue.time, days=days)
    sensor = things[condition.entity_id]
    number = _number(condition.threshold, words)
    return words.say(
        "habits.below" if condition.below else "habits.above",
        act=act,
        time=cue.time,
        days=days,
        sensor=sensor.name,
        value=f"{number} {sensor.unit}".strip(),
    )


def describe_evidence(habit: Habit, evidence: Evidence, words: Words) -> str:
    """Say how often: "11 of 13 weekdays"."""
    if isinstance(habit.cue, After):
        counted = "times"
    elif habit.cue.condition or habit.cue.days not in _DAY_SETS:
        counted = "such_days"
    else:
        counted = _DAY_SETS[habit.cue.days]
    return words.say(
        f"habits.evidence.{counted}", hits=evidence.hits, chances=evidence.chances
    )


def _number(value: float, words: Words) -> str:
    return f"{value:g}".replace(".", words.say("habits.decimal_mark"))


def _act(act: Act, things: Mapping[str, Thing], words: Words) -> str:
    thing, verbs = things[act.entity_id], words.data("habits.acts")
    for group in (thing.device_class, act.domain, "any"):
        if act.state in verbs.get(group, ()):
            return words.say(f"habits.acts.{group}.{act.state}", name=thing.name)
    return words.say("habits.other_act", name=thing.name, state=act.state)
