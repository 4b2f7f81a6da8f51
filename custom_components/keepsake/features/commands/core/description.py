"""Says what a call does, in the household's words."""

from collections.abc import Iterable

from ....language.words import Words
from .rule import RuleCall


def describe_all(calls: Iterable[RuleCall], words: Words) -> str:
    """Put several calls into one line."""
    return words.say("commands.step_separator").join(describe(c, words) for c in calls)


def describe(call: RuleCall, words: Words) -> str:
    """Put one call into a plain line."""
    does, settings = words.data("commands.does"), words.data("commands.settings")
    action = "script" if call.script else call.action
    line = words.say(
        f"commands.does.{action if action in does else 'other'}",
        target=_target(call, words),
    )
    values = [
        words.say(
            f"commands.settings.{key if key in settings else 'other'}", value=value
        )
        for key, value in call.settings.items()
    ]
    if not values:
        return line
    return words.say("commands.with_settings", line=line, settings=words.join(values))


def _target(call: RuleCall, words: Words) -> str:
    names = [name for name in call.entities.values() if name]
    place = call.args.get("area") or call.args.get("floor")
    if 0 < len(names) <= 3:
        return words.join(names)
    if name := call.args.get("name"):
        return str(name)
    if call.script:
        return call.script.partition(".")[2].replace("_", " ")
    domain = call.args.get("domain") or (
        "light" if call.action == "HassLightSet" else ""
    )
    kind = "lights" if domain in ("light", ["light"]) else "devices"
    things = words.say(f"commands.things.{kind}")
    return (
        words.say("commands.things.in", things=things, place=place) if place else things
    )
