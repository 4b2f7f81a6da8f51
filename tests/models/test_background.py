"""Background work that a model leaves unfinished, or may not be given."""

import logging

import pytest
from homeassistant.components import ai_task, repairs
from homeassistant.components.ai_task.const import DATA_COMPONENT
from homeassistant.config_entries import ConfigSubentry
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component

from custom_components.keepsake.features.weekly.setup import Weekly
from custom_components.keepsake.models.provider_errors import kind_of
from tests.models.test_providers import LEARNING, VEGAN, briefing
from tests.scripted.ollama import Failure
from tests.scripted.waiting import until

NO_EDITS = {"edits": []}
WEEKLY = {
    "schedule": {
        "briefing": False,
        "prebriefing": False,
        "weekly_day": "monday",
        "weekly_time": "13:00:00",
    }
}


class SearchingTasks(ai_task.AITaskEntity):
    """A custom integration's entity, whose settings show that it can search."""

    entity_id = "ai_task.searching"
    _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_DATA
    heard = 0

    def __init__(self, settings):
        self.subentry = ConfigSubentry(
            data=settings, subentry_type="ai_task_data", title="", unique_id=None
        )

    async def _async_generate_data(self, task, chat_log):
        self.heard += 1
        return ai_task.GenDataTaskResult(chat_log.conversation_id, "All quiet.")


class CloudTasks(SearchingTasks):
    """Home Assistant Cloud's needs an account, so this one only has its name."""

    __module__ = "homeassistant.components.cloud.ai_task"


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        (CloudTasks, {}),
        (SearchingTasks, {"enable_web_search": True}),
        (SearchingTasks, {"model": "openai/gpt-4o:online"}),
    ],
)
async def test_a_model_that_keeps_its_search_waits_for_an_admin(
    hass, keepsake, kind, settings
):
    for domain in ("ai_task", "repairs"):
        assert await async_setup_component(hass, domain, {})
    await hass.data[DATA_COMPONENT].async_add_entities([entity := kind(settings)])
    await keepsake.start(ai_task=entity.entity_id)
    assert (await briefing(keepsake), entity.heard) == (None, 0)

    flows = repairs.repairs_flow_manager(hass)
    form = await flows.async_init("keepsake", data={"issue_id": "model_searches_web"})
    assert await briefing(keepsake) is None
    await flows.async_configure(form["flow_id"], {})
    await keepsake.reload()

    assert await briefing(keepsake) == "All quiet."
    assert "model_searches_web" not in keepsake.repairs


@pytest.mark.parametrize("restart", [False, True])
async def test_a_week_that_was_not_read_is_not_done(keepsake, clock, ollama, restart):
    await keepsake.start(WEEKLY, ai_task=ollama.ai_task)
    entries = [f"Note {number}: {'chatter ' * 30}" for number in range(40)]
    keepsake.write(
        "archive/2026-02-23.json", {"date": "2026-02-23", "entries": entries}
    )
    ollama.queue(NO_EDITS, Failure(429, "You exceeded your current quota"))
    ollama.default = NO_EDITS

    async def is_done():
        done = (await keepsake.read("journal/schedule.json"))["done"]
        return done["weekly_compile"].startswith("2026-03-02")

    await clock.reach("2026-03-02 13:00")
    await ollama.wait_for_requests(2)
    await keepsake.runtime.features[Weekly].compile.async_wait()
    if restart:
        await keepsake.reload()
    await clock.reach("2026-03-02 20:00")
    await keepsake.runtime.features[Weekly].compile.async_wait()
    assert (await is_done(), len(ollama.requests)) == (False, 2)

    await clock.reach("2026-03-03 00:05")
    await until(is_done, "the rest of the week")
    first, _, *later = (request.user for request in ollama.requests)
    read = "".join(later if restart else [first, *later])
    assert [read.count(f"Note {number}:") for number in range(40)] == [1] * 40


async def test_a_conversation_outlasts_a_rate_limit_and_a_cut_off_answer(
    keepsake, clock, ollama, alex
):
    await keepsake.start(LEARNING, agent=ollama.agent, ai_task=ollama.ai_task)
    await keepsake.say("We got a puppy called Biscuit", alex)
    await keepsake.say("I am vegan, and I cook most evenings", alex)
    ollama.queue(Failure(429, "slow down"), '{"memories": [{"kind": "fa', [], [VEGAN])

    await clock.advance(minutes=10)
    await until(lambda: keepsake.runtime.models.writer.paused_until, "the pause")
    await keepsake.reload()
    assert len(ollama.requests) == 3

    async def has_learned():
        await clock.advance(minutes=1)
        return len(ollama.requests) > 3

    await until(has_learned, "another attempt")
    await until(lambda: keepsake.recall("vegan", alex, bank="facts"), "the fact")
    said = [request.user.partition("<said>\n")[2] for request in ollama.requests[-2:]]
    assert [("puppy" in text, "vegan" in text) for text in said] == [
        (True, False),
        (False, True),
    ]


async def test_an_outage_is_logged_once_and_so_is_its_end(keepsake, ollama, caplog):
    await keepsake.start(agent=ollama.agent, ai_task=ollama.ai_task)

    for ollama.default in (Failure(500), Failure(500), "Okay.", "Okay."):
        await keepsake.say("Tell me a story", new=True)
        await briefing(keepsake)

    logged = [
        record.getMessage().split()[:3]
        for record in caplog.records
        if record.levelno >= logging.INFO and record.name.startswith("custom_comp")
    ]
    assert logged == [
        [model, "is", state]
        for state in ("unavailable", "back")
        for model in (ollama.agent, ollama.ai_task)
    ]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Cloud LLM is rate limited", "rate_limit"),
        ("Error code: 529 - Overloaded", "rate_limit"),
        ("Rate limit reached on requests per day (RPD)", "quota"),
        ("Insufficient funds for OpenAI", "quota"),
        ("prompt is too long: 210000 tokens", "cut_off"),
        ("Connection error", "failed"),
    ],
)
def test_an_error_without_a_cause_is_told_by_its_text(text, kind):
    assert kind_of(HomeAssistantError(text)) == kind
