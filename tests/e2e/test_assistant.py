"""The household's assistant, in a running Home Assistant."""

import asyncio
import json
from datetime import timedelta

import pytest

from scripts.live.process import Plan
from tests.scripted.ollama import MODEL, Cut, Failure, Held, Reply, ToolCall
from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import until

FADED = {"text": "The gecko is called Gus", "inferred": True, "faded": True}
PLAN = Plan(
    yaml="script: !include scripts.yaml",
    files={
        "scripts.yaml": "{}",
        "memory/banks/facts.json": json.dumps({"memories": [FADED]}),
    },
)
BED_LIGHT = ToolCall("HassTurnOn", {"name": "Bed Light"})


@pytest.fixture(autouse=True)
def _provider_errors(expected_errors):
    expected_errors.append("ollama")


def files_with(house, text):
    files = (path for path in house.memory.rglob("*") if path.is_file())
    return [path.name for path in files if text.encode() in path.read_bytes()]


async def recall(user, query, **more):
    return (await user.call("keepsake.recall", query=query, **more))["memories"]


async def ask(telegram, chat, text, **how):
    count = len(telegram.sent)
    telegram.say(chat, text, **how)
    await telegram.wait_for_sent(count + 1)
    return telegram.sent[-1]


async def test_telegram_knows_a_linked_sender_and_a_group_hears_nothing_private(
    house, ollama, telegram
):
    alex, sam = house.admin, house.resident
    await house.set_options(telegram_chats=[telegram.notify[FAMILY]])
    await alex.say("Remember privately that the ring is in my boot")
    assert "don't know who you are" in (await ask(telegram, ALEX, "/help")).text

    await alex.fix(f"telegram_sender:{ALEX.id}", {"person": alex.person})
    await house.reload()

    await ask(telegram, ALEX, "Where is the ring?")
    assert "my boot" in ollama.requests[0].system
    answer = await ask(telegram, FAMILY, "Where is the ring?", sender=ALEX, topic=7)
    assert (answer.chat, answer.topic) == (FAMILY, 7)
    await ask(telegram, FAMILY, "Where is the ring?", sender=SAM, topic=7)
    await sam.say("Where is the ring?")
    assert not any("my boot" in request.text for request in ollama.requests[1:])

    asked = await alex.say("Share the ring with everyone")
    await alex.say("yes", after=asked)
    assert "the ring is in my boot" in [m["text"] for m in await recall(sam, "ring")]


async def test_telegram_turns_come_in_order_and_once(house, ollama, telegram):
    ollama.queue(slow := Held("One_1."), "Two. " * 1000)
    first = telegram.say(ALEX, "Tell me a story")
    telegram.say(ALEX, "Tell me another story")
    telegram.edit(first, "Tell me a tale")
    await until(lambda: telegram.typing and ollama.requests, "the typing indicator")
    slow.release()
    await telegram.wait_for_sent(3)

    assert telegram.texts(ALEX)[0] == "One_1."
    assert " ".join(telegram.texts(ALEX)[1:]).count("Two.") == 1000
    ollama.queue("A quiet day.")
    for command, expected in (
        ("/briefing", "A quiet day."),
        ("/status", "Answers come from Ollama"),
        ("/memories zebras", "anything about zebras"),
        ("/goals", "goal"),
    ):
        assert expected in (await ask(telegram, ALEX, command)).text
    assert len(ollama.requests) == 3


async def test_a_blueprint_becomes_a_script_that_an_agent_calls(house, ollama):
    alex = house.admin
    assert "keepsake/remember.yaml" in await alex.ws("blueprint/list", domain="script")
    made = {
        "alias": "Note",
        "use_blueprint": {"path": "keepsake/remember.yaml", "input": {}},
    }
    await alex.rest("POST", "/api/config/script/config/note", made)
    await house.wait_for_state("script.note", "off")
    await alex.ws(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=["script.note"],
        should_expose=True,
    )

    ollama.queue(ToolCall("script__note", {"text": "The vet is Dr Moss"}), "Noted.")
    await alex.ws("conversation/process", text="Note the vet", agent_id=ollama.agent)
    ollama.queue(ToolCall("keepsake__recall", {"query": "vet"}), "Dr Moss.")
    await house.resident.ws("conversation/process", text="Vet?", agent_id=ollama.agent)

    assert "Dr Moss" in str(ollama.requests[-1].tool_results)
    for tool in ollama.requests[-1].body["tools"]:
        if tool["function"]["name"].startswith("keepsake__"):
            assert "anyOf" not in tool["function"]["parameters"]


