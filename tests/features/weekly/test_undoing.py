import json
from pathlib import Path

import pytest
from homeassistant.exceptions import ServiceValidationError

from custom_components.keepsake.features.weekly.core.undoing import without_changes
from tests.features.weekly.week import ago, citing, edit_by_hand, files
from tests.scripted.waiting import until


@pytest.fixture
async def ask(hass, hass_ws_client):
    async def ask(name, **fields):
        client = await hass_ws_client(hass)
        await client.send_json_auto_id({"type": f"keepsake/versions/{name}", **fields})
        answer = await client.receive_json()
        await client.close()
        return answer.get("result") or answer["error"]["translation_key"]

    return ask


async def test_undoing_a_version_keeps_what_was_edited_since(keepsake, ollama, ask):
    await keepsake.start(ai_task=ollama.ai_task)
    for text in ("Make your answers more cheerful", "Somebody has to ring the plumber"):
        await keepsake.call("append_daily", text=text, kind="interaction")
    tone = ("tone", "Cheerful answers.", "cheerful")
    ollama.queue(citing(tone, ("pending_items", "Ring the plumber", "plumber")))
    number = (await keepsake.call("weekly_compile"))["version"]
    await edit_by_hand(keepsake, "soul.json", name="Ada", tone="Dry.")
    items = ["Ring the plumber", "Buy paint"]
    await edit_by_hand(keepsake, "insights.json", pending_items=items)

    done = await ask("undo", version=number)

    now = await files(keepsake)
    assert (now["soul.json"]["name"], now["soul.json"]["tone"]) == ("Ada", "Dry.")
    assert now["insights.json"]["pending_items"] == ["Buy paint"]
    assert [change["what"] for change in done["changes"]] == ["removed"]
    newest, *_, first = (await ask("list"))["versions"]
    assert (newest["title"], first["can_undo"]) == ("Version 2 was undone", False)
    assert await ask("undo", version=number) == "nothing_to_undo"
    await ask("undo", version=done["version"])
    assert (await files(keepsake))["insights.json"]["pending_items"] == items


async def test_a_fade_is_shown_as_one_and_can_be_undone(keepsake, ask):
    guess = {"text": "Someone plays the oboe", "inferred": True, "when": ago(50)}
    keepsake.write("banks/facts.json", {"memories": [guess]})
    await keepsake.start()
    await keepsake.call("weekly_compile")

    [fade] = (await ask("diff", version=2))["changes"]
    [back] = (await ask("undo", version=2))["changes"]

    assert [(c["what"], c["before"], c["after"]) for c in (fade, back)] == [
        ("faded", guess["text"], None),
        ("returned", None, guess["text"]),
    ]


def test_what_stays_of_a_new_profile_stays_its_owners():
    learned = {"person": "person.sam", "interests": ["chess"]}
    since = learned | {"interests": ["chess", "rowing"]}

    def undone(now):
        return without_changes({"u": {}}, {"u": {"sam": learned}}, {"u": now})["u"]

    assert undone({"sam": since}) == {"sam": learned | {"interests": ["rowing"]}}
    assert undone({"sam": learned, "kim": {}}) == {"kim": {}}


async def test_changes_are_true_unexported_and_an_admins_to_forget(keepsake, alex, sam):
    await keepsake.start()
    await keepsake.call("weekly_compile")
    await keepsake.reload()
    await edit_by_hand(keepsake, "soul.json", name="Ada")

    async def noted():
        notes = (await keepsake.read("banks/versions.json"))["memories"]
        return notes if any(n.get("file") == "soul.json" for n in notes) else None

    notes = await until(noted, "the note")
    assert "snapshots/" not in str(notes)
    path = Path((await keepsake.call("export_memories"))["path"])
    assert (
        json.loads(await keepsake.hass.async_add_executor_job(path.read_bytes))[
            "memories"
        ]
        == []
    )
    for note in (notes[0], notes[-1]):
        with pytest.raises(ServiceValidationError, match="administrator"):
            await keepsake.call("forget", sam, id=note["id"])
        assert await keepsake.call("forget", alex, id=note["id"])
