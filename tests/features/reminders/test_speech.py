"""Setting, listing and changing reminders by sentence, with no model."""

import pytest
from homeassistant.helpers import entity_registry as er

from tests.fixtures.devices import add_satellite
from tests.scripted.telegram import ALEX, FAMILY, SAM


@pytest.mark.parametrize(
    ("language", "sentence", "read_back", "delivered"),
    [
        (
            "en",
            "remind me to call the dentist tomorrow at 5",
            "I'll remind you tomorrow at 5 pm: “call the dentist”. It will go to",
            "Reminder: call the dentist",
        ),
        (
            "en",
            "remember to call the dentist tomorrow at 5",
            "I'll remind you tomorrow at 5 pm",
            "Reminder: call the dentist",
        ),
        (
            "pt-BR",
            "me lembre de ligar para o dentista amanhã às 17h",
            "Vou lembrar você amanhã às 17",
            "Lembrete: ligar para o dentista",
        ),
        ("zh-CN", "明天下午五点提醒我给牙医打电话", "我会在明天", "提醒：给牙医打电话"),
    ],
)
async def test_it_is_read_back_and_arrives_once_in_its_language(
    home, bot, clock, sam, language, sentence, read_back, delivered
):
    assert (await home.say(sentence, sam, language=language)).startswith(read_back)

    await clock.reach("2026-03-03 16:59:58")
    assert not any("dentist" in t or "牙医" in t for t in bot.texts(SAM))
    bot.reset()
    await clock.advance(seconds=2)
    await clock.advance(minutes=5)

    assert [(m.chat, m.text) for m in bot.sent] == [(SAM, delivered)]


async def test_what_is_missing_or_ambiguous_is_asked(home, sam, waiting):
    assert await home.say("set a reminder", sam) == "When is the reminder for?"
    assert home.last.continue_conversation
    assert "7 am or" in await home.say("tomorrow at 7", sam)
    assert await home.say("in the evening", sam) == "What should the reminder say?"
    assert await waiting(sam) == []

    await home.say("put the bins out", sam)

    assert not home.last.continue_conversation
    assert await waiting(sam) == [("put the bins out", "03-03T19:00")]


@pytest.mark.parametrize("answer", ["never mind", "what is the capital of France"])
async def test_a_question_can_be_dropped(home, sam, waiting, answer):
    await home.say("remind me to stretch", sam)
    await home.say(answer, sam)
    await home.say("at five", sam)
    assert await waiting(sam) == []


async def test_listing_moving_and_cancelling(home, alex, sam, waiting):
    await home.say("remind me to call the dentist tomorrow at 5", sam)
    await home.say("remind me to call the bank on Friday at 10", sam)
    assert await home.say("what are my reminders", alex) == "There are no reminders."
    assert "2 reminders" in await home.say("what are my reminders", sam)

    assert "tomorrow at 6 pm" in await home.say("move the dentist reminder to six", sam)
    assert await home.say("move the bank reminder", sam) == "When?"
    await home.say("Thursday", sam)
    await home.say("snooze the bank reminder for an hour", sam)
    assert await waiting(sam) == [
        ("call the dentist", "03-03T18:00"),
        ("call the bank", "03-05T11:00"),
    ]

    assert "can't find" in await home.say("cancel the plumber reminder", sam)
    assert "Which one" in await home.say("cancel the call reminder", sam)
    assert "cancelled “call the bank”" in await home.say("the second one", sam)
    await home.say("remind me to feed the cat at 3 pm", sam)
    await home.say("mark my reminder as done", sam)
    assert "done" in await home.say("the cat one", sam)
    assert await waiting(sam) == [("call the dentist", "03-03T18:00")]


async def test_cancelling_all_takes_a_yes(home, sam, waiting):
    for text in ("eat", "sleep"):
        await home.say(f"remind me to {text} tomorrow at 5", sam)
    assert "all 2" in await home.say("cancel all my reminders", sam)
    assert len(await waiting(sam)) == 2
    await home.say("yes", sam)
    assert await waiting(sam) == []


