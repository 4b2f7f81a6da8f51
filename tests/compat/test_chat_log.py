"""What Keepsake does to a chat log, on each release."""

import re

from homeassistant.components import conversation
from homeassistant.core import Context

from custom_components.keepsake.compat.conversation import (
    open_chat_log,
    stream_logged,
)
from tests.scripted.ollama import Cut, Failure, ToolCall


async def test_a_failed_turn_is_rewound_and_our_prompt_withdrawn(
    hass, keepsake, ollama, alex
):
    await keepsake.start(agent=ollama.agent)
    ollama.queue(Failure(), Cut("half"), "Knock knock.")
    for _ in range(3):
        await keepsake.say("Tell me a joke", alex)
    await conversation.async_converse(
        hass, "Another", keepsake.last.conversation_id, alex.context, None, ollama.agent
    )

    wrapped, direct = ollama.requests[2:]
    assert [said[:13] for said in wrapped.said_by("assistant")] == ["I can't reach"] * 2
    assert "<memories>" in wrapped.system
    assert "<memories>" not in direct.system


async def test_each_turn_has_its_own_memories_and_the_callers_prompt(keepsake, ollama):
    await keepsake.start(agent=ollama.agent)
    await keepsake.call("remember", text="The vet is Dr Moss")
    await keepsake.say("Tell me a joke", extra_system_prompt="Be quick.")
    await keepsake.say("Who is our vet?")
    await keepsake.say("Tell me a joke")
    await keepsake.say("Tell me a joke", extra_system_prompt="Be slow.")

    first, second, third, last = (request.system for request in ollama.requests)
    assert first == third == re.sub(r'- "The vet is Dr Moss".*', "", second) != second
    assert last == first.replace("Be quick.", "Be slow.") != first


async def test_history_can_be_dropped_in_mid_turn(keepsake, ollama, alex):
    await keepsake.start(agent=ollama.agent)
    await keepsake.say("Off the record, I am quitting", alex)
    await keepsake.say("Back on the record", alex)
    ollama.queue(ToolCall("recall", {"query": "jokes"}), "None.")

    assert await keepsake.say("Tell me a joke", alex) == "None."
    assert ollama.requests[-1].said_by("user") == ["Tell me a joke"]


async def test_a_tool_finds_its_own_chat_log_in_every_turn(
    hass, keepsake, ollama, alex
):
    await keepsake.start(agent=ollama.agent)
    await keepsake.call("remember", text="The safe is behind the painting")
    forget = ToolCall("forget", {"memory": "safe"})
    ollama.queue(
        forget, "Forget that the safe is behind the painting?", forget, "Gone."
    )

    for text in ("Wipe the safe thing", "yes"):
        await conversation.async_converse(
            hass, text, "direct", alex.context, None, ollama.agent
        )

    assert not await keepsake.recall("safe")
    assert open_chat_log(Context()) is None


async def test_a_reply_that_was_not_streamed_reaches_a_listening_pipeline(hass):
    heard = []
    chat_log = conversation.ChatLog(hass, "any")
    chat_log.delta_listener = lambda _, delta: heard.append(delta)
    stream_logged(chat_log, "Done.")
    assert heard == [{"role": "assistant"}, {"content": "Done."}]
