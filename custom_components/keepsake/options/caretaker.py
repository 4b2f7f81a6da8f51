"""The options of the caretaker."""

from homeassistant.helpers.selector import TimeSelector

from ..learning.caretaker.salience import Sensitivity
from ..settings.caretaker import AlertSettings
from .section import Section, choice

SECTIONS = (
    Section(
        AlertSettings,
        {
            "sensitivity": choice("sensitivity", *(s.value for s in Sensitivity)),
            "quiet_start": TimeSelector(),
            "quiet_end": TimeSelector(),
        },
    ),
)
