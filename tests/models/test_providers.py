"""Anthropic, OpenAI and Gemini, through Home Assistant's own integrations."""

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from tests.fixtures.devices import add_lights
from tests.scripted.ollama import ToolCall
from tests.scripted.provider import QuotaSpent, RateLimit, TooLong
from tests.scripted.waiting import until

DOORS = pytest.mark.parametrize("door", ["agent", "ai_task"])
VEGAN = {"kind": "fact", "text": "Alex is vegan", "quote": "I am vegan"}
LEARNING = {"assistant": {"learn_from_talk": True}, "schedule": {"prebriefing": False}}


async def briefing(keepsake):
    response = await keepsake.call("briefing", send=False)
    # What the model wrote comes first. The provider's own errors may be listed below.
    written = response["message"].partition("\n\n")[0]
    return written if response["written_by"] == "model" else None


async def test_a_tool_call_an_extraction_and_a_briefing(
    hass, keepsake, clock, provider, alex
):
    switched = add_lights(hass)
    await keepsake.start(LEARNING, agent=provider.agent, ai_task=provider.ai_task)
    provider.queue(ToolCall("HassTurnOn", {"name": "Desk Lamp"}), "The lamp is on.")

    assert await keepsake.say("I can't see my shoes", alex) == "The lamp is on."
    assert switched == ["light.desk"]
    assert len(provider.requests[1].tool_results) == 1
    assert any(name.startswith("keepsake__") for name in provider.requests[0].tools)

    provider.default = lambda asked: {"memories": [VEGAN] * ("vegan" in asked.user)}
    provider.queue("Good to know.")
    await keepsake.say("I am vegan, and I cook most evenings", alex, new=True)
    await clock.advance(minutes=10)
    await until(lambda: keepsake.recall("vegan", alex, bank="facts"), "the fact")

    provider.default = lambda asked: (
        [] if "<said>" in asked.user else "<think>Anything?</think>All quiet."
    )
    assert await briefing(keepsake) == "All quiet."


@DOORS
@pytest.mark.parametrize("web_search", [True])
async def test_background_prompts_lose_the_web_search_and_turns_keep_it(
    keepsake, provider, door
):
    await keepsake.start(**{"agent": provider.agent, door: getattr(provider, door)})

    assert await briefing(keepsake) == "Okay."
    await keepsake.say("Who won the match?")

    background, turn = provider.requests
    assert (background.tools, background.server_tools) == ([], ())
    assert turn.server_tools
    assert "model_searches_web" not in keepsake.repairs


@DOORS
async def test_a_rate_limit_is_waited_out_and_a_quota_ends_the_day(
    keepsake, clock, provider, door
):
    await keepsake.start(**{"agent": provider.agent, door: getattr(provider, door)})
    provider.queue(RateLimit(), RateLimit(), "Back.", QuotaSpent())

    for local, answer, requests in (
        ("02 12:00", None, 1),
        ("02 12:01", None, 1),
        ("02 12:03", None, 2),
        ("02 12:06", None, 2),
        ("02 12:08", "Back.", 3),
        ("02 12:09", None, 4),
    ):
        clock.set(f"2026-03-{local}")
        assert (await briefing(keepsake), len(provider.requests)) == (answer, requests)

    await keepsake.reload()
    clock.set("2026-03-02 19:00")
    assert (await briefing(keepsake), len(provider.requests)) == (None, 4)
    assert await keepsake.say("Tell me a story") == "Okay."
    clock.set("2026-03-03 00:01")
    assert await briefing(keepsake) == "Okay."


async def test_a_longer_wait_that_the_provider_asks_for_is_kept(
    keepsake, clock, provider
):
    await keepsake.start(ai_task=provider.ai_task)
    provider.queue(RateLimit(retry_after=600))
    assert await briefing(keepsake) is None
    wait = keepsake.runtime.models.writer.paused_until - dt_util.now()
    assert wait.total_seconds() == 600


async def test_a_cut_off_answer_means_a_smaller_request(keepsake, provider):
    await keepsake.start(ai_task=provider.ai_task)
    for text in ("Ring the plumber", "Paint the fence"):
        await keepsake.call("append_daily", text=text, kind="interaction")
    provider.queue(TooLong('{"edits": ['), {"edits": []}, {"edits": []})

    assert (await keepsake.call("weekly_compile"))["rejected"] == []
    assert provider.requests[0].structure
    assert [("plumber" in r.user, "fence" in r.user) for r in provider.requests] == [
        (True, True),
        (True, False),
        (False, True),
    ]

    provider.queue("word " * 3_000, "Short.")
    assert await briefing(keepsake) == "Short."
    assert "cut off" in provider.requests[-1].user


@pytest.mark.parametrize("provider", ["anthropic"], indirect=True)
async def test_the_stand_in_refuses_a_thought_whose_prompt_changed(hass, provider):
    async def say(extra):
        result = await conversation.async_converse(
            hass, "Hi", "one", Context(), None, provider.agent, None, None, extra
        )
        return result.response.response_type is not intent.IntentResponseType.ERROR

    assert [await say(extra) for extra in ("A", "A", "B")] == [True, True, False]
    assert "signature" in provider.refused.pop()
