"""What saving a memory in the panel changes, and what it leaves alone."""

import pytest

KEY = "The spare key is in the shed"


async def story(panel, memory_id):
    return await panel.ask("memories/get", memory_id=memory_id)


@pytest.mark.parametrize("text", [KEY, f" {KEY}\n"])
async def test_saving_unchanged_adds_no_version(keepsake, admin, text):
    await keepsake.call("remember", text=KEY)
    memory_id = (await keepsake.call("remember", text=KEY))["id"]
    before = await story(admin, memory_id)

    saved = await admin.ask("memories/edit", memory_id=memory_id, text=text)

    assert saved == {"id": memory_id, "status": "unchanged"}
    assert await story(admin, memory_id) == before


async def test_a_new_expiry_keeps_the_count(keepsake, admin):
    await keepsake.call("remember", text=KEY)
    memory_id = (await keepsake.call("remember", text=KEY))["id"]
    await admin.ask("memories/edit", memory_id=memory_id, expires="2999-01-01")
    assert (await story(admin, memory_id))["memory"]["reinforced"] == 1


async def test_an_expiry_in_the_past_is_refused_unless_it_was_there(keepsake, admin):
    past = {"expires": "2020-01-01"}
    current = (await admin.ask("memories/add", text=KEY))["id"]
    expired = (await keepsake.call("remember", text="Jo is here", **past))["id"]

    assert await admin.refusal("memories/add", text="Hi", **past) == "expiry_passed"
    assert await admin.refusal("memories/edit", memory_id=current, **past) == (
        "expiry_passed"
    )
    saved = await admin.ask("memories/edit", memory_id=expired, text="Jo was here")
    assert saved["status"] == "replaced"


@pytest.mark.parametrize(
    ("change", "details"),
    [
        ({"solution": "Bleed it"}, {"solution": "Bleed it"}),
        ({"solution": None}, {}),
        ({"text": "Bleeding the boiler cured it"}, {}),
        ({"text": "Boiler noise", "solution": "Top up"}, {"solution": "Top up"}),
    ],
)
async def test_a_corrected_experience_has_no_outdated_solution(admin, change, details):
    added = await admin.ask(
        "memories/add", text="The boiler bangs", bank="experience", solution="Top up"
    )
    await admin.ask("memories/edit", memory_id=added["id"], **change)

    found = await story(admin, added["id"])
    assert found["memory"]["details"] == details
    assert found["earlier"][0]["details"] == {"solution": "Top up"}


async def test_a_fact_has_no_solution(admin):
    refusal = await admin.refusal("memories/add", text=KEY, solution="Look there")
    assert refusal == "field_of_other_bank"


async def test_why_marks_a_memory_that_was_corrected_since(
    keepsake, ollama, panel_of, alex
):
    await keepsake.start(agent=ollama.agent)
    memory_id = (await keepsake.call("remember", text=KEY))["id"]
    ollama.queue("In the shed.")
    await keepsake.say("Where is the spare key?", alex)
    panel = await panel_of(alex)
    (turn,) = (await panel.ask("turns/list"))["turns"]

    async def marks():
        trace = await panel.ask("turns/get", turn_id=turn["id"])
        return [(each["text"], each["corrected"]) for each in trace["recalled"]]

    assert await marks() == [(KEY, False)]
    await panel.ask("memories/edit", memory_id=memory_id, text="The key is lost")
    assert await marks() == [(KEY, True)]


async def test_why_tells_what_was_not_understood(keepsake, admin, alex):
    await keepsake.say("What time is it?", alex)
    await keepsake.say("Purple monkey dishwasher", alex)
    turns = (await admin.ask("turns/list"))["turns"]
    assert [turn["outcome"] for turn in turns] == ["not_understood", "answered"]
