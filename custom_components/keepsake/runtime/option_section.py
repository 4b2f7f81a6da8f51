"""The form of a section of the options."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import time
from typing import Any

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector

from ..settings import Settings, read_settings

type Check = Callable[[HomeAssistant, Mapping[str, Any]], Awaitable[str | None]]


@dataclass(frozen=True, slots=True)
class OptionSection:
    """A selector for each field of a settings class."""

    settings: type[Settings]
    selectors: Mapping[str, selector.Selector[Any]]
    check: Check | None = None
    """Given the section as submitted, returns the key of a form error, or None."""

    def form(self, options: Mapping[str, Any]) -> section:
        """Return the section, filled in with the present values."""
        present, defaults = read_settings(self.settings, options), self.settings()
        fields: dict[probatio.Marker, Any] = {}
        for name, chooser in self.selectors.items():
            value = getattr(present, name)
            if isinstance(value, time):
                value = value.isoformat()
            elif isinstance(value, tuple):
                value = list(value)
            # A field that may be empty must have no default, or it couldn't be cleared.
            if getattr(defaults, name) in (None, "", ()):
                marker = probatio.Optional(
                    name, description={"suggested_value": value or None}
                )
            else:
                marker = probatio.Optional(name, default=value)
            fields[marker] = chooser
        return section(probatio.Schema(fields), {"collapsed": True})


def number(low: float, high: float, unit: str | None = None) -> selector.NumberSelector:
    """Return a box for a whole number."""
    config = selector.NumberSelectorConfig(
        min=low, max=high, mode=selector.NumberSelectorMode.BOX
    )
    if unit:
        config["unit_of_measurement"] = unit
    return selector.NumberSelector(config)


def choice(translation_key: str, *options: str) -> selector.SelectSelector:
    """Return a list of translated choices."""
    return selector.SelectSelector(
        selector.SelectSelectorConfig(
            options=list(options), translation_key=translation_key
        )
    )
