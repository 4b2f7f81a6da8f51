"""The options of the weekly compile."""

from homeassistant.helpers.selector import BooleanSelector, TimeSelector

from ..settings.weekly import WeeklySettings
from .section import Section

SECTIONS: tuple[Section, ...] = (
    Section(
        WeeklySettings,
        {
            "habits": BooleanSelector(),
            "suggestions": BooleanSelector(),
            "report": BooleanSelector(),
            "report_time": TimeSelector(),
        },
    ),
)
