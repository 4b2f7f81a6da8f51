from datetime import timedelta

from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.keepsake.features.weekly.setup import Weekly
from custom_components.keepsake.memory.records import Bank
from tests.features.weekly.week import ago, citing, lines, morning
from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import until


def bank(keepsake, *memories):
    items = [{"id": f"m{n}", "when": ago(1)} | m for n, m in enumerate(memories)]
    keepsake.write("banks/facts.json", {"memories": items})


async def stored(keepsake, name="facts"):
    memories = (await keepsake.read(f"banks/{name}.json"))["memories"]
    return {memory["id"]: memory for memory in memories}


async def test_only_unreinforced_inferred_memories_fade(keepsake, alex):
    old = {"when": ago(50)}
    bank(
        keepsake,
        old | {"text": "Someone plays the oboe", "inferred": True},
        old | {"text": "The stopcock is under the sink"},
        old | {"text": "Fridays are for pizza", "inferred": True, "reinforced": 1},
        {"text": "The cat sleeps upstairs", "inferred": True},
    )
    await keepsake.start()

    done = await keepsake.call("weekly_compile")

    assert lines(done) == [
        "Faded, as nothing has brought it up: “Someone plays the oboe”"
    ]
    assert [i for i, m in (await stored(keepsake)).items() if m.get("faded")] == ["m0"]
    assert await keepsake.recall("oboe") == ["Someone plays the oboe"]
    await keepsake.call("rollback", alex, version=1)
    assert "faded" not in (await stored(keepsake))["m0"]
    await keepsake.call("rollback", alex, version=2)
    assert (await stored(keepsake))["m0"]["faded"]


async def test_a_guess_from_talk_fades_returns_and_is_forgotten_everywhere(
    keepsake, clock, ollama, hass, alex, freezer
):
    guess, said = "Alex plays the oboe", "My oboe needs a new reed before I play it"
    found = {"kind": "fact", "text": guess, "quote": said, "inferred": True}
    jobs = dict.fromkeys(("briefing", "prebriefing", "weekly_compile"), False)
    options = {"assistant": {"learn_from_talk": True}, "schedule": jobs}
    await keepsake.start(options, agent=ollama.agent, ai_task=ollama.ai_task)
    memories = keepsake.runtime.memory.memories

    async def in_prompt():
        ollama.queue("Okay.")
        await keepsake.say("Which oboe?", alex, new=True)
        return guess in ollama.requests[-1].system

    async def later(bank, **by):
        freezer.tick(timedelta(**by))
        async_fire_time_changed(hass)
        [made] = await until(lambda: memories.everything([bank]), f"the {bank}")
        return made

    ollama.queue("Good luck.", {"memories": [found]})
    await keepsake.say(said, alex)
    memory = await later(Bank.FACTS, minutes=10)
    await later(Bank.SESSIONS, days=1)
    ollama.default = citing(("interests", "Oboe", "oboe"))
    await keepsake.call("weekly_compile")
    assert (await keepsake.read("users.json"))["alex"]["interests"] == ["Oboe"]

    freezer.tick(timedelta(weeks=6))
    await keepsake.call("weekly_compile")
    assert not await in_prompt()
    ollama.queue("Enjoy.")
    await keepsake.say("Shall I play the oboe?", alex, new=True)
    done = await keepsake.call("weekly_compile", alex)
    assert lines(done) == [f"Back in use: “{guess}”"]
    assert await in_prompt()

    await keepsake.call("forget", alex, id=memory.id)
    await keepsake.call("rollback", alex, version=2)
    await keepsake.settle()
    for trace in (guess, "reed", '"Oboe"'):
        assert keepsake.files_with(trace) == []


async def test_duplicates_merge_and_opposites_never_do(keepsake, alex):
    bank(
        keepsake,
        {"text": "The spare key is in the shed", "when": ago(9)},
        {"text": "the spare key is in the shed!", "inferred": True},
        {"text": "The spare key is in the shed", "person": alex.person},
        {"text": "Sam likes olives"},
        {"text": "Sam dislikes olives"},
    )
    await keepsake.start()

    await keepsake.call("weekly_compile")

    after = await stored(keepsake)
    assert {i: m["replaced_by"] for i, m in after.items() if "replaced_by" in m} == {
        "m1": "m0"
    }
    await keepsake.call("rollback", alex, version=1)
    assert len(await keepsake.recall("spare key")) == 2
    await keepsake.call("rollback", alex, version=2)
    await keepsake.call("forget", id="m0")
    assert "m1" not in await stored(keepsake)


async def test_a_contradiction_is_asked_about_once(keepsake, telegram):
    answers = {
        "lounge": ("The older", ["19"]),
        "nursery": ("The newer", ["21"]),
        "attic": ("Both", ["19", "21"]),
    }
    bank(
        keepsake,
        *({"text": f"The {room} should be at 19", "when": ago(9)} for room in answers),
        *({"text": f"The {room} should be at 21"} for room in answers),
    )
    await keepsake.start(notify=[telegram.notify[FAMILY]])

    questions = (await keepsake.call("weekly_compile"))["questions"]
    await morning(keepsake)
    assert telegram.texts() == questions
    for room, (button, _) in answers.items():
        [asked] = (message for message in telegram.sent if room in message.text)
        telegram.press(asked, button, sender=ALEX)
    await until(lambda: len(telegram.answers) == len(answers), "the answers")

    for room, (_, left) in answers.items():
        assert sorted(text[-2:] for text in await keepsake.recall(room)) == left
    assert (await keepsake.call("weekly_compile"))["questions"] == []


