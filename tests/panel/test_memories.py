"""Looking through memories and changing them, as an admin and as a plain user."""

import pytest

SHED = "The spare key is in the shed"
ALEXS = "Alex keeps a diary in the attic"
SAMS = "Sam keeps a diary in the cellar"


@pytest.fixture
async def ids(keepsake, admin, alex, sam):
    owners = {SHED: {}, ALEXS: {"person": alex.person}, SAMS: {"person": sam.person}}
    return {
        text: (await keepsake.call("remember", alex, text=text, **owner))["id"]
        for text, owner in owners.items()
    }


async def test_each_sees_their_own_and_the_households(admin, resident, ids):
    assert set(await admin.texts()) == {SHED, ALEXS}
    assert set(await resident.texts()) == {SHED, SAMS}
    assert await admin.texts(query="diary") == [ALEXS]
    assert await resident.texts(query="diary") == [SAMS]
    assert (await resident.ask("memories/list"))["banks"]["facts"] == 2


async def test_the_owner_filter_narrows_the_list(admin, resident, sam, ids):
    assert await resident.texts(owner="household") == [SHED]
    assert await resident.texts(owner=sam.person) == [SAMS]
    assert await admin.texts(owner=sam.person, query="diary") == [SAMS]


@pytest.mark.parametrize(
    ("command", "fields"),
    [("memories/get", {}), ("memories/edit", {"text": "Something else"})],
)
async def test_anothers_memory_is_out_of_reach(
    admin, resident, alex, ids, command, fields
):
    fields = fields | {"memory_id": ids[ALEXS]}
    assert await resident.refusal(command, **fields) == "unknown_memory"
    assert await resident.refusal(command, person=alex.person, **fields) == "not_yours"
    assert await admin.texts(owner=alex.person) == [ALEXS]


async def test_only_an_admin_names_another_person(admin, resident, alex, sam, ids):
    assert await resident.refusal("memories/list", owner=alex.person) == "not_yours"
    added = await resident.refusal("memories/add", text="Hello", person=alex.person)
    assert added == "not_yours"
    assert await admin.refusal("memories/get", memory_id=ids[SAMS]) == "unknown_memory"
    named = await admin.ask("memories/get", memory_id=ids[SAMS], person=sam.person)
    assert named["memory"]["text"] == SAMS


@pytest.mark.parametrize("query", ["", "parcel"])
async def test_pages_hold_every_memory_once(keepsake, admin, alex, query):
    # Three share each time, and they are not stored in order.
    memories = [
        {"text": f"Parcel number {n}", "when": f"2026-01-{1 + n * 7 % 10:02}T12:00"}
        for n in range(30)
    ]
    await keepsake.call("import_memories", alex, memories=memories)
    seen, cursor = [], {}
    for _ in range(5):
        page = await admin.ask(
            "memories/list", bank="facts", query=query, limit=7, **cursor
        )
        assert page["total"] == 30
        seen += page["memories"]
        cursor = {"cursor": page["next"]}
    assert page["next"] is None
    assert sorted(m["text"] for m in seen) == sorted(m["text"] for m in memories)
    times = [m["when"] for m in seen]
    assert query or times == sorted(times, reverse=True)


async def test_search_results_come_best_first(admin):
    for text in ("The blue car is in the garage", "The blue vase", "The car is old"):
        await admin.ask("memories/add", text=text)
    assert (await admin.texts(query="blue car garage"))[0].endswith("garage")


async def test_search_also_finds_half_a_word_and_what_has_expired(
    keepsake, admin, resident, ids
):
    await keepsake.call("remember", text="The lift is broken", expires="2020-01-01")
    assert await admin.texts(query="LIFT") == ["The lift is broken"]
    assert await resident.texts(query="dia kee") == [SAMS]


async def test_keepsakes_notes_on_its_own_changes_are_listed_when_chosen(
    keepsake, admin, alex
):
    note = {"text": "A setting changed", "bank": "versions"}
    await keepsake.call("import_memories", alex, memories=[note])
    assert await admin.texts() == []
    assert note["text"] in await admin.texts(bank="versions")


async def test_an_edit_keeps_the_owner_the_fields_and_the_old_wording(
    keepsake, resident, sam
):
    goal = {"bank": "goals", "person": sam.person, "tags": ["diy"], "progress": "Begun"}
    old = await keepsake.call(
        "remember", sam, text="Paint the fence", due="2030-05-01", **goal
    )
    await resident.ask(
        "memories/edit", memory_id=old["id"], text="Oil the fence", due=None
    )

    assert await resident.texts() == ["Oil the fence"]
    story = await resident.ask("memories/get", memory_id=old["id"])
    memory = story["memory"]
    assert (memory["person"], memory["tags"]) == (sam.person, ["diy"])
    assert memory["details"]["progress"][0]["note"] == "Begun"
    assert "due" not in memory["details"]
    assert (memory["source"], memory["speaker"]) == ("panel", "Sam")
    assert [each["text"] for each in story["earlier"]] == ["Paint the fence"]


async def test_a_goal_is_added_with_its_own_fields(admin):
    added = await admin.ask(
        "memories/add", text="Fix the gate", bank="goals", priority="P0"
    )
    story = await admin.ask("memories/get", memory_id=added["id"])
    assert story["memory"]["details"] == {"priority": "P0", "status": "open"}


async def test_an_expired_memory_is_listed_as_such(keepsake, admin):
    await keepsake.call("remember", text="The lift is broken", expires="2020-01-01")
    (memory,) = (await admin.ask("memories/list", bank="facts"))["memories"]
    assert memory["expired"]


async def test_a_memory_shows_the_turn_it_came_from(keepsake, resident, sam):
    await keepsake.say("Remember that the boiler was serviced in May", sam)
    (memory,) = (await resident.ask("memories/list", bank="facts"))["memories"]
    story = await resident.ask("memories/get", memory_id=memory["id"])
    assert [source["text"] for source in story["sources"]] == [
        "Remember that the boiler was serviced in May"
    ]


async def test_a_shared_memory_does_not_show_its_private_turn(
    keepsake, admin, resident, sam
):
    await keepsake.say("Remember that I like the window open", sam)
    page = await resident.ask("memories/list", query="window")
    memory_id = page["memories"][0]["id"]
    await keepsake.call("share_memory", sam, id=memory_id)
    assert (await admin.ask("memories/get", memory_id=memory_id))["sources"] == []


async def test_a_turn_cannot_be_rewritten(keepsake, admin, alex):
    turn = {"id": "turn", "text": "Hello there", "bank": "history"}
    await keepsake.call("import_memories", alex, memories=[turn])
    refusal = await admin.refusal("memories/edit", memory_id="turn", text="Goodbye")
    assert refusal == "record_not_editable"


async def test_bad_input_is_refused_and_stores_nothing(admin):
    for fields, why in [
        ({"text": "  "}, "empty_field"),
        ({"text": "x" * 16_001}, "too_long"),
        ({"text": "The wifi password is hunter2hunter2"}, "secret"),
        ({"text": "Tea", "priority": "P0"}, "field_of_other_bank"),
        ({"text": "Tea", "bank": "history"}, "invalid_format"),
        ({"text": "Tea", "expires": "soon"}, "invalid_format"),
    ]:
        assert await admin.refusal("memories/add", **fields) == why
    for fields in ({"cursor": "nan x"}, {"limit": 0}, {"owner": "light.hall"}):
        assert await admin.refusal("memories/list", **fields) == "invalid_format"
    assert await admin.texts() == []
