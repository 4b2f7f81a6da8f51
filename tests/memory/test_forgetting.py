"""Forgetting leaves nothing behind."""

import asyncio
import json
from pathlib import Path

import pytest
from homeassistant.components import persistent_notification
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from custom_components.keepsake.memory.records import Bank
from tests.scripted.ollama import Held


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
    memories = keepsake.runtime.memory.memories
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
    await keepsake.call("append_daily", text="A week later")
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


def notifications(hass):
    shown = hass.data.get(persistent_notification.DOMAIN, {})
    return " ".join(each["message"] for each in shown.values())


async def test_equal_words_are_no_reason_to_erase(keepsake, clock, ollama, alex, sam):
    await keepsake.start(agent=ollama.agent)
    ollama.default = "The dentist is a kind man."
    for resident in (alex, sam, None):
        await keepsake.say("I am afraid of the dentist", resident, new=True)
    await keepsake.call("append_daily", text="The dentist rang")
    keepsake.write("users.json", {"alex": {"fear": "The dentist"}})
    goal = await keepsake.call("remember", sam, text="The dentist", bank="goals")
    kept = ("daily/monday.json", "users.json")
    before = [await keepsake.read(name) for name in kept]

    await keepsake.call("forget", sam, id=goal["id"])

    assert [await keepsake.read(name) for name in kept] == before
    assert await keepsake.recall("dentist", sam, bank="goals") == []


async def test_a_reply_without_sources_goes_only_within_the_forgetters_reach(
    keepsake, clock, alex, sam
):
    turn = {"kind": "interaction", "text": "Again?", "reply": "The key is in the shed."}
    entries = [turn | {"id": r.person[7:], "person": r.person} for r in (alex, sam)]
    keepsake.write("daily/monday.json", {"date": "2026-03-02", "entries": entries})
    await keepsake.start()
    stored = await keepsake.call("remember", text="The key is in the shed")

    await keepsake.call("forget", sam, id=stored["id"])

    entries = (await keepsake.read("daily/monday.json"))["entries"]
    assert [("reply" in entry) for entry in entries] == [True, False]


async def test_a_reply_that_took_it_from_the_chat_goes_and_the_others_stay(
    keepsake, ollama, alex
):
    await keepsake.start(agent=ollama.agent)
    stored = await keepsake.call("remember", text="The safe is behind the painting")
    ollama.queue("Look at the picture.", "The picture, I said.", "Knock knock.")
    for text in ("Where is the safe?", "Pardon me, once more please", "Tell me a joke"):
        await keepsake.say(text, alex)

    await keepsake.call("forget", id=stored["id"])

    assert keepsake.files_with("picture") == []
    assert keepsake.files_with("Pardon me")


async def test_earlier_versions_go_whoever_owns_them(keepsake, alex, sam):
    await keepsake.start()
    old = await keepsake.call(
        "remember", sam, text="I fly zeppelins", person=sam.person
    )
    new = await keepsake.call("remember", sam, text="I fly kites", replaces=old["id"])
    await keepsake.call("share_memory", sam, id=new["id"])

    await keepsake.call("forget", alex, id=new["id"])

    assert keepsake.files_with("zeppelin") + keepsake.files_with("kites") == []


async def test_naming_anothers_memory_as_replaced_does_not_reach_it(
    keepsake, alex, sam
):
    memories = [
        {"id": "hers", "text": "I fly zeppelins", "person": alex.person},
        {"id": "his", "text": "I fly kites", "replaces": "hers"},
    ]
    keepsake.write("banks/facts.json", {"memories": memories})
    await keepsake.start()

    await keepsake.call("forget", sam, id="his")

    assert await keepsake.recall("zeppelins", alex) == ["I fly zeppelins"]


async def test_it_goes_from_the_quote_of_what_was_learned_beside_it(keepsake, alex):
    said = "I have diabetes and my sister lives in Leeds"
    learned = {"person": alex.person, "derived_from": ["turn"], "quote": said}
    texts = {
        "ill": "Alex has diabetes",
        "kin": "Alex's sister is in Leeds",
        "all": said,
    }
    memories = [learned | {"id": name, "text": text} for name, text in texts.items()]
    keepsake.write("banks/facts.json", {"memories": memories})
    await keepsake.start()
    export = Path((await keepsake.call("export_memories", alex))["path"])

    await keepsake.call("forget", alex, id="ill")

    assert keepsake.files_with("diabetes") == []
    assert await keepsake.recall("Leeds", alex) == [texts["kin"]]
    exported = await asyncio.to_thread(export.read_text)
    assert "diabetes" not in exported
    assert [m["id"] for m in json.loads(exported)["memories"]] == ["kin"]


async def test_the_request_to_share_it_goes_with_it(keepsake, alex, sam):
    await keepsake.start()
    await keepsake.say("Remember privately that I collect zeppelins", sam)
    await keepsake.say("Share that I collect zeppelins with everyone", sam)
    await keepsake.say("yes", sam)

    await keepsake.call("forget", alex, id=await id_of(keepsake, "zeppelins", alex))

    assert keepsake.files_with("zeppelin") == []


@pytest.mark.parametrize(
    "name",
    ["memory/archive/2026-01-05.json", "keepsake_exports/a-20260101-120000.json"],
)
async def test_a_file_that_cannot_be_read_fails_it_by_name(hass, keepsake, name):
    await keepsake.start()
    stored = await keepsake.call("remember", text="The key is in the zeppelin")
    (path := Path(hass.config.path(name))).mkdir(parents=True)

    with pytest.raises(HomeAssistantError) as caught:
        await keepsake.call("forget", id=stored["id"])

    assert path.name in caught.value.translation_placeholders["file"]
    await asyncio.to_thread(path.rmdir)
    await keepsake.call("forget", id=stored["id"])
    assert keepsake.files_with("zeppelin") == []


async def test_a_briefing_goes_with_what_it_told_of_and_with_nothing_else(
    hass, keepsake
):
    await keepsake.start()
    told = await keepsake.call("remember", text="The key is in the zeppelin")
    await keepsake.call("briefing")
    untold = await keepsake.call("remember", text="The ladder is red")

    await keepsake.call("forget", id=untold["id"])
    assert "zeppelin" in notifications(hass)
    assert "zeppelin" in str(hass.states.get("event.keepsake_report").attributes)
    await keepsake.reload()
    await keepsake.call("forget", id=told["id"])

    assert "zeppelin" not in notifications(hass) + str(hass.states.async_all())
    assert keepsake.files_with("zeppelin") == []


async def test_a_briefing_leaves_out_what_is_forgotten_while_it_is_written(
    hass, keepsake, ollama
):
    await keepsake.start(ai_task=ollama.ai_task)
    stored = await keepsake.call("remember", text="The key is in the zeppelin")
    ollama.queue(held := Held("News of a zeppelin."), "A quiet day.")
    briefing = asyncio.create_task(keepsake.call("briefing"))
    await ollama.wait_for_requests(1)

    await keepsake.call("forget", id=stored["id"])
    held.release()
    await briefing

    assert "A quiet day" in notifications(hass)
    assert "zeppelin" not in notifications(hass)