async def test_the_forget_tool_asks_first(house, ollama):
    sam = house.resident
    await sam.call("keepsake.remember", text="The safe is behind the painting")
    ollama.queue(ToolCall("forget", {"memory": "safe"}), "")
    ollama.default = ""

    asked = await sam.say("Wipe that thing on the safe")

    assert asked.speech.endswith("Shall I forget it for good?")
    assert asked.continues
    assert await recall(sam, "safe")
    await sam.say("yes", after=asked)
    assert not files_with(house, "behind the painting")


async def test_the_prompt_is_stable_bounded_and_carries_the_last_exchange_over(
    house, ollama
):
    sam = house.resident
    notes = [{"text": f"Boiler note {n}: " + "all is well " * 60} for n in range(200)]
    await house.admin.call("keepsake.import_memories", memories=notes)
    await sam.call("keepsake.remember", text="The boiler stopcock is behind the dryer")
    ollama.queue("Okay.", "Try the risotto.")
    turn = await sam.say("Where is the boiler stopcock?")
    turn = await sam.say("Suggest a dinner", after=turn)
    await sam.say("What was that again?")

    stable, memories = zip(
        *(request.system.split("\n<memories>\n") for request in ollama.requests),
        strict=True,
    )
    assert len(set(stable)) == 1
    assert "behind the dryer" in memories[0].splitlines()[0]
    assert len(memories[0]) < 3000
    assert "risotto" in memories[2]

    for number in range(12):
        turn = await sam.say(f"Tell me joke number {number}", after=turn)
    assert len(ollama.requests[-1].said_by("user")) <= 12


async def test_a_satellite_is_not_whoever_last_announced_there(house, ollama):
    alex = house.admin
    await alex.call(
        "keepsake.remember", text="Toffee is in my desk", person=alex.person
    )
    await alex.set_state("assist_satellite.kitchen", "processing")
    asking = {"text": "Where is the toffee?", "agent_id": "conversation.keepsake"}

    await alex.ws(
        "conversation/process", satellite_id="assist_satellite.kitchen", **asking
    )
    await alex.ws("conversation/process", **asking)

    assert ["my desk" in request.text for request in ollama.requests] == [False, True]


async def test_history_keeps_its_tool_calls_and_hidden_entities_stay_out(house, ollama):
    sam = house.resident
    await house.admin.set_state("sensor.hidden", "1", friendly_name="Hidden Gauge")
    await house.admin.call("keepsake.monitor_entity", entity_id="sensor.hidden")
    turn = await sam.say("Remember that the plumber is called Pat")
    ollama.queue(ToolCall("monitor", {"operation": "list"}))

    await sam.say("What are you keeping an eye on?", after=turn)

    request = ollama.requests[-1]
    calls = [c for m in request.messages for c in m.get("tool_calls") or ()]
    assert [c["function"]["name"][10:] for c in calls] == ["remember", "monitor"]
    assert "Hidden Gauge" not in request.text


async def test_writes_at_once_all_land_and_a_faded_memory_comes_back(house, ollama):
    sam = house.resident
    shelves = [f"the {thing} is on shelf {n}" for n, thing in enumerate("abcdefgh")]
    await asyncio.gather(*(sam.say(f"Remember that {text}") for text in shelves))
    assert {m["text"] for m in await recall(sam, "shelf", limit=20)} == set(shelves)

    await sam.say("What is the gecko called?")
    await sam.call("keepsake.remember", text=FADED["text"])
    await sam.say("What is the gecko called?")
    assert ["Gus" in request.system for request in ollama.requests] == [False, True]


async def test_the_truth_follows_a_streamed_bluff(house, ollama):
    alex = house.admin
    ollama.queue("Lovely. I've saved that for you.")
    turn = await alex.say("My aunt visits in May")
    assert turn.streamed.startswith("Lovely. I've saved that for you. To be clear, I")
    assert turn.speech.startswith("Lovely.\n\nTo be clear, I haven't saved")

    ollama.queue(Reply("On it. ", (ToolCall("HassTurnOn", {"name": "Moat"}),)), "Done.")
    turn = await alex.say("Light up the moat", after=turn)
    assert "didn't work for Moat" in turn.streamed
    assert "Done" not in turn.speech

    ollama.queue(BED_LIGHT)
    ollama.default = ""
    turn = await alex.say("Brighten my bed for me", after=turn)
    assert (turn.speech, turn.response_type) == ("Done.", "action_done")
    assert (await alex.state("light.bed_light"))["state"] == "on"
    await until(
        lambda: files_with(house, "HassTurnOn argument"), "the failure's record"
    )


