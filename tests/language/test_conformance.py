"""A home does the same things in every full language."""

import re

import pytest
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.keepsake.memory.records import Bank
from tests.features.house_history.conftest import PastHouse
from tests.scripted.ollama import ToolCall

NOON = "2026-03-04 12:00"
PAST = {
    "person.alex": ["03 08:05 not_home", "03 19:00 home"],
    "person.sam": ["03 08:10 not_home", "03 17:42 home"],
    "binary_sensor.door": [
        f"03 {hour}:{minute} {state}"
        for hour in (13, 15, 17)
        for minute, state in ((43, "on"), (44, "off"))
    ],
    "switch.dishwasher": ["03 20:00 on", "03 20:45 off"],
    "light.light": ["04 03:05 on"],
}


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Let the recorder's database be prepared before Home Assistant is."""


@pytest.fixture
async def home(hass, clock, keepsake, alex, sam, tag):
    """It has no model."""
    hass.config.language = tag
    clock.set(NOON)
    return await keepsake.start()


def has(word, text):
    return word.casefold() in text.casefold()


def says(words, key, reply):
    """Tell whether a reply holds a message, whatever fills its placeholders."""
    pieces = re.split(r"\{\w+\}", words.data(key))
    return re.search(
        ".*".join(map(re.escape, pieces)), reply, re.IGNORECASE | re.DOTALL
    )


async def known_to(home, resident, word):
    """Tell whether a resident's recall gives a current fact with a word."""
    return any(has(word, text) for text in await home.recall(word, resident))


async def reminder_with(home, resident, word):
    listed = await home.call("manage_reminders", resident, operation="list")
    return next((each for each in listed["reminders"] if has(word, each["text"])), None)


async def test_things_are_remembered_for_everyone(home, alex, sam, words, examples):
    for said, word in examples["memory"]["remember"]:
        reply = await home.say(said, alex, new=True)
        assert says(words, "memory.created.household", reply), (said, reply)
        assert await known_to(home, sam, word), said


async def test_a_thing_is_found_moved_and_forgotten(home, alex, sam, words, examples):
    memory, answers = examples["memory"], examples["answers"]
    (said, place), (moving, new_place) = memory["thing"], memory["moved"]
    await home.say(said, alex)
    for question in memory["asking"]:
        assert has(place, await home.say(question, sam)), question
    assert says(words, "fact_replies.unknown", await home.say(memory["unknown"], sam))

    await home.say(moving, alex)
    if home.last.continue_conversation:
        await home.say(answers["agree"][0], alex)
    reply = await home.say(memory["asking"][0], sam)
    assert has(new_place, reply), reply
    assert not has(place, reply), reply

    for request in memory["forget"]:
        reply = await home.say(request, sam)
        assert says(words, "memory.forget_question", reply), (request, reply)
        await home.say(answers["refuse"][0], sam)
    assert await known_to(home, sam, new_place)
    await home.say(memory["forget"][0], sam)
    await home.say(answers["agree"][0], sam)
    assert not await known_to(home, sam, new_place)


async def test_private_things_stay_private(home, alex, sam, examples):
    for said, word in examples["privacy"]["private"]:
        reply = await home.say(said, alex, new=True)
        assert await known_to(home, alex, word), (said, reply)
        assert not await known_to(home, sam, word), said

    said, place = examples["memory"]["thing"]
    await home.say(said, alex, new=True)
    assert await known_to(home, sam, place)
    await home.say(examples["privacy"]["take_back"], alex)
    assert not await known_to(home, sam, place)


async def test_a_code_is_kept_for_its_owner(home, alex, sam, examples):
    secrets = examples["secrets"]
    said, code = secrets["keep"]
    await home.say(said, alex)
    await home.say(examples["answers"]["agree"][0], alex)
    assert code in await home.say(secrets["ask"], alex)
    assert code not in await home.say(secrets["ask"], sam)
    assert not await known_to(home, alex, code)


@pytest.mark.parametrize("is_set", [True, False], ids=["set", "unset"])
async def test_secrets_and_what_is_off_the_record_are_kept_nowhere(
    hass, keepsake, ollama, alex, tag, examples, is_set
):
    hass.config.language = tag if is_set else "en"
    await keepsake.start(agent=ollama.agent)
    # Four digits may turn up in an id.
    told = [pair for pair in examples["secrets"]["told"] if len(pair[1]) > 4]
    for said, word in (*told, *examples["privacy"]["unrecorded"]):
        await keepsake.say(said, alex, new=True)
        await keepsake.settle()
        assert not keepsake.files_with(word), said
        if [said, word] not in told:
            await keepsake.say("back on the record", alex)


