"""An editor that was opened earlier saves over a file, or an old copy is put back."""

import errno
import json
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.exceptions import HomeAssistantError

from custom_components.keepsake.errors import StorageError
from custom_components.keepsake.memory.days import ARCHIVE
from custom_components.keepsake.storage import revisions, tombstones
from custom_components.keepsake.storage.patches import Patch
from custom_components.keepsake.storage.transactions import Transaction
from tests.fixtures.disk import failing_disk
from tests.fixtures.repair_flows import fix

FACTS = "banks/facts.json"
JOURNAL = "journal/pending.jsonl"
REPAIR = f"overwritten_file:{FACTS}"
LADDER = "The ladder is in the loft"
PUMP = "The pump is in the garage"
BINS = "The bins go out on Tuesday"


@pytest.fixture
async def home(keepsake, clock):
    await keepsake.start()
    await keepsake.call("remember", text=LADDER)
    await keepsake.call("remember", text=BINS)
    await keepsake.settle()
    return keepsake


def store_of(home):
    return home.runtime.memory.store


async def texts(home):
    return [memory["text"] for memory in (await home.read(FACTS))["memories"]]


async def id_of(home, text):
    memories = (await home.read(FACTS))["memories"]
    return next(memory["id"] for memory in memories if memory["text"] == text)


async def save_over_the_pump(home, edit=len):
    opened = await home.read(FACTS)
    await home.call("remember", text=PUMP)
    await home.settle()
    edit(opened["memories"])
    home.write(FACTS, opened)
    await home.settle()


async def test_newer_memories_are_offered_back_but_not_what_was_deleted(hass, home):
    await save_over_the_pump(home, lambda memories: memories.pop(0))
    await home.reload()
    assert home.repairs[REPAIR].translation_placeholders["count"] == "1"

    await fix(hass, REPAIR, "restore")

    assert await home.recall("pump") == [PUMP]
    assert await texts(home) == [BINS, PUMP]
    assert REPAIR not in home.repairs
    assert home.files_with("ladder") == []


async def test_they_can_be_deleted_for_good(hass, home):
    await save_over_the_pump(home)
    await fix(hass, REPAIR, "discard")

    assert home.files_with("pump") == []
    assert REPAIR not in home.repairs


async def test_a_full_disk_leaves_them_on_offer(hass, home):
    await save_over_the_pump(home)
    with failing_disk():
        assert (await fix(hass, REPAIR, "restore"))["reason"] == "failed"
    assert REPAIR in home.repairs


@pytest.mark.parametrize("history", ["lost in a restart", "too short"])
async def test_without_a_history_all_that_is_missing_is_kept(
    hass, home, history, monkeypatch
):
    if history == "too short":
        monkeypatch.setattr(revisions, "_MAX_CHANGES", 0)
    opened = await home.read(FACTS)
    await home.call("remember", text=PUMP)
    await home.stop()
    home.write(FACTS, opened)
    await home.reload()

    await fix(hass, REPAIR, "restore")

    assert await texts(home) == [LADDER, BINS, PUMP]


async def test_a_deletion_in_a_fresh_editor_is_final(home):
    opened = await home.read(FACTS)
    del opened["memories"][0]
    home.write(FACTS, opened)

    assert await texts(home) == [BINS]
    assert REPAIR not in home.repairs
    assert home.files_with("ladder") == []


async def test_the_repair_goes_when_they_are_put_back_by_hand(home):
    opened = await home.read(FACTS)
    await home.call("remember", text=PUMP)
    newer = await home.read(FACTS)
    for content, is_raised in ((opened, True), (newer, False)):
        home.write(FACTS, content)
        await home.settle()
        assert (REPAIR in home.repairs) is is_raised


async def test_our_changes_to_what_the_person_left_alone_are_made_again(home):
    opened = await home.read(FACTS)
    await home.call("remember", text=LADDER)
    await home.settle()
    opened["memories"][0]["tags"] = ["tools"]
    home.write(FACTS, opened)

    ladder = (await home.read(FACTS))["memories"][0]
    assert (ladder["reinforced"], ladder["tags"]) == (1, ["tools"])
    assert REPAIR not in home.repairs


async def test_a_days_newer_entries_are_offered_back(hass, home):
    await home.call("append_daily", text="A parcel came")
    opened = await home.read("daily/monday.json")
    await home.call("append_daily", text="The sweep came")
    await home.settle()
    home.write("daily/monday.json", opened)
    await home.settle()

    await fix(hass, "overwritten_file:daily/monday.json", "restore")

    entries = (await home.read("daily/monday.json"))["entries"]
    assert [entry["text"] for entry in entries] == ["A parcel came", "The sweep came"]


@pytest.mark.parametrize("restart", [False, True])
async def test_an_old_save_brings_back_neither_a_memory_nor_its_quote(home, restart):
    opened = await home.read(FACTS)
    opened["memories"][1]["quote"] = f"{LADDER} and {BINS}"
    home.write(FACTS, opened)
    ladder, bins = await id_of(home, LADDER), await id_of(home, BINS)
    unquote = Patch(FACTS, ("memories", ("id", bins), "quote"), remove=True)
    await store_of(home).submit(Transaction(patches=[unquote]))
    await home.call("forget", id=ladder)
    if restart:
        await home.reload()

    home.write(FACTS, opened)

    assert await home.recall("ladder") == []
    assert await texts(home) == [BINS]
    assert home.files_with("ladder") == []


