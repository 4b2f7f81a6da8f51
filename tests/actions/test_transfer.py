"""Import, export and the doctor."""

import json
import shutil
from pathlib import Path

import pytest
from homeassistant.exceptions import ServiceValidationError

from custom_components.keepsake.memory.importing import MAX_BYTES


def exported(path):
    return json.loads(path.read_text())["memories"]


@pytest.fixture
def media(hass, tmp_path):
    (folder := tmp_path / "media").mkdir()
    hass.config.allowlist_external_dirs = {str(folder)}
    return folder


async def test_ids_are_kept_times_are_local_and_a_second_import_adds_nothing(
    keepsake, clock, alex
):
    await keepsake.start()
    turn = {
        "id": "D1:3",
        "text": "I got a puppy",
        "speaker": "Sam",
        "when": "2023-07-01T10:00",
    }
    given = [turn, "The pump is old", {"text": "My PIN is 4821"}, turn]

    first = await keepsake.call("import_memories", alex, memories=given)
    second = await keepsake.call("import_memories", alex, memories=given)

    assert (first, second) == (
        {"imported": 2, "skipped": 2, "reasons": {"known": 1, "secret": 1}},
        {"imported": 0, "skipped": 4, "reasons": {"known": 3, "secret": 1}},
    )
    (found,) = (await keepsake.call("recall", query="puppy"))["memories"]
    assert (found["id"], found["bank"], found["when"]) == (
        "D1:3",
        "history",
        "2023-07-01T10:00:00+02:00",
    )


async def test_an_export_imports_back_without_loss(keepsake, clock, alex, sam):
    await keepsake.start()
    old = await keepsake.call(
        "remember", text="Key in the shed", tags=["a"], expires="2030-01-01"
    )
    await keepsake.call("remember", text="Key in the loft", replaces=old["id"])
    await keepsake.call(
        "remember", alex, text="Run", bank="goals", person=alex.person, progress="5k"
    )
    await keepsake.call("remember", alex, text="Glad", bank="emotions", intensity=7.5)
    await keepsake.call("append_daily", text="Talked of plums", kind="interaction")
    await keepsake.call("remember", sam, text="Not for Alex", person=sam.person)

    async def export():
        path = Path((await keepsake.call("export_memories", alex))["path"])
        return path, exported(path)

    path, before = await export()
    await keepsake.stop()
    shutil.rmtree(keepsake.folder)
    await keepsake.reload()
    result = await keepsake.call("import_memories", alex, path=str(path))
    await keepsake.reload()

    assert result == {"imported": 5, "skipped": 0, "reasons": {}, "private": 2}
    assert (await export())[1] == before


async def test_only_the_latest_exports_are_kept(keepsake, clock):
    await keepsake.start()
    for minute in range(12):
        clock.set(f"2026-03-02 13:{minute:02}")
        path = Path((await keepsake.call("export_memories"))["path"])

    kept = list(path.parent.iterdir())
    assert len(kept) == 10
    assert path in kept


async def test_json_lines_are_read_from_an_allowed_path(keepsake, alex, media):
    await keepsake.start()
    (media / "m.jsonl").write_bytes(
        '{"text": "a"}\r\n\r\n{"text": "b"}\r\n'.encode("utf-16")
    )

    assert (await keepsake.call("import_memories", alex, path=str(media / "m.jsonl")))[
        "imported"
    ] == 2


async def test_a_bad_import_says_where_and_stores_nothing(hass, keepsake, alex, media):
    await keepsake.start()
    (media / "link.json").symlink_to(keepsake.folder / "soul.json")
    with (media / "large.json").open("wb") as large:
        large.truncate(MAX_BYTES + 1)
    for data, expected in (
        ({}, "either the field memories or the field path"),
        ({"memories": 5}, "memories is not valid"),
        ({"memories": [{"text": "Zeppelin", "id": "x" * 201}]}, "too long"),
        ({"path": "secrets.yaml"}, "may not read"),
        ({"path": str(media / "../config/memory/soul.json")}, "may not read"),
        ({"path": str(media / "link.json")}, "may not read"),
        ({"path": str(media / "none.json")}, "not a file"),
        ({"path": str(media / "large.json")}, "50 MB"),
        ({"memories": '{"text": "Zeppelin"}\n{"text": oops}'}, "Line 2"),
        ({"memories": '{"text": "Zeppelin"}\n5'}, "Line 2"),
        ({"memories": '[\n{"text": "Zeppelin"}\n{"text": "b"}]'}, "Line 3"),
        ({"memories": {"format_version": 2, "memories": []}}, "newer version"),
        (
            {"memories": ["Zeppelin", {"when": "2020-01-01"}]},
            "Number 2 of the memories: text is missing",
        ),
        (
            {"memories": ["Zeppelin", {"text": "x", "when": "01/02/2024"}]},
            "when has to be a date",
        ),
        (
            {"memories": ["Zeppelin", {"text": "x", "bank": "piggy"}]},
            "bank is not one of",
        ),
        ({"memories": ["Zeppelin", "x" * 16_001]}, "text is too long"),
        ({"memories": ["Zeppelin"], "person": "person.jo"}, "person.jo was not found"),
        ({"memories": ["Zeppelin", {"text": "x", "a": nested(252)}]}, "nested more"),
        ({"memories": "Note;Until\nZeppelin;\nx;01/02/2030"}, "Line 3: expires has"),
        ({"memories": ["Zeppelin", 5]}, "has to be an object"),
    ):
        with pytest.raises(ServiceValidationError, match=expected):
            await keepsake.call("import_memories", alex, **data)
    assert await keepsake.recall("zeppelin") == []


