"""The door to the models, which rests on withholding an agent's tools."""

import asyncio

import pytest
from homeassistant.components import conversation
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.scripted.ollama import Cut, Failure, Held, Reply, ToolCall


class OwnWayAgent(conversation.ConversationEntity):
    """An agent that brings tools of its own, and never asks the chat log."""

    entity_id = "conversation.own_way"
    supported_languages = "*"
    heard = 0

    async def _async_handle_message(self, user_input, chat_log):
        self.heard += 1
        response = intent.IntentResponse(language="en")
        response.async_set_speech("I did as I pleased.")
        return conversation.ConversationResult(response)


class SometimesAgent(OwnWayAgent):
    """A custom agent that takes its tools from the chat log, as long as it `asks`."""

    asks = True
    api = "assist"
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    async def _async_handle_message(self, user_input, chat_log):
        if self.asks:
            context = user_input.as_llm_context("own_way")
            await chat_log.async_provide_llm_data(context, self.api)
        return await super()._async_handle_message(user_input, chat_log)


class PromptOnlyAgent(SometimesAgent):
    """It controls the house, and takes only its prompt from the chat log."""

    api = None


async def wrap(hass, keepsake, agent):
    assert await async_setup_component(hass, "conversation", {})
    await hass.data[conversation.DOMAIN].async_add_entities([agent])
    await keepsake.start(agent=agent.entity_id)


async def briefing(keepsake):
    response = await keepsake.call("briefing", send=False)
    return response["written_by"], response["message"]


async def test_the_ai_task_entity_is_preferred(hass, keepsake, ollama):
    await keepsake.start(agent=ollama.agent, ai_task=ollama.ai_task)

    assert await briefing(keepsake) == ("model", "Okay.")
    assert hass.states.get(ollama.ai_task).state != "unknown"
    assert hass.states.get(ollama.agent).state == "unknown"


async def test_an_agent_gets_no_tools_and_cannot_use_one_anyway(hass, keepsake, ollama):
    hass.states.async_set("light.hall", "off", {"friendly_name": "Hall"})
    switched = async_mock_service(hass, "light", "turn_on")
    await keepsake.start(agent=ollama.agent)
    ollama.queue(
        Reply("", [ToolCall("intent__HassTurnOn", {"name": "Hall"})]), "All quiet."
    )

    assert await briefing(keepsake) == ("model", "All quiet.")
    assert not switched
    assert [request.tools for request in ollama.requests] == [[], []]
    await keepsake.say("Tell me a story")
    assert ollama.requests[-1].tools


@pytest.mark.parametrize("kind", [OwnWayAgent, PromptOnlyAgent])
async def test_an_agent_that_cannot_be_held_is_sent_nothing(hass, keepsake, kind):
    await wrap(hass, keepsake, agent := kind())
    assert (await briefing(keepsake))[0] == "template"
    assert agent.heard == 0

    await keepsake.say("Tell me a story")

    assert (await briefing(keepsake))[0] == "template"
    assert agent.heard == 1
    assert "agent_keeps_tools" in keepsake.repairs


async def test_a_custom_agent_is_trusted_from_a_turn_until_it_strays(hass, keepsake):
    await wrap(hass, keepsake, agent := SometimesAgent())
    assert ((await briefing(keepsake))[0], agent.heard) == ("template", 0)

    await keepsake.say("Tell me a story")
    assert "agent_keeps_tools" not in keepsake.repairs
    await keepsake.reload()
    assert ((await briefing(keepsake))[0], agent.heard) == ("model", 2)

    agent.asks = False
    for _ in range(2):
        assert ((await briefing(keepsake))[0], agent.heard) == ("template", 3)
        assert "agent_keeps_tools" in keepsake.repairs
        await keepsake.reload()


@pytest.mark.parametrize("door", ["agent", "ai_task"])
async def test_it_retries_twice_at_most_and_counts_every_call(keepsake, ollama, door):
    await keepsake.start(**{door: getattr(ollama, door)})
    ollama.queue(
        Failure(500), '{"json": 1}', "Third time.", Cut("Half"), "", Failure(500)
    )

    assert await briefing(keepsake) == ("model", "Third time.")
    assert (await briefing(keepsake))[0] == "template"
    await keepsake.reload()
    assert len(ollama.requests) == keepsake.runtime.models.writer.calls_today == 6


async def test_a_model_that_hangs_is_given_up_on(keepsake, clock, ollama):
    await keepsake.start(ai_task=ollama.ai_task)
    ollama.queue(Held("Too late."))
    asking = asyncio.create_task(briefing(keepsake))
    await ollama.wait_for_requests(1)

    await clock.advance(seconds=121)

    assert (await asking)[0] == "template"
    assert len(ollama.requests) == 1


async def test_the_daily_cap_holds_until_the_next_day(keepsake, clock, ollama):
    await keepsake.start({"models": {"daily_calls": 1}}, ai_task=ollama.ai_task)

    assert [(await briefing(keepsake))[0] for _ in range(2)] == ["model", "template"]
    clock.set("2026-03-03 00:01")
    assert (await briefing(keepsake))[0] == "model"
