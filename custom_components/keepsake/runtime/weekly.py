"""Builds the weekly compile."""

from dataclasses import dataclass

from .automations import Automations
from .core import Core
from .household import Household


@dataclass(frozen=True, slots=True)
class Weekly:
    """The parts that entry points and later features use."""


async def async_build_weekly(
    core: Core, household: Household, automations: Automations
) -> Weekly:
    """Build them and plug them into the core."""
    return Weekly()
