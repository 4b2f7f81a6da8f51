"""Which entities a template reads, as far as its source can tell."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from homeassistant.core import valid_entity_id
from jinja2 import Environment, TemplateSyntaxError, nodes

# Each takes an entity id first, whether as a function, a filter or a test.
_READERS = frozenset(
    (
        "distance",
        "has_value",
        "is_state",
        "is_state_attr",
        "state_attr",
        "state_attr_translated",
        "state_translated",
        "states",
    )
)
_LISTERS = frozenset(
    (
        "area_entities",
        "closest",
        "device_entities",
        "expand",
        "floor_entities",
        "integration_entities",
        "label_entities",
    )
)
_WATCHED = _READERS | _LISTERS
# These call whichever filter or test an argument names.
_INDIRECT = ("apply", "map", "reject", "rejectattr", "select", "selectattr")
_PARSER = Environment(extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"])


@dataclass(frozen=True, slots=True)
class Lookups:
    """What one template looks up."""

    entities: tuple[str, ...] = ()
    quoted: tuple[str, ...] = ()
    """Every text in it that has the form of an entity id."""
    open_ended: bool = False
    """It may read entities that it doesn't name."""


def parsed(source: str) -> nodes.Template | None:
    """Return a template's syntax tree, if it has one."""
    try:
        return _PARSER.parse(source)
    except TemplateSyntaxError, RecursionError:
        return None


def output_of(source: str) -> list[nodes.Expr]:
    """Return the texts and expressions of a template that has no statements."""
    match parsed(source):
        case nodes.Template(body=[nodes.Output(nodes=parts)]):
            return parts
    return []


def literal_call(node: nodes.Node) -> list[Any]:
    """Return a function's name and its arguments, if all of those are written out."""
    match node:
        case nodes.Call(
            node=nodes.Name(name=name), kwargs=[], dyn_args=None, dyn_kwargs=None
        ) if all(isinstance(arg, nodes.Const) for arg in node.args):
            return [name, *(arg.as_const() for arg in node.args)]
    return []


def state_read_by(node: nodes.Node) -> str | None:
    """Return the entity of an expression that is just `states('its.id')`."""
    match literal_call(node):
        case ["states", str(entity_id)]:
            return entity_id
    return None


def lookups_in(source: str, *, trust_trigger: bool) -> Lookups:
    """Read a template. `trigger.entity_id` counts as named, if that can be trusted."""
    try:
        tree = _PARSER.parse(source)
        trust_trigger &= all(
            name.ctx == "load"
            for name in tree.find_all(nodes.Name)
            if name.name == "trigger"
        )
        read = list(_read_by(tree, trust_trigger))
        texts = [str(const.value).lower() for const in tree.find_all(nodes.Const)]
    except TemplateSyntaxError, RecursionError:
        return Lookups(open_ended=True)
    return Lookups(
        tuple(name.lower() for name in read if name),
        tuple(filter(valid_entity_id, texts)),
        open_ended=None in read,
    )


def _read_by(node: nodes.Node, trust_trigger: bool) -> Iterator[str | None]:
    """Yield the entity of each lookup, or None where only a run could tell."""
    inside = list(node.iter_child_nodes())
    match node:
        case nodes.Getattr(node=nodes.Getattr(node=nodes.Name(name="states")) as outer):
            yield f"{outer.attr}.{node.attr}"
            return
        case nodes.Getitem(node=nodes.Name(name="states"), arg=nodes.Const(value=name)):
            yield name if valid_entity_id(str(name)) else None
            return
        case nodes.Call(node=nodes.Name(name=name), args=[first, *rest]) if (
            name in _READERS
        ):
            yield from _subjects(name, first, rest, trust_trigger)
            inside = inside[1:]
        case nodes.Filter(name=name) | nodes.Test(name=name) if name in _READERS:
            yield from _subjects(name, node.node, node.args, trust_trigger)
        case nodes.Filter(name=name) if name in _INDIRECT:
            at = 1 if name.endswith("attr") else 0
            if node.dyn_args or any(
                not isinstance(arg, nodes.Const) or arg.value in _WATCHED
                for arg in node.args[at : at + 1]
            ):
                yield None
        case nodes.Name(name=name) | nodes.Filter(name=name) if name in _WATCHED:
            yield None
    for child in inside:
        yield from _read_by(child, trust_trigger)


def _subjects(
    reader: str, first: nodes.Node | None, rest: list[nodes.Expr], trust_trigger: bool
) -> Iterator[str | None]:
    for subject in (first, *rest) if reader == "distance" else (first,):
        match subject:
            case nodes.Const(value=value):
                if isinstance(value, str):
                    yield value
            case nodes.Getattr(node=nodes.Name(name="trigger"), attr="entity_id") if (
                trust_trigger
            ):
                pass
            case _:
                yield None
