"""Forgetting, taking back, secrets and changes of owner all reach reminders."""

import pytest

DENTIST = "remind me to call the orthodontist tomorrow at 5"


@pytest.fixture
async def plain(keepsake, clock, alex, sam):
    return await keepsake.start()


@pytest.mark.parametrize(
    "sentences", [["that was off the record"], ["forget about the orthodontist", "yes"]]
)
async def test_a_forgotten_reminder_is_in_no_file(plain, sam, waiting, sentences):
    await plain.say(DENTIST, sam)
    await plain.settle()
    for sentence in sentences:
        await plain.say(sentence, sam)
    await plain.settle()
    assert await waiting(sam) == []
    assert plain.files_with("orthodontist") == []


async def test_forgetting_its_turn_erases_it(plain, sam, today):
    await plain.say(DENTIST, sam)
    await plain.say("what are my reminders", sam)
    await plain.call("forget", sam, id=(await today())[0].id)
    await plain.settle()
    assert plain.files_with("orthodontist") == []


async def test_taking_back_a_cancellation_restores_it(plain, sam, waiting):
    await plain.say(DENTIST, sam)
    await plain.say("cancel the orthodontist reminder", sam)
    await plain.say("that was off the record", sam)
    assert await waiting(sam) == [("call the orthodontist", "03-03T17:00")]


@pytest.mark.parametrize(
    ("sentences", "reason"),
    [
        (["off the record", DENTIST], "off the record"),
        (["remind me at 5 pm that the orthodontist's door code is 48213"], "code"),
    ],
)
async def test_what_may_not_be_kept_is_not_set(plain, sam, waiting, sentences, reason):
    replies = [await plain.say(sentence, sam) for sentence in sentences]
    await plain.settle()
    assert reason in replies[-1]
    assert await waiting(sam) == []
    assert plain.files_with("48213") == plain.files_with("call the ortho") == []


async def test_it_follows_a_rename_and_no_namesake_inherits_it(
    hass, keepsake, people, clock, waiting
):
    kim = await people.add("Kim")
    await keepsake.start()
    await keepsake.say(DENTIST, kim)
    await people.rename(kim, "person.kimberly")
    await hass.async_block_till_done()
    found = await keepsake.call("manage_reminders", kim, operation="list")
    assert [each["person"] for each in found["reminders"]] == ["person.kimberly"]

    await people.delete(kim)
    namesake = await people.add("Kimberly")
    await clock.reach("2026-03-03 17:00")

    assert await waiting(namesake) == []
    assert "orthodontist" not in await keepsake.say("any messages for me?", namesake)
    assert "Kim" not in str(hass.data.get("persistent_notification"))
