"""`cues` and `vital` on a memory, through the actions and the files."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from homeassistant.exceptions import ServiceValidationError

LEADS = "The jump leads are in the boot"
CUES = ["the car won't start", "flat battery on a cold morning"]
FACTS = "banks/facts.json"


@pytest.fixture
async def leads(keepsake):
    await keepsake.start()
    return (await keepsake.call("remember", text=LEADS, cues=CUES))["id"]


def exported(response):
    return json.loads(Path(response["path"]).read_bytes())["memories"]


async def edit(keepsake, **fields):
    page = await keepsake.read(FACTS)
    page["memories"][0] |= fields
    keepsake.write(FACTS, page)
    await keepsake.settle()


async def test_a_cue_finds_its_memory_after_a_restart_and_is_not_shown(keepsake, leads):
    await keepsake.reload()
    found = await keepsake.call("recall", query="My car won't start!")
    assert [memory["text"] for memory in found["memories"]] == [LEADS]
    assert "cue" not in str(found)
    assert "battery" not in str(found)


async def test_a_private_memorys_cues_find_nothing_for_others(keepsake, alex, sam):
    await keepsake.start()
    await keepsake.call("remember", sam, text=LEADS, cues=CUES, person=sam.person)
    assert await keepsake.recall("flat battery", sam) == [LEADS]
    assert await keepsake.recall("flat battery", alex, min_relevance=0) == []


async def test_cues_go_with_their_memory_from_exports_too(keepsake, leads):
    export = await keepsake.call("export_memories")
    assert exported(export)[0]["cues"] == CUES
    await keepsake.call("forget", id=leads)
    assert await keepsake.recall("flat battery") == []
    assert keepsake.files_with("battery") == []
    assert exported(export) == []


async def test_a_correction_does_not_take_over_the_cues(keepsake, leads):
    await keepsake.call("remember", text="We sold the jump leads", replaces=leads)
    assert "cues" not in (await keepsake.read(FACTS))["memories"][1]


async def test_editing_the_text_by_hand_drops_the_cues(keepsake, leads):
    await edit(keepsake, text="The picnic rug is in the boot")
    assert await keepsake.recall("flat battery") == []
    await keepsake.call("remember", text="The tent is in the loft")
    assert "battery" not in str(await keepsake.read(FACTS))


@pytest.mark.parametrize(
    "fields",
    [
        {"text": f"{LEADS.lower()}."},
        {"cues": "flat battery"},
        {"text": "The charger is in the shed", "cues": ["flat battery"]},
    ],
)
async def test_other_edits_by_hand_keep_them(keepsake, leads, fields):
    await edit(keepsake, **fields)
    assert await keepsake.recall("flat battery") == [fields.get("text", LEADS)]


async def test_a_text_that_the_program_changes_loses_its_cues(keepsake, leads):
    memories = keepsake.runtime.memory.memories
    await memories.save([replace(memories.find(leads), text="Something else")])
    assert await keepsake.recall("flat battery") == []
    assert "cue" not in str(await keepsake.read(FACTS))


async def test_cues_and_vital_survive_an_export_and_an_import(keepsake, alex):
    await keepsake.start()
    items = [
        {"text": LEADS, "cues": CUES, "vital": False},
        {"text": "Kim can't manage stairs", "vital": True},
    ]
    await keepsake.call("import_memories", alex, memories=items)
    await keepsake.call("remember", text="Jo needs a ramp", vital=True)
    await keepsake.call("remember", text="The tent is in the loft", cues=[" "])
    await keepsake.reload()
    items = exported(await keepsake.call("export_memories"))
    assert [m.get("vital") for m in items] == [False, True, True, None]
    assert [m.get("cues") for m in items] == [CUES, None, None, None]
    assert await keepsake.recall("flat battery") == [LEADS]


@pytest.mark.parametrize(
    "fields",
    [
        {"cues": [f"cue {n}" for n in range(21)]},
        {"cues": ["long " * 50]},
        {"cues": [{"a": "b"}]},
        {"vital": "rather"},
    ],
)
async def test_bad_ones_are_refused_by_name(keepsake, alex, fields):
    await keepsake.start()
    for action, data in (
        ("remember", {"text": LEADS} | fields),
        ("import_memories", {"memories": [{"text": LEADS} | fields]}),
    ):
        with pytest.raises(ServiceValidationError, match=next(iter(fields))):
            await keepsake.call(action, alex, **data)
    assert await keepsake.recall("jump leads") == []


async def test_saying_it_again_adds_cues_and_keeps_them(keepsake):
    await keepsake.start()
    for fields in ({}, {"cues": CUES, "vital": True}, {}):
        await keepsake.call("remember", text=LEADS, **fields)
    (memory,) = (await keepsake.read(FACTS))["memories"]
    assert (memory["cues"], memory["vital"]) == (CUES, True)


async def test_a_password_is_refused_in_a_cue_too(keepsake):
    await keepsake.start()
    with pytest.raises(ServiceValidationError, match="password"):
        await keepsake.call("remember", text=LEADS, cues=["my password is hunter2!"])


async def test_alike_items_with_their_own_ids_are_all_imported(keepsake, alex):
    await keepsake.start()
    items = [{"id": n, "text": LEADS, "cues": [cue]} for n, cue in enumerate(CUES)]
    for _ in range(2):
        await keepsake.call("import_memories", alex, memories=items)
    assert len((await keepsake.read(FACTS))["memories"]) == 2
    assert await keepsake.recall("flat battery") == [LEADS]
