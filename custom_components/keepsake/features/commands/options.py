"""The options of learned commands."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import (
    BooleanSelector,
    EntitySelector,
    EntitySelectorConfig,
)

from ...const import DOMAIN
from ...runtime.option_section import OptionSection
from .settings import CommandSettings


async def _async_check_agent(
    hass: HomeAssistant, given: Mapping[str, Any]
) -> str | None:
    entry = er.async_get(hass).async_get(given.get("task_agent") or "")
    return "own_task_agent" if entry and entry.platform == DOMAIN else None


SECTIONS = (
    OptionSection(
        CommandSettings,
        {
            "learn": BooleanSelector(),
            "ask_if_alike": BooleanSelector(),
            "task_agent": EntitySelector(EntitySelectorConfig(domain="conversation")),
        },
        _async_check_agent,
    ),
)
