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
from .layout import EVERYDAY, FIELDS, QUIET_HOURS, OptionField

_EMPTY = (None, "")
_MIDNIGHT = time().isoformat()
_TEXTS = f"component.{DOMAIN}.options.step.init.sections"
_ABOUT = {
    "folder_not_allowed": ("folder",),
    "permear_folder": ("folder",),
    "own_fallback": ("fallback_agent",),
    "own_task_agent": ("task_agent",),
    "heartbeat_template": ("_templates",),
    "search_address": ("model_mirror", "embeddings_url", "chroma_url"),
    "search_endpoint_incomplete": ("encoder", "embeddings_url", "embeddings_model"),
    "search_library_missing": ("encoder",),
    "search_model_folder": ("model_folder",),
}
"""How the keys end that a section's error is about. Otherwise it is about them all."""


@dataclass(frozen=True, slots=True)
class OptionMistake:
    """The key of a form error, the field that it names, and those that can mend it."""

    key: str
    field: OptionField | None = None
    related: tuple[OptionField, ...] = ()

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

    def __init__(self, stored: Mapping[str, Any]) -> None:
        """Start from the stored options."""
        self._stored = stored
        self._changed: set[str] = set()
        self._refused: dict[OptionField, str] = {}
        self._values = _present_values(stored)
        self._asked = set(self._values)

    @property
    def asked(self) -> dict[OptionField, Any]:
        """Return the fields to show, with their values.

        After a mistake these are only the ones to correct. Home Assistant puts an
        error at the top of the form, where a long form hides it on a phone.
        """
        return {field: self._values[field] for field in self._asked}

    @property
    def options(self) -> dict[str, Any]:
        """Return the options to store."""
        changed: dict[str, dict[str, Any]] = {name: {} for name in self._changed}
        for field, value in self._values.items():
            if field.stored_in not in changed:
                continue
            if value is not None:
                changed[field.stored_in][field.name] = value
            elif field.is_quiet_hour:
                changed[field.stored_in][field.name] = _MIDNIGHT
        return {**self._stored, **changed}

    async def async_enter(
        self, hass: HomeAssistant, entered: Mapping[str, Any]
    ) -> OptionMistake | None:
        """Take in a submitted form, and return the first thing that is wrong."""
        if not all(
            (known := _accepted_in(name))
            and isinstance(values, dict)
            and values.keys() <= known.keys()
            for name, values in entered.items()
        ):
            return OptionMistake("unknown_option")
        # The everyday section is read first, so that a stored one can override it.
        for name in sorted(entered, key=lambda name: name != EVERYDAY):
            self._read_section(name, entered[name])
        mistake = await self._async_check(hass)
        if mistake and mistake.field:
            self._asked = {mistake.field, *mistake.related}
        return mistake

    async def _async_check(self, hass: HomeAssistant) -> OptionMistake | None:
        if self._refused:
            field, error = next(iter(self._refused.items()))
            return OptionMistake(error, field)
        for pair in QUIET_HOURS:
            empty = [field for field in pair if not self._values[field]]
            if len(empty) == 1:
                return OptionMistake("half_quiet_hours", empty[0], pair)
        options = self.options
        for section in SECTIONS:
            name = section.settings.SECTION
            if (
                name in self._changed
                and section.check
                and (key := await section.check(hass, options[name]))
            ):
                endings = _ABOUT.get(key, "")
                about = [
                    f for k, f in _accepted_in(name).items() if k.endswith(endings)
                ]
                return OptionMistake(key, about[0], tuple(about))
        return None

    def _read_section(self, name: str, entered: Mapping[str, Any]) -> None:
        known = _accepted_in(name)
        shown = {f.name: f for f in self._asked if f.shown_in == name}
        self._changed |= {field.stored_in for field in known.values()}
        # The browser leaves out only what was cleared. A program that sends a few
        # fields doesn't mean to end the quiet hours.
        is_whole = all(f.may_be_empty or key in entered for key, f in shown.items())
        for field in shown.values():
            if field.may_be_empty and (is_whole or not field.is_quiet_hour):
                self._read_value(field, None)
        for key, value in entered.items():
            self._read_value(known[key], value)

    def _read_value(self, field: OptionField, value: Any) -> None:
        self._refused.pop(field, None)
        if field.may_be_empty and value in _EMPTY:
            self._values[field] = None
        elif isinstance(field.selector, NumberSelector):
            self._read_number(field, field.selector, value)
        else:
            try:
                value = field.selector(value)  # type: ignore[operator]
            except probatio.Invalid:
                self._refused[field] = "invalid_value"
                return
            is_time = isinstance(field.selector, TimeSelector)
            self._values[field] = cv.time(value).isoformat() if is_time else value

    def _read_number(
        self, field: OptionField, selector: NumberSelector, value: Any
    ) -> None:
        if isinstance(value, int | float):
            self._values[field] = value
        try:
            number = selector(value)
        except probatio.Invalid:
            number = None
        if number is not None and number.is_integer():
            self._values[field] = int(number)
        else:
            self._refused[field] = "out_of_range"


def _accepted_in(section: str) -> dict[str, OptionField]:
    return {f.name: f for f in FIELDS.values() if section in (f.stored_in, f.shown_in)}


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
