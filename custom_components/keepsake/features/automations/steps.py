"""Walks a validated automation: every step, trigger and condition, at any depth."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.script_variables import ScriptVariables
from homeassistant.helpers.template import Template

type Config = Mapping[str, Any]

_SECTIONS = ("triggers", "conditions", "actions")
# Labels, and what is only about traces and the log.
_INERT = ("id", "alias", "description", "trace", "hide_entity", "max_exceeded")


def settings_of(config: Config) -> dict[str, Any]:
    """Return what bears on an automation's behaviour, besides its three sections."""
    rest = {k: v for k, v in config.items() if k not in (*_SECTIONS, *_INERT)}
    if rest.get("mode") not in ("queued", "parallel"):
        rest.pop("max", None)
    if rest.get("mode") == "single":
        del rest["mode"]
    return rest


def kind_of(step: Config) -> str:
    """Name a step's type, exactly as Home Assistant decides it."""
    return cv.determine_script_action(dict(step))


def flat(config: Config) -> dict[str, Any]:
    """Lift `options`, where newer triggers and conditions keep their settings."""
    options = config.get("options")
    return {**(options if isinstance(options, Mapping) else {}), **config}


def listed(value: Any) -> list[Any]:
    """Treat nothing as an empty list, and one thing as a list of one."""
    if value is None:
        return []
    return list(value) if isinstance(value, list | tuple) else [value]


def is_template(value: object) -> bool:
    """Tell whether any part of a value is only known at run time."""
    return any(True for _ in templates_in(value))


def templates_in(value: object) -> Iterator[str]:
    """Yield the source of every template in a value."""
    if isinstance(value, Template):
        if not value.is_static:
            yield value.template
    elif isinstance(value, ScriptVariables):
        yield from templates_in(value.as_dict())
    elif isinstance(value, Mapping):
        for pair in value.items():
            yield from templates_in(pair)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from templates_in(item)


def plain(value: Any) -> Any:
    """Replace each template in a value by its source."""
    if isinstance(value, Template):
        return value.template
    if isinstance(value, ScriptVariables):
        return plain(value.as_dict())
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value


def enabled(parts: Iterable[Config]) -> list[Config]:
    """Leave out the triggers, conditions or steps that are switched off."""
    return [part for part in parts if part.get("enabled") is not False]


def all_steps(sequence: Iterable[Config]) -> Iterator[Config]:
    """Yield every step, and the steps inside it."""
    for step in sequence:
        yield step
        for branch in _branches(step):
            yield from all_steps(branch)


def all_triggers(config: Config) -> Iterator[Config]:
    """Yield the automation's triggers, and those that its steps wait for."""
    yield from map(flat, config["triggers"])
    for step in all_steps(config["actions"]):
        yield from map(flat, step.get("wait_for_trigger", ()))


def all_conditions(config: Config) -> Iterator[Config]:
    """Yield every condition of the automation and of its steps."""
    yield from nested_conditions(config.get("conditions", ()))
    for step in all_steps(config["actions"]):
        match kind_of(step):
            case "condition":
                yield from nested_conditions([step])
            case "if":
                yield from nested_conditions(step["if"])
            case "choose":
                for option in step["choose"]:
                    yield from nested_conditions(option["conditions"])
            case "repeat":
                for key in ("while", "until"):
                    yield from nested_conditions(step["repeat"].get(key, ()))


def nested_conditions(conditions: Iterable[Config]) -> Iterator[Config]:
    """Yield each condition, and those inside `and`, `or` and `not`."""
    for condition in conditions:
        yield flat(condition)
        if condition["condition"] in ("and", "or", "not"):
            yield from nested_conditions(condition["conditions"])


def _branches(step: Config) -> list[list[Config]]:
    match kind_of(step):
        case "choose":
            options = [option["sequence"] for option in step["choose"]]
            return [*options, step.get("default", [])]
        case "if":
            return [step["then"], step.get("else", [])]
        case "repeat":
            return [step["repeat"]["sequence"]]
        case "parallel":
            return [step["parallel"]]
        case "sequence":
            return [step["sequence"]]
    return []
