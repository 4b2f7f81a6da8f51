"""Agents that don't take their prompt from the chat log, and leaving them again."""

import pytest
from homeassistant.components import assist_pipeline, conversation

from custom_components.keepsake.assistant.agent_traits import NO_MEMORIES
from custom_components.keepsake.compat.conversation import async_get_pipeline
from custom_components.keepsake.home.pipelines import async_switch_pipeline
from custom_components.keepsake.memory.audience import HOUSEHOLD
from tests.fixtures.agents import add_agent

VET = "Who is our vet?"


@pytest.fixture
def wrap(hass, keepsake):
    async def start(answer):
        await keepsake.start(agent=await add_agent(hass, answer))
        await keepsake.call("remember", text="The vet is Dr Moss")

    return start


def why(keepsake):
    """Tell whether Why? shows a prompt, and whether it shows a memory."""
    trace = keepsake.runtime.assistant.traces.recent(HOUSEHOLD)[0]
    return bool(trace.prompt), bool(trace.recalled)


def from_prompt(prompt):
    return "Dr Moss." if "Dr Moss" in prompt else "No idea."


async def test_an_agent_that_ignores_the_prompt_gets_it_in_the_message(keepsake, wrap):
    async def answer(given, log):
        assert given.as_dict()["text"] == log.content[-1].content
        assert [item.role for item in log.content].count("user") <= 2
        return from_prompt(given.text)

    await wrap(answer)
    assert await keepsake.say(VET) == "No idea."
    assert why(keepsake) == (False, False)
    assert NO_MEMORIES in keepsake.repairs

    assert await keepsake.say(VET) == "Dr Moss."
    assert why(keepsake) == (True, True)
    assert NO_MEMORIES not in keepsake.repairs

    await keepsake.reload()
    assert await keepsake.say(VET, new=True) == "Dr Moss."


async def test_an_agent_that_matches_sentences_keeps_working(keepsake, wrap):
    async def answer(given, _log):
        return "Ask the cat." if given.text == VET else None

    await wrap(answer)
    for _ in range(3):
        assert await keepsake.say(VET) == "Ask the cat."
        assert why(keepsake) == (False, False)
        assert NO_MEMORIES in keepsake.repairs


@pytest.mark.parametrize("source", ["input", "chat log"])
async def test_an_agent_that_reads_either_gets_the_plain_text(keepsake, wrap, source):
    async def answer(given, log):
        assert given.text == VET
        if source == "input":
            return from_prompt(given.extra_system_prompt)
        await log.async_provide_llm_data(given.as_llm_context("sample"))
        return from_prompt(f"{log.content[0].content} {log.content[-1].content}")

    await wrap(answer)
    for _ in range(2):
        assert await keepsake.say(VET) == "Dr Moss."
        assert why(keepsake) == (True, True)
        assert NO_MEMORIES not in keepsake.repairs


@pytest.mark.parametrize(
    ("wrapped", "engine", "language"),
    [
        ("conversation.sample", "conversation.sample", "en-GB"),
        ("conversation.gone", conversation.HOME_ASSISTANT_AGENT, "en"),
    ],
)
async def test_removing_keepsake_hands_its_pipelines_back(
    hass, keepsake, wrapped, engine, language
):
    await add_agent(hass, None)
    await keepsake.start(agent=wrapped)
    first = async_get_pipeline(hass)
    store = hass.data[assist_pipeline.pipeline.KEY_ASSIST_PIPELINE].pipeline_store
    copy = {key: value for key, value in first.to_json().items() if key != "id"}
    second = await store.async_create_item(copy)
    await store.async_create_item(copy | {"conversation_engine": "conversation.other"})
    for pipeline in (first, second):
        await async_switch_pipeline(hass, pipeline.id)

    await hass.config_entries.async_remove(keepsake.entry.entry_id)

    *ours, other = assist_pipeline.async_get_pipelines(hass)
    assert [(p.conversation_engine, p.conversation_language) for p in ours] == [
        (engine, language)
    ] * 2
    assert other.conversation_engine == "conversation.other"
