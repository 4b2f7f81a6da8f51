"""The options of the caretaker."""

from homeassistant.helpers.selector import (
    EntitySelector,
    EntitySelectorConfig,
    TimeSelector,
)

from ...runtime.option_section import OptionSection, choice
from ...settings.guests import GuestSettings
from .core.alert_decision import Sensitivity
from .settings import AlertSettings

_ON_OR_OFF = ["input_boolean", "switch", "binary_sensor", "schedule", "calendar"]

SECTIONS = (
    OptionSection(
        AlertSettings,
        {
            "sensitivity": choice("sensitivity", *(s.value for s in Sensitivity)),
            "quiet_start": TimeSelector(),
            "quiet_end": TimeSelector(),
        },
    ),
    OptionSection(
        GuestSettings,
        {"guest_mode": EntitySelector(EntitySelectorConfig(domain=_ON_OR_OFF))},
    ),
)
