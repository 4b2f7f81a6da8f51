"""The memory folder: durable, hand-editable, and honest about trouble."""

import asyncio
import errno
import json
import os
import stat
from unittest.mock import patch

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.exceptions import HomeAssistantError

from custom_components.keepsake.storage import journal, store
from tests.fixtures.disk import crash, failing_disk

FACTS = "banks/facts.json"


async def test_the_folder_is_created_from_the_templates(keepsake):
    keepsake.write("other.json", "not ours, not JSON")
    keepsake.write("banks/piggy.json", "nor this")
    await keepsake.start()
    await keepsake.settle()

    for name in (
        "soul",
        "users",
        "insights",
        "monitored_entities",
        "daily/sunday",
        "banks/goals",
    ):
        assert (await keepsake.read(f"{name}.json"))["format_version"] == 1
    assert stat.S_IMODE((keepsake.folder / "guidelines.json").stat().st_mode) == 0o444
    assert (keepsake.folder / "other.json").read_text() == "not ours, not JSON"
    assert set(keepsake.repairs) == {"no_pipeline"}
    assert not (keepsake.folder / "snapshots/permear").exists()


async def test_what_an_action_wrote_shows_within_two_seconds(keepsake, clock):
    await keepsake.start()
    await keepsake.call("remember", text="The bins go out on Tuesday")
    await keepsake.call("append_daily", text="A parcel came")

    await clock.advance(seconds=2)

    assert "bins" in (keepsake.folder / FACTS).read_text()
    assert "parcel" in (keepsake.folder / "daily/monday.json").read_text()


async def test_what_was_acknowledged_survives_a_crash_and_a_torn_line(keepsake, clock):
    await keepsake.start()
    await keepsake.call("remember", text="The bins go out on Tuesday")
    await crash(keepsake)
    assert "bins" not in (keepsake.folder / FACTS).read_text()
    with (keepsake.folder / "journal/pending.jsonl").open("ab") as journal:
        journal.write(b'\n{"format_version":1,"patches":[["banks/fa')

    await keepsake.reload()
    await keepsake.call("remember", text="The ladder is in the loft")
    await crash(keepsake)
    await keepsake.reload()

    stored = (await keepsake.read(FACTS))["memories"]
    assert [m["text"] for m in stored] == [
        "The bins go out on Tuesday",
        "The ladder is in the loft",
    ]


async def test_concurrent_writes_share_syncs_and_none_is_lost(keepsake, clock):
    await keepsake.start()
    await keepsake.call("append_daily", text="First")
    with patch("os.fsync", wraps=os.fsync) as sync:
        await asyncio.gather(
            *(
                keepsake.call("remember", text=f"Box {n} holds part {n}")
                for n in range(250)
            ),
            *(keepsake.call("append_daily", text=f"Event {n}") for n in range(50)),
        )
    assert sync.call_count < 30

    await keepsake.reload()

    pages = [await keepsake.read(name) for name in (FACTS, "banks/facts-2.json")]
    assert len({m["text"] for page in pages for m in page["memories"]}) == 250
    assert len((await keepsake.read("daily/monday.json"))["entries"]) == 51


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_hand_edit_takes_effect_and_outlasts_our_next_write(
    keepsake, clock, encoding
):
    await keepsake.start()
    await keepsake.call("remember", text="The ladder is in the loft")
    typed = (
        '{\r\n// my own note\r\n"mine": 1, "memories": ["The cat is called Bruno",],}'
    )
    keepsake.write(FACTS, typed.encode(encoding))

    assert await keepsake.recall("cat") == ["The cat is called Bruno"]
    again = await keepsake.call("remember", text="the cat is called Bruno")

    stored = await keepsake.read(FACTS)
    assert again["status"] == "reinforced"
    assert [(m["text"], m.get("reinforced")) for m in stored["memories"]] == [
        ("The cat is called Bruno", 1),
        ("The ladder is in the loft", None),
    ]
    assert (stored["mine"], stored["_comments"]) == (1, ["my own note"])


async def test_a_copied_entry_gets_an_id_of_its_own(keepsake, clock):
    copied = [{"id": "x", "text": "The red pump"}, {"id": "x", "text": "The blue pump"}]
    keepsake.write(FACTS, {"format_version": 1, "memories": copied})
    keepsake.write(
        "banks/goals.json",
        {"memories": [{"id": "x", "text": "A pump", "expires": "2026-03-02"}]},
    )
    await keepsake.start()

    assert len(await keepsake.recall("pump")) == 3
    await keepsake.call("forget", id="x")
    await keepsake.reload()
    assert sorted(await keepsake.recall("pump")) == ["A pump", "The blue pump"]


async def test_deleting_an_entry_or_a_file_by_hand_takes_effect(keepsake):
    await keepsake.start()
    await keepsake.call("remember", text="The ladder is in the loft")
    await keepsake.settle()

    (keepsake.folder / FACTS).unlink()

    assert await keepsake.recall("ladder") == []
    assert keepsake.files_with("ladder") in ([], ["journal/pending.jsonl"])


