"""Learning from talk, and the nightly digest."""

import asyncio
from datetime import timedelta

import pytest
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.keepsake.features.extraction.setup import TalkLearning
from custom_components.keepsake.memory.records import Bank
from tests.fixtures.devices import add_lights
from tests.scripted.ollama import Failure, Held, ToolCall
from tests.scripted.waiting import until

VEGAN = {"kind": "fact", "text": "Alex is vegan", "quote": "I am vegan"}
DAY = [
    f"On day {n} the {thing} needed attention, so I spent a good while working on it."
    for n, thing in enumerate(["gutter", "bicycle", "piano", "garden"] * 8)
]


@pytest.fixture
async def learning(keepsake, ollama, alex, sam, freezer):
    freezer.move_to("2027-03-01 18:00+00:00")
    options = {
        "assistant": {"learn_from_talk": True},
        "schedule": {"prebriefing": False},
    }
    return await keepsake.start(options, agent=ollama.agent, ai_task=ollama.ai_task)


@pytest.fixture
def later(hass, freezer):
    async def move(*, wait=True, **by):
        freezer.tick(timedelta(**by))
        async_fire_time_changed(hass)
        if wait:
            await until(lambda: not busy(), "the learning to end")

    def busy():
        return any("keepsake learning" in t.get_name() for t in asyncio.all_tasks())

    return move


def learned(keepsake, *banks):
    memories = keepsake.runtime.memory.memories
    return memories.everything(banks or (Bank.FACTS, Bank.PREFERENCES))


async def test_a_conversation_is_read_once_after_it_ends(
    learning, ollama, alex, sam, later
):
    ollama.queue("You could try a lentil stew.")
    await learning.say("I am vegan, and I cook most evenings", alex)
    await learning.say("We got a puppy called Biscuit", alex)
    await later(seconds=30)
    assert len(ollama.requests) == 2

    stew = {"kind": "fact", "text": "Alex eats stew", "quote": "try a lentil stew"}
    ollama.queue({"memories": [VEGAN, stew, VEGAN]})
    await later(minutes=2)
    await later(minutes=5)

    (request,) = ollama.requests[2:]
    assert "Biscuit" in request.user
    assert "lentil" not in request.user
    assert not request.tools
    (memory,) = learned(learning)
    assert (memory.text, memory.person, memory.source) == (
        "Alex is vegan",
        alex.person,
        "talk",
    )
    assert memory.reinforced == 0

    await learning.runtime.features[TalkLearning].extraction.async_learn(
        memory.derived_from, "en"
    )
    assert (learned(learning), len(ollama.requests)) == ([memory], 3)


async def test_commands_questions_and_secrets_cost_no_call(
    hass, learning, ollama, alex, later
):
    add_lights(hass)
    ollama.queue(ToolCall("HassTurnOn", {"name": "Desk Lamp"}))
    for text in (
        "Desk mode",
        "Make it 25 degrees tonight",
        "What is the capital of Peru?",
        "Thanks",
        "Turn on every light, I'm coming home",
        "Do you know where I left my keys?",
        "My alarm code is 482193 and I am vegan",
        "Off the record, I am vegan",
    ):
        await learning.say(text, alex, new=True)
    data = {"text": "Write a poem, we are vegan", "agent_id": "conversation.keepsake"}
    await hass.services.async_call("conversation", "process", data, blocking=True)
    count = len(ollama.requests)
    await later(minutes=5)
    assert len(ollama.requests) == count


async def test_what_is_told_along_with_an_order_is_learned(
    hass, learning, ollama, alex, later
):
    add_lights(hass)
    ollama.queue(ToolCall("HassTurnOn", {"name": "Desk Lamp"}))
    await learning.say("Dim the lights because I get migraines", alex)
    found = {"kind": "fact", "text": "Alex gets migraines", "quote": "I get migraines"}
    ollama.queue({"memories": [found]})
    await later(minutes=3)
    assert [memory.text for memory in learned(learning)] == [found["text"]]


async def test_chinese_through_an_english_pipeline_keeps_its_not(
    learning, ollama, alex, later
):
    await learning.say("我不喜欢吃香菜和芹菜", alex, language="en")
    found = {"kind": "preference", "text": "喜欢吃香菜和芹菜", "quote": "喜欢吃香菜"}
    ollama.queue({"memories": [found]})
    await later(minutes=3)
    assert [memory.text for memory in learned(learning)] == ["我不喜欢吃香菜和芹菜"]


async def test_a_promise_stands_only_if_the_turn_will_be_learned_from(
    learning, ollama, alex
):
    for said, reply, correction in (
        ("I am vegan", "Noted!", None),
        ("I am vegan", "I'll remember that.", "haven't saved"),
        ("Always set the heating to 19", "I'll keep that in mind.", None),
        ("Set the heating to 19", "Noted.", None),
        ("I am vegan", "I've saved that.", "haven't saved"),
        ("Save the bin day, it is Monday", "Noted!", "haven't saved"),
        ("My alarm code is 482193", "Noted!", "password"),
        ("Off the record, I am vegan", "I'll keep that in mind.", "haven't stored"),
    ):
        ollama.queue(reply)
        answer = await learning.say(said, alex, new=True)
        assert correction in answer if correction else answer == reply, (said, reply)


