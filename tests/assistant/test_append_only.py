"""Each request begins with the one before. Where it can't, no stale signature is sent.

The `provider` fixture fails a test in which a stand-in refused a request.
"""

import logging
from datetime import timedelta
from itertools import pairwise

import pytest
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

from custom_components.keepsake.assistant.threads import MAX_EXCHANGES
from tests.fixtures.devices import add_lights, add_satellite
from tests.scripted.ollama import Failure, Reply, ToolCall
from tests.scripted.provider import QuotaSpent
from tests.scripted.requests import begins_with

DESK = ToolCall("HassTurnOn", {"name": "Desk Lamp"})
ANTHROPIC = pytest.mark.parametrize("provider", ["anthropic"], indirect=True)
GEMINI = pytest.mark.parametrize("provider", ["gemini"], indirect=True)


async def talk_at_length(hass, keepsake, model, alex):
    switched = add_lights(hass)
    await keepsake.start(agent=model.agent)
    await keepsake.call("remember", text="The vet is Dr Moss")
    await keepsake.call(
        "remember", text="Bleeding the radiator helped", bank="experience"
    )
    for text, replies, expected in (
        ("Who is our vet?", ["**Dr Moss**."], "Dr Moss."),
        ("I can't see my shoes", [Reply("*Hm*.", (DESK,)), "There."], "There."),
        ("Remember that Jo visits in May", [], "Jo visits in May"),
        ("Why is the radiator cold?", ["I've updated it."], "To be clear"),
        ("Tell me a joke", [Failure()], "can't reach"),
        ("When does Jo visit?", ["In May."], "In May."),
    ):
        model.queue(*replies)
        assert expected in await keepsake.say(text, alex)

    assert switched == ["light.desk"]
    assert len(model.requests) == 6
    assert all(begins_with(new, old) for old, new in pairwise(model.requests))
    assert "Dr Moss" in model.requests[0].text
    assert "Bleeding the radiator" in model.requests[3].text
    assert any("Jo visits in May" in m["content"] for m in model.requests[-1].messages)


async def test_a_conversation_only_grows(hass, keepsake, provider, alex):
    await talk_at_length(hass, keepsake, provider, alex)


async def test_a_conversation_with_ollama_only_grows(hass, keepsake, ollama, alex):
    await talk_at_length(hass, keepsake, ollama, alex)


async def test_the_time_in_home_assistants_prompt_moves_to_the_message(
    hass, keepsake, ollama, freezer
):
    (entry,) = hass.config_entries.async_entries("ollama")
    part = next(iter(entry.subentries.values()))
    hass.config_entries.async_update_subentry(
        entry, part, data={"model": part.data["model"]}
    )
    await hass.async_block_till_done()
    await keepsake.start(agent=ollama.agent)
    await keepsake.say("Tell me a joke")
    freezer.tick(timedelta(seconds=70))
    await keepsake.say("Tell me another")

    first, second = ollama.requests
    assert begins_with(second, first)
    assert "Current time is" in second.messages[-1]["content"]


@ANTHROPIC
async def test_a_changed_past_loses_its_signatures(hass, keepsake, provider, alex):
    add_lights(hass)
    await keepsake.start(agent=provider.agent)
    await keepsake.call("remember", text="The spare key is in the shed")

    async def say(text="Tell me a joke", **how):
        result = await conversation.async_converse(
            hass, text, "one", alex.context, agent_id="conversation.keepsake", **how
        )
        await hass.async_block_till_done()
        assert result.response.error_code is None

    async def signed():
        await say()
        return "signature" in str(provider.requests[-1].raw["messages"])

    assert (await signed(), await signed()) == (False, True)
    async_expose_entity(hass, "conversation", "light.desk", False)
    await say()  # On 2026.10 that changes the system prompt.
    assert await signed()

    (key,) = (await keepsake.call("recall", query="spare key"))["memories"]
    await keepsake.call("forget", alex, id=key["id"])
    assert not await signed()
    assert "shed" not in provider.requests[-1].text

    await say("Off the record, I am quitting my job")
    await say("Back on the record")
    assert not await signed()
    assert "quitting" not in provider.requests[-1].text

    await say("Remember that the gate code is 4821")
    await say()
    assert "4821" not in provider.requests[-1].text

    kitchen = add_satellite(hass, "kitchen")  # Anyone may be speaking there.
    await say(**kitchen)
    assert provider.requests[-1].said_by("assistant") == []
    for _ in range(MAX_EXCHANGES):
        kitchen = add_satellite(hass, "kitchen")  # Anyone may be speaking there.
    await say(**kitchen)
    assert len(provider.requests[-1].said_by("user")) < MAX_EXCHANGES


@ANTHROPIC
async def test_agents_take_over_from_each_other(hass, keepsake, provider, ollama, alex):
    options = {"assistant": {"fallback_agent": ollama.agent}}
    await keepsake.start(options, agent=provider.agent)
    provider.queue("One.", Failure(), "Three.", "Four.", "Five.")
    ollama.queue("Two.")
    for expected in ("One.", "Two.", "Three."):
        assert await keepsake.say("Count on", alex) == expected

    await conversation.async_converse(
        hass, "And?", keepsake.last.conversation_id, alex.context, None, provider.agent
    )
    assert "<memories>" not in provider.requests[-1].text
    assert await keepsake.say("Count on", alex) == "Five."


@GEMINI
async def test_a_backslash_leaves_gemini_working(keepsake, provider, alex):
    await keepsake.start(agent=provider.agent)
    await keepsake.say(r"Remember that the photos are in D:\xfer\new", alex)
    provider.queue(ToolCall("recall", {"query": r"D:\\xfer"}), "There.", "Welcome.")

    assert await keepsake.say("Where are the photos?", alex) == "There."
    assert await keepsake.say("Tell me a joke", alex) == "Welcome."
    parts = [p for c in provider.requests[-1].raw["contents"] for p in c["parts"]]
    assert [p["functionCall"]["args"] for p in parts if "functionCall" in p] == [
        {"text": r"the photos are in D:\xfer\new"},
        {"query": r"D:\xfer"},
    ]


async def test_a_spent_quota_in_a_turn_pauses_background_work(keepsake, provider):
    await keepsake.start(agent=provider.agent, ai_task=provider.ai_task)
    provider.queue(QuotaSpent())
    await keepsake.say("Tell me a joke")

    assert (await keepsake.call("briefing", send=False))["written_by"] != "model"
    assert await keepsake.say("Tell me a joke") == "Okay."
    assert len(provider.requests) == 2


@ANTHROPIC
async def test_another_providers_quota_pauses_nothing(keepsake, provider, ollama):
    await keepsake.start(agent=provider.agent, ai_task=ollama.ai_task)
    provider.queue(QuotaSpent())
    await keepsake.say("Tell me a joke")
    assert (await keepsake.call("briefing", send=False))["written_by"] == "model"


async def test_an_outage_is_logged_once_and_keepsake_stays_available(
    hass, started, ollama, alex, caplog
):
    ollama.queue(Failure(), Failure(), Failure())
    for _ in range(5):
        await started.say("Tell me a joke", alex)
        assert hass.states.get("conversation.keepsake").state != "unavailable"

    assert [
        record.getMessage()
        for record in caplog.records
        if "keepsake.assistant" in record.name and record.levelno >= logging.INFO
    ] == [f"{ollama.agent} is unavailable (environment)", f"{ollama.agent} is back"]
