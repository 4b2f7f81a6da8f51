"""Files and file systems that misbehave in rarer ways."""

import errno
import os
import stat
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.exceptions import HomeAssistantError

from custom_components.keepsake.storage import folder
from tests.fixtures.disk import failing_disk

FACTS = "banks/facts.json"
LADDER = "The ladder is in the loft"


@pytest.fixture
async def started(keepsake, clock):
    await keepsake.start()
    await keepsake.call("remember", text=LADDER)
    await keepsake.settle()
    return keepsake


async def test_a_share_that_cannot_sync_a_directory_works(started):
    def sync(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")

    with patch("os.fsync", sync):
        await started.call("remember", text="The pump is in the garage")
        assert len((await started.read(FACTS))["memories"]) == 2
    assert set(started.repairs) == {"no_pipeline"}


async def test_a_huge_file_is_not_read(started):
    os.truncate(started.folder / FACTS, folder.MAX_FILE_BYTES + 1)

    assert await started.recall("ladder") == [LADDER]
    assert f"broken_file:{FACTS}" in started.repairs


async def test_a_folder_in_a_files_place_is_reported(started):
    (started.folder / FACTS).unlink()
    (started.folder / FACTS).mkdir()

    assert await started.recall("ladder") == [LADDER]
    assert f"broken_file:{FACTS}" in started.repairs


async def test_a_copy_that_cannot_be_renewed_keeps_nothing_forgotten(started):
    replace = Path.replace

    def refuse_copies(path, target):
        if "last_good" in path.parts:
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(path, target)

    (ladder,) = (await started.read(FACTS))["memories"]
    assert len(started.files_with("ladder")) > 1
    with patch.object(Path, "replace", refuse_copies):
        await started.call("forget", id=ladder["id"])

    assert started.files_with("ladder") == []


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("keepsake.export_memories", {}),
        ("switch.turn_on", {"entity_id": "switch.keepsake_pause"}),
    ],
)
async def test_a_full_disk_is_named_to_whoever_asked(hass, started, action, data):
    with failing_disk(), pytest.raises(HomeAssistantError) as caught:
        await hass.services.async_call(*action.split("."), data, blocking=True)
    assert caught.value.translation_key == "disk_full"


async def test_setup_goes_on_without_a_folder_for_blueprints(hass, keepsake, caplog):
    keepsake.write("../blueprints/script/keepsake", "a file in the way")
    await keepsake.start()

    assert (await keepsake.call("remember", text=LADDER))["status"] == "created"
    assert "Could not install the blueprints" in caplog.text
