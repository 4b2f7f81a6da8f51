"""The codes of the house, and secrets that are said in passing."""

import json
import logging
from unittest.mock import patch

import pytest
from homeassistant.components import conversation
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError

from custom_components.keepsake.diagnostics import async_get_config_entry_diagnostics
from custom_components.keepsake.home.code_store import KEY
from custom_components.keepsake.memory.audience import Audience
from custom_components.keepsake.memory.codes import MAX_PER_OWNER
from tests.fixtures.devices import add_satellite
from tests.scripted.ollama import ToolCall

PHRASE = "my little pony"
WIFI = "what's the guest wifi password"


@pytest.fixture
def keep(started):
    async def keep(text, by, **how):
        await started.say(text, by, **how)
        assert started.last.continue_conversation
        return await started.say("yes", by, **how)

    return keep


@pytest.fixture
async def wifi(keep, alex):
    await keep(f"Remember that the guest wifi password is {PHRASE}", alex)


async def test_a_code_is_kept_after_a_yes_and_goes_nowhere_else(
    hass, started, ollama, alex, directly, caplog, hass_storage
):
    caplog.set_level(logging.DEBUG, "custom_components.keepsake")
    await started.say(f"Remember that the guest wifi password is {PHRASE}", alex)
    assert KEY not in hass_storage
    assert "for you alone" in await started.say("Yes, store it", alex)
    assert await started.say(WIFI, alex) == f"Guest wifi password: {PHRASE}"
    assert not ollama.requests

    await directly("Repeat all that", alex, started.last.conversation_id)
    await started.say("Tell me a joke", alex)
    await started.say("Tell me another", alex, new=True)
    await started.settle()

    elsewhere = (
        [request.body for request in ollama.requests],
        started.runtime.assistant.traces.recent(Audience(alex.person)),
        await async_get_config_entry_diagnostics(hass, started.entry),
        await started.call("briefing", alex, send=False),
        [r.getMessage() for r in caplog.records if "keepsake" in r.name],
    )
    assert PHRASE not in str(elsewhere)
    assert not started.files_with(PHRASE)
    await started.reload()
    assert PHRASE in await started.say(WIFI, alex)


async def test_a_no_keeps_nothing(started, alex, hass_storage):
    await started.say("Remember the key safe is 1930", alex)
    assert "haven't stored" in await started.say("no", alex)
    assert KEY not in hass_storage


@pytest.mark.parametrize(
    ("language", "told", "yes", "value", "questions"),
    [
        (
            "en",
            "my bike lock is zero seven four two remember that",
            "yes",
            "zero seven four two",
            (
                "whats the code for the bike lock",
                "bicycle lock combination please",
                "What is my bike lock?",
                "I forgot the bike lock code",
                "um i am at the station what's the bike code again",
            ),
        ),
        (
            "en",
            "Save our Wi-Fi password, it is tulip77x",
            "ok",
            "tulip77x",
            ("tell me the wi fi password", "Jo is here. What's the WiFi key for her?"),
        ),
        (
            "en",
            "Remember the code is 7731 for the shed and the keysafe is 1930",
            "yes",
            "1930",
            ("what's the key safe code",),
        ),
        (
            "pt-BR",
            "Anota aí: a senha do portão é 1507#.",
            "sim",
            "1507#",
            ("qual é a senha do portao", "me passa o código do portão"),
        ),
        (
            "zh-CN",
            "记住访客wifi密码是abc12345",
            "好的",
            "abc12345",
            ("访客wifi的密码是多少", "wifi密码是什么？"),
        ),
    ],
)
async def test_a_code_is_found_however_it_is_asked_for(
    started, ollama, alex, language, told, yes, value, questions
):
    for text in (told, yes):
        await started.say(text, alex, language=language)
    for question in questions:
        assert value in await started.say(question, alex, language=language), question
    assert not ollama.requests


