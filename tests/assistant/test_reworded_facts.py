"""The encoder answers a reworded question, and a model settles an unanswered doubt."""

import asyncio
from datetime import timedelta

import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.keepsake.memory.vital import is_vital
from tests.recall.tiny_model import write_model
from tests.scripted.waiting import until

SHED, LOFT = "the tent is in the shed", "the tent is in the loft"


async def test_a_reworded_question_is_answered_by_meaning(keepsake, sam, tmp_path):
    model = str(write_model(tmp_path / "model"))
    await keepsake.start({"search": {"encoder": "builtin", "model_folder": model}})
    for text in ("the volvo car vehicle costs 40", "dog puppy beagle"):
        await keepsake.call("remember", text=text)

    async def is_ready():
        progress = await keepsake.runtime.models.search.async_progress()
        return progress.encoder == "ready" and not progress.pending

    await until(is_ready, "the encoder")
    assert "costs 40" in await keepsake.say("how much is the volvo car vehicle", sam)
    assert "don't know" in await keepsake.say("how much is the volvo van", sam)


@pytest.mark.parametrize(
    ("language", "deed", "said"),
    [
        ("en", "I changed the filter on {} March", "when did I last change the filter"),
        (
            "pt-BR",
            "troquei o filtro dia {}",
            "quando foi a última vez que troquei o filtro",
        ),
        ("zh-Hans", "我3月{}日换了滤芯", "我上次是什么时候换的滤芯"),
    ],
)
async def test_the_last_time_is_the_newest(keepsake, sam, language, deed, said):
    await keepsake.start()
    for day in (11, 12, 13):
        await keepsake.call("remember", sam, text=deed.format(day))
    reply = await keepsake.say(said, sam, language=language)
    assert "13" in reply
    assert "12" not in reply


async def test_what_replaces_a_vital_fact_is_vital(keepsake):
    await keepsake.start()
    old = await keepsake.call("remember", text="Jo takes 5 mg of ramipril")
    new = await keepsake.call("remember", text="Jo is on two now", replaces=old["id"])
    await keepsake.call("remember", text="Jo is on two now")
    assert is_vital(keepsake.runtime.memory.memories.find(new["id"]))


@pytest.mark.parametrize(
    ("answer", "verdict", "current"),
    [
        (None, "replaced", [LOFT]),
        (None, "both_hold", [LOFT, SHED]),
        (None, "perhaps", [LOFT, SHED]),
        ("no", "replaced", [LOFT, SHED]),
    ],
)
async def test_a_model_judges_only_what_nobody_answered(
    hass, keepsake, ollama, sam, freezer, answer, verdict, current
):
    freezer.move_to("2027-03-01 18:00+00:00")
    options = {
        "assistant": {"learn_from_talk": True},
        "schedule": {"prebriefing": False},
    }
    await keepsake.start(options, agent=ollama.agent, ai_task=ollama.ai_task)
    ollama.default = lambda _request: {"verdict": verdict}
    await keepsake.call("remember", text=SHED)
    assert SHED in await keepsake.say(f"remember that {LOFT}", sam)
    if answer:
        await keepsake.say(answer, sam)
    freezer.tick(timedelta(minutes=11))
    async_fire_time_changed(hass)
    await until(
        lambda: (
            not any("keepsake changes" in t.get_name() for t in asyncio.all_tasks())
        ),
        "the verdict",
    )
    assert any("Earlier:" in each.text for each in ollama.requests) == (not answer)
    assert sorted(await keepsake.recall("tent", sam)) == current
