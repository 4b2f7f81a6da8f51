"""Builds the gate and automations."""

from dataclasses import dataclass

from .core import Core
from .household import Household


@dataclass(frozen=True, slots=True)
class Automations:
    """The parts that entry points and later features use."""


async def async_build_automations(core: Core, household: Household) -> Automations:
    """Build them and plug them into the core."""
    return Automations()
