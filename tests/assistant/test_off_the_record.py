"""Secrets, talk off the record, and sharing."""

from datetime import timedelta

import pytest
from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.keepsake.assistant.off_the_record import asks_to_keep
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.audience import Audience
from tests.scripted.ollama import ToolCall


async def kept_of(keepsake, by, text):
    await keepsake.settle()
    traces = keepsake.runtime.assistant.traces.recent(Audience(by.person))
    return keepsake.files_with(text) + [t for t in traces if text in str(t)]


async def test_a_secret_is_masked_wherever_it_comes_back(started, ollama, alex):
    ollama.queue(
        "I've saved 482193.",
        ToolCall("remember", {"text": "Alex likes the number 482193"}),
        "You said 482193.",
    )
    assert "password" in await started.say("By the way the alarm code is 482193", alex)
    await started.say("What was that number?", alex)
    await started.say("Tell me a joke", alex, new=True)

    assert "482193" not in ollama.requests[-1].text
    assert not await kept_of(started, alex, "482193")
    assert await kept_of(started, alex, "What was that number")


async def test_a_bare_answer_to_a_question_about_a_code_is_a_secret(
    started, ollama, alex
):
    ollama.queue("What is the alarm code?")
    await started.say("I am off to bed now", alex)
    await started.say("482193", alex)
    assert not await kept_of(started, alex, "482193")


async def test_nothing_off_the_record_is_kept_or_shown_again(started, ollama, alex):
    said = await started.say("Off the record, I am thinking of quitting", alex)
    assert said.startswith("Okay.\n\nWe're off the record")
    ollama.queue(ToolCall("remember", {"text": "Alex is quitting"}), "Right.")
    assert "haven't stored" in await started.say("Quitting scares me", alex)
    assert "haven't stored" in await started.say("Remember that I am quitting", alex)

    assert await started.say("Back on the record", alex) == "We're back on the record."
    await started.say("Tell me a joke", alex)

    assert "uitting" not in ollama.requests[-1].text
    assert not await kept_of(started, alex, "uitting")
    assert await kept_of(started, alex, "a joke")


@pytest.mark.parametrize(
    ("language", "off", "back"),
    [
        ("en", "Let's go off the record.", "OK, on the record again"),
        ("zh-CN", "接下来不要记录", "恢复记录"),
        ("pt-BR", "Vamos falar em off", "Pode voltar a registrar"),
    ],
)
async def test_the_record_is_switched_in_each_language(
    started, ollama, alex, today, language, off, back
):
    for text in (off, "one two three", back, "four five six"):
        await started.say(text, alex, language=language)
    assert len(ollama.requests) == 2
    assert [entry.text for entry in await today()] == ["four five six"]


async def test_the_last_turn_can_be_taken_off_the_record(started, ollama, alex):
    await started.say("I am thinking of quitting", alex)
    assert "erased" in await started.say("That was off the record", alex)
    await started.say("Tell me a joke", alex)
    assert "quitting" not in ollama.requests[-1].text
    assert not await kept_of(started, alex, "quitting")


async def test_a_memory_is_shared_after_a_yes(started, alex, sam):
    await started.say("Remember privately that I am allergic to cats", alex)
    assert "nothing private" in await started.say("Share the cats with everyone", sam)
    assert "own phone" in await started.say("Share the cats with everyone")
    assert "allergic" in await started.say("Share that with the family", alex)
    assert not await started.recall("cats", sam)

    await started.say("yes", alex)

    assert await started.recall("cats", sam) == ["I am allergic to cats"]


async def test_a_turn_is_shared_without_its_reply(started, ollama, alex, sam):
    ollama.queue("Better than your secret diet.")
    await started.say("I found a great bakery on Mill Lane", alex)
    (turn,) = (await started.call("recall", alex, query="bakery"))["memories"]
    with pytest.raises(ServiceValidationError):
        await started.call("share_memory", sam, id=turn["id"])

    shared = await started.call("share_memory", alex, id=turn["id"])

    assert await started.recall("bakery", sam) == [turn["text"]]
    assert await started.call("share_memory", alex, id=shared["id"]) == shared
    day = await started.call("use_tool", sam, tool="day")
    assert day["entries"] == []


async def test_a_model_that_reaches_the_action_only_gets_to_ask(
    hass, started, ollama, alex, sam, directly
):
    stored = await started.call(
        "remember", alex, text="I hide toffee", person=alex.person
    )
    step = {"action": "keepsake.share_memory", "data": {"id": stored["id"]}}
    assert await async_setup_component(
        hass, "script", {"script": {"tell": {"sequence": [step]}}}
    )
    async_expose_entity(hass, "conversation", "script.tell", True)

    ollama.queue(*(ToolCall("script__tell"), "Right.") * 2)
    await directly("Do the usual for me", alex)
    assert "Shall I share" in await started.say("Do the usual for me", alex)
    assert not await started.recall("toffee", sam)


@pytest.mark.parametrize(
    ("language", "requests", "others"),
    [
        (
            "en",
            (
                "Save the bin day",
                "Jo visits in May, store it",
                "Could you please write that down?",
                "I’d like you to remember my size",
                "Can you remember that Jo is vegan?",
                "Jo is vegan so don’t forget",
                "Add running to our goals",
                "Let everyone know I'm late",
            ),
            (
                "I went to the store",
                "I can't remember my therapist's name",
                "Do you remember my therapist?",
                "Remember when I was ill?",
                "I am trying to save for a ring",
                "I got a note from my doctor",
                "Don't tell everyone that I'm ill",
            ),
        ),
        (
            "pt-BR",
            ("Guarde o dia do lixo", "Jo vem em maio, pode anotar?"),
            ("Não consigo lembrar o nome", "Você lembra da minha terapeuta?"),
        ),
        (
            "zh-Hans",
            ("帮我记一下周一倒垃圾", "请把这个保存下来"),
            ("我总是没记住吃药", "你记住了吗"),
        ),
    ],
)
def test_a_request_to_keep_something_is_told_from_its_mere_words(
    language, requests, others
):
    words = load_words(language)
    assert tuple(t for t in requests + others if asks_to_keep(words, t)) == requests


async def test_a_conversation_id_that_is_used_again_starts_afresh(
    hass, started, ollama, alex, freezer, today
):
    async def say(text):
        await conversation.async_converse(
            hass, text, "kitchen", alex.context, agent_id="conversation.keepsake"
        )

    ollama.queue("Try the risotto.")
    await say("Suggest a dinner")
    await say("Off the record")
    freezer.tick(timedelta(minutes=11))
    async_fire_time_changed(hass)

    await say("What did you suggest?")

    assert "risotto" in ollama.requests[-1].system
    assert (await today())[-1].text == "What did you suggest?"