async def test_a_models_bluffs_are_corrected(
    hass, keepsake, ollama, alex, words, examples
):
    hass.config.language, model = words.tag, examples["model"]
    await keepsake.start(agent=ollama.agent)
    bluffs = [(k, claim) for k, claims in model["bluffs"].items() for claim in claims]
    for kind, claim in bluffs:
        ollama.queue(claim)
        reply = await keepsake.say(model["said"], alex, new=True)
        assert reply.endswith(words.say(f"honesty.corrections.{kind}")), claim
    for honest in model["honest"]:
        ollama.queue(honest)
        assert await keepsake.say(model["said"], alex, new=True) == honest


async def test_a_model_cannot_store_the_opposite_of_what_was_said(
    hass, keepsake, ollama, alex, tag, examples
):
    hass.config.language, learning = tag, examples["learning"]
    await keepsake.start(agent=ollama.agent)
    for said, text in (learning["twisted"][0], *learning["faithful"]):
        ollama.queue(ToolCall("remember", {"text": text}), "…")
        await keepsake.say(said, alex, new=True)
        stored = keepsake.runtime.memory.memories.everything([Bank.FACTS])[-1]
        assert stored.text == (text if [said, text] in learning["faithful"] else said)


async def test_reminders_come_at_the_time_that_was_said(home, alex, examples):
    reminders = examples["reminders"]
    for said in reminders["unrelated"]:
        await home.say(said, alex, new=True)
        assert not home.last.continue_conversation, said
        assert not await reminder_with(home, alex, ""), said
    for said, word, due in (*reminders["timed"], reminders["repeating"]):
        reply = await home.say(said, alex, new=True)
        reminder = await reminder_with(home, alex, word)
        assert reminder, (said, reply)
        assert reminder["due"][5:16].replace("T", " ") == due, said
        assert bool(reminder["repeat"]) == (said == reminders["repeating"][0]), said

    word = reminders["timed"][0][1]
    assert has(word, await home.say(reminders["list"], alex, new=True))
    await home.say(reminders["cancel"], alex)
    assert not await reminder_with(home, alex, word)


async def test_reminders_wait_for_a_time_a_place_or_a_person(home, alex, sam, examples):
    reminders = examples["reminders"]
    said, answer = reminders["asked"]
    await home.say(said, alex)
    assert home.last.continue_conversation
    await home.say(answer, alex)
    assert (await reminder_with(home, alex, ""))["due"].startswith("2026-03-05T10:00")

    said, word = reminders["arriving"]
    await home.say(said, alex, new=True)
    assert (await reminder_with(home, alex, word))["entity_id"] == alex.person

    said, word = reminders["for_sam"]
    await home.say(said, alex, new=True)
    assert (await reminder_with(home, sam, word))["person"] == sam.person


@pytest.fixture
async def house(recorder_mock, hass, clock, keepsake, alex, sam, tag, examples):
    """It has a past, and no model."""
    assert await async_setup_component(hass, "light", {})
    hass.config.language, names = tag, examples["house"]["names"]
    house = PastHouse(hass, clock, keepsake)
    house.at("01 00:00")
    house.add("binary_sensor.door", names["door"], "off", device_class="door")
    house.add("switch.dishwasher", names["dishwasher"], "off")
    house.add("light.light", names["light"], "off")
    er.async_get(hass).async_update_entity("light.light", aliases=[er.COMPUTED_NAME])
    house.expose(sam.person)
    for entity_id, changes in PAST.items():
        house.play(entity_id, *changes)
    await house.recorded()
    await house.start("04 12:00")
    return house


async def test_the_house_tells_what_happened(house, alex, words, examples):
    asked = examples["house"]
    names = asked["names"]
    expected = [
        (asked["last"][0], names["dishwasher"], "45"),
        (asked["last"][1], names["door"], "43"),
        (asked["how_often"], names["door"], "3"),
        (asked["how_long"], names["dishwasher"], "45"),
        (asked["why"], names["light"], "3"),
        (asked["home"], "Sam", "42"),
        (asked["while_out"], names["door"], "8"),
    ]
    for question, name, figure in expected:
        reply = await house.ask(question, alex)
        assert has(name, reply), (question, reply)
        assert figure in reply, (question, reply)

    await house.keepsake.call("monitor_entity", entity_id="switch.dishwasher")
    assert says(words, "caretaker.chat.muted", await house.ask(asked["mute"], alex))
    await house.ask(examples["reminders"]["timed"][0][0], alex)
    reply = await house.ask(asked["briefing"], alex)
    assert has(examples["reminders"]["timed"][0][1], reply), reply


async def test_a_command_is_taught_and_taken_back(hass, house, alex, words, examples):
    asked, say = examples["house"], house.keepsake.say
    calls = async_mock_service(hass, "light", "turn_off")
    reply = await say(asked["teach"], alex)
    assert says(words, "commands.taught.household", reply), reply
    assert not calls
    assert await say(asked["phrase"], alex) == words.say("commands.done")
    assert len(calls) == 1
    assert says(words, "commands.unlearned", await say(asked["wrong"], alex))
