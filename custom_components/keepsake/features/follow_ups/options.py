"""The options of follow-ups."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector

from ...runtime.option_section import OptionSection, number
from .core.subjects import SubjectKind, is_template
from .settings import HeartbeatSettings

_LINES = selector.TextSelector(selector.TextSelectorConfig(multiple=True))


async def _async_check_templates(
    hass: HomeAssistant, given: Mapping[str, Any]
) -> str | None:
    lines = (
        line for kind in SubjectKind for line in given.get(f"{kind}_templates", ())
    )
    return None if all(map(is_template, filter(None, lines))) else "heartbeat_template"


SECTIONS = (
    OptionSection(
        HeartbeatSettings,
        {
            "heartbeat_chance": number(0, 100, "%"),
            "heartbeat_minutes": number(0, 1440, "min"),
            "heartbeats_a_day": number(1, 20),
            "silent_from": selector.TimeSelector(),
            "silent_until": selector.TimeSelector(),
            "heartbeat_on_satellites": selector.BooleanSelector(),
            "silent_while": selector.EntitySelector(
                selector.EntitySelectorConfig(multiple=True)
            ),
            "busy_words": _LINES,
            **{f"{kind}_templates": _LINES for kind in SubjectKind},
        },
        _async_check_templates,
    ),
)
