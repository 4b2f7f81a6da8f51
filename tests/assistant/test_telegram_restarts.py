"""Telegram messages that meet a start, a reload or a stop."""

import pytest
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.scripted.ollama import Held, ToolCall
from tests.scripted.telegram import ALEX, FAMILY
from tests.scripted.waiting import until


@pytest.fixture
def mock_recorder_before_hass(recorder_db_url):
    """The recorder's fixtures have to come before Home Assistant's."""


@pytest.fixture
def write(hass, telegram):
    """Gives a function that writes to the bot, and waits until it has arrived."""
    events = async_capture_events(hass, "telegram_text")

    async def write(text):
        count = len(events)
        telegram.say(ALEX, text)
        await until(lambda: len(events) > count, "the event")

    return write


async def start_with_messages(hass, keepsake, ollama, telegram, write):
    hass.set_state(CoreState.not_running)
    ollama.default = lambda request: request.text.rpartition("Say ")[2][:3]
    await write("Say one")
    await write("Say two")
    await keepsake.start(agent=ollama.agent, notify=[telegram.notify[ALEX]])
    await write("Say six")
    assert not ollama.requests
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await until(lambda: "six" in telegram.texts(), "the last answer")


async def test_messages_from_before_keepsake_loaded_are_answered_in_order(
    recorder_mock, hass, keepsake, ollama, telegram, write
):
    await start_with_messages(hass, keepsake, ollama, telegram, write)
    assert telegram.texts() == ["one", "two", "six"]


async def test_with_no_recorder_the_last_of_them_is(
    hass, keepsake, ollama, telegram, write
):
    await start_with_messages(hass, keepsake, ollama, telegram, write)
    assert telegram.texts() == ["two", "six"]


async def test_a_turn_outlasts_a_reload_and_the_next_waits_for_it(
    keepsake, ollama, telegram, write, today
):
    await keepsake.start(agent=ollama.agent, notify=[telegram.notify[ALEX]])
    ollama.queue(held := Held("Knock knock."), "Boo.")
    await write("Tell me a joke")
    await ollama.wait_for_requests(1)

    await keepsake.stop()
    await write("Who is there?")
    await keepsake.reload()
    held.release()

    await telegram.wait_for_sent(2)
    assert telegram.texts() == ["Knock knock.", "Boo."]
    assert {entry.reply for entry in await today()} == {"Knock knock.", "Boo."}


async def test_a_groups_turn_hears_nothing_private_after_a_reload(
    keepsake, ollama, telegram, alex
):
    links = [{"person": alex.person, "telegram_id": ALEX.id}]
    await keepsake.start(
        {"people": {"links": links}},
        agent=ollama.agent,
        notify=[telegram.notify[FAMILY]],
    )
    await keepsake.call("remember", alex, text="My locker is teal", person=alex.person)
    ollama.queue(held := Held(ToolCall("keepsake__recall", {"query": "locker"})), "No.")
    telegram.say(FAMILY, "Tell us a secret", sender=ALEX)
    await ollama.wait_for_requests(1)

    await keepsake.reload()
    held.release()

    await telegram.wait_for_sent(1)
    assert telegram.texts() == ["No."]
    assert "teal" not in ollama.requests[-1].text


async def test_a_chat_whose_answer_a_crash_cut_off_is_told_once(
    keepsake, ollama, telegram, write
):
    await keepsake.start(agent=ollama.agent, notify=[telegram.notify[ALEX]])
    ollama.queue(held := Held("Knock knock."))
    await write("Tell me a joke")
    await ollama.wait_for_requests(1)
    at_the_crash = await keepsake.read("journal/telegram.json")
    held.release()
    await until(lambda: not keepsake.runtime.assistant.chats.inbox.answering, "the end")
    await keepsake.settle()
    await keepsake.stop()
    (keepsake.folder / "journal/telegram.json").unlink()
    keepsake.write("journal/telegram.json", at_the_crash)

    await keepsake.reload()
    await keepsake.reload()

    assert ["stopped before" in text for text in telegram.texts()] == [False, True]
