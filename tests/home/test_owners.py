"""What is private stays with its owner while Home Assistant's people change."""

import json
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.keepsake.home.owners.census import DELETED
from tests.fixtures.keepsake import Resident
from tests.home.owners import NOTE, OTHER, former, keep, seen
from tests.scripted.telegram import ALEX, FAMILY, SAM


@pytest.fixture(params=["running", "unloaded", "off"])
def meanwhile(request, keepsake):
    """Runs a change to the people in each state that Keepsake can be in."""

    async def run(change):
        await keepsake.settle()
        if request.param != "running":
            await keepsake.stop()
        result = await change()
        if request.param != "running":
            await keepsake.hass.async_block_till_done()
            if request.param == "off":
                # What a restart does to everything that was only noted in memory.
                keepsake.hass.data[DELETED].clear()
            assert await keepsake.hass.config_entries.async_setup(
                keepsake.entry.entry_id
            )
        return result

    return run


async def test_a_login_with_no_person_has_its_own_privacy(
    hass, keepsake, people, ollama, hass_ws_client, hass_access_token
):
    sam = await people.add("Sam", admin=True)
    kim, lee = await people.login("Kim"), await people.login("Lee", admin=True)
    await keepsake.start(agent=ollama.agent)
    ollama.queue("That sounds hard.")

    await keepsake.say("I wrote about my divorce in the diary", kim)
    await keep(keepsake, kim)

    assert len(await seen(keepsake, kim)) == 2
    for other in (sam, lee, None):
        assert await seen(keepsake, other) == []
    exported = await keepsake.call("export_memories", lee)
    assert "diary" not in await hass.async_add_executor_job(
        Path(exported["path"]).read_text
    )
    client = await hass_ws_client(hass)
    for command in ("turns/list", "day", "overview"):
        await client.send_json_auto_id({"type": f"keepsake/{command}"})
        answer = await client.receive_json()
        assert answer["success"]
        assert "diary" not in json.dumps(answer)
    names = {each["person"]: each["name"] for each in answer["result"]["people"]}
    assert names[answer["result"]["person"]] == "Mock User"
    assert "Kim" not in names.values()


async def test_a_system_user_is_no_owner(hass, keepsake, people, ollama):
    system = Resident(await hass.auth.async_create_system_user("Supervisor"), None)
    await keepsake.start(agent=ollama.agent)
    ollama.queue("Noted.")
    await keepsake.say("the diary was delivered", system)
    assert await seen(keepsake, None) == ["the diary was delivered"]


async def test_what_a_login_said_is_its_persons_once_linked(
    keepsake, people, meanwhile
):
    admin = await people.add("Alex", admin=True)
    sam, login = await people.add("Sam", login=False), await people.login("sam")
    await keepsake.start()
    await keepsake.call("remember", admin, text=OTHER, person=sam.person)
    await keep(keepsake, login)

    await meanwhile(lambda: people.link(sam.person, login))

    assert sorted(await seen(keepsake, login)) == [NOTE, OTHER]
    stored = (await keepsake.read("banks/facts.json"))["memories"]
    assert {memory["person"] for memory in stored} == {sam.person}
    assert not former(keepsake)


async def test_an_unlinked_telegram_chat_is_private_until_it_is_linked(
    hass, keepsake, people, ollama, telegram
):
    sam = await people.add("Sam")
    await keepsake.start(
        agent=ollama.agent, notify=[telegram.notify[c] for c in (ALEX, SAM, FAMILY)]
    )

    async def ask(where, text, **how):
        count = len(telegram.sent)
        telegram.say(where, text, **how)
        await telegram.wait_for_sent(count + 1)
        return telegram.sent[-1].text

    await ask(SAM, f"Remember privately that {NOTE}")
    assert NOTE in await ask(SAM, "/memories")
    assert NOTE not in await ask(ALEX, "/memories")
    assert NOTE not in await ask(FAMILY, "/memories", sender=SAM)
    assert await seen(keepsake, sam) == []

    links = {"links": [{"person": sam.person, "telegram_id": str(SAM.id)}]}
    hass.config_entries.async_update_entry(
        keepsake.entry, options={**keepsake.entry.options, "people": links}
    )
    await keepsake.reload()
    assert await seen(keepsake, sam) == [NOTE]


@pytest.mark.parametrize("had_login", [True, False])
@pytest.mark.parametrize("has_login", [True, False])
async def test_a_namesake_inherits_nothing(
    keepsake, people, meanwhile, had_login, has_login
):
    admin = await people.add("Alex", admin=True)
    sam = await people.add("Sam", login=had_login)
    keepsake.write("users.json", {"Sam": {"interests": ["fencing"]}})
    await keepsake.start(
        {"people": {"links": [{"person": sam.person, "telegram_id": "7"}]}}
    )
    await keepsake.call("remember", admin, text=NOTE, person=sam.person)
    await keepsake.call("append_daily", admin, text="diary day", person=sam.person)

    async def replace_sam():
        await people.delete(sam)
        return await people.add("Sam", login=has_login)

    newcomer = await meanwhile(replace_sam)

    assert newcomer.person == sam.person
    if has_login:
        assert await seen(keepsake, newcomer) == []
    assert await seen(keepsake, admin, person=sam.person) == []
    assert await seen(keepsake, None) == []
    await keepsake.settle()
    assert set(keepsake.files_with("person.sam")) <= {
        "journal/owners.json",
        "journal/last_good/journal.owners.json.gz",
    }
    assert (await keepsake.read("users.json"))["Sam"]["person"].startswith("former.")
    assert keepsake.entry.options["people"] == {"links": []}
    [issue] = former(keepsake)
    assert keepsake.repairs[issue].translation_placeholders == {"name": "Sam"}
    assert keepsake.files_with(NOTE)


