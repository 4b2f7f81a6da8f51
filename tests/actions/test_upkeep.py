"""Import, export and the doctor."""

import json
import shutil
from pathlib import Path

import pytest
from homeassistant.exceptions import ServiceValidationError
from hypothesis import given, seed
from hypothesis import strategies as st

from custom_components.keepsake.memory.errors import UnreadableError
from custom_components.keepsake.memory.importing import MAX_BYTES, read_items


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
        {"imported": 2, "skipped": 2},
        {"imported": 0, "skipped": 4},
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

    assert result == {"imported": 5, "skipped": 0}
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
        ({"memories": ["Zeppelin", 5]}, "has to be an object"),
    ):
        with pytest.raises(ServiceValidationError, match=expected):
            await keepsake.call("import_memories", alex, **data)
    assert await keepsake.recall("zeppelin") == []


@seed(7)
@given(
    st.lists(st.fixed_dictionaries({"text": st.text()}), min_size=1, max_size=4),
    st.binary(max_size=8),
)
def test_every_layout_reads_the_same_and_damage_names_a_line(items, damage):
    lines = "\n".join(json.dumps(item, ensure_ascii=False) for item in items).encode()
    for content in (
        lines,
        json.dumps(items).encode(),
        json.dumps({"memories": items}).encode(),
    ):
        assert read_items(content) == items
    try:
        kept = read_items(lines + b"\n" + damage)[: len(items)] == items
    except UnreadableError as err:
        kept = err.line >= 1
    assert kept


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
