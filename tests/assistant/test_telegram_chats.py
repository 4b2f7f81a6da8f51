"""Talking to Keepsake on Telegram."""

import pytest
from homeassistant.components import repairs
from homeassistant.setup import async_setup_component

from custom_components.keepsake.assistant.steps import TurnStep
from custom_components.keepsake.assistant.telegram_chats import (
    SlashCommand,
)
from custom_components.keepsake.assistant.turn import Reply
from custom_components.keepsake.channels.buttons import Button
from custom_components.keepsake.channels.telegram_inbox import MAX_WAITING
from custom_components.keepsake.errors import RefusedError
from custom_components.keepsake.runtime.build import plug_in
from custom_components.keepsake.runtime.hooks import Hooks
from tests.scripted.ollama import Held
from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import until


@pytest.fixture
async def chat(keepsake, ollama, telegram, alex, sam):
    """Alex is linked and Sam is not. Gives a function that returns a reply."""
    links = [{"person": alex.person, "telegram_id": str(ALEX.id)}]
    await keepsake.start(
        {
            "people": {"links": links},
            "assistant": {
                "telegram_chats": [telegram.notify[FAMILY]],
                "learn_from_talk": False,
            },
        },
        agent=ollama.agent,
        notify=[telegram.notify[ALEX], telegram.notify[SAM]],
    )

    async def ask(where, text, **how):
        count = len(telegram.sent)
        telegram.say(where, text, **how)
        await telegram.wait_for_sent(count + 1)
        return telegram.sent[-1].text

    return ask


async def test_a_reply_comes_in_its_thread_after_typing(chat, ollama, telegram):
    ollama.queue("Good_morning.")
    assert await chat(FAMILY, "hello", sender=SAM, topic=7) == "Good_morning."
    assert (telegram.sent[0].chat, telegram.sent[0].topic) == (FAMILY, 7)
    assert telegram.typing


async def test_a_chat_waits_for_its_turn_but_not_for_other_chats(
    chat, ollama, telegram
):
    ollama.queue(slow := Held("First."), "For Sam.", "Second.")
    telegram.say(ALEX, "tell me a story")
    await ollama.wait_for_requests(1)
    telegram.say(ALEX, "and another")
    assert await chat(SAM, "hello") == "For Sam."

    slow.release()
    await telegram.wait_for_sent(2, ALEX)

    assert telegram.texts(ALEX) == ["First.", "Second."]
    assert "First." in ollama.requests[2].text


async def test_a_flood_is_turned_away(chat, ollama, telegram):
    ollama.queue(slow := Held("First."))
    for number in range(MAX_WAITING + 1):
        telegram.say(ALEX, "/help" if number else "hello")
    await telegram.wait_for_sent(1)
    assert "skipped this one" in telegram.sent[0].text
    slow.release()
    await telegram.wait_for_sent(MAX_WAITING + 1)


async def test_an_edit_is_not_run_again_even_after_a_reload(
    chat, keepsake, ollama, telegram
):
    message = telegram.say(ALEX, "helo")
    await telegram.wait_for_sent(1)
    telegram.edit(message, "hello")
    await chat(ALEX, "/help")
    await keepsake.reload()
    telegram.edit(message, "hello!")
    await chat(ALEX, "/help")
    assert len(ollama.requests) == 1


async def test_commands_answer_for_their_audience(chat, keepsake, ollama, alex):
    assert "anything yet" in await chat(ALEX, "/memories")
    assert "no open goals" in await chat(ALEX, "/goals")
    await keepsake.call("remember", text="The bins go out on Monday")
    await keepsake.call(
        "remember", alex, text="Buy a ring", bank="goals", person=alex.person,
        due="2030-05-01", progress="Saw two shops",
    )  # fmt: skip

    assert "Buy a ring (due 2030-05-01, Saw two shops, private)" in await chat(
        ALEX, "/goals"
    )
    assert "ring" in await chat(ALEX, "/memories")
    assert "bins" not in await chat(ALEX, "/memories ring")
    assert "2 memories" in await chat(ALEX, "/status")
    for command in ("/memories", "/memories ring", "/goals", "/briefing"):
        assert "Buy a ring" not in await chat(FAMILY, command, sender=ALEX)
    assert "Buy a ring" not in ollama.requests[-1].text
    assert "This is a group" in await chat(FAMILY, "/start", sender=ALEX)


