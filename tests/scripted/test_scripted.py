"""The stand-ins behave as Home Assistant's real clients expect."""

import asyncio
from datetime import timedelta

import httpx
import pytest
from homeassistant.components import ai_task, conversation
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from ollama import ResponseError
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
)

from tests.scripted.ollama import Cut, Failure, Held, ToolCall
from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import timers_running, until


async def ask(hass, ollama, text):
    """Return the answer, or None for a failure, which only some releases raise."""
    try:
        result = await conversation.async_converse(
            hass, text, None, Context(), agent_id=ollama.agent
        )
    except httpx.TransportError, ResponseError:
        return None
    if result.response.error_code:
        return None
    return result.response.speech["plain"]["speech"]


async def send(hass, entity_id, message, **fields):
    await hass.services.async_call(
        "telegram_bot",
        "send_message",
        {"entity_id": entity_id, "message": message, **fields},
        blocking=True,
    )


async def test_the_model_calls_tools_and_then_answers(hass, ollama):
    ollama.queue(ToolCall("GetDateTime"), lambda asked: f"You said {asked.user}")
    assert await ask(hass, ollama, "hello there") == "You said hello there"
    assert not ollama.requests[1].tool_results[0]["error"]


async def test_the_model_can_fail_stall_and_come_back(hass, ollama):
    held = Held("At last.")
    ollama.queue(Failure(), Cut(), held, Held())
    for _ in range(2):
        assert await ask(hass, ollama, "hello") is None
    asking = asyncio.create_task(ask(hass, ollama, "hello"))
    await ollama.wait_for_requests(3)
    held.release()
    assert await asking == "At last."

    asking = asyncio.create_task(ask(hass, ollama, "hello"))
    await ollama.wait_for_requests(4)
    await ollama.stop()
    assert await asking is None
    await ollama.start()
    task = await ai_task.async_generate_data(
        hass, task_name="test", entity_id=ollama.ai_task, instructions="Say okay"
    )
    assert task.data == "Okay."


@pytest.mark.parametrize(
    ("message", "fields", "reason"),
    [
        ("sensor.front_door", {}, "can't parse entities"),
        ("Done.", {"parse_mode": "markdownv2"}, "is reserved"),
        ("a <b", {"parse_mode": "html"}, "Unsupported start tag"),
        ("🙂" * 2049, {}, "too long"),
        (" ", {}, "empty"),
        ("Well?", {"inline_keyboard": [[["Yes", "x" * 65]]]}, "BUTTON_DATA_INVALID"),
        ("Hello", {"message_thread_id": 5}, "thread not found"),
    ],
    ids=range(7),
)
async def test_telegram_refuses_bad_messages(hass, telegram, message, fields, reason):
    with pytest.raises(HomeAssistantError):
        await send(hass, telegram.notify[ALEX], message, **fields)
    assert reason in telegram.refused[0][1]
    assert not telegram.sent


async def test_each_bot_has_its_own_messages_and_outages(
    hass, telegram, add_telegram_bot
):
    shed = await add_telegram_bot("Shed", [SAM], platform="broadcast")
    telegram.fail_next()
    with pytest.raises(HomeAssistantError):
        await send(hass, telegram.notify[SAM], "Lost")
    await send(hass, shed.notify[SAM], "*Bold*")
    await send(hass, telegram.notify[SAM], "a_b", parse_mode="plain_text")
    assert (telegram.texts(), shed.texts()) == (["a_b"], ["Bold"])


async def test_people_write_edit_and_press_while_time_jumps(hass, freezer, telegram):
    texts = async_capture_events(hass, "telegram_text")
    presses = async_capture_events(hass, "telegram_callback")
    await send(hass, telegram.notify[FAMILY], "Well?", inline_keyboard=[[["Yes", "y"]]])
    for hour in range(3):
        freezer.tick(timedelta(hours=1))
        async_fire_time_changed(hass)
        written = telegram.say(FAMILY, "helo", sender=SAM, topic=7)
        await until(lambda: len(texts) > hour)  # noqa: B023
    telegram.edit(written, "hello")
    telegram.press(telegram.sent[0], "Yes", sender=ALEX)
    await until(lambda: presses)
    assert [event.data["text"] for event in texts] == ["helo"] * 3 + ["hello"]
    assert texts[0].data["message_thread_id"] == 7
    assert (presses[0].data["data"], presses[0].data["user_id"]) == ("y", ALEX.id)


async def test_a_bot_whose_poll_failed_stops_in_frozen_time(
    hass, freezer, caplog, telegram, telegram_server
):
    await telegram_server.stop()
    await until(lambda: "Network Retry Loop" in caplog.text and "Error" in caplog.text)
    await telegram_server.start()
    with timers_running():
        assert await hass.config_entries.async_unload(telegram.entry_id)
