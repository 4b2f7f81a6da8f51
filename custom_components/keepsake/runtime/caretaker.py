"""Builds the caretaker."""

from dataclasses import dataclass

from .automations import Automations
from .core import Core
from .household import Household


@dataclass(frozen=True, slots=True)
class Caretaker:
    """The parts that entry points and later features use."""


async def async_build_caretaker(
    core: Core, household: Household, automations: Automations
) -> Caretaker:
    """Build them and plug them into the core."""
    return Caretaker()
