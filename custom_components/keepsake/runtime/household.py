"""Builds the household's assistant."""

from dataclasses import dataclass

from ..dialogue.agent import Agent
from ..dialogue.turn import Order
from .core import Core


@dataclass(frozen=True, slots=True)
class Household:
    """The parts that entry points and later features use."""


async def async_build_household(core: Core) -> Household:
    """Build them and plug them into the core."""
    agent = Agent(core.hass, core.memory.files, core.search)
    core.dialogue.add_step(Order.MODEL, agent.async_step)
    return Household()
