"""The caretaker: watches the house, and says what is wrong or unusual."""

from ...runtime.feature import Feature
from .actions import ACTIONS
from .options import SECTIONS
from .panel import COMMANDS
from .setup import Caretaker, async_setup

FEATURE = Feature(
    parts=Caretaker,
    setup=async_setup,
    actions=ACTIONS,
    panel=COMMANDS,
    options=SECTIONS,
)
