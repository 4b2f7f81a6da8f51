"""Shared by the tests of a turn."""

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.util import dt as dt_util


@pytest.fixture
async def started(keepsake, ollama, alex, sam):
    """Keepsake around the scripted model, in a home of two."""
    return await keepsake.start(agent=ollama.agent, ai_task=ollama.ai_task)


@pytest.fixture
def today(keepsake):
    """Gives a function that reads all of today's log."""

    async def read():
        await keepsake.settle()
        return await keepsake.runtime.core.memory.daylog.read_all(dt_util.now().date())

    return read


@pytest.fixture
def directly(hass, ollama):
    """Gives a function that talks to the agent itself, in one conversation."""

    async def say(text, by=None, conversation_id="direct", **how):
        context = by.context if by else Context()
        result = await conversation.async_converse(
            hass, text, conversation_id, context, agent_id=ollama.agent, **how
        )
        return result.response.speech["plain"]["speech"]

    return say