async def test_what_is_known_is_not_doubled_however_it_got_here(keepsake, alex):
    await keepsake.start()
    await keepsake.call("remember", alex, text="I like tea", bank="preferences")
    await keepsake.call("remember", text="The key is in the shed")
    notes = (
        "- the key is in the shed.\n- I like tea\n- The pump is old\n- The pump is old"
    )

    first = await keepsake.call("import_memories", alex, memories=notes)
    again = [{"id": "1", "text": "The pump is old"}, " "]
    second = await keepsake.call("import_memories", alex, memories=again)

    assert first == {"imported": 1, "skipped": 3, "reasons": {"known": 3}}
    assert second["reasons"] == {"known": 1, "empty": 1}


async def test_a_reused_id_drops_no_note_and_links_to_no_stranger(keepsake, alex):
    await keepsake.start()
    await keepsake.call("import_memories", alex, memories=[{"id": 1, "text": "Plums"}])
    given = [
        {"id": 1, "text": "Key in the shed", "replaced_by": "2"},
        {"id": 2, "text": "Key in the loft", "replaces": "1"},
        {"id": 3, "text": "Pears"},
        {"id": 3, "text": "Figs"},
    ]

    first = await keepsake.call("import_memories", alex, memories=given)
    second = await keepsake.call("import_memories", alex, memories=given)
    await keepsake.call("forget", alex, id="2")

    assert (first["imported"], second["reasons"]) == (4, {"known": 4})
    path = Path((await keepsake.call("export_memories"))["path"])
    assert [item["text"] for item in exported(path)] == ["Plums", "Pears", "Figs"]


async def test_each_note_goes_to_its_owner_or_is_skipped_with_a_cause(
    keepsake, alex, sam
):
    await keepsake.start()
    given = [
        {"text": "Plums for all"},
        {"text": "Plums for Sam", "Person": "SAM"},
        {"text": "Plums in private", "private": True},
        {"text": "Plums for nobody", "person": "person.jo"},
        {"text": "Plums for two", "owner": ["Sam", "Alex"]},
        {"text": "Plums router", "password": "hunter2hunter2"},
        {"text": "Plums feel good", "bank": "emotions"},
    ]

    result = await keepsake.call("import_memories", alex, memories=given)

    assert result == {
        "imported": 3,
        "private": 2,
        "skipped": 4,
        "reasons": dict.fromkeys(
            ("unknown_person", "no_owner", "secret", "emotion_needs_person"), 1
        ),
        "unknown_people": ["person.jo"],
    }
    for who, own in (
        (None, []),
        (sam, ["Plums for Sam"]),
        (alex, ["Plums in private"]),
    ):
        found = (await keepsake.call("recall", who, query="plums"))["memories"]
        assert {memory["text"] for memory in found} == {"Plums for all", *own}


async def test_a_note_that_asks_for_secrecy_is_the_importers_own(keepsake, alex, sam):
    await keepsake.start()
    note = "I booked a trip, don't tell Sam"
    await keepsake.call("import_memories", alex, memories=note)
    for who, expected in ((sam, []), (alex, [note])):
        found = (await keepsake.call("recall", who, query="trip"))["memories"]
        assert [memory["text"] for memory in found] == expected


async def test_two_people_can_each_import_the_same_file(keepsake, alex, sam):
    await keepsake.start()
    for who in (alex, sam):
        await keepsake.call(
            "import_memories", alex, memories="Plums", person=who.person
        )
        (found,) = (await keepsake.call("recall", who, query="plums"))["memories"]
        assert found["person"] == who.person


async def test_a_heading_or_a_column_shows_a_note_to_be_a_secret(keepsake, alex):
    await keepsake.start()
    for notes in (
        "# Wifi password\n- hunter2hunter2",
        "- Wifi password\n  - hunter2hunter2",
        "Item,Password\nRouter,hunter2hunter2",
    ):
        result = await keepsake.call("import_memories", alex, memories=notes)
        assert result == {"imported": 0, "skipped": 1, "reasons": {"secret": 1}}


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


async def test_the_doctor_names_what_is_wrong_and_what_to_do(keepsake):
    await keepsake.start(agent="conversation.gone", notify=["notify.gone"])
    await keepsake.call("remember", text="The pump is old")
    keepsake.write("soul.json", "{")

    report = await keepsake.call("doctor")

    failing = {check["name"]: check for check in report["checks"] if not check["ok"]}
    assert failing.keys() >= {"files", "assist", "agent", "delivery"}
    assert failing["files"]["detail"].startswith("soul.json:1:")
    assert all(check["remedy"] for check in report["checks"])
    assert (report["encoder"], report["index_pending"]) == ("off", 0)
    assert report["memories"] == 1
