"""Builds the options form."""

from collections.abc import Mapping
from typing import Any, override

import probatio
from homeassistant.data_entry_flow import section
from homeassistant.helpers.selector import BooleanSelector, TimeSelector

from .layout import LAYOUT, OptionField


class _UncheckedSection(section):
    """Leaves checking to `Submission`: Home Assistant's errors show stored keys."""

    @override
    def __call__(self, value: Any) -> Any:
        return value


class _MinuteSelector(TimeSelector):
    """The frontend knows `no_second`, but the selector's own schema refuses it."""

    @override
    def serialize(self) -> dict[str, Any]:
        return {"selector": {self.selector_type: {"no_second": True}}}


def options_form(values: Mapping[OptionField, Any]) -> probatio.Schema:
    """Return a form of these fields, with its first section open."""
    form: dict[probatio.Marker, section] = {}
    for name, fields in LAYOUT.items():
        if shown := [field for field in fields.values() if field in values]:
            schema = probatio.Schema(
                {_marker(f, values[f]): _selector(f) for f in shown}
            )
            collapsed = bool(form)
            form[probatio.Optional(name)] = _UncheckedSection(
                schema, {"collapsed": collapsed}
            )
    # A stored section may be submitted even if all its fields are shown elsewhere.
    return probatio.Schema(form, extra=probatio.ALLOW_EXTRA)


def _marker(field: OptionField, value: object) -> probatio.Marker:
    # A field that may be empty must have no default, or it couldn't be cleared.
    if field.may_be_empty:
        suggestion = {"suggested_value": value or None}
        return probatio.Optional(field.name, description=suggestion)
    if isinstance(field.selector, BooleanSelector):
        return probatio.Optional(field.name, default=value)
    return probatio.Required(field.name, default=value)


def _selector(field: OptionField) -> object:
    is_time = isinstance(field.selector, TimeSelector)
    return _MinuteSelector() if is_time else field.selector
