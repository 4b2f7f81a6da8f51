"""A real small model under llama.cpp, through Home Assistant's own integration."""

import pytest

from tests.fixtures.llama import add_agent, llama_server

pytestmark = pytest.mark.full

SETUP = None
QUESTION = "Where is the spare key?"


async def test_it_answers_from_a_memory_stored_before_a_restart(house):
    async with llama_server() as url:
        agent = await add_agent(house, url)
        await house.add_keepsake(agent=agent)
        await house.talk_to()
        await house.admin.say("Remember that the spare key is under the purple gnome")

        await house.restart()

        bare = await house.resident.ws(
            "conversation/process", text=QUESTION, agent_id=agent
        )
        answer = (await house.resident.say(QUESTION)).speech
    print(f"Alone: {bare['response']['speech']}\nWith Keepsake: {answer}")  # noqa: T201
    assert "gnome" not in str(bare)
    assert "purple gnome" in answer.lower()