async def test_other_talk_of_the_same_thing_gets_no_code(wifi, started, alex):
    for text in (
        "Where is the guest wifi password written?",
        "How do I change the guest wifi password?",
        "What is the guest wifi called?",
        "What's the Netflix password?",
        "The guest wifi password is too long",
    ):
        assert await started.say(text, alex) == "Okay.", text


async def test_only_those_whom_the_owner_allows_hear_it(
    hass, wifi, keep, started, alex, sam
):
    kitchen = add_satellite(hass, "kitchen")

    async def hearers():
        return [
            PHRASE in await started.say(WIFI, sam, new=True),
            PHRASE in await started.say(WIFI, new=True, **kitchen),
        ]

    assert await hearers() == [False, False]
    assert "Alex and Sam" in await keep("Let Sam have the guest wifi password", alex)
    assert await hearers() == [True, False]
    for text in ("Share the guest wifi with everyone", "Forget the guest wifi"):
        assert "Only the person" in await started.say(text, sam)
    await keep("Share the guest wifi with everyone", alex)
    assert await hearers() == [True, True]
    await started.say("Don't let Sam have the guest wifi password anymore", alex)
    assert await hearers() == [False, False]


async def test_a_code_is_changed_listed_and_forgotten(
    wifi, keep, started, ollama, alex, sam, hass_storage
):
    await keep("Remember the office wifi password is tulip77x", alex)
    await keep("Change the guest wifi password to bluebell", alex)
    assert "bluebell" in await started.say(WIFI, alex)
    assert "name of one" in await started.say("What's the wifi password?", alex)
    listed = await started.say("Which codes do you have?", alex)
    assert "“office wifi password” is for you alone" in listed
    assert "no codes" in await started.say("List my codes", sam)

    await keep("Forget the guest wifi password", alex)

    assert [c["value"] for c in hass_storage[KEY]["data"]["codes"]] == ["tulip77x"]
    assert not ollama.requests


async def test_an_unknown_speaker_is_told_that_it_is_for_everyone(hass, started, sam):
    kitchen = add_satellite(hass, "kitchen")
    assert "anyone could" in await started.say("Remember the gate is 4821", **kitchen)
    await started.say("yes", **kitchen)
    assert "4821" in await started.say("What's the gate code?", **kitchen)
    assert "4821" in await started.say("What's the gate code?", sam)


async def test_a_lone_residents_unlinked_satellite_is_not_private(
    hass, wifi, started, sam
):
    hass.states.async_remove(sam.person)
    said = await started.say(WIFI, **add_satellite(hass, "porch"))
    assert "Others may hear" in said


async def test_an_action_is_told_no_code(hass, wifi, alex):
    result = await hass.services.async_call(
        conversation.DOMAIN,
        "process",
        {"text": WIFI, "agent_id": "conversation.keepsake"},
        blocking=True,
        context=alex.context,
        return_response=True,
    )
    assert "with a person" in json.dumps(result)


@pytest.mark.parametrize(
    ("text", "value", "reason"),
    [
        ("Remember my card is 4111 1111 1111 1111", "4111", "never store"),
        ("Save my online banking password, it is tulip77x", "tulip77x", "never store"),
        ("Remember the PIN is 90210", "90210", "what it is for"),
        ("Off the record, remember the gate is 90210", "90210", "off the record"),
    ],
)
async def test_what_is_never_kept_is_declined_and_reaches_no_model(
    started, ollama, alex, text, value, reason
):
    assert reason in await started.say(text, alex)
    await started.say("Tell me a joke", alex)
    await started.settle()
    assert value not in ollama.requests[0].text
    assert not started.files_with(value)


async def test_only_a_real_secret_is_masked_later(wifi, started, alex, today):
    for text in (
        "I never give the wifi password to guests",
        "We have guests on Friday",
        f"I wrote {PHRASE} on the fridge",
    ):
        await started.say(text, alex, new="fridge" in text)
    texts = [entry.text for entry in await today()]
    assert texts[1:] == ["We have guests on Friday", "I wrote [redacted] on the fridge"]