async def test_a_namesake_who_is_renamed_at_once_inherits_nothing(
    keepsake, people, meanwhile
):
    admin = await people.add("Alex", admin=True)
    sam = await people.add("Sam", login=False)
    await keepsake.start()
    await keepsake.call("remember", admin, text=NOTE, person=sam.person)

    async def replace_sam():
        await people.delete(sam)
        await people.rename(newcomer := await people.add("Sam"), "person.max")
        return newcomer

    assert await seen(keepsake, await meanwhile(replace_sam)) == []
    await keepsake.settle()
    assert former(keepsake)


async def test_a_rename_takes_everything_along(keepsake, people, meanwhile):
    admin, sam = await people.add("Alex", admin=True), await people.add("Sam")
    keepsake.write("users.json", {"sam": {"interests": ["fencing"]}})
    keepsake.write(
        "archive/2026-01-05.json",
        {"entries": [{"kind": "memory", "text": "old diary", "person": "person.sam"}]},
    )
    await keepsake.start(
        {"people": {"links": [{"person": sam.person, "telegram_id": "7"}]}}
    )
    await keep(keepsake, sam)
    await keepsake.call("export_memories", admin, person=sam.person)

    await meanwhile(lambda: people.rename(sam, "person.max"))

    assert sorted(await seen(keepsake, sam)) == [NOTE, "old diary"]
    assert (await keepsake.read("users.json"))["sam"]["person"] == "person.max"
    assert keepsake.entry.options["people"]["links"][0]["person"] == "person.max"
    [export] = keepsake.folder.parent.glob("keepsake_exports/*.json")
    assert export.name.startswith("person.max-")
    assert "person.sam" not in export.read_text()
    assert not former(keepsake)


@pytest.mark.parametrize("login", [True, False])
async def test_two_people_swap_their_entity_ids(keepsake, people, meanwhile, login):
    admin = await people.add("Alex", admin=True)
    sam, kim = [await people.add(name, login=login) for name in ("Sam", "Kim")]
    await keepsake.start()
    await keepsake.call("remember", admin, text=NOTE, person=sam.person)
    await keepsake.call("remember", admin, text=OTHER, person=kim.person)

    async def swap():
        await people.rename(sam, "person.spare")
        await people.rename(kim, "person.sam")
        await people.rename(sam, "person.kim")

    await meanwhile(swap)

    assert await seen(keepsake, admin, person="person.kim") == [NOTE]
    assert await seen(keepsake, admin, person="person.sam") == [OTHER]
    assert not former(keepsake)


async def test_a_login_that_moves_to_another_person_carries_nothing_over(
    keepsake, people, meanwhile
):
    admin, sam = await people.add("Alex", admin=True), await people.add("Sam")
    kim = await people.add("Kim", login=False)
    await keepsake.start()
    await keep(keepsake, sam)

    async def move():
        await people.link(sam.person, None)
        await people.link(kim.person, sam)

    await meanwhile(move)

    assert await seen(keepsake, sam) == []
    assert await seen(keepsake, admin, person=sam.person) == [NOTE]


async def test_a_deleted_login_leaves_a_repair_only_if_it_had_something(
    hass, keepsake, people, meanwhile
):
    kim, lee = await people.login("Kim"), await people.login("Lee")
    await keepsake.start()
    await keep(keepsake, kim)
    await seen(keepsake, lee)

    async def remove():
        await hass.auth.async_remove_user(kim.user)
        await hass.auth.async_remove_user(lee.user)

    await meanwhile(remove)
    await keepsake.settle()

    [issue] = former(keepsake)
    assert keepsake.repairs[issue].translation_placeholders == {"name": "Kim"}


async def test_yaml_people_survive_a_reload_and_a_late_start(hass, keepsake):
    user = await hass.auth.async_create_user("Sam")
    sam = Resident(user, "person.sam")
    config = {"person": [{"id": "one", "name": "Sam", "user_id": user.id}]}
    assert await async_setup_component(hass, "person", config)
    await keepsake.start()
    await keep(keepsake, sam)

    config["person"][0]["name"] = "Samantha"
    with patch("homeassistant.config.load_yaml_config_file", return_value=config):
        await hass.services.async_call("person", "reload", blocking=True)
    assert await seen(keepsake, sam) == [NOTE]

    state = hass.states.get(sam.person)
    await keepsake.stop()
    er.async_get(hass).async_get(sam.person).write_unavailable_state(hass)
    await keepsake.reload()
    hass.states.async_set(sam.person, state.state, state.attributes)
    assert await seen(keepsake, sam) == [NOTE]
    assert not former(keepsake)
