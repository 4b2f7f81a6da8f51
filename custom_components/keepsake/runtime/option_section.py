"""A section of the options, as a feature declares it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector

from ..settings import Settings

type Check = Callable[[HomeAssistant, Mapping[str, Any]], Awaitable[str | None]]


@dataclass(frozen=True, slots=True)
class OptionSection:
    """A selector for each field of a settings class."""

    settings: type[Settings]
    selectors: Mapping[str, selector.Selector[Any]]
    check: Check | None = None
    """Given the section as submitted, returns the key of a form error, or None."""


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
