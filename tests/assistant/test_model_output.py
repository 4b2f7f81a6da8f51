"""What models really say, and what the household gets of it."""

import asyncio

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context

from custom_components.keepsake.assistant import reply_stream
from custom_components.keepsake.compat.conversation import open_turn
from tests.fixtures.agents import add_agent
from tests.fixtures.devices import add_lights
from tests.scripted.ollama import Cut, Reply, ToolCall
from tests.scripted.telegram import ALEX
from tests.scripted.waiting import until

THINKING = [
    "Pasta? No.</think>Try soup.",
    "<think>Soup or pasta</think>Try soup.",
    "<think>\nSoup.\n\nOr pasta?\n</think>\n\nTry soup.",
    "Try soup.<think>Or pasta",
    "Try <THINKING>pasta? no</THINKING>soup.",
    "<reasoning>pasta</reasoning><answer>Try soup.</answer>",
    "<seed:think>pasta</seed:think>Try soup.",
    "[THINK]pasta[/THINK]Try soup.",
    "◁think▷pasta◁/think▷Try soup.",
    "<|channel>thought\npasta<channel|>Try soup.",
    (
        "<|channel|>analysis<|message|>pasta<|end|><|start|>assistant"
        "<|channel|>final<|message|>Try soup."
    ),
    '<think>{"name": "HassTurnOn", "arguments": {}} pasta</think>Try soup.',
]
CALL = '{"name": "HassTurnOn", "arguments": {"name": "Desk Lamp"}}'
WRITTEN_CALLS = [
    CALL,
    f"```json\n{CALL}\n```",
    f"<tool_call>\n{CALL}\n</tool_call>",
    f"[TOOL_CALLS] [{CALL}]",
    f"<think>Lamp.</think>{CALL}",
    '<|python_tag|>{"name": "lamp_on", "parameters": {}}',
    '{"parameters": {"name": "Desk Lamp"}, "name": "intent__HassTurnOn"}',
    '{"type": "function", "function": {"name": "remember", "arguments": "{}"}}',
    f"{'`' * 58} {CALL}",
    '{"HassTurnOn": {"name": "Desk Lamp"}}',
    "<function=HassTurnOn><parameter=name>Desk Lamp</parameter></function>",
    '<function_calls><invoke name="HassTurnOn"></invoke></function_calls>',
    "<｜tool▁calls▁begin｜>HassTurnOn",
    '[HassTurnOn(name="Desk Lamp")]',
    'remember(text="Jo visits")',
    '```tool_code\nprint(default_api.HassTurnOn(name="Desk Lamp"))\n```',
    '```homeassistant\n{"service": "light.turn_on"}\n```',
    'Action: HassTurnOn\nAction Input: {"name": "Desk Lamp"}',
]
MARKDOWN = {
    "## Dinner\n**Soup**, or *maybe* __stew__.": "Dinner\nSoup, or maybe stew.",
    "- One `a*b*c`\n* Two\n1. ~~Three~~": "One a*b*c\nTwo\n1. Three",
    "> See [this](https://example.com/a_b_).\n\n---\nBye": "See this.\n\nBye",
    "| Day | Dish |\n|---|:-:|\n| Mon | ***Soup*** |": "Day, Dish\nMon, Soup",
    "Run:\n```yaml\n# note\n- a: 1\n```": "Run:\n# note\n- a: 1",
    "今晚吃**汤**吧。": "今晚吃汤吧。",
    "**Soup": "Soup",
}
PLAIN = [
    "2 * 3 * 4 is 24, 2*3*4 too, and 2**3 is 8.",
    r"sensor.living_room_temp is in D:\xfer\_old, at #1 in C#.",
    'It is < 5 or > 3 in two day(s), I think. {"name": "Jo", "age": 3}',
    "-5 degrees [roughly].",
]


@pytest.fixture
async def hear(hass, keepsake):
    """Gives a function that returns a reply, and what a pipeline was streamed."""

    async def say(text="What shall we cook?", pieces=None):
        pieces = [] if pieces is None else pieces
        given = conversation.ConversationInput(
            text, Context(), None, None, None, "en", "conversation.keepsake"
        )
        with open_turn(hass, given) as log:
            log.delta_listener = lambda _, delta: pieces.append(
                delta.get("content", "")
            )
            result = await conversation.async_converse(
                hass, text, log.conversation_id, given.context, agent_id=given.agent_id
            )
        keepsake.last = result
        return result.response.speech["plain"]["speech"], "".join(pieces)

    return say


@pytest.fixture
async def speller(hass, keepsake):
    """An agent that streams what is put in its queue, a letter at a time."""
    queue = asyncio.Queue()

    async def deltas():
        yield {"role": "assistant"}
        while text := await queue.get():
            for letter in text:
                yield {"content": letter}

    async def answer(given, log):
        await log.async_provide_llm_data(given.as_llm_context("sample"), "assist")
        async for _ in log.async_add_delta_content_stream(given.agent_id, deltas()):
            pass
        return log.content[-1].content

    await keepsake.start(agent=await add_agent(hass, answer))
    return queue


