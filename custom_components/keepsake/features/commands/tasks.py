"""Sends a task to a stronger agent."""

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ...assistant.turn import Turn
from ...language.mode import Mode


async def async_choose_agent(hass: HomeAssistant, task_agent: str, turn: Turn) -> None:
    """Choose the agent for tasks, unless it is away."""
    state = hass.states.get(task_agent)
    if (
        turn.progress.reading.mode is Mode.TASK
        and state
        and state.state != STATE_UNAVAILABLE
    ):
        turn.progress.agent_id = task_agent