@pytest.mark.parametrize(
    ("broken", "line", "cause"),
    [
        ('{"memories": [\n{"text": "a"}\n{"text": "b"}]}', "3", "not valid JSON"),
        (
            '{"memories": [\n{"text": "a"},\n{"text": "b",\n"when": "soon"}]}',
            "4",
            "date or time",
        ),
        ('{\n"memories": 5}', "2", "has to be a list"),
        ('{"facts": []}', "1", "memories is missing"),
        ('{"memories": [\n{"text": "a", "person": "Sam"}]}', "2", "entity id"),
        ("[]", "1", "has to be an object"),
        ("", "1", "empty"),
    ],
)
async def test_a_broken_file_is_left_alone_and_its_last_good_copy_used(
    keepsake, broken, line, cause
):
    await keepsake.start()
    await keepsake.call("remember", text="The ladder is in the loft")
    good = await keepsake.read(FACTS)
    keepsake.write(FACTS, broken)

    await keepsake.reload()
    await keepsake.call("remember", text="The pump is in the garage")
    await keepsake.settle()

    assert await keepsake.recall("ladder") == ["The ladder is in the loft"]
    assert (keepsake.folder / FACTS).read_text() == broken
    told = keepsake.repairs[f"broken_file:{FACTS}"].translation_placeholders
    assert (told["file"], told["line"]) == (FACTS, line)
    assert cause in told["cause"]

    keepsake.write(FACTS, good)
    assert len((await keepsake.read(FACTS))["memories"]) == 2
    assert f"broken_file:{FACTS}" not in keepsake.repairs


async def test_a_key_typed_twice_is_reported_and_not_half_dropped(keepsake):
    await keepsake.start()
    keepsake.write("soul.json", '{"values": ["a"],\n"values": ["b"]}')
    await keepsake.settle()

    assert (
        keepsake.repairs["broken_file:soul.json"].translation_placeholders["line"]
        == "2"
    )


@pytest.mark.parametrize(
    ("code", "key"),
    [(errno.ENOSPC, "disk_full"), (errno.EROFS, "read_only"), (errno.EIO, "disk")],
)
async def test_a_failing_disk_fails_the_action_until_it_is_mended(
    keepsake, clock, code, key
):
    await keepsake.start()
    repair = "unwritable_file:journal/pending.jsonl"
    with failing_disk(code):
        with pytest.raises(HomeAssistantError) as caught:
            await keepsake.call("remember", text="The ladder is in the loft")
        await clock.advance(seconds=20)
        assert repair in keepsake.repairs
    assert caught.value.translation_key == key
    assert await keepsake.recall("ladder") == []

    await clock.advance(seconds=20)

    assert not [name for name in keepsake.repairs if name.startswith("unwritable")]
    assert (await keepsake.call("remember", text="The ladder is in the loft"))[
        "status"
    ] == "created"


async def test_a_disk_that_fills_after_the_journal_took_a_write_loses_nothing(
    keepsake, clock
):
    await keepsake.start()
    await keepsake.call("remember", text="The ladder is in the loft")
    with failing_disk():
        await clock.advance(seconds=2)
        assert f"unwritable_file:{FACTS}" in keepsake.repairs
        assert json.loads((keepsake.folder / FACTS).read_text())["memories"] == []

    await clock.advance(seconds=20)

    assert "ladder" in (keepsake.folder / FACTS).read_text()


async def test_a_file_of_a_newer_format_is_refused_untouched(keepsake):
    newer = '{"format_version": 2, "things": []}'
    keepsake.write(FACTS, newer)
    await keepsake.start()

    with pytest.raises(HomeAssistantError) as caught:
        await keepsake.call("remember", text="The ladder is in the loft")
    await keepsake.settle()

    assert caught.value.translation_key == "newer_format"
    assert (keepsake.folder / FACTS).read_text() == newer
    assert f"newer_file:{FACTS}" in keepsake.repairs


async def test_a_journal_of_a_newer_format_stops_setup(keepsake):
    keepsake.write("journal/pending.jsonl", '{"format_version": 2}')
    await keepsake.start()

    assert keepsake.entry.state is ConfigEntryState.SETUP_ERROR
    assert "newer_file:journal/pending.jsonl" in keepsake.repairs
    assert not (keepsake.folder / "soul.json").exists()


async def test_held_files_stay_still_while_writes_go_on(keepsake, clock):
    await keepsake.start()
    files = keepsake.runtime.memory.store
    await files.hold()
    await keepsake.call("remember", text="The ladder is in the loft")
    await clock.advance(seconds=30)
    assert "ladder" not in (keepsake.folder / FACTS).read_text()

    files.release()
    await clock.advance(seconds=2)

    assert "ladder" in (keepsake.folder / FACTS).read_text()


async def test_a_journal_that_reached_its_limit_is_emptied_again(
    keepsake, clock, alex, monkeypatch
):
    monkeypatch.setattr(journal, "MAX_BYTES", 600_000)
    monkeypatch.setattr(store, "MAX_GROWTH", 100_000)
    await keepsake.start()
    notes = [f"Note {n} " + "and so on " * 1_000 for n in range(70)]
    await keepsake.call("import_memories", alex, memories=notes)
    with pytest.raises(HomeAssistantError):
        await keepsake.call("remember", text="The ladder is in the loft")

    await clock.advance(seconds=2)

    await keepsake.call("remember", text="The ladder is in the loft")
    assert set(keepsake.repairs) == {"no_pipeline"}
