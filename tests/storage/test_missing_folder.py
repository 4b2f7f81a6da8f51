"""The folder vanishes while Keepsake is running."""

import shutil

import pytest
from homeassistant.exceptions import HomeAssistantError

from tests.fixtures.repair_flows import fix

LADDER = "The ladder is in the loft"
PUMP = "The pump is in the garage"


@pytest.fixture
async def home(keepsake, clock):
    keepsake.write("soul.json", {"name": "Juno"})
    await keepsake.start()
    await keepsake.call("remember", text=LADDER)
    await keepsake.settle()
    await keepsake.call("remember", text=PUMP)
    return keepsake


@pytest.mark.parametrize("leaves", ["nothing", "an empty folder"])
async def test_it_is_reported_and_goes_on_when_it_is_back(home, clock, leaves):
    away = home.folder.rename(home.folder.with_name("away"))
    if leaves == "an empty folder":
        home.folder.mkdir()
    await clock.advance(seconds=20)

    assert "missing_folder" in home.repairs
    (ladder,) = (await home.call("recall", query="ladder"))["memories"]
    for action, data in (
        ("remember", {"text": "Bins"}),
        ("forget", {"id": ladder["id"]}),
    ):
        with pytest.raises(HomeAssistantError) as caught:
            await home.call(action, **data)
        assert caught.value.translation_key == "missing_folder"
    assert await home.recall("pump") == [PUMP]
    assert list(home.folder.glob("*")) == []

    away.replace(home.folder)
    await clock.advance(seconds=20)

    assert set(home.repairs) == {"no_pipeline"}
    stored = (await home.read("banks/facts.json"))["memories"]
    assert [memory["text"] for memory in stored] == [LADDER, PUMP]


@pytest.mark.parametrize("gone", ["", "banks"])
@pytest.mark.parametrize(("choice", "found"), [("restore", [LADDER]), ("discard", [])])
async def test_a_deleted_folder_can_be_written_again(
    hass, home, clock, gone, choice, found
):
    await home.reload()
    shutil.rmtree(home.folder / gone)
    await clock.advance(seconds=20)

    await fix(hass, "missing_folder", choice)

    assert await home.recall("ladder") == found
    is_kept = choice == "restore" or gone == "banks"
    assert ((await home.read("soul.json"))["name"] == "Juno") is is_kept
    assert set(home.repairs) == {"no_pipeline"}
