"""A household's first day: add Keepsake, tell it something, restart, get briefed."""

from tests.scripted.telegram import ALEX
from tests.scripted.waiting import until

SETUP = None
BRIEFING = "The front door was unlocked, and the spare key (the one_and_only) is safe."


def answer(asked):
    if asked.tools:
        return "In the shed." if "key is in the shed" in asked.system else "No idea."
    return BRIEFING


async def test_it_remembers_across_a_restart_and_briefs_at_nine(
    house, ollama, telegram
):
    alex, sam = house.admin, house.resident
    ollama.default = answer
    await house.talk_to(ollama.agent)
    assert (await sam.say("Where is the spare key?")).speech == "No idea."

    await house.add_keepsake(ai_task=ollama.ai_task, notify=[telegram.notify[ALEX]])
    await until(lambda: has_repair(alex), "the Repair that Assist isn't using Keepsake")
    assert (await alex.fix("no_pipeline", {}))["type"] == "create_entry"
    assert not await has_repair(alex)

    await alex.call("keepsake.monitor_entity", entity_id="lock.front_door")
    await alex.call("lock.unlock", entity_id="lock.front_door")
    await house.wait_for_state("lock.front_door", "unlocked")
    await alex.say("Remember that the spare key is in the shed")

    await house.restart(at="20:59:52")
    turn = await sam.say("Where is the spare key?")
    assert turn.speech == turn.streamed == "In the shed."

    briefing = await until(lambda: briefings(telegram), "the briefing", timeout=90)
    assert house.now().hour == 21
    assert (briefing[0].chat, briefing[0].parse_mode) == (ALEX, None)
    notes = "\n".join(asked.text for asked in ollama.requests if not asked.tools)
    assert "Front Door" in notes
    assert "spare key is in the shed" in notes

    # A second scheduled briefing would be under way before this one is asked for.
    await house.restart()
    ollama.default = "On demand."
    assert (await alex.call("keepsake.briefing"))["sent"]
    await house.stop()
    assert briefings(telegram) == briefing[:1]
    assert sum("On demand." in text for text in telegram.texts()) == 1


async def has_repair(user):
    return "no_pipeline" in await user.repairs()


def briefings(telegram):
    return [message for message in telegram.sent if BRIEFING in message.text]
