"""The Repair for what a deleted owner left, and moves that are held up."""

import json

import pytest
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from custom_components.keepsake.home.owners.census import DELETED
from tests.fixtures.disk import failing_disk
from tests.home.owners import NOTE, OTHER, fix, former, keep, seen
from tests.scripted.ollama import Held


@pytest.fixture
async def left(keepsake, people):
    """Sam has been deleted. Gives Kim, who is still here."""
    sam, kim = await people.add("Sam"), await people.add("Kim")
    profiles = {
        "sam": {"interests": ["fencing"], "style": "terse", "pet": "newt"},
        "kim": {"interests": ["chess"], "style": "chatty"},
    }
    lesson = {"file": "users.json", "field": "interests", "learned": "2026-01-05"}
    rules = [
        {"phrases": ["fencing time"], "means": "lamp on", "person": sam.person},
        {
            "phrases": ["fencing is over", "bedtime"],
            "means": "lamp off",
            "private": {"fencing is over": sam.person},
        },
        {"phrases": ["fencing"], "means": "fan on", "private": {"fencing": sam.person}},
    ]
    keepsake.write("users.json", profiles)
    keepsake.write("rules.json", {"rules": rules})
    keepsake.write("snapshots/version-1.json", {"files": {"users.json": profiles}})
    keepsake.write(
        "snapshots/versions.json",
        {"lessons": [lesson | {"profile": "sam", "text": "fencing"}]},
    )
    keepsake.write(
        "journal/heartbeat.json",
        {"busy_until": {sam.person: dt_util.now().isoformat()}},
    )
    await keepsake.start()
    await keep(keepsake, sam)
    await keepsake.call("remember", sam, text="The bins go out on Monday")
    await people.delete(sam)
    await keepsake.settle()
    return kim


async def test_the_repair_exports_and_stays(keepsake, left):
    result = await fix(keepsake, "export")

    assert result["reason"] == "exported"
    [export] = keepsake.folder.parent.glob("keepsake_exports/deleted-sam-*.json")
    assert [m["text"] for m in json.loads(export.read_text())["memories"]] == [NOTE]
    await keepsake.reload()
    await fix(keepsake, "erase", {})
    assert export.exists()


async def test_the_repair_hands_over(keepsake, left):
    refused = await fix(keepsake, "hand_over", {"person": "person.nobody"})
    assert refused["errors"] == {"person": "unknown_person"}

    await fix(keepsake, "hand_over", {"person": left.person})

    assert await seen(keepsake, left) == [NOTE]
    assert await seen(keepsake, None) == []
    users = await keepsake.read("users.json")
    assert users["kim"] == {
        "interests": ["chess", "fencing"],
        "style": ["chatty", "terse"],
        "pet": "newt",
    }
    [lesson] = (await keepsake.read("snapshots/versions.json"))["lessons"]
    assert lesson["profile"] == "kim"
    assert keepsake.files_with("former.") == []
    await keepsake.reload()
    assert not former(keepsake)


async def test_the_repair_erases(keepsake, left):
    await fix(keepsake, "erase", {})

    assert keepsake.files_with("wardrobe") == keepsake.files_with("fencing") == []
    rules = (await keepsake.read("rules.json"))["rules"]
    assert [rule["phrases"] for rule in rules] == [["bedtime"]]
    assert await keepsake.recall("bins") == ["The bins go out on Monday"]
    assert keepsake.files_with("former.") == []
    assert not former(keepsake)


async def test_the_repair_says_why_it_cannot_erase(keepsake, left):
    facts = keepsake.folder / "banks/facts.json"
    keepsake.write("banks/facts.json", facts.read_text() + "}}")

    result = await fix(keepsake, "erase", {})

    assert "facts" in result["description_placeholders"]["cause"]
    assert former(keepsake)


async def test_a_lost_register_leaves_no_deleted_owner_unreported(keepsake, left):
    await keepsake.stop()
    (keepsake.folder / "journal/owners.json").unlink()
    await keepsake.reload()
    await fix(keepsake, "hand_over", {"person": left.person})
    assert await seen(keepsake, left) == [NOTE]


async def test_a_person_deleted_before_the_upgrade_is_found(keepsake, people):
    await people.delete(await people.add("Sam"))
    keepsake.write(
        "banks/facts.json", {"memories": [{"text": NOTE, "person": "person.sam"}]}
    )
    await keepsake.start()
    assert await seen(keepsake, await people.add("Sam")) == []
    assert former(keepsake)


async def test_a_move_that_is_held_up_shows_nothing_and_ends_after_a_restart(
    keepsake, people
):
    admin, sam = await people.add("Alex", admin=True), await people.add("Sam")
    await keepsake.start()
    await keep(keepsake, sam)
    await keepsake.settle()
    facts = (keepsake.folder / "banks/facts.json").read_text()
    keepsake.write("banks/facts.json", facts + "}}")

    await people.delete(sam)
    newcomer = await people.add("Sam")
    assert await seen(keepsake, newcomer) == []
    with pytest.raises(HomeAssistantError):
        await seen(keepsake, admin, person=newcomer.person)
    await keepsake.call("append_daily", admin, text="nothing much")
    await keep(keepsake, newcomer, OTHER)

    await keepsake.stop()
    keepsake.hass.data[DELETED].clear()
    keepsake.write("banks/facts.json", facts)
    await keepsake.reload()
    assert await seen(keepsake, admin, person=newcomer.person) == [OTHER]
    assert former(keepsake)


async def test_a_full_disk_gives_a_namesake_nothing(keepsake, people):
    sam = await people.add("Sam")
    await keepsake.start()
    await keep(keepsake, sam)
    await keepsake.settle()

    with failing_disk():
        await people.delete(sam)
        newcomer = await people.add("Sam")
        assert await seen(keepsake, newcomer) == []

    assert await seen(keepsake, newcomer) == []
    await keepsake.settle()
    assert former(keepsake)


async def test_a_turn_under_way_leaves_with_its_speaker(hass, keepsake, people, ollama):
    sam = await people.add("Sam")
    await keepsake.start(agent=ollama.agent)
    ollama.queue(slow := Held("I see."))
    turn = hass.async_create_background_task(keepsake.say("my diary is lost", sam), "")
    await ollama.wait_for_requests(1)

    await people.delete(sam)
    newcomer = await people.add("Sam")
    assert await seen(keepsake, newcomer) == []
    slow.release()
    await turn
    await keepsake.settle()

    assert await seen(keepsake, newcomer) == []
    assert keepsake.files_with("my diary is lost")
    assert former(keepsake)


async def test_what_is_stored_late_under_an_old_entity_id_follows(keepsake, people):
    sam = await people.add("Sam")
    await keepsake.start()
    await people.rename(sam, "person.max")
    await keepsake.settle()

    keepsake.write(
        "banks/facts.json", {"memories": [{"text": NOTE, "person": "person.sam"}]}
    )
    await keepsake.settle()

    assert await seen(keepsake, sam) == [NOTE]
