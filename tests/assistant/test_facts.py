"""Facts answer questions, change and get shared, through a conversation."""

from datetime import timedelta

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from custom_components.keepsake.features.extraction.setup import TalkLearning
from tests.scripted.ollama import ToolCall

TENT = "the tent is in the shed"
ALLERGY = "the doctor says the baby is allergic to penicillin"


@pytest.fixture
async def plain(keepsake, alex, sam):
    """Keepsake around Home Assistant's own agent, knowing where the tent is."""
    await keepsake.start()
    await keepsake.call("remember", text=TENT)
    return keepsake


async def test_a_plain_question_is_answered_with_no_model(plain, sam):
    assert await plain.say("where is the tent", sam) == f"I remember “{TENT}”."


async def test_who_is_goes_to_home_assistant_only_for_people_at_home(plain, sam):
    await plain.call("remember", text="our vet is Dr Patel")
    assert "Patel" in await plain.say("who is the vet", sam)
    assert (await plain.say("who is the dentist", sam)).startswith("I don't know")
    assert "know" not in await plain.say("who is home", sam)


@pytest.mark.parametrize("said", ["what's the name of our vet", "where is the kayak"])
async def test_what_is_not_known_is_not_guessed_at(plain, sam, said):
    assert (await plain.say(said, sam)).startswith("I don't know that")


async def test_the_house_and_the_clock_are_still_home_assistants(hass, plain, sam):
    hass.states.async_set("sensor.tent", "12", {"friendly_name": "Boiler pressure"})
    async_expose_entity(hass, "conversation", "sensor.tent", True)
    await plain.call("remember", text="the boiler pressure is meant to be 15")
    assert "12" in await plain.say("what is the boiler pressure", sam)
    assert str(dt_util.now().year) in await plain.say("what is the date", sam)
    assert "know that" not in await plain.say("which lights are on", sam)