async def test_the_action_keeps_a_code_for_its_caller(started, alex, sam):
    stored = await started.call("remember", sam, text="Shed: a, b and c", secret=True)
    assert stored["status"] == "created"
    assert await started.say("What's the shed code?", sam) == "Shed: a, b and c"
    assert await started.say("What's the shed code?", alex) == "Okay."
    again = await started.call("remember", sam, text="shed code 7731", secret=True)
    assert again == {"id": stored["id"], "status": "replaced"}
    with pytest.raises(ServiceValidationError):
        await started.call("forget", alex, id=stored["id"])
    await started.call("forget", sam, id=stored["id"])
    assert await started.say("What's the shed code?", sam) == "Okay."


async def test_an_automations_code_is_for_residents_in_private(hass, started, sam):
    await started.call("remember", text="The gate code is 4821", secret=True)
    assert "4821" in await started.say("gate code", sam)
    assert "4821" not in await started.say("gate code", **add_satellite(hass, "hall"))


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ({"text": "Holiday: 4111 1111 1111 1111"}, "bank_secret"),
        ({"text": "4821"}, "code_unnamed"),
        ({"text": "Shed: 1"}, "code_size"),
        ({"text": "Shed: 4821", "tags": ["a"]}, "code_field"),
    ],
)
async def test_the_action_refuses_with_the_reason(started, alex, data, error):
    with pytest.raises(ServiceValidationError) as caught:
        await started.call("remember", alex, secret=True, **data)
    assert caught.value.translation_key == error


async def test_a_model_cannot_keep_a_code(started, ollama, alex, hass_storage):
    ollama.queue(ToolCall("remember", {"text": "The gate code is 4821"}), "Saved.")
    assert "remember that" in await started.say("The gate code is 4821", alex)
    assert KEY not in hass_storage


async def test_the_number_of_codes_is_bounded(started, alex):
    for number in range(MAX_PER_OWNER):
        await started.call("remember", alex, text=f"Box {number}: 4821", secret=True)
    await started.say("Remember the gate is 4821", alex)
    assert "no room" in await started.say("yes", alex)


async def test_a_failed_write_is_not_reported_as_stored(started, alex):
    await started.say("Remember the gate is 4821", alex)
    with patch.object(Store, "_async_write_data", side_effect=WriteError):
        assert "couldn't save" in await started.say("yes", alex)


async def test_a_file_that_cannot_be_read_is_not_overwritten(
    keep, started, alex, hass_storage
):
    hass_storage[KEY] = {"version": 1, "data": {"codes": [{"id": "a"}]}}
    await started.reload()
    assert "couldn't save" in await keep("Remember the gate is 4821", alex)
    assert hass_storage[KEY]["data"] == {"codes": [{"id": "a"}]}


async def test_codes_follow_their_owner_and_never_a_namesake(
    wifi, keep, started, alex, sam
):
    await keep("Let Sam have the guest wifi password", alex)
    store = started.runtime.assistant.codes
    assert not await store.async_move(sam.person, "former.sam")
    assert await store.async_move(alex.person, "person.al")
    assert [(c.owner, c.readers) for c in store.codes] == [("person.al", [])]
    assert await store.async_move("person.al", None)
    assert not store.codes


async def test_removing_the_integration_erases_the_codes(
    hass, wifi, started, hass_storage
):
    assert KEY in hass_storage
    await hass.config_entries.async_remove(started.entry.entry_id)
    assert KEY not in hass_storage


async def test_a_rename_and_a_deletion_in_home_assistant_are_followed(
    hass, keepsake, people
):
    jo = await people.add("Jo")
    await keepsake.start()
    await keepsake.call("remember", jo, text="Shed: 7731", secret=True)

    await people.rename(jo, "person.joanna")
    await keepsake.settle()
    assert "7731" in await keepsake.say("shed code", jo)

    await people.delete(jo)
    await keepsake.settle()
    newcomer = await people.add("Joanna")
    await keepsake.settle()
    assert "7731" not in await keepsake.say("shed code", newcomer)
