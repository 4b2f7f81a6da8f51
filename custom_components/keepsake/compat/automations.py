"""The configuration of loaded automations and scripts, which HA has no public door to.

Whatever can't be read is None, and callers take that as a reason to refuse.
"""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import probatio
from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError


class InvalidAutomationError(Exception):
    """Home Assistant rejects the configuration."""


@dataclass(frozen=True, slots=True)
class Validated:
    """An automation as Home Assistant would run it."""

    config: dict[str, Any]
    raw: dict[str, Any] | None
    """What `loaded_config` returns once it is loaded."""


async def async_validate(hass: HomeAssistant, config: dict[str, Any]) -> Validated:
    """Validate as the automation editor does, leaving `config` as it is."""
    try:
        result = await async_validate_config_item(hass, "", deepcopy(config))
    # Releases differ in which of the first two they raise, and the others come out
    # of validators that meet a value of a type that they didn't expect.
    except (
        probatio.Invalid,
        HomeAssistantError,
        ArithmeticError,
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ) as err:
        raise InvalidAutomationError(str(err)) from err
    return Validated(dict(result or {}), getattr(result, "raw_config", None))


def loaded_config(hass: HomeAssistant, entity_id: str) -> dict[str, Any] | None:
    """Return what an automation or script was loaded from. Don't change it."""
    component = hass.data.get(entity_id.partition(".")[0])
    find = getattr(component, "get_entity", None)
    config = getattr(find(entity_id), "raw_config", None) if find else None
    return config if isinstance(config, dict) else None
