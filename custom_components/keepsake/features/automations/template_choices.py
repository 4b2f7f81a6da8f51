"""What a template can come to, as far as its source and its automation can tell."""

from collections.abc import Iterable, Mapping
from itertools import product
from math import prod
from typing import Any

from jinja2 import nodes

from .steps import Config, all_steps, enabled, flat, is_template, listed, plain
from .templates import parsed

ANYTHING = "*"
_MAX_CHOICES = 256
_NAMING_TRIGGERS = ("state", "numeric_state", "zone")

type KnownValues = Mapping[str, set[str]]
"""The texts that a variable, such as `room` or `trigger.id`, can stand for."""


def choices_of(source: str, known: KnownValues) -> set[str]:
    """Return each text that a template can give, with `*` where only a run can tell."""
    if (tree := parsed(source)) is None:
        return {ANYTHING}
    try:
        own = {n.name for n in tree.find_all(nodes.Name) if n.ctx != "load"}
        known = {k: v for k, v in known.items() if k.partition(".")[0] not in own}
        return {text.strip() for text in _in_a_row(tree.body, known)}
    except RecursionError:
        return {ANYTHING}


def known_values(config: Config) -> KnownValues:
    """Collect what an automation's triggers, variables and loops can give a name."""
    known: dict[str, set[str]] = {}
    steps = list(all_steps(config["actions"]))

    def add(name: str, values: Iterable[Any]) -> None:
        known.setdefault(name, set()).update(map(_text_of, values))

    for trigger in map(flat, enabled(config["triggers"])):
        named = trigger["platform"] in _NAMING_TRIGGERS
        for name in ("trigger.entity_id", "trigger.to_state.entity_id"):
            add(name, listed(trigger["entity_id"]) if named else [None])
        add("trigger.id", [trigger.get("id")])
    for step in steps:
        if "for_each" in step.get("repeat", ()):
            add("repeat.item", listed(step["repeat"]["for_each"]))
        if "response_variable" in step:
            add(step["response_variable"], [None])
    for part in (config, *config["triggers"], *steps):
        for key in ("trigger_variables", "variables"):
            for name, value in (part[key].as_dict() if key in part else {}).items():
                add(name, [value])
    return {
        name: texts
        for name, texts in known.items()
        if "." not in name or name.partition(".")[0] not in known
    }


def _text_of(value: Any) -> str:
    """Write a list as Home Assistant also takes it, with commas."""
    if is_template(value):
        return ANYTHING
    items = listed(plain(value))
    is_text = value is not None and all(isinstance(item, str) for item in items)
    return ",".join(items) if is_text else ANYTHING


def _in_a_row(
    parts: Iterable[nodes.Node], known: KnownValues, by: str = ""
) -> set[str]:
    choices = [_choices(part, known) for part in parts]
    if prod(map(len, choices)) > _MAX_CHOICES:
        return {ANYTHING}
    return {by.join(texts) for texts in product(*choices)}


def _choices(node: nodes.Node | None, known: KnownValues) -> set[str]:
    match node:
        case None | nodes.Assign():
            return {""}
        case nodes.TemplateData(data=text) | nodes.Const(value=str(text)):
            return {text}
        case nodes.Output(nodes=parts) | nodes.Concat(nodes=parts):
            return _in_a_row(parts, known)
        case nodes.List(items=items):
            return _in_a_row(items, known, ",")
        case nodes.CondExpr(expr1=one, expr2=other):
            return _choices(one, known) | _choices(other, known)
        case nodes.If():
            bodies = (node.body, *(each.body for each in node.elif_), node.else_)
            return {text for body in bodies for text in _in_a_row(body, known)}
    return known.get(_path_of(node), {ANYTHING})


def _path_of(node: nodes.Node | None) -> str:
    if isinstance(node, nodes.Getattr):
        return f"{_path_of(node.node)}.{node.attr}"
    return node.name if isinstance(node, nodes.Name) else ANYTHING
