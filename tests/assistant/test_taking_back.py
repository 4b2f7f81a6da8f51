"""Taking back undoes one turn, and being off the record lasts."""

import asyncio
from datetime import timedelta

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from tests.scripted.ollama import Held, ToolCall
from tests.scripted.telegram import ALEX
from tests.scripted.waiting import until

TAKE_BACK = "That was off the record"
KEY = "the spare key is in the shed"


async def banks(keepsake):
    names = ("facts", "preferences", "goals")
    return [(await keepsake.read(f"banks/{name}.json"))["memories"] for name in names]


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize(
    ("said", "tool"),
    [
        (f"Remember that {KEY}", None),
        ("Remember that the ladder is red", None),
        (
            "Please save where it went",
            ToolCall("remember", {"text": "It is in the car", "replaces": KEY}),
        ),
        (
            "The fence got a first coat",
            ToolCall(
                "goals",
                {"operation": "done", "goal": "Paint the fence", "note": "first coat"},
            ),
        ),
    ],
)
async def test_things_are_as_before_the_turn(
    started, ollama, alex, sam, today, said, tool, reload
):
    await started.say(f"Remember that {KEY}", alex)
    await started.call("remember", alex, text="Paint the fence", bank="goals")
    before, logged = await banks(started), await today()
    ollama.queue(*([tool, "Right."] if tool else []))
    await started.say(said, sam)
    assert await banks(started) != before
    if reload:
        await started.reload()

    assert "erased" in await started.say(TAKE_BACK, sam)

    assert await banks(started) == before
    assert await today() == logged
    for text in ("ladder", "in the car", "first coat"):
        assert started.files_with(text) == []


async def test_a_share_is_taken_back_with_what_others_were_told(started, alex, sam):
    await started.say("Remember privately that I collect zeppelins", sam)
    await started.say("Share that with everyone", sam)
    before = await banks(started)
    await started.say("yes", sam)
    assert "collect" in await started.say("What do you remember about zeppelins?", alex)

    await started.say(TAKE_BACK, sam)

    assert await banks(started) == before
    assert "collect" not in str(await started.call("use_tool", alex, tool="day"))


async def test_taking_back_a_wish_for_secrecy_shares_nothing(started, alex, sam):
    await started.say(f"Remember that {KEY}", sam)
    await started.say("Don't tell anyone", sam)

    await started.say(TAKE_BACK, sam)

    assert await started.recall("key", alex) == []
    assert await started.recall("key", sam, bank="facts") == [KEY]


async def test_what_another_has_said_since_stands(started, alex, sam):
    await started.say(f"Remember that {KEY}", sam)
    await started.say(f"Remember that {KEY}", alex)

    await started.say(TAKE_BACK, sam)
    assert await started.recall("key", bank="facts") == [KEY]
    await started.say(TAKE_BACK, alex)

    assert started.files_with("shed") == []


async def test_only_the_last_turn_is_taken_back_whatever_else_is_forgotten(
    started, alex, sam
):
    other = await started.call("remember", text="The ladder is red")
    await started.say(f"Remember that {KEY}", sam)
    await started.say("I am thinking of quitting", sam)
    await started.call("forget", alex, id=other["id"])

    await started.say(TAKE_BACK, sam)
    await started.say(TAKE_BACK, sam)

    assert started.files_with("quitting") == []
    assert await started.recall("key", bank="facts") == [KEY]


async def test_what_was_learned_in_the_background_is_undone(
    hass, keepsake, ollama, alex, freezer
):
    options = {"assistant": {"learn_from_talk": True}}
    await keepsake.start(options, agent=ollama.agent, ai_task=ollama.ai_task)
    known = "Alex plays the oboe"
    await keepsake.call("remember", alex, text=known, person=alex.person)
    before = await banks(keepsake)
    found = [
        {"kind": "fact", "text": known, "quote": "I play the oboe"},
        {
            "kind": "fact",
            "text": "My sister lives in Leeds",
            "quote": "my sister lives in Leeds",
        },
    ]
    ollama.queue("Lovely.", {"memories": found})
    await keepsake.say("I play the oboe, and my sister lives in Leeds", alex)
    freezer.tick(timedelta(minutes=3))
    async_fire_time_changed(hass)
    await until(lambda: keepsake.runtime.memory.memories.count("facts") > 1, "facts")

    await keepsake.say(TAKE_BACK, alex)

    assert await banks(keepsake) == before
    assert keepsake.files_with("Leeds") == []


@pytest.mark.parametrize("new", [False, True])
async def test_off_the_record_holds_over_a_slow_restart(
    hass, started, alex, sam, today, freezer, new
):
    await started.say("Off the record, I am thinking of quitting", alex)
    await started.stop()
    freezer.tick(timedelta(minutes=11))
    async_fire_time_changed(hass)
    await started.reload()

    await started.say("Quitting scares me", alex, new=new)
    await started.say("Tell me a joke", sam)

    assert [entry.text for entry in await today()] == ["Tell me a joke"]
    assert started.files_with("quitting") == []


async def test_off_the_record_holds_at_a_satellite(hass, started, today):
    async def say(text, satellite):
        await conversation.async_converse(
            hass,
            text,
            None,
            Context(),
            agent_id="conversation.keepsake",
            satellite_id=f"assist_satellite.{satellite}",
        )

    await say("Off the record", "kitchen")
    await started.reload()
    await say("Quitting scares me", "kitchen")
    await say("Tell me a joke", "hall")

    assert [entry.text for entry in await today()] == ["Tell me a joke"]


async def test_off_the_record_holds_in_a_chat(keepsake, ollama, telegram, today):
    await keepsake.start(agent=ollama.agent, notify=[telegram.notify[ALEX]])
    telegram.say(ALEX, "Off the record")
    await until(lambda: len(telegram.sent) == 1, "the notice")
    await keepsake.reload()
    telegram.say(ALEX, "Quitting scares me")
    await until(lambda: len(telegram.sent) == 2, "the reply")

    assert await today() == []


async def test_the_end_of_it_is_announced_once(hass, started, alex, freezer):
    await started.say("Off the record", alex)
    freezer.tick(timedelta(minutes=6))
    async_fire_time_changed(hass)

    assert "back on the record" in await started.say("Tell me a joke", alex, new=True)
    assert "record" not in await started.say("Tell me another joke", alex)


async def test_a_turn_in_flight_during_a_reload_is_logged(
    hass, started, ollama, alex, today
):
    ollama.queue(held := Held("Knock knock."))
    asking = asyncio.create_task(started.say("Tell me a joke", alex))
    await ollama.wait_for_requests(1)

    await started.reload()
    held.release()
    await asking

    assert [(e.text, e.reply) for e in await today()] == [
        ("Tell me a joke", "Knock knock.")
    ]