async def test_a_bare_word_counts_only_just_after_a_reminder(
    home, bot, clock, sam, waiting
):
    await home.say("remind me in 20 minutes to stir the soup", sam)
    await home.say("done", sam, new=True)
    await home.say("cancel that", sam)
    assert len(await waiting(sam)) == 1

    await clock.advance(minutes=20)
    assert "today at 12:25 pm" in await home.say("snooze for five minutes", sam)
    await clock.advance(minutes=5)
    assert len(bot.texts(SAM)) == 2
    assert "as done" in await home.say("done", sam)

    await home.say("remind me in 20 minutes to stir the soup", sam)
    assert "cancelled" in await home.say("cancel that", sam)
    await home.say("remind me in 20 minutes to stir the soup", sam)
    assert "cancelled" in await home.say("never mind", sam)
    assert "cancelled" not in await home.say("never mind", sam)


async def test_coming_home_counts_from_the_next_time(home, bot, sam, set_state):
    said = await home.say("remind me to water the plants when I get home", sam)
    assert "when you get home" in said
    assert "for the next time" in said

    for state in ("unavailable", "home", "not_home"):
        await set_state(sam.person, state)
    assert bot.sent == []
    for state in ("home", "not_home", "home"):
        await set_state(sam.person, state)

    assert bot.texts(SAM) == ["Reminder: water the plants"]


async def test_leaving_a_zone_and_an_unknown_place(home, bot, sam, set_state, waiting):
    await set_state("zone.office", "0", friendly_name="Work")
    await home.say("remind me to buy milk when I leave work", sam)
    for state in ("not_home", "Work"):
        await set_state(sam.person, state)
    assert bot.sent == []
    await set_state(sam.person, "not_home")
    assert bot.texts(SAM) == ["Reminder: buy milk"]

    said = await home.say("remind me to stretch when I get to the gym", sam)
    assert said.startswith("I don't know where “gym” is.")
    await home.say("at 3 pm", sam)
    assert await waiting(sam) == [("stretch", "03-02T15:00")]


@pytest.mark.parametrize(
    ("entity_id", "attributes", "states"),
    [
        ("switch.dishwasher", {}, ["on", "unavailable", "on", "off"]),
        (
            "sensor.dishwasher_state",
            {"device_class": "enum", "options": ["ready", "run", "pause", "finished"]},
            ["ready", "run", "pause", "finished"],
        ),
        ("sensor.dishwasher_status", {}, ["Running", "Drying", "Done"]),
    ],
)
async def test_a_device_is_waited_for_once(
    home, bot, sam, set_state, entity_id, attributes, states
):
    await set_state(
        "sensor.dishwasher_power", "9", exposed=True, unit_of_measurement="W"
    )
    await set_state(entity_id, states[0], exposed=True, **attributes)
    assert "is done" in await home.say("tell me when the dishwasher is done", sam)

    for state in states[:-1]:
        await set_state(entity_id, state)
    assert bot.sent == []
    for state in (states[-1], *states):
        await set_state(entity_id, state)

    assert bot.texts(SAM) == ["Reminder: the dishwasher is done"]


async def test_a_device_that_is_hidden_or_unclear_is_refused(
    home, sam, set_state, waiting
):
    await set_state("switch.dryer", "on", exposed=False)
    await set_state("sensor.oven", "80", exposed=True, unit_of_measurement="°C")
    for side in ("front", "back"):
        await set_state(f"cover.{side}_door", "closed", exposed=True)

    for clause, reason in (
        ("the dryer is done", "can't see a device"),
        ("the oven is done", "doesn't report that"),
        ("the door opens", "More than one"),
    ):
        assert reason in await home.say(
            f"remind me to look when {clause}", sam, new=True
        )
    assert await waiting(sam) == []