async def test_a_models_blunders_become_neither_a_rule_nor_a_file(house, ollama):
    alex = house.admin
    for _ in range(4):
        ollama.queue(BED_LIGHT, "It is now.")
        assert (await alex.say("Is the bed light on?")).speech == "It is now."
    assert not (await alex.call("keepsake.manage_rules", operation="list"))["rules"]

    soul = (house.memory / "soul.json").read_bytes()
    ollama.reset()
    ollama.queue('{"edits": [{"fi', '```json\n{"edits": 3}\n```', ["tone"])
    await alex.call("keepsake.weekly_compile")
    assert ollama.requests
    assert (house.memory / "soul.json").read_bytes() == soul


async def test_a_fallback_takes_over_unless_a_tool_has_run(house, ollama):
    alex = house.admin
    spare, _ = await house.add_ollama(f"{ollama.url}/", MODEL)
    await house.set_options(fallback_agent=spare)

    for failure in (Failure(), Cut()):
        ollama.queue(failure, "Knock knock.")
        assert (await alex.say("Tell me a joke")).speech == "Knock knock."
        assert [m["role"] for m in ollama.requests[-1].messages] == ["system", "user"]
    ollama.queue(BED_LIGHT, Failure())
    assert (await alex.say("Brighten my bed for me")).speech == "Done."
    assert len(ollama.requests) == 6
    await house.set_options(fallback_agent=None)


async def test_talk_is_learned_once_and_secrets_are_kept_nowhere(house, ollama):
    sam = house.resident
    await house.set_options(learn_from_talk=True, learn_after=1)
    found = []
    ollama.default = lambda asked: "Try stew." if asked.tools else {"memories": found}

    async def tell(said, *texts):
        found[:] = ({"kind": "preference", "text": t, "quote": said} for t in texts)
        found.append({"kind": "fact", "text": "Sam eats stew", "quote": "Try stew"})
        await sam.say(said)

        return await until(lambda: learned(said), "the memory")

    async def learned(said):
        turns = {m["id"] for m in await recall(sam, said) if m["text"] == said}
        memories = await recall(sam, "bedroom", bank="preferences")
        return any(turns & set(m["derived_from"]) for m in memories) and memories

    await tell("I like the bedroom at 19", "Sam likes the bedroom at 19")
    (same,) = await tell(
        "I really prefer my bedroom at 19", "Sam prefers the bedroom at 19"
    )
    (new,) = await tell("I like the bedroom at 21", "Sam likes the bedroom at 21")
    assert (same["reinforced"], new["replaces"]) == (1, same["id"])
    assert not await recall(house.admin, "bedroom")
    assert not await recall(sam, "stew", bank="facts")

    assert "password" in (await sam.say("Save my wifi password, it is tulip77x")).speech
    await sam.say("Off the record, I am thinking of quitting")
    await house.set_options(learn_from_talk=False)
    assert not files_with(house, "tulip77x") + files_with(house, "quitting")
    # It has outlasted the reload, and would hold for the next test too.
    assert "record" in (await sam.say("Back on the record")).speech


async def test_the_night_digests_and_an_old_goal_is_brought_up(house, ollama):
    sam = house.resident
    await sam.call("keepsake.remember", text="Paint the fence", bank="goals")
    for thing in ("gutter", "bicycle", "piano"):
        await sam.say(f"I spent a good while mending the {thing} this morning")
    await house.set_options(heartbeat_chance=100, heartbeat_minutes=0)
    assert (await sam.say("I had a lovely walk this morning")).speech == "Okay."

    await house.restart(at=house.now() + timedelta(days=4))

    await until(lambda: files_with(house, '"digest"'), "the digest")
    digests = await until(lambda: recall(sam, "morning mending", bank="sessions"), "it")
    assert [digest["person"] for digest in digests] == [sam.person]
    turn = await sam.say("I had a lovely walk this morning")
    assert "“Paint the fence”" in turn.streamed
    assert "won't bring" in (await sam.say("Stop bringing that up", after=turn)).speech
    assert (await sam.say("I had a lovely swim as well")).speech == "Okay."
