"""The schedule, the memory folder, and the limits on models."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import BooleanSelector, TextSelector, TimeSelector

from ..home.location import async_folder_error
from ..memory.days import WEEKDAYS
from ..runtime.option_section import OptionSection, choice, number
from ..settings.general import MemorySettings, ModelSettings, ScheduleSettings


async def _async_check_folder(
    hass: HomeAssistant, given: Mapping[str, Any]
) -> str | None:
    return await async_folder_error(hass, given["folder"])


SECTIONS = (
    OptionSection(
        ScheduleSettings,
        {
            "briefing": BooleanSelector(),
            "briefing_time": TimeSelector(),
            "morning_briefing": BooleanSelector(),
            "morning_briefing_time": TimeSelector(),
            "prebriefing": BooleanSelector(),
            "prebriefing_start": TimeSelector(),
            "prebriefing_end": TimeSelector(),
            "prebriefing_minutes": number(5, 720, "min"),
            "discovery": BooleanSelector(),
            "discovery_time": TimeSelector(),
            "weekly_compile": BooleanSelector(),
            "weekly_day": choice("weekday", *WEEKDAYS),
            "weekly_time": TimeSelector(),
        },
    ),
    OptionSection(
        MemorySettings,
        {
            "folder": TextSelector(),
            "archive_days": number(7, 3650, "d"),
            "emotions": BooleanSelector(),
        },
        _async_check_folder,
    ),
    OptionSection(
        ModelSettings, {"daily_calls": number(0, 1000), "timeout": number(5, 900, "s")}
    ),
)
