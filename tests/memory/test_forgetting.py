"""Forgetting leaves nothing behind."""

import pytest
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from custom_components.keepsake.memory.records import Bank


async def id_of(keepsake, query, by=None):
    return (await keepsake.call("recall", by, query=query, bank="facts"))["memories"][
        0
    ]["id"]


async def test_the_turns_replies_digests_and_briefing_go_with_it(
    keepsake, clock, ollama
):
    await keepsake.start(agent=ollama.agent)
    await keepsake.say("Remember that the spare key is in the zeppelin")
    ollama.queue("Try the zeppelin.", "News of a zeppelin.")
    await keepsake.say("Where is the spare key?")
    await keepsake.call("briefing")
    memories = keepsake.runtime.core.memory.memories
    fact = memories.find(await id_of(keepsake, "zeppelin"))
    digest = memories.draft(
        "Zeppelin talk", Bank.SESSIONS, "x", derived_from=fact.derived_from
    )
    sibling = memories.draft(
        "The ladder is red", Bank.FACTS, "x", derived_from=fact.derived_from
    )
    guess = memories.draft(
        "They own a zeppelin", Bank.FACTS, "x", derived_from=(fact.id,)
    )
    await memories.save([digest, sibling, guess])
    clock.set("2026-03-09 12:00")
    await keepsake.call("append_daily", text="Note: the spare key is in the zeppelin")
    await keepsake.settle()
    assert "archive/2026-03-02.json" in keepsake.files_with("zeppelin")

    assert await keepsake.call("forget", id=fact.id) == {"forgotten": True}

    assert keepsake.files_with("zeppelin") == []
    assert await keepsake.recall("zeppelin", min_relevance=0) == []
    assert await keepsake.recall("ladder") == ["The ladder is red"]
    assert "archive/2026-03-02.json" in keepsake.files_with("Where is the spare key?")


async def test_earlier_versions_go_too(keepsake):
    await keepsake.start()
    old = await keepsake.call("remember", text="The key is in the zeppelin")
    new = await keepsake.call(
        "remember", text="The key is in the gondola", replaces=old["id"]
    )

    await keepsake.call("forget", id=new["id"])

    assert keepsake.files_with("zeppelin") + keepsake.files_with("gondola") == []


async def test_an_event_of_the_day_log_can_be_forgotten_by_its_owner(
    keepsake, alex, sam
):
    await keepsake.start()
    event = await keepsake.call(
        "append_daily", sam, text="Saw a zeppelin", person=sam.person
    )
    with pytest.raises(ServiceValidationError):
        await keepsake.call("forget", alex, id=event["id"])

    await keepsake.call("forget", sam, id=event["id"])

    assert keepsake.files_with("zeppelin") == []


async def test_a_private_memory_takes_nothing_of_anothers_with_it(keepsake, alex, sam):
    await keepsake.start()
    text = "I am afraid of zeppelins"
    await keepsake.call(
        "append_daily", alex, text=text, kind="interaction", person=alex.person
    )
    mine = await keepsake.call("remember", sam, text=text, person=sam.person)

    await keepsake.call("forget", sam, id=mine["id"])

    assert await keepsake.recall("zeppelins", alex) == [text]


async def test_it_fails_while_a_broken_file_still_holds_the_text(keepsake):
    await keepsake.start()
    stored = await keepsake.call("remember", text="The key is in the zeppelin")
    await keepsake.settle()
    keepsake.write(
        "banks/facts.json", (keepsake.folder / "banks/facts.json").read_text() + "}"
    )

    with pytest.raises(HomeAssistantError) as caught:
        await keepsake.call("forget", id=stored["id"])

    assert caught.value.translation_key == "broken_file"


async def test_what_only_has_the_same_letters_in_it_stays(hass, keepsake, clock):
    hass.states.async_set("switch.pump", "off", {"friendly_name": "The pump is 1"})
    await keepsake.start()
    await keepsake.call("monitor_entity", entity_id="switch.pump")
    hass.states.async_set("switch.pump", "on", {"friendly_name": "The pump is 1"})
    others = ["The pump is 15", "The pump is 1.5", "Bathe pump is 1"]
    for text in (*others, "So the pump is 1.", "他说the pump is 1吗"):
        await keepsake.call("append_daily", text=text)
    stored = await keepsake.call("remember", text="The pump is 1")

    await keepsake.call("forget", id=stored["id"])

    entries = (await keepsake.read("daily/monday.json"))["entries"]
    assert [e["text"] for e in entries if "entity_id" not in e] == others
    assert len(entries) == 4