@pytest.mark.parametrize("evidence", ["alias", "role", "fact", "asked"])
async def test_a_message_for_dad_says_who_it_is_from(
    hass, home, bot, alex, sam, set_state, evidence
):
    await set_state(alex.person, "not_home")
    if evidence == "alias":
        state, registry = hass.states.get(alex.person), er.async_get(hass)
        hass.states.async_remove(alex.person)
        registry.async_get_or_create(
            "person", "sample", "a", suggested_object_id="alex"
        )
        registry.async_update_entity(alex.person, aliases=["Daddy"])
        await set_state(alex.person, "not_home", **state.attributes)
    elif evidence == "role":
        home.write("users.json", {"alex": {"role": "father"}})
    elif evidence == "fact":
        await home.call("remember", sam, text="Alex is my dad")

    said = await home.say("tell Dad when he gets in that the parcel is next door", sam)
    if evidence == "asked":
        assert said == "Who is “Dad”: Alex or Sam?"
        said = await home.say("it's Alex", sam)
    assert said.startswith("I'll tell Alex when Alex gets home")
    await set_state(alex.person, "home")
    await home.say("tell Dad that dinner is ready", sam)

    assert bot.texts(ALEX) == [
        "Message from Sam: the parcel is next door",
        "Message from Sam: dinner is ready",
    ]
    assert bot.texts(SAM) == bot.texts(FAMILY) == []


async def test_a_message_that_was_asked_for_is_not_sent_as_well(
    home, bot, alex, sam, set_state
):
    await set_state(alex.person, "not_home")
    await home.say("tell Alex when he gets in that the parcel is next door", sam)
    assert await home.say("any messages for me?", sam) == "There are no messages."

    heard = await home.say("any messages for me?", alex)
    await set_state(alex.person, "home")

    assert heard == "Message from Sam: the parcel is next door"
    assert await home.say("any messages for me?", alex) == "There are no messages."
    assert bot.sent == []


async def test_a_shared_satellite_asks_who_is_speaking(
    hass, home, bot, sam, set_state, announced
):
    kitchen = add_satellite(hass, "kitchen")
    await set_state(sam.person, "not_home")
    said = await home.say("remind me to lock up when I get home", **kitchen)
    assert said == "Who is speaking: Alex or Sam?"
    await home.say("Sam", **kitchen)

    await set_state(sam.person, "home")

    assert [text[-7:] for text in bot.texts(SAM)] == ["lock up"]
    assert announced == []


async def test_something_private_from_an_unknown_speaker_takes_a_yes(
    hass, home, waiting
):
    kitchen = add_satellite(hass, "kitchen")
    sentence = "remind me at 5 pm to buy Sam's surprise present"
    assert "sounds private" in await home.say(sentence, **kitchen)
    await home.say("no", **kitchen)
    await home.settle()
    assert home.files_with("surprise") == []

    await home.say(sentence, **kitchen)
    await home.say("yes", **kitchen)
    assert len(await waiting()) == 1


@pytest.mark.parametrize(
    ("language", "sentences", "again"),
    [
        ("en", ["I changed the filter yesterday", "every three months"], None),
        ("en", ["I changed the filter yesterday, remind me every 3 months"], None),
        (
            "en",
            [
                "I changed the filter yesterday",
                "remind me to change the filter every three months",
            ],
            None,
        ),
        (
            "pt-BR",
            ["troquei o filtro ontem", "a cada três meses"],
            "hoje troquei o filtro",
        ),
        ("zh-CN", ["我昨天换了滤芯", "每三个月提醒我一次"], "我今天换了滤芯"),
    ],
)
async def test_a_chore_counts_from_the_last_time(
    home, clock, sam, waiting, language, sentences, again
):
    for sentence in sentences:
        await home.say(sentence, sam, language=language)
    assert [due for _, due in await waiting(sam)] == ["06-01T09:00"]

    await clock.reach("2026-04-10 12:00")
    for other in ("I haven't changed the filter today", "I changed the bed today"):
        await home.say(other, sam)
    assert [due for _, due in await waiting(sam)] == ["06-01T09:00"]
    await home.say(again or "I changed the filter today", sam, language=language)

    assert [due for _, due in await waiting(sam)] == ["07-10T09:00"]


async def test_a_chore_says_when_it_was_last_done(home, bot, clock, sam, waiting):
    await home.say("I watered the cactus today, remind me every two weeks", sam)
    await clock.reach("2026-03-16 09:00")
    assert (
        "“watered the cactus”. The last time was on Monday 2 March"
        in bot.texts(SAM)[-1]
    )

    await clock.reach("2026-03-18 12:00")
    await home.say("mark the cactus reminder as done", sam)

    assert await waiting(sam) == [("watered the cactus", "04-01T09:00")]
