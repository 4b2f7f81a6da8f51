"""The options of the weekly compile."""

from homeassistant.helpers.selector import BooleanSelector, TimeSelector

from ...runtime.option_section import Section
from .settings import WeeklySettings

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
