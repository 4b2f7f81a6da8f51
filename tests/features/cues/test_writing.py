"""A model writes cues in the background."""

import asyncio
import json
import re
from datetime import timedelta

import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from tests.recall.tiny_model import write_model
from tests.scripted.ollama import Failure, Held
from tests.scripted.waiting import until

LEADS = "The jump leads are in the boot"
NUTS = "Peanuts make Maya ill"
CUES = {LEADS: "the car won't start", NUTS: "what shall we cook"}


def facts_in(request):
    lines = re.findall(r'^\d+\. (".*")$', request.user, re.MULTILINE)
    return [json.loads(line) for line in lines]


def cues(request):
    """Answer as a good model would."""
    return {
        "facts": [
            {
                "number": number,
                "about": fact,
                "cues": [CUES.get(fact, f"hint x{fact.split()[-1]}")],
                "vital": "allergy" if "Peanuts" in fact else "no",
            }
            for number, fact in enumerate(facts_in(request), 1)
        ]
    }


@pytest.fixture
def start(keepsake, ollama, alex, sam, freezer):
    freezer.move_to("2027-03-01 18:00+00:00")
    ollama.default = cues

    async def start(**options):
        usual = {
            "assistant": {"learn_from_talk": True},
            "schedule": {"prebriefing": False},
        }
        await keepsake.start(
            usual | options, agent=ollama.agent, ai_task=ollama.ai_task
        )

    return start


@pytest.fixture
def later(hass, freezer):
    def is_idle():
        return not any("keepsake cues" in t.get_name() for t in asyncio.all_tasks())

    async def move(*, times=1, wait=True, **by):
        for _ in range(times):
            freezer.tick(timedelta(**by))
            async_fire_time_changed(hass)
            if wait:
                await until(is_idle, "the cues to be written")

    return move


def asked(ollama):
    return [facts_in(each) for each in ollama.requests if "<facts>" in each.user]


async def stored(keepsake):
    return {m["text"]: m for m in (await keepsake.read("banks/facts.json"))["memories"]}


async def import_notes(keepsake, admin, count):
    notes = [{"text": f"Box {n} holds item{n}"} for n in range(count)]
    await keepsake.call("import_memories", admin, memories=notes)


async def test_facts_share_one_call_and_are_then_found_by_their_cues(
    keepsake, ollama, start, later, alex
):
    await start()
    await keepsake.call("remember", text=LEADS)
    await later(seconds=30)
    await keepsake.call("remember", text=NUTS)
    await keepsake.call("remember", text="The tent is in the loft", cues=["camping"])
    assert await keepsake.recall("my car won't start") == []

    await later(minutes=2, times=2)
    assert asked(ollama) == [[NUTS, LEADS]]
    assert not ollama.requests[0].tools
    assert await keepsake.recall("my car won't start") == [LEADS]
    assert [m.get("vital") for m in (await stored(keepsake)).values()] == [
        None,
        True,
        None,
    ]

    await keepsake.reload()
    await later(minutes=5)
    assert len(ollama.requests) == 1
    ollama.queue("Try the leads.")
    await keepsake.say("Any advice for a dead car?", alex)
    assert LEADS in ollama.requests[-1].text
    assert CUES[LEADS] not in ollama.requests[-1].text


async def test_a_call_holds_one_owners_memories(
    keepsake, ollama, start, later, alex, sam
):
    await start()
    await keepsake.call("remember", text=LEADS)
    await keepsake.call("remember", sam, text=NUTS, person=sam.person)
    await keepsake.call("remember", alex, text="I like jazz", person=alex.person)
    await later(minutes=3, times=4)
    assert asked(ollama) == [["I like jazz"], [NUTS], [LEADS]]


async def test_a_model_does_not_overrule_a_person_on_what_is_vital(
    keepsake, start, later
):
    await start()
    await keepsake.call("remember", text=NUTS, vital=False)
    await later(minutes=3)
    memory = (await stored(keepsake))[NUTS]
    assert (memory["cues"], memory["vital"]) == ([CUES[NUTS]], False)


async def test_a_changed_text_gets_new_cues(keepsake, start, later):
    await start()
    await keepsake.call("remember", text=LEADS)
    await later(minutes=3)
    page = await keepsake.read("banks/facts.json")
    page["memories"][0]["text"] = NUTS
    keepsake.write("banks/facts.json", page)
    await keepsake.settle()
    await later(minutes=3)
    await keepsake.reload()
    assert (await stored(keepsake))[NUTS]["cues"] == [CUES[NUTS]]