async def test_reasoning_is_never_spoken_streamed_or_stored(started, ollama, hear):
    for answer in THINKING:
        ollama.queue(answer)
        assert await hear() == ("Try soup.", "Try soup."), answer
    ollama.queue("<think>Soup or pasta")
    assert "can't reach" in (await hear())[0]

    ollama.queue(THINKING[1])
    await started.say("What shall we cook?", new=True)
    await started.say("And then?")
    await started.settle()
    assert "pasta" not in ollama.requests[-1].text
    assert started.files_with("Try soup")
    assert not started.files_with("pasta")


async def test_a_written_call_is_a_failure(hass, started, ollama, hear):
    switched = add_lights(hass)
    for answer in WRITTEN_CALLS:
        ollama.queue(answer)
        speech, streamed = await hear("Brighten my desk for me")
        assert speech == streamed, answer
        assert speech.endswith("nothing was done."), answer
        assert started.last.response.error_code
    assert not switched

    ollama.queue(ToolCall("HassTurnOn", {"name": "Desk Lamp"}), CALL)
    assert "part of that" in (await hear("Brighten everything for me"))[0]


async def test_a_written_call_goes_to_the_fallback(hass, keepsake, ollama, hear):
    async def answer(given, _log):
        return given.extra_system_prompt and "Right away."

    options = {"assistant": {"fallback_agent": await add_agent(hass, answer)}}
    await keepsake.start(options, agent=ollama.agent)
    ollama.queue(f"Sure. {CALL}")
    assert await hear() == ("Right away.", "Right away.")


async def test_any_split_of_a_reply_streams_the_same(speller, hear):
    expected = {text: text for text in PLAIN} | MARKDOWN
    for answer, said in (expected | dict.fromkeys(THINKING[1:], "Try soup.")).items():
        speller.put_nowait(answer)
        speller.put_nowait(None)
        assert await hear() == (said, said), answer


async def test_no_part_of_a_written_call_is_streamed(speller, hear):
    for answer in ("Hello.", *(call for call in WRITTEN_CALLS if "think" not in call)):
        speller.put_nowait(answer)
        speller.put_nowait(None)
        speech, streamed = await hear()
        assert speech == streamed, answer


async def test_a_reply_streams_while_it_is_written(hass, speller, hear, monkeypatch):
    # The first is held back until it pauses. The second must not be, even for a while.
    for pause in (0.01, 600):
        monkeypatch.setattr(reply_stream, "_LONGEST_PAUSE", pause)
        pieces = []
        speller.put_nowait("Try soup. Or ")
        hearing = hass.async_create_background_task(hear(pieces=pieces), "hear")
        await until(lambda p=pieces: "".join(p) == "Try soup. Or", "the beginning")
        speller.put_nowait("stew.")
        speller.put_nowait(None)
        assert await hearing == ("Try soup. Or stew.",) * 2


async def test_streamed_messages_have_a_space_between_them(started, ollama, hear):
    ollama.queue("I've updated it.")
    speech, streamed = await hear()
    assert streamed == f"I've updated it. {speech}"
    ollama.queue(Reply("One moment.", (ToolCall("recall", {"query": "soup"}),)), "No.")
    assert await hear() == ("No.", "One moment. No.")
    ollama.queue(Cut("I was about to"))
    assert (await hear())[1].startswith("I was about I can't reach")


async def test_telegram_gets_plain_text_with_its_links(keepsake, ollama, telegram):
    await keepsake.start(agent=ollama.agent, notify=[telegram.notify[ALEX]])
    ollama.queue("<think>Hm</think>## Dinner\n- **Soup**: [how](https://example.com)")
    telegram.say(ALEX, "What shall we cook?")
    await telegram.wait_for_sent(1)
    assert telegram.sent[0].text == "Dinner\n• Soup: how (https://example.com)"


async def test_a_corrected_proposal_is_all_that_is_told(hass, started, ollama, alex):
    add_lights(hass)

    def proposal(action):
        config = {
            "alias": "Desk at sunset",
            "triggers": [{"trigger": "sun", "event": "sunset"}],
            "actions": [{"action": action, "target": {"entity_id": "light.desk"}}],
        }
        return ToolCall("propose_automation", {"operation": "create", "config": config})

    ollama.queue(proposal("shell_command.x"), proposal("light.turn_on"), "Here it is.")
    said = await started.say("I want my desk lit every sunset", alex)

    assert [result["error"] for result in ollama.requests[-1].tool_results] == [
        True,
        False,
    ]
    assert said.startswith("Here it is.\n\nAdd the automation")
    assert "didn't work" not in said
