import os
import shutil

import pytest
from homeassistant.exceptions import HomeAssistantError

from custom_components.keepsake.features.weekly.setup import Weekly
from tests.features.weekly.week import ago, citing, files
from tests.fixtures.disk import failing_disk


@pytest.fixture
async def home(keepsake, ollama, alex):
    """A week that changes the persona, a profile, the insights and a bank."""
    guess = {"text": "A guess", "inferred": True, "when": ago(50)}
    keepsake.write("banks/facts.json", {"memories": [guess]})
    await keepsake.start(ai_task=ollama.ai_task)
    await keepsake.call("append_daily", text="Be cheerful. Alex has bees. Ring Mum")
    ollama.default = citing(
        ("tone", "Cheerful", "cheerful"),
        ("interests", "Bees", "bees"),
        ("pending_items", "Ring Mum", "Mum"),
    )
    await keepsake.settle()
    return keepsake


async def changed(home):
    now = await files(home)
    return {
        now["soul.json"]["tone"] == "Cheerful",
        "alex" in now["users.json"],
        bool(now["insights.json"]["pending_items"]),
        "faded" in (await home.read("banks/facts.json"))["memories"][0],
        bool(home.runtime.features[Weekly].overview.versions()),
        (home.folder / "snapshots/version-2.json").exists(),
    }


async def test_a_crash_at_any_write_changes_all_files_or_none(home, hass, tmp_path):
    crashes, sync = [], os.fsync

    def keep_what_a_crash_would_leave(descriptor):
        crashes.append(shutil.copytree(home.folder, tmp_path / str(len(crashes))))
        sync(descriptor)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", keep_what_a_crash_would_leave)
        await home.call("weekly_compile")
        await home.settle()
    journal = "journal/pending.jsonl"
    first = next(c for c in crashes if b"version-2" in (c / journal).read_bytes())
    torn = shutil.copytree(first, tmp_path / "torn")
    (torn / journal).write_bytes(
        (first / journal).read_bytes().rpartition(b"version-2")[0]
    )

    outcomes = []
    # A file is synced and then its folder, so every other one covers each rename.
    for crash in (torn, *crashes[::2]):
        await home.stop()
        shutil.rmtree(home.folder)
        shutil.copytree(crash, home.folder)
        await home.reload()
        outcomes.append(await changed(home))

    assert len(outcomes) > 6
    assert (outcomes[0], outcomes[-1]) == ({False}, {True})
    assert all(len(outcome) == 1 for outcome in outcomes)


async def test_a_full_disk_fails_the_run_and_changes_nothing(home):
    with failing_disk(), pytest.raises(HomeAssistantError):
        await home.call("weekly_compile")

    assert await changed(home) == {False}