async def test_what_was_forgotten_can_be_typed_or_imported_again(home, alex):
    home.write(FACTS, {"revision": 9, "memories": [PUMP]})
    (typed,) = (await home.call("recall", query="pump"))["memories"]
    await home.call("forget", id=typed["id"])
    home.write(FACTS, {"revision": 99, "memories": [PUMP]})
    await home.call("remember", text=LADDER)
    pump, ladder = (await home.read(FACTS))["memories"]
    await home.call("forget", id=ladder["id"])
    await home.call("import_memories", alex, memories=[ladder])
    await home.reload()

    assert await texts(home) == [pump["text"], LADDER]


async def test_forgetting_reaches_what_waits_to_be_put_back(home):
    await save_over_the_pump(home)
    await home.call("remember", text=PUMP)

    await store_of(home).purge(["another"], [PUMP.casefold()])

    assert "journal/overwritten.json" not in home.files_with("pump")
    assert REPAIR not in home.repairs


@pytest.mark.parametrize(
    ("new", "owners"), [("person.sal", ["person.sal"]), (None, [])]
)
async def test_what_waits_follows_its_owner(hass, home, sam, new, owners):
    opened = await home.read(FACTS)
    await home.call("remember", sam, text=PUMP, person=sam.person)
    await home.settle()
    home.write(FACTS, opened)
    await home.settle()

    assert await store_of(home).reassign_overwritten(sam.person, new)
    await store_of(home).settle_overwritten(FACTS, restore=True)

    assert [m["person"] for m in (await home.read(FACTS))["memories"][2:]] == owners


async def test_an_old_journal_brings_nothing_forgotten_back(home):
    await home.call("remember", text=PUMP)
    await home.call("append_daily", text=PUMP, kind="interaction")
    await home.call("remember", text="The cat is called Bruno")
    old = (home.folder / JOURNAL).read_bytes()
    turn = (await home.read("daily/monday.json"))["entries"][-1]["id"]
    await home.call("forget", id=turn)
    await home.call("forget", id=await id_of(home, PUMP))
    await home.stop()
    home.write(JOURNAL, old)
    # The bank is from the same backup, so only the journal has the cat.
    home.write(FACTS, {"revision": 99, "memories": []})

    await home.reload()

    assert await texts(home) == ["The cat is called Bruno"]
    assert home.files_with("pump") == []


async def test_what_a_crash_left_behind_is_erased_too(home):
    content = (home.folder / FACTS).read_bytes()
    copy = (home.folder / "journal/last_good/banks.facts.json.gz").read_bytes()
    home.write("banks/.facts-2.json.keepsake-tmp", content)
    home.write("journal/last_good/banks.facts-2.json.gz", copy)

    await home.call("forget", id=await id_of(home, LADDER))

    assert home.files_with("ladder") == []


async def test_only_the_newest_ids_are_kept(home, monkeypatch):
    monkeypatch.setattr(tombstones, "MAX_IDS", 2)
    await store_of(home).purge(["a", "b", "c"])

    stored = json.loads((home.folder / tombstones.TOMBSTONES).read_bytes())
    assert stored["ids"] == ["b", "c"]


@pytest.mark.parametrize("code", [errno.EIO, errno.EACCES, errno.ESTALE])
async def test_a_day_that_cannot_be_read_fails_the_forgetting_until_it_can(home, code):
    day, ladder = "archive/2026-02-01.json", await id_of(home, LADDER)
    turn = {"text": "Where is it?", "reply": LADDER, "derived_from": [ladder]}
    home.write(day, {"entries": [turn | {"kind": "interaction"}]})
    read = Path.read_bytes

    def refuse(path):
        if path.name == "2026-02-01.json":
            raise OSError(code, "Refused")
        return read(path)

    with (
        patch.object(Path, "read_bytes", refuse),
        pytest.raises(HomeAssistantError) as caught,
    ):
        await home.call("forget", id=ladder)
    assert caught.value.translation_placeholders["file"] == day

    await home.call("forget", id=ladder)
    assert home.files_with("ladder") == []
    assert f"broken_file:{day}" not in home.repairs


async def test_a_directory_that_cannot_be_listed_is_named(home):
    with (
        patch("os.scandir", side_effect=OSError(errno.EIO, "Refused")),
        pytest.raises(StorageError) as caught,
    ):
        await store_of(home).use(lambda folder: folder.all_names(ARCHIVE))
    assert caught.value.placeholders["file"] == "archive"


async def test_a_purge_that_failed_is_finished_by_the_next(home):
    store = store_of(home)
    with failing_disk(), pytest.raises(StorageError):
        await store.purge(["a"])
    assert store.is_unpurged("a")

    await store.purge()

    assert not store.is_unpurged("a")
    assert '"a"' in (home.folder / tombstones.TOMBSTONES).read_text()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (FACTS, '{"memories": [{"text": "The red pump",\n"text": "The blue pump"}]}'),
        (FACTS, '{"memories": ["The red pump"],\n"memories": ["The blue pump"]}'),
        ("archive/2026-02-01.json", '{"entries": ["a"], // one\n"entries": ["b"]}'),
        ("soul.json", '{"mine": "' + "x" * 300_000 + '",\n"mine": 2}'),
    ],
    ids=["memory", "bank", "day", "large"],
)
async def test_a_key_that_stands_twice_is_reported_in_any_file(home, name, content):
    home.write(name, content)
    await home.call("remember", text="The cat is called Bruno")
    await home.settle()

    assert home.repairs[f"broken_file:{name}"].translation_placeholders["line"] == "2"
    assert (home.folder / name).read_text() == content