async def test_status_tells_of_problems_and_the_pause(chat, keepsake):
    plug_in(keepsake.runtime, Hooks(problems=[lambda: True]))
    await keepsake.runtime.home.scheduler.async_pause(paused=True)
    status = await chat(SAM, "/status")
    for part in ("needs attention", "paused", "Repairs", "don't know who you are"):
        assert part in status


async def test_commands_of_others_are_left_alone(chat, ollama, telegram):
    telegram.say(FAMILY, "/lights off", sender=ALEX)
    telegram.say(FAMILY, "/status@some_other_bot", sender=ALEX)
    assert "/goals" in await chat(ALEX, "/help")
    assert len(telegram.sent) == 1
    assert not ollama.requests


async def test_a_command_can_have_buttons_and_can_fail(chat, keepsake, telegram):
    async def run(speaker, argument):
        if argument:
            raise {"secret": RefusedError("secret"), "bug": KeyError()}[argument]
        return Reply(speaker.name, "sentence", buttons=[Button("Go", "sample", "1")])

    plug_in(
        keepsake.runtime,
        Hooks(slash_commands={"sample": SlashCommand("a sample", run)}),
    )

    assert await chat(ALEX, "/sample") == "Alex"
    assert list(telegram.sent[-1].buttons) == ["Go"]
    assert "password" in await chat(ALEX, "/sample secret")
    assert "went wrong" in await chat(ALEX, "/sample bug")


async def test_a_chat_that_was_not_chosen_gets_no_answer(keepsake, ollama, telegram):
    await keepsake.start(agent=ollama.agent, notify=[telegram.notify[ALEX]])
    telegram.say(SAM, "hello")
    telegram.say(ALEX, "/help")
    await telegram.wait_for_sent(1)
    assert not ollama.requests


async def test_a_new_sender_is_linked_from_the_repair(
    hass, chat, keepsake, sam, telegram
):
    assert await async_setup_component(hass, "repairs", {})
    await keepsake.call("remember", sam, text="My locker is blue", person=sam.person)
    assert "locker" not in await chat(SAM, "/memories")
    flows, before = repairs.repairs_flow_manager(hass), keepsake.runtime

    form = await flows.async_init(
        "keepsake", data={"issue_id": f"telegram_sender:{SAM.id}"}
    )
    form = await flows.async_configure(form["flow_id"], {"person": "person.nobody"})
    assert form["errors"] == {"person": "unknown_person"}
    await flows.async_configure(form["flow_id"], {"person": sam.person})
    await hass.async_block_till_done()
    await until(lambda: keepsake.runtime is not before, "the reload")

    assert "locker" in await chat(SAM, "/memories")
    assert keepsake.entry.options["people"]["links"][-1]["notify"] == [
        telegram.notify[SAM]
    ]
    assert f"telegram_sender:{SAM.id}" not in keepsake.repairs


async def test_a_turn_that_blows_up_does_not_end_off_the_record(chat, keepsake):
    async def blow_up(turn):
        if turn.text == "boom":
            raise KeyError

    plug_in(keepsake.runtime, Hooks(steps={TurnStep.CHOOSE_AGENT: blow_up}))
    await chat(ALEX, "Off the record")
    assert "went wrong" in await chat(ALEX, "boom")
    await chat(ALEX, "I am thinking of quitting")
    await keepsake.settle()
    assert not keepsake.files_with("quitting")
