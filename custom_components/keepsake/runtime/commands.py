"""Builds learned commands."""

from dataclasses import dataclass

from .automations import Automations
from .core import Core
from .household import Household


@dataclass(frozen=True, slots=True)
class Commands:
    """The parts that entry points and later features use."""


async def async_build_commands(
    core: Core, household: Household, automations: Automations
) -> Commands:
    """Build them and plug them into the core."""
    return Commands()
