"""A turn encodes only what it has to."""

import pytest

from custom_components.keepsake.memory.audience import Audience
from tests.scripted.ollama import ToolCall


async def test_a_command_is_not_encoded_while_all_facts_are_in_the_prompt(
    home, endpoint, ollama
):
    await home.keepsake.start({"search": endpoint.options}, agent=ollama.agent)
    await home.remember(home.liking)
    await home.reaches("ready")
    await home.keepsake.say("Turn up the heating")
    assert home.liking in ollama.requests[0].text
    assert "Turn up the heating" not in endpoint.texts
    await home.keepsake.say("What did I say about the heating?", new=True)
    assert "What did I say about the heating?" in endpoint.texts


async def test_a_stored_vector_stands_for_its_text_unless_cues_are_in_it(
    home, endpoint
):
    await home.start(**endpoint.options)
    cued = await home.remember("We have a beagle", cues=["heating"])
    await home.reaches("ready")
    runtime = home.keepsake.runtime
    search, find = runtime.models.search, runtime.memory.memories.get
    memories = [find(name, Audience(None)) for name in (home.liking_id, cued)]
    endpoint.texts.clear()
    found = await search.async_closeness("heating", memories)
    assert endpoint.texts == ["heating", "We have a beagle"]
    exact = await search.async_similarities("heating", [m.text for m in memories])
    assert found == pytest.approx(exact, abs=0.01)


async def test_a_common_word_that_a_tool_got_from_a_fact_is_still_traced(
    home, endpoint, ollama
):
    await home.keepsake.start({"search": endpoint.options}, agent=ollama.agent)
    liking = "Thermostat degrees thermostat degrees thermostat xy"
    await home.remember(liking)
    for thing in ("Bags", "Soap", "Paint", "Bulbs", "Paper"):
        await home.remember(f"{thing}: xy")
    await home.reaches("ready")
    turns = []
    home.keepsake.runtime.assistant.dialogue.finished.listen(
        lambda turn, _reply: turns.append(turn)
    )
    ollama.queue(ToolCall("HassTurnOn", {"name": "xy"}), "Sorry.")
    await home.keepsake.say("Set heating temperature warm")
    assert liking in await home.keepsake.recall("Set heating temperature warm")
    assert liking in [m.text for m in turns[0].provenance.recalled]


async def test_a_turn_is_encoded_once_for_its_search_and_its_place_in_history(
    home, endpoint, ollama, alex
):
    await home.keepsake.start({"search": endpoint.options}, agent=ollama.agent)
    await home.reaches("ready")
    said = "I spent the whole afternoon bleeding the radiators upstairs"
    await home.keepsake.say(said, alex)
    await home.keepsake.hass.async_block_till_done()
    await home.reaches("ready")
    progress = await home.progress()
    assert (progress.indexed, progress.pending) == (1, 0)
    assert endpoint.texts.count(said) == 1


async def test_no_text_stays_at_hand_after_a_forgetting(home, endpoint):
    await home.start(**endpoint.options)
    await home.reaches("ready")
    search = home.keepsake.runtime.models.search
    await search.async_similarities("heating", [home.liking])
    await home.keepsake.call("forget", id=home.liking_id)
    endpoint.texts.clear()
    await search.async_similarities("heating", [home.liking])
    assert home.liking in endpoint.texts


async def test_a_statement_with_a_relative_day_is_encoded_once(
    home, endpoint, ollama, alex
):
    await home.keepsake.start({"search": endpoint.options}, agent=ollama.agent)
    await home.remember(home.liking)
    await home.reaches("ready")
    await home.keepsake.say("The plumber comes tomorrow", alex)
    assert [t for t in endpoint.texts if "plumber" in t] == [
        "The plumber comes tomorrow"
    ]