async def test_old_memories_catch_up_within_a_share_of_the_cap(
    keepsake, ollama, start, later, alex
):
    await start(models={"daily_calls": 8})
    await import_notes(keepsake, alex, 40)
    await later(minutes=3, times=5)
    assert [len(facts) for facts in asked(ollama)] == [12, 12]

    for text in (LEADS, NUTS, "I like jazz", "I like tea"):
        await keepsake.call("remember", text=text)
        await later(minutes=3)
    assert [facts[0] for facts in asked(ollama)[2:]] == [LEADS, NUTS, "I like jazz"]
    assert keepsake.runtime.models.writer.paused_until is None

    await later(hours=24)
    await later(minutes=3)
    assert all("cues" in memory for memory in (await stored(keepsake)).values())


async def test_what_is_forgotten_while_the_model_writes_stays_forgotten(
    keepsake, ollama, start, later
):
    await start()
    leads = await keepsake.call("remember", text=LEADS)
    await keepsake.call("remember", text=NUTS)
    ollama.queue(held := Held(cues))
    await later(minutes=3, wait=False)
    await ollama.wait_for_requests()
    await keepsake.call("forget", id=leads["id"])
    held.release()
    await later(seconds=1)
    assert list(await stored(keepsake)) == [NUTS]
    assert keepsake.files_with("won't start") == []


async def test_an_outage_is_waited_out(keepsake, ollama, start, later):
    await start()
    ollama.queue(Failure(), Failure())
    await keepsake.call("remember", text=LEADS)
    await later(minutes=3, times=3)
    assert len(ollama.requests) == 2
    await later(minutes=10)
    assert await keepsake.recall("car") == [LEADS]


async def test_an_answer_that_is_cut_off_halves_the_batch(
    keepsake, ollama, start, later, alex
):
    await start()
    ollama.queue(*['{"facts": [{"number": 1, "cues": ["a'] * 2)
    await import_notes(keepsake, alex, 12)
    await later(minutes=3, times=3)
    assert [len(facts) for facts in asked(ollama)] == [12, 12, 6, 6]


@pytest.mark.parametrize(
    "answer", ["Sure!", {"facts": [{"number": 1, "cues": ["going boating"]}]}]
)
async def test_a_model_that_is_no_good_is_asked_less_and_less(
    keepsake, ollama, start, later, alex, answer
):
    await start()
    ollama.default = answer
    await import_notes(keepsake, alex, 100)
    await later(minutes=6, times=10)
    assert len({tuple(facts) for facts in asked(ollama)}) == 3
    assert "cue" not in str(await stored(keepsake))


async def test_the_encoder_turns_down_cues_that_have_nothing_to_do_with_their_fact(
    keepsake, ollama, start, later, tmp_path
):
    model = write_model(tmp_path / "model")
    await start(search={"encoder": "builtin", "model_folder": str(model)})
    for text in ("dog puppy beagle " * 3, "volvo car " * 4):
        await keepsake.call("remember", text=text)

    async def is_ready():
        return (
            await keepsake.runtime.models.search.async_progress()
        ).encoder == "ready"

    await until(is_ready, "the encoder")
    items = [
        {"number": 1, "cues": ["drive vehicle"]},
        {"number": 2, "cues": ["dentist doctor physician"]},
    ]
    ollama.queue({"facts": items})
    await later(minutes=3)
    memories = (await stored(keepsake)).values()
    assert [memory.get("cues") for memory in memories] == [None, ["drive vehicle"]]


async def test_a_conversation_goes_first(keepsake, ollama, start, later, alex):
    await start()
    await keepsake.call("remember", text=LEADS)
    ollama.queue("Hello.")
    await keepsake.say("Could you write a poem?", alex)
    await later(minutes=3)
    assert asked(ollama) == []
    await later(minutes=3)
    assert asked(ollama) == [[LEADS]]


async def test_with_learning_off_no_fact_is_sent(keepsake, ollama, start, later):
    await start(assistant={"learn_from_talk": False})
    await keepsake.call("remember", text=LEADS)
    await later(minutes=3, times=2)
    assert ollama.requests == []
