"""The options of the caretaker."""

from homeassistant.helpers.selector import TimeSelector

from ...runtime.option_section import OptionSection, choice
from .core.alert_decision import Sensitivity
from .settings import AlertSettings

SECTIONS = (
    OptionSection(
        AlertSettings,
        {
            "sensitivity": choice("sensitivity", *(s.value for s in Sensitivity)),
            "quiet_start": TimeSelector(),
            "quiet_end": TimeSelector(),
        },
    ),
)
