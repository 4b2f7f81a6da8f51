"""A conversation with a model that signs its thinking, in a running Home Assistant."""

from itertools import pairwise

import pytest
import pytest_asyncio

from tests.scripted.anthropic import ScriptedAnthropic
from tests.scripted.ollama import ToolCall
from tests.scripted.requests import begins_with

SETUP = None


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def claude():
    async with ScriptedAnthropic() as server:
        yield server


@pytest.fixture(scope="module")
def no_downloads(no_downloads, claude):
    return no_downloads | {"ANTHROPIC_BASE_URL": claude.url}


async def test_a_conversation_only_grows_until_something_is_forgotten(house, claude):
    await house.admin.flow("anthropic", {"api_key": "sample-key"})
    await house.wait_for_state(claude.agent, "unknown")
    await house.add_keepsake(agent=claude.agent)
    await house.set_options(learn_from_talk=False, heartbeat_chance=0)
    await house.talk_to()
    alex, turn = house.admin, None
    vet = await alex.call("keepsake.remember", text="The vet is Dr Moss")
    light = ToolCall("HassTurnOn", {"name": "Bed Light"})

    for text, replies, expected in (
        ("Who is our vet?", ["**Dr Moss**."], "Dr Moss."),
        ("I can't see my shoes", [light, "There."], "There."),
        ("Remember that Jo visits in May", [], "Jo visits in May"),
        ("Make it June", ["I've updated it."], "To be clear"),
        ("When does Jo visit?", ["In May."], "In May."),
    ):
        claude.queue(*replies)
        turn = await alex.say(text, turn)
        assert expected in turn.speech
        assert turn.streamed.endswith(turn.speech)

    assert len(claude.requests) == 5
    assert all(begins_with(new, old) for old, new in pairwise(claude.requests))
    assert "signature" in str(claude.requests[-1].raw["messages"])

    await alex.call("keepsake.forget", id=vet["id"])
    assert (await alex.say("Tell me a joke", turn)).speech == "Okay."
    assert "Moss" not in claude.requests[-1].text
    assert not claude.refused

    await alex.rest("DELETE", f"/api/config/config_entries/entry/{house.entry_id}")
    assert (await alex.say("Tell me a joke")).speech == "Okay."