async def test_a_private_contradiction_is_not_put_to_the_family(
    keepsake, telegram, sam
):
    bank(
        keepsake,
        {"text": "My diary is in the attic", "person": sam.person},
        {"text": "My diary is in the cellar", "person": sam.person},
    )
    await keepsake.start(notify=[telegram.notify[FAMILY]])

    assert (await keepsake.call("weekly_compile"))["questions"] == []
    await morning(keepsake)

    assert telegram.sent == []
    assert len((await keepsake.call("weekly_compile", sam))["questions"]) == 1


async def fail(keepsake, times):
    for attempt in range(times):
        text = f"The boiler timed out after {attempt} s"
        await keepsake.call("append_daily", text=text, kind="error")


async def test_recurring_failures_become_experience_once(keepsake, alex):
    await keepsake.start()
    await fail(keepsake, 3)
    await keepsake.call("append_daily", text="The printer jammed", kind="error")

    await keepsake.call("weekly_compile")
    await keepsake.call("weekly_compile")
    [entry] = (await stored(keepsake, "experience")).values()
    assert (entry["problem"], entry["times"]) == ("The boiler timed out after 2 s", 3)
    assert "reinforced" not in entry

    await fail(keepsake, 1)
    await keepsake.call("weekly_compile")
    [entry] = (await stored(keepsake, "experience")).values()
    assert (entry["reinforced"], entry["times"]) == (1, 4)
    await keepsake.call("rollback", alex, version=1)
    assert await keepsake.recall("boiler", bank="experience") == []


async def test_the_report_is_short_and_keeps_profiles_private(
    keepsake, ollama, telegram, alex
):
    old = {"inferred": True, "when": ago(50)}
    bank(keepsake, *(old | {"text": f"Guess {word}"} for word in ("one", "two")))
    own, family = telegram.notify[ALEX], telegram.notify[FAMILY]
    links = {"people": {"links": [{"person": alex.person, "notify": [own]}]}}
    await keepsake.start(links, ai_task=ollama.ai_task, notify=[own, family])
    await keepsake.call("remember", alex, text="I keep bees", person=alex.person)
    await keepsake.call("append_daily", text="No weather talk; ring the plumber")
    await fail(keepsake, 3)
    ollama.default = citing(
        ("interests", "Bees", "bees"),
        ("pending_items", "Ring the plumber", "plumber"),
        ("behavior_rules", "No weather talk", "weather"),
    )
    await keepsake.call("weekly_compile")

    await morning(keepsake)
    await morning(keepsake)

    def reports(chat):
        return [text for text in telegram.texts(chat) if text.startswith("Your week")]

    rule = "The assistant will follow this rule in every conversation"
    [shared], [private] = reports(FAMILY), reports(ALEX)
    assert shared.split("\n\n")[1:-1] == [
        "Learned:\n• Open items: added “Ring the plumber”",
        "Changed:\n• 2 memories faded, as nothing brought them up.",
        f"Suggested, and waiting for a decision:\n• {rule}: “No weather talk”",
        "Kept going wrong:\n• The boiler timed out after 2 s (3 times)",
    ]
    assert "Bees" in private


async def test_a_week_that_was_rolled_back_has_no_report(keepsake, telegram, alex):
    await keepsake.start(notify=[telegram.notify[FAMILY]])
    await fail(keepsake, 3)
    await keepsake.call("weekly_compile")
    await keepsake.call("rollback", alex, version=1)

    await morning(keepsake)

    assert telegram.sent == []


async def test_missed_weeks_are_caught_up_once_and_reported_in_the_morning(
    keepsake, telegram, hass, clock
):
    def compiles():
        versions = keepsake.runtime.features[Weekly].overview.versions()
        return [v for v in versions if v["cause"] == "weekly_compile"]

    bank(keepsake, {"text": "A guess", "inferred": True, "when": ago(50)})
    quiet = {"schedule": {"briefing": False, "prebriefing": False, "discovery": False}}
    await keepsake.start(quiet, notify=[telegram.notify[FAMILY]])
    await keepsake.stop()
    clock.set("2026-03-25 03:00")

    await hass.config_entries.async_setup(keepsake.entry.entry_id)
    await until(compiles, "the compile")
    await hass.async_block_till_done()
    await clock.advance(hours=5)
    assert telegram.sent == []
    await clock.advance(hours=1)

    [report] = await telegram.wait_for_sent(1)
    assert "One memory faded" in report.text
    assert len(compiles()) == 1


async def test_only_its_owner_settles_a_private_contradiction(keepsake, telegram, alex):
    bank(
        keepsake,
        {"text": "My diary is in the attic", "person": alex.person},
        {"text": "My diary is in the cellar", "person": alex.person},
    )
    own = telegram.notify[ALEX]
    link = {"person": alex.person, "notify": [own], "telegram_id": str(ALEX.id)}
    await keepsake.start({"people": {"links": [link]}}, notify=[own])
    await keepsake.call("weekly_compile")
    await morning(keepsake)
    [asked] = telegram.sent

    telegram.press(asked, "The older", sender=SAM)
    await until(lambda: telegram.answers, "the refusal")
    assert len(await keepsake.recall("diary", alex)) == 2
    await keepsake.call("forget", alex, id="m1")
    telegram.press(asked, "The newer", sender=ALEX)
    await until(lambda: "has changed" in asked.text, "the answer")

    assert await keepsake.recall("diary", alex) == ["My diary is in the attic"]
