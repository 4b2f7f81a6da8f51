"""Puts the common yes-or-no templates into words: all of a template, or none of it."""

from jinja2 import nodes

from .templates import literal_call, output_of, state_read_by
from .values import ValueWording

_COMPARISONS = ("eq", "ne", "gt", "gteq", "lt", "lteq")


class _UncommonError(Exception):
    """There are no words for some part of the template."""


class TemplateWording:
    """Knows tests of states, attributes and the hour, joined by and, or and not."""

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

    def _comparison(self, left: nodes.Node, op: str, value: object) -> str:
        if entity_id := state_read_by(left):
            # A state is text, so "9" is above "10": words would hide that mistake.
            if op not in ("eq", "ne") or not isinstance(value, str):
                raise _UncommonError
            return self._is(entity_id, op, value)
        return self._say(
            f"compare.{op}", subject=self._amount(left), value=self._values.value(value)
        )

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
