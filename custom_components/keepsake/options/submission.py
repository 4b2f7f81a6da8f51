"""Checks what was entered in the options form, and turns it into stored options."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import time
from typing import Any

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.selector import NumberSelector, TimeSelector
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN
from ..settings import read_settings
from . import SECTIONS
from .layout import EVERYDAY, FIELDS, LAYOUT, QUIET_HOURS, OptionField

_EMPTY = (None, "")
_MIDNIGHT = time().isoformat()
_TEXTS = f"component.{DOMAIN}.options.step.init.sections"


@dataclass(frozen=True, slots=True)
class OptionMistake:
    """The key of a form error, and the field that it is about."""

    key: str
    field: OptionField | None = None

    async def async_placeholders(self, hass: HomeAssistant) -> dict[str, str]:
        """Return the field's label and range. A flow knows only the home's language."""
        if (field := self.field) is None:
            return {}
        language = hass.config.language
        texts = await async_get_translations(hass, language, "options", {DOMAIN})
        section = f"{_TEXTS}.{field.shown_in}"
        placeholders = {
            "section": texts[f"{section}.name"],
            "field": texts[f"{section}.data.{field.name}"],
        }
        if isinstance(field.selector, NumberSelector):
            config = field.selector.config
            unit = config.get("unit_of_measurement", "")
            placeholders["low"] = f"{config['min']:g}"
            placeholders["high"] = f"{config['max']:g} {unit}".strip()
        return placeholders


class Submission:
    """The stored options, with what was entered laid over them.

    A field is accepted in the section that shows it, and in the one that stores it.
    """

    def __init__(self, stored: Mapping[str, Any], entered: Mapping[str, Any]) -> None:
        """Read what was entered."""
        self._stored = stored
        self._changed: set[str] = set()
        self._mistakes: list[OptionMistake] = []
        self.values = _present_values(stored)
        """What the form should show, including a number that is out of range."""
        # The everyday section is read first, so that a stored one can override it.
        for name in sorted(entered, key=lambda name: name != EVERYDAY):
            self._read_section(name, entered[name])

    @property
    def options(self) -> dict[str, Any]:
        """Return the options to store."""
        changed: dict[str, dict[str, Any]] = {name: {} for name in self._changed}
        for field, value in self.values.items():
            if field.stored_in not in changed:
                continue
            if value is not None:
                changed[field.stored_in][field.name] = value
            elif field.is_quiet_hour:
                changed[field.stored_in][field.name] = _MIDNIGHT
        return {**self._stored, **changed}

    async def async_check(self, hass: HomeAssistant) -> OptionMistake | None:
        """Return the first thing that is wrong."""
        if self._mistakes:
            return self._mistakes[0]
        for pair in QUIET_HOURS:
            empty = [field for field in pair if not self.values[field]]
            if len(empty) == 1:
                return OptionMistake("half_quiet_hours", empty[0])
        options = self.options
        for section in SECTIONS:
            name = section.settings.SECTION
            if (
                name in self._changed
                and section.check
                and (key := await section.check(hass, options[name]))
            ):
                return OptionMistake(key, next(iter(LAYOUT[name].values())))
        return None

    def _read_section(self, name: str, entered: object) -> None:
        shown = LAYOUT.get(name, {})
        known = {
            f.name: f for f in FIELDS.values() if name in (f.stored_in, f.shown_in)
        }
        if not known or not isinstance(entered, dict) or entered.keys() - known.keys():
            self._mistakes.append(OptionMistake("unknown_option"))
            return
        self._changed |= {field.stored_in for field in known.values()}
        # The browser leaves out only what was cleared. A program that sends a few
        # fields doesn't mean to end the quiet hours.
        is_whole = all(f.may_be_empty or key in entered for key, f in shown.items())
        for field in shown.values():
            if field.may_be_empty and (is_whole or not field.is_quiet_hour):
                self.values[field] = None
        for key, value in entered.items():
            self._read_value(known[key], value)

    def _read_value(self, field: OptionField, value: Any) -> None:
        if field.may_be_empty and value in _EMPTY:
            self.values[field] = None
        elif isinstance(field.selector, NumberSelector):
            self._read_number(field, field.selector, value)
        else:
            try:
                value = field.selector(value)  # type: ignore[operator]
            except probatio.Invalid:
                self._mistakes.append(OptionMistake("invalid_value", field))
                return
            is_time = isinstance(field.selector, TimeSelector)
            self.values[field] = cv.time(value).isoformat() if is_time else value

    def _read_number(
        self, field: OptionField, selector: NumberSelector, value: Any
    ) -> None:
        if isinstance(value, int | float):
            self.values[field] = value
        try:
            number = selector(value)
        except probatio.Invalid:
            number = None
        if number is not None and number.is_integer():
            self.values[field] = int(number)
        else:
            self._mistakes.append(OptionMistake("out_of_range", field))


def _present_values(stored: Mapping[str, Any]) -> dict[OptionField, Any]:
    values: dict[OptionField, Any] = {}
    for field in FIELDS.values():
        value = getattr(read_settings(field.settings, stored), field.name)
        if isinstance(value, time):
            value = value.isoformat()
        values[field] = list(value) if isinstance(value, tuple) else value
    for start, end in QUIET_HOURS:
        if values[start] == values[end]:
            values[start] = values[end] = None
    return values