async def test_a_sentence_trigger_comes_before_a_fact(hass, keepsake, sam):
    automation = {
        "triggers": {"trigger": "conversation", "command": "where is the tent"},
        "actions": {"set_conversation_response": "Ask Jo"},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    await keepsake.start()
    await keepsake.call("remember", text=TENT)
    assert await keepsake.say("where is the tent", sam) == "Ask Jo"


async def test_my_is_the_speakers_and_private_stays_private(plain, alex, sam):
    await plain.say("remember that my bike is in the hall", alex)
    await plain.say("remember privately that the ring is in the loft", alex)
    assert "(from Alex)" in await plain.say("where is Alex's bike", sam)
    assert "loft" in await plain.say("where is the ring", alex)
    for said in ("where is my bike", "where is the ring"):
        assert "don't know" in await plain.say(said, sam)


async def test_a_fact_answers_when_the_model_is_down(hass, keepsake, sam):
    await keepsake.start(agent="conversation.gone")
    await keepsake.call("remember", text=TENT)
    assert TENT in await keepsake.say("where's the tent?", sam)
    assert "can't reach" in await keepsake.say("where's the kayak?", sam)


async def test_the_fallback_agent_gets_what_no_fact_answers(keepsake, ollama, sam):
    await keepsake.start({"assistant": {"fallback_agent": ollama.agent}})
    ollama.queue("Canberra.")
    assert await keepsake.say("what is the capital of Australia", sam) == "Canberra."


async def test_a_plain_statement_changes_a_fact_for_everyone(plain, alex, sam):
    assert "instead of" in await plain.say("I moved the tent to the loft", alex)
    assert "loft" in await plain.say("where is the tent", sam)
    for said in ("where was it before?", "where did we use to keep the tent"):
        assert f"Before, it was “{TENT}”" in await plain.say(said, sam)


async def test_a_change_can_be_taken_back(plain, alex, sam):
    await plain.say("I moved the tent to the loft", alex)
    await plain.say("that was off the record", alex)
    assert await plain.recall("tent", sam) == [TENT]


@pytest.mark.parametrize("answer", ["yes", "no"])
@pytest.mark.parametrize("has_model", [True, False])
async def test_a_doubtful_change_is_asked(
    keepsake, ollama, alex, sam, answer, has_model
):
    await keepsake.start(**({"agent": ollama.agent} if has_model else {}))
    await keepsake.call("remember", text="Gareth has borrowed the drill")
    said = "the drill is back in the garage now"
    assert "instead of “Gareth has" in await keepsake.say(said, alex)
    assert keepsake.last.continue_conversation
    await keepsake.say(answer, alex)
    kept = said if answer == "yes" else "Gareth has borrowed the drill"
    assert await keepsake.recall("drill", sam) == [kept]


@pytest.mark.parametrize(
    "said",
    [
        "I'll move the tent to the loft",
        "put the tent in the loft",
        "is the tent in the loft now",
        "what if I moved the tent to the loft",
        "I moved the tent to the loft, don't tell Sam",
        "I moved the tent pegs to the loft",
        "I haven't moved the tent to the loft",
        "I think Sam moved the tent to the loft",
    ],
)
async def test_what_is_no_clear_change_replaces_nothing(plain, alex, sam, said):
    await plain.say(said, alex)
    assert await plain.recall("tent", sam) == [TENT]


async def test_tomorrow_is_stored_as_a_date_and_lapses(clock, plain, alex, freezer):
    day = dt_util.now() + timedelta(days=1)
    said = await plain.say("remember that the plumber comes tomorrow at 3", alex)
    assert f"{day.day} {day:%B %Y} at 3" in said
    await plain.call("remember", text="Gran's birthday is tomorrow")
    assert f"{day.day} {day:%B}" in await plain.say("when does the plumber come", alex)

    freezer.tick(timedelta(days=2))
    assert "don't know" in await plain.say("when does the plumber come", alex)
    assert f"{day.day} {day:%B}" in await plain.say("when is Gran's birthday", alex)


async def test_an_unknown_speakers_my_gets_a_label_and_no_access(plain, alex, sam):
    await plain.say("remember privately that my diary is in the desk", sam)
    assert "Who is speaking?" in await plain.say("remember that my bike is in the hall")
    assert "Sam" in await plain.say("it's sam")
    assert "hall" in await plain.say("where is Sam's bike", alex)

    for thing, told in (("bike", "hall"), ("diary", "don't know")):
        assert await plain.say(f"where is my {thing}") == "Who is speaking?"
        assert told in await plain.say("Sam")


async def test_a_new_subject_is_no_name(plain):
    await plain.say("remember that my bike is in the hall")
    assert TENT in await plain.say("where is the tent")


@pytest.mark.parametrize("answer", ["yes", "no"])
async def test_what_a_tool_saved_is_offered_once(started, ollama, alex, sam, answer):
    ollama.queue(ToolCall("remember", {"text": ALLERGY}), "I see.")
    assert "Shall I share" in await started.say(ALLERGY, alex)
    await started.say(answer, alex)
    assert await started.recall("penicillin", sam) == [ALLERGY] * (answer == "yes")
    assert "Shall I share" not in await started.say("nice weather we're having", alex)


async def test_a_shared_change_ends_the_old_fact(started, ollama, alex, sam):
    await started.call("remember", text=TENT)
    ollama.queue(ToolCall("remember", {"text": "The tent is now in the loft"}), "Ok.")
    await started.say("It's up in the loft, that tent. What else to pack?", alex)
    assert "it replaces" in await started.say("yes", alex)
    assert await started.recall("tent", sam, bank="facts") == [
        "The tent is now in the loft"
    ]


@pytest.mark.parametrize(
    ("more", "then", "is_offered"),
    [("", "ok", True), (". Tell nobody", "ok", False), ("", "don't tell Sam", False)],
)
async def test_what_was_learned_is_offered_at_the_next_private_turn(
    keepsake, ollama, alex, sam, more, then, is_offered
):
    await keepsake.start(agent=ollama.agent, ai_task=ollama.ai_task)
    await keepsake.say(ALLERGY + more, alex)
    await keepsake.say(then, alex)
    await keepsake.settle()
    (turn,) = (await keepsake.call("recall", alex, query="penicillin"))["memories"]
    found = f'[{{"kind": "fact", "text": "{ALLERGY}", "quote": "{ALLERGY}"}}]'
    ollama.queue(found)
    await keepsake.runtime.features[TalkLearning].extraction.async_learn(
        [turn["id"]], "en"
    )
    if is_offered:
        await keepsake.reload()

    assert "penicillin" not in await keepsake.say("hello there", sam)
    assert (ALLERGY in await keepsake.say("hello there", alex)) == is_offered
    await keepsake.say("yes", alex)
    assert await keepsake.recall("penicillin", sam) == [ALLERGY] * is_offered


async def test_scraps_are_logged_but_are_no_memories(started, alex, today):
    scraps = ["When did the dishwasher last run?", "yes", "ok, thanks", "who won"]
    told = "I'm off to Rome on holiday, what should I pack?"
    for said in (*scraps, told):
        await started.say(said, alex)
    assert [entry.text for entry in await today()] == [*scraps, told]
    query = " ".join((*scraps, told))
    assert await started.recall(query, alex, min_relevance=0) == [told]


async def test_each_of_several_allergies_is_told(keepsake, sam):
    await keepsake.start()
    foods = ("peanuts", "celery", "shellfish")
    for food in foods:
        await keepsake.call("remember", text=f"Gran is allergic to {food}")

    reply = await keepsake.say("what is gran allergic to", sam)
    assert all(food in reply for food in foods), reply
