"""Puts the common yes-or-no templates into words: all of a template, or none of it."""

import operator
from collections.abc import Callable
from typing import Any

from jinja2 import nodes

from .templates import literal_call, output_of, state_read_by
from .values import ValueWording

_COMPARISONS = {
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gteq": operator.ge,
    "lt": operator.lt,
    "lteq": operator.le,
}
_NUMBER_OF_MONDAY = {"weekday": 0, "isoweekday": 1}


class _UncommonError(Exception):
    """There are no words for some part of the template."""


class TemplateWording:
    """Knows tests of states, attributes, hours and weekdays, with and, or and not."""

    def __init__(self, values: ValueWording) -> None:
        self._values = values
        self._say = values.say

    def holds(self, source: str) -> str:
        """Tell that a template is true, quoting it whole if need be."""
        return self.in_words(source) or self._say(
            "condition.template", template=self._values.quote(source)
        )

    def in_words(self, source: str) -> str | None:
        """Tell what has to be so for a template to be true, if words can."""
        parts = output_of(source.strip())
        try:
            return self._test(parts[0]) if len(parts) == 1 else None
        except _UncommonError, RecursionError:
            return None

    def _test(self, node: nodes.Node) -> str:
        values = self._values
        match node:
            case nodes.And(left=left, right=right):
                both = values.each(map(self._test, (left, right)))
                return self._say("condition.and", conditions=both)
            case nodes.Or(left=left, right=right):
                one = values.either(map(self._test, (left, right)))
                return self._say("condition.or", conditions=one)
            case nodes.Not(node=inner):
                return self._say("condition.not", conditions=self._test(inner))
            case nodes.Compare(
                expr=left, ops=[nodes.Operand(op=op, expr=nodes.Const(value=value))]
            ) if op in _COMPARISONS:
                return self._comparison(left, op, value)
            case nodes.Compare(
                expr=left,
                ops=[
                    nodes.Operand(
                        op="in" | "notin" as op,
                        expr=nodes.List(items=items) | nodes.Tuple(items=items),
                    )
                ],
            ):
                return self._among(left, items, wanted=op == "in")
        match literal_call(node):
            case ["is_state", str(entity_id), str(state)]:
                return self._is(entity_id, "eq", state)
            case ["is_state_attr", str(entity_id), str(attribute), value]:
                subject = self._attribute(entity_id, attribute)
                return self._say(
                    "compare.eq", subject=subject, value=values.value(value)
                )
            case ["has_value", str(entity_id)]:
                return self._say("compare.available", subject=self._name(entity_id))
        raise _UncommonError

    def _comparison(self, left: nodes.Node, op: str, value: Any) -> str:
        if isinstance(value, int) and (
            days := self._days(left, lambda day: _COMPARISONS[op](day, value))
        ):
            return days
        if entity_id := state_read_by(left):
            # A state is text, so "9" is above "10": words would hide that mistake.
            if op not in ("eq", "ne") or not isinstance(value, str):
                raise _UncommonError
            return self._is(entity_id, op, value)
        return self._say(
            f"compare.{op}", subject=self._amount(left), value=self._values.value(value)
        )

    def _among(self, left: nodes.Node, items: list[nodes.Expr], *, wanted: bool) -> str:
        listed = [item.value for item in items if isinstance(item, nodes.Const)]
        if not listed or len(listed) < len(items):
            raise _UncommonError
        if days := self._days(left, lambda day: (day in listed) == wanted):
            return days
        if not state_read_by(left):
            raise _UncommonError
        one = self._values.either(self._comparison(left, "eq", item) for item in listed)
        return self._say("condition.or" if wanted else "condition.not", conditions=one)

    def _days(self, node: nodes.Node, passes: Callable[[int], bool]) -> str | None:
        """Name the days that pass a test, if the node gives today's number."""
        match node:
            case nodes.Call(
                node=nodes.Getattr(node=clock, attr=method),
                args=[],
                kwargs=[],
                dyn_args=None,
                dyn_kwargs=None,
            ) if method in _NUMBER_OF_MONDAY and literal_call(clock) == ["now"]:
                week = enumerate(
                    self._values.table("weekdays"), _NUMBER_OF_MONDAY[method]
                )
                if days := [name for number, name in week if passes(number)]:
                    return self._say("condition.days", days=self._values.either(days))
        return None

    def _is(self, entity_id: str, op: str, state: str) -> str:
        if self._values.exists(state):
            raise _UncommonError
        word = self._values.state([entity_id], state)
        return self._say(f"compare.{op}", subject=self._name(entity_id), value=word)

    def _amount(self, node: nodes.Node) -> str:
        match node:
            case nodes.Getattr(node=clock, attr="hour") if literal_call(clock) == [
                "now"
            ]:
                return self._say("compare.hour")
            case nodes.Filter(
                node=nodes.Node() as inner,
                name="float" | "int" as kind,
                args=[] | [nodes.Const()] as fallback,
                kwargs=[],
                dyn_args=None,
                dyn_kwargs=None,
            ):
                entity_id = state_read_by(inner)
                subject = self._name(entity_id) if entity_id else self._amount(inner)
                notes = [self._say("compare.whole")] * (kind == "int") + [
                    self._say(
                        "compare.fallback", value=self._values.value(c.as_const())
                    )
                    for c in fallback
                ]
                return self._values.with_notes(subject, notes)
        match literal_call(node):
            case ["state_attr", str(entity_id), str(attribute)]:
                return self._attribute(entity_id, attribute)
        raise _UncommonError

    def _attribute(self, entity_id: str, attribute: str) -> str:
        quoted = self._values.quote(attribute)
        return self._say("attribute", subject=self._name(entity_id), attribute=quoted)

    def _name(self, entity_id: str) -> str:
        if not self._values.exists(entity_id):
            raise _UncommonError
        return self._values.name(entity_id)
