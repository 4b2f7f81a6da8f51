"""The options of the weekly compile."""

from homeassistant.helpers.selector import BooleanSelector, TimeSelector

from ...runtime.option_section import OptionSection
from .settings import WeeklySettings

SECTIONS: tuple[OptionSection, ...] = (
    OptionSection(
        WeeklySettings,
        {
            "habits": BooleanSelector(),
            "suggestions": BooleanSelector(),
            "report": BooleanSelector(),
            "report_time": TimeSelector(),
        },
    ),
)