async def test_a_memory_forgotten_meanwhile_is_not_written_again(
    learning, ollama, alex, later
):
    old = await learning.call(
        "remember", alex, text="Alex is a vegan", person=alex.person
    )
    await learning.say("I am vegan, and I cook most evenings", alex)

    async def forget_and_answer(_request):
        await learning.call("forget", alex, id=old["id"])
        return {"memories": [VEGAN | {"same_as": 1}]}

    ollama.queue(forget_and_answer)
    await later(minutes=3)
    assert (len(ollama.requests), learned(learning)) == (2, [])


async def test_talk_waits_out_a_restart_and_an_outage(learning, ollama, alex, later):
    await learning.say("I am vegan, and I cook most evenings", alex)
    await learning.reload()
    ollama.queue(Failure(), Failure(), {"memories": [VEGAN]})
    await later(minutes=3)
    await later(minutes=3)
    assert not learned(learning)
    await later(minutes=30)
    assert learned(learning)


async def test_the_queue_is_stored_soon_after_the_reply(hass, learning, alex, later):
    async def stored():
        await hass.async_block_till_done()
        store = learning.runtime.memory.store
        await store.flush()
        path = store.root / "journal/talk.json"
        return path.exists() and '"language"' in path.read_text()

    await learning.say("I am vegan, and I cook most evenings", alex)
    assert not await stored()
    await later(seconds=3)
    assert await stored()


async def test_an_unusable_answer_stores_nothing(learning, ollama, alex, later):
    await learning.say("I am vegan, and I cook most evenings", alex)
    ollama.queue('{"memories": [{"kind": "fact", "te', {"facts": 3})
    await later(minutes=3)
    await later(minutes=40)
    assert (learned(learning), len(ollama.requests)) == ([], 3)


async def test_a_turn_forgotten_meanwhile_is_not_learned(learning, ollama, alex, later):
    await learning.say("I am vegan, and I cook most evenings", alex)
    ollama.queue(held := Held({"memories": [VEGAN]}))
    await later(minutes=3, wait=False)
    await ollama.wait_for_requests(2)
    await learning.say("That was off the record", alex)
    held.release()
    await later(seconds=1)
    assert not learned(learning)


async def test_a_faded_memory_comes_back_when_it_is_said_again(
    learning, ollama, alex, later
):
    memories = learning.runtime.memory.memories
    faded = {"person": alex.person, "inferred": True, "faded": True}
    await memories.save(
        [memories.draft("Alex is a cyclist", Bank.FACTS, "talk", **faded)]
    )
    await learning.say("I am a cyclist, and I cook most evenings", alex)
    assert "is a cyclist" not in ollama.requests[0].system

    found = {"kind": "fact", "text": "Alex is a cyclist", "quote": "I am a cyclist"}
    ollama.queue({"memories": [found]})
    await later(minutes=3)

    (memory,) = learned(learning)
    assert (memory.faded, memory.inferred) == (False, False)


async def talk_all_day(keepsake, *residents):
    for resident in residents:
        for text in DAY:
            note = {"text": f"{text} {resident.person}", "person": resident.person}
            await keepsake.call("append_daily", resident, kind="interaction", **note)


async def test_each_persons_day_is_digested_to_a_tenth_once(
    learning, ollama, alex, sam
):
    await talk_all_day(learning, alex, sam)
    ollama.queue("Alex mended things.", "Far too long. " * 100, Failure())
    digests, due = (
        learning.runtime.features[TalkLearning].digests,
        dt_util.now() + timedelta(days=2),
    )

    await digests.async_run(due)

    by_model, by_code = learned(learning, Bank.SESSIONS)
    assert (by_model.text, by_model.person) == ("Alex mended things.", alex.person)
    assert sam.person not in ollama.requests[0].user
    assert (by_code.person, len(by_code.derived_from)) == (sam.person, len(DAY))
    assert 0.05 < len(by_code.text) / len(f" {sam.person}".join(DAY)) <= 0.11

    await learning.call("forget", sam, id=by_code.derived_from[0])
    await digests.async_run(due)
    assert learned(learning, Bank.SESSIONS) == [by_model]


async def test_a_digest_leaves_out_what_was_forgotten_meanwhile(
    hass, learning, ollama, alex
):
    note = await learning.call(
        "append_daily", text="Zanzibar was a dream", kind="memory"
    )
    for text in DAY:
        await learning.call("append_daily", text=text, kind="memory")

    async def forget_and_answer(_request):
        await learning.call("forget", id=note["id"])
        return "They spoke of Zanzibar."

    ollama.queue(forget_and_answer)
    await learning.runtime.features[TalkLearning].digests.async_run(
        dt_util.now() + timedelta(days=1)
    )

    assert learned(learning, Bank.SESSIONS)
    await learning.settle()
    assert not learning.files_with("Zanzibar")
