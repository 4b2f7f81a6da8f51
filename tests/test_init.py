"""The outcome that everything else builds on."""

import gc
import threading
import weakref

import pytest
from homeassistant.components.conversation.trace import async_clear_traces
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import CoreState

from custom_components.keepsake.errors import StorageError
from custom_components.keepsake.storage.transactions import Transaction
from tests.scripted.telegram import ALEX


def own_threads():
    return [t for t in threading.enumerate() if t.name.startswith("keepsake-")]


async def test_a_fact_outlasts_a_reload_and_reaches_the_prompt(keepsake, ollama, alex):
    await keepsake.start(agent=ollama.agent)
    said = await keepsake.say("Remember that the spare key is in the shed.", alex)
    assert "“the spare key is in the shed”" in said
    assert not ollama.requests

    await keepsake.reload()
    ollama.queue("In the shed.")

    assert (
        await keepsake.say("Where do I find the spare key?", new=True) == "In the shed."
    )
    assert "the spare key is in the shed" in ollama.requests[0].system


async def test_the_briefing_reaches_telegram(hass, keepsake, ollama, telegram):
    await keepsake.start(agent=ollama.agent, notify=[telegram.notify[ALEX]])
    await keepsake.call("append_daily", text="A parcel came")
    ollama.queue("A parcel came to the front_door.")

    briefing = await keepsake.call("briefing")

    assert briefing == {
        "message": "A parcel came to the front_door.",
        "written_by": "model",
        "sent": True,
    }
    assert telegram.texts(ALEX) == [briefing["message"]]
    assert "A parcel came" in ollama.requests[0].user
    assert not ollama.requests[0].tools


async def test_unloading_writes_everything_out(hass, keepsake):
    await keepsake.start()
    await keepsake.call("remember", text="The boiler is serviced in May")

    await keepsake.stop()

    assert keepsake.entry.state is ConfigEntryState.NOT_LOADED
    assert "banks/facts.json" in keepsake.files_with("serviced in May")
    assert (keepsake.folder / "journal/pending.jsonl").read_bytes() == b""


async def test_a_reload_leaves_nothing_of_the_old_runtime(
    clock, keepsake, ollama, alex
):
    await keepsake.start(agent=ollama.agent)
    old = weakref.ref(keepsake.runtime.memory.memories)
    await keepsake.runtime.assistant.dialogue.readiness.async_warm_up("en")
    for said in (
        "hello there",
        "remember that the tent is in the shed",
        "remind me to buy stamps",
        "the tent is in the garage",
        "forget about the tent",
    ):
        await keepsake.say(said, alex, new=True)
    keepsake.last = None
    await keepsake.reload()
    # Home Assistant keeps chats for five minutes, and the last few turns' tools.
    await clock.advance(minutes=10)
    async_clear_traces()
    gc.collect()
    assert old() is None


async def test_a_reload_frees_the_facts_without_a_collection(keepsake, ollama):
    await keepsake.start({"assistant": {"learn_from_talk": True}}, agent=ollama.agent)
    await keepsake.call("remember", text="The tent is green")
    (fact,) = keepsake.runtime.memory.memories.everything()
    gc.disable()
    try:
        await keepsake.reload()
        assert [held for held in gc.get_referrers(fact) if type(held) is dict] == []
    finally:
        gc.enable()


async def test_the_threads_outlast_a_reload_and_end_with_home_assistant(hass, keepsake):
    await keepsake.start()
    await keepsake.recall("tent")
    threads = own_threads()
    await keepsake.reload()
    await keepsake.recall("tent")
    assert threads
    assert own_threads() == threads

    await hass.async_stop()
    assert not own_threads()


async def test_a_reload_that_ends_after_the_stop_event_closes_the_folder(
    hass, keepsake
):
    await keepsake.start()
    hass.set_state(CoreState.stopping)
    assert await hass.config_entries.async_reload(keepsake.entry.entry_id)
    with pytest.raises(StorageError):
        await keepsake.runtime.memory.store.submit(Transaction())
