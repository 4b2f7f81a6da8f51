"""What may be private stays private, and what may be true stays, on every path."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.setup import async_setup_component

from tests.scripted.ollama import ToolCall

SECRET = "remember that I booked a zeppelin don't tell mum"


@pytest.fixture
def use(started, ollama):
    """Gives a function that has the model call a tool, and returns the reply."""

    async def call(tool, said, by, /, **arguments):
        ollama.queue(ToolCall(tool, arguments), "Right.")
        return await started.say(said, by)

    return call


@pytest.mark.parametrize(
    ("answer", "is_shared"),
    [("yes", True), ("no", False), ("yes but don't tell Sam", False), ("hm", False)],
)
async def test_a_hint_is_private_until_a_yes(started, alex, sam, answer, is_shared):
    assert "Shall I share" in await started.say(SECRET, alex)
    assert started.last.continue_conversation
    assert await started.recall("zeppelin", sam) == []

    await started.say(answer, alex)
    assert "I booked a zeppelin" in await started.recall("zeppelin", alex)
    assert await started.recall("zeppelin", sam) == ["I booked a zeppelin"] * is_shared


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "don't tell Sam but remember that the zeppelin lands in May"),
        ("en", "remember that the zeppelin lands in May, it's a surprise for Sam"),
        ("en", "remember that Alex owes 900 for the zeppelin"),
        ("pt-BR", "não conta pra ninguém mas lembra que o zeppelin chega em maio"),
        ("zh-CN", "别告诉妈妈，记住飞艇旅行的名字是 zeppelin"),
    ],
)
async def test_a_hint_needs_no_model(hass, keepsake, alex, sam, language, said):
    hass.config.language = language
    await keepsake.start()
    await keepsake.say(said, alex)
    assert len(await keepsake.recall("zeppelin", alex)) == 1
    assert await keepsake.recall("zeppelin", sam) == []


async def test_an_unknown_speaker_is_asked_first(started, ollama):
    for said in (SECRET, "no", "I owe a lot for my zeppelin", SECRET):
        await started.say(said)
    assert started.last.continue_conversation
    await started.settle()
    assert started.files_with("zeppelin") == []

    await started.say("yes")
    assert await started.recall("zeppelin") == ["I booked a zeppelin"]


async def test_a_hint_in_the_next_turn_takes_a_correction_back(started, alex, sam):
    await started.say("remember that the ring is in the drawer", sam)
    await started.say("remember that the ring is now in the loft", alex)

    assert "private" in await started.say("oh and keep that to yourself", alex)
    assert await started.recall("ring", sam) == ["the ring is in the drawer"]

    assert "Does it replace" in await started.say("yes", alex)
    await started.say("yes", alex)
    assert await started.recall("ring", sam) == ["the ring is now in the loft"]


@pytest.mark.parametrize(
    "said", ["I got the job but don't tell Sam", "is that a good present?"]
)
async def test_a_hint_about_something_else_changes_nothing(started, alex, sam, said):
    await started.say("remember that the ring is in the drawer", alex)
    await started.say(said, alex)
    assert await started.recall("ring", sam) == ["the ring is in the drawer"]


async def test_sharing_can_be_regretted(started, alex, sam):
    for said in (SECRET, "yes", "wait, Sam mustn't know"):
        await started.say(said, alex)
    assert await started.recall("zeppelin", sam) == []


async def test_what_everyone_knew_is_not_taken_from_them(started, alex, sam):
    await started.call("remember", text="The ring is in the loft")
    await started.say("remember that the ring is in the loft", alex)
    assert "already" in await started.say("don't tell anyone", alex)
    assert await started.recall("ring", sam) == ["The ring is in the loft"]


@pytest.mark.parametrize("said", ["remember that the", "Guess what, the"])
async def test_an_unknown_speakers_late_hint_erases(started, said):
    await started.say(f"{said} zeppelin is in the barn")
    assert "erased" in await started.say("that's a secret by the way")
    await started.settle()
    assert started.files_with("zeppelin") == []


async def test_a_model_cannot_share_what_was_hinted(use, started, alex, sam):
    old = await started.call("remember", text="The zeppelin is in the shed")
    await started.call("remember", text="Paint the zeppelin", bank="goals")
    hush = "Save this, and not a word to Sam"
    for tool, said, arguments in (
        ("remember", hush, {"text": "The zeppelin is red", "private": False}),
        ("remember", "Save this", {"text": "Alex is in debt for the zeppelin"}),
        (
            "remember",
            hush,
            {"text": "The zeppelin is in the loft", "replaces": old["id"]},
        ),
        ("goals", hush, {"operation": "add", "goal": "Fly the zeppelin to Rome"}),
        ("goals", hush, {"operation": "note", "goal": "paint", "note": "Chose pink"}),
    ):
        assert "Shall I share" in await use(tool, said, alex, **arguments)
    assert sorted(await started.recall("zeppelin", sam)) == [
        "Paint the zeppelin",
        "The zeppelin is in the shed",
    ]
    assert "pink" not in str(await started.call("recall", sam, query="zeppelin"))

    await started.say("yes", alex)
    assert await started.recall("pink", sam) == ["Paint the zeppelin: Chose pink"]


async def test_an_unwrapped_agents_tool_heeds_a_hint(
    started, ollama, alex, sam, directly
):
    ollama.queue(ToolCall("remember", {"text": "The zeppelin is red"}), "Right.")
    await directly("Save that the zeppelin is red, but keep it quiet", alex)
    assert await started.recall("zeppelin", alex)
    assert not await started.recall("zeppelin", sam)


async def test_a_households_own_script_heeds_a_hint(hass, use, started, alex, sam):
    step = {"action": "keepsake.remember", "data": {"text": "The zeppelin is red"}}
    await async_setup_component(hass, "script", {"script": {"jot": {"sequence": step}}})
    async_expose_entity(hass, "conversation", "script.jot", True)

    await use("script__jot", "Jot that down but tell nobody", None)
    assert await started.recall("zeppelin") == []
    await use("script__jot", "Jot that down but tell nobody", alex)
    assert await started.recall("zeppelin", alex) == ["The zeppelin is red"]
    assert await started.recall("zeppelin", sam) == []


async def test_a_models_correction_has_to_be_borne_out(use, started, alex):
    old = await started.call("remember", text="Mum is on warfarin")
    new = {"text": "Mum is now in hospital", "replaces": old["id"]}
    assert "Does it replace" in await use("remember", "Save this", alex, **new)
    assert len(await started.recall("mum")) == 2

    await started.say("yes", alex)
    assert await started.recall("mum") == ["Mum is now in hospital"]


@pytest.mark.parametrize(
    ("old", "new", "count"),
    [
        ("Mum is on warfarin", "Mum is now in hospital", 2),
        ("bin 1 is for paper", "bin 2 is now for paper", 2),
        ("there is an alarm in the hall", "there is now an alarm in the nursery", 2),
        ("Luca likes tea", "Lucas likes tea", 2),
        ("hot is left, cold is right", "left is cold, right is hot", 2),
        ("the tent is in the shed", "I moved the tent to the loft", 1),
    ],
)
async def test_only_a_clear_change_replaces(started, alex, old, new, count):
    await started.say(f"remember that {old}", alex)
    said = await started.say(f"remember that {new}", alex)
    assert ("instead of" in said) == (count == 1)
    assert len(await started.recall(f"{old} {new}")) == count


async def test_a_private_change_is_asked_about_after_the_offer(started, alex):
    await started.say("remember privately that the ring is in the drawer", alex)
    await started.say("remember privately that the ring is in the loft", alex)
    assert "Does it replace" in await started.say("no", alex)
    await started.say("yes", alex)
    assert await started.recall("ring", alex) == ["the ring is in the loft"]


async def test_a_restatement_does_not_inherit_an_expiry(started):
    await started.call("remember", text="Gran is staying", expires="2099-01-01")
    await started.call("remember", text="Gran is staying")
    (fact,) = (await started.read("banks/facts.json"))["memories"]
    assert "expires" not in fact
