"""A real small model under llama.cpp, through Home Assistant's own integration."""

import pytest

from tests.fixtures.llama import MODEL, llama_server
from tests.scripted.waiting import until

pytestmark = pytest.mark.full

SETUP = None
QUESTION = "Where is the spare key?"


async def add_llama(house, url):
    """Return an agent with no tools, which the model is too small for."""
    admin = house.admin
    added = await admin.flow("llama_cpp", {"base_url": url}, {"chat_model": MODEL})
    entry_id = added["result"]["entry_id"]
    form = {"chat_model": MODEL, "llm_hass_api": [], "recommended": True}

    async def agents(count):
        entities = await admin.ws("config/entity_registry/list")
        own = [e["entity_id"] for e in entities if e["config_entry_id"] == entry_id]
        return len(own) == count and set(own)

    with_tools = await until(lambda: agents(1), "the first agent")
    await admin.subentry_flow(entry_id, "conversation", form)
    (agent,) = await until(lambda: agents(2), "the second agent") - with_tools
    return agent


async def test_it_answers_from_a_memory_stored_before_a_restart(house):
    async with llama_server() as url:
        agent = await add_llama(house, url)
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
