"""Learned commands in a real Home Assistant, through a real Assist pipeline."""

from scripts.live.process import Plan
from tests.scripted.ollama import ToolCall
from tests.scripted.waiting import until

PLAN = Plan(yaml="automation keepsake: !include_dir_merge_list keepsake_automations/")


async def _rule(user, phrase):
    listed = await user.call("keepsake.manage_rules", operation="list")
    return next((rule for rule in listed["rules"] if phrase in rule["phrases"]), None)


async def _is(house, entity_id, state):
    return (await house.admin.state(entity_id))["state"] == state


async def test_three_times_with_the_model_then_without_it_until_corrected(
    house, ollama
):
    for _ in range(3):
        call = ToolCall("HassLightSet", {"name": "Bed Light", "brightness": 20})
        ollama.queue(call, "Cosy now.")
        await house.resident.say("Set the mood")
    await until(lambda: _rule(house.resident, "Set the mood"), "the rule")
    await house.restart()
    assert await _rule(house.admin, "Set the mood") is None
    ollama.reset()
    assert await _is(house, "light.bed_light", "off")

    turn = await house.resident.say("could you set the mood, please?")

    light = await house.admin.state("light.bed_light")
    assert (turn.speech, ollama.requests) == ("Done.", [])
    assert light["attributes"]["brightness"] == 51
    assert light["context"]["user_id"] == house.resident.user_id

    turn = await house.resident.say("no, that's wrong", after=turn)
    assert "stopped using my rule" in turn.speech
    assert await _rule(house.resident, "Set the mood") is None


async def test_a_garage_door_is_never_learned(house, ollama):
    for _ in range(4):
        ollama.queue(ToolCall("HassTurnOn", {"name": "Garage Door"}), "Opening.")
        assert (await house.admin.say("open sesame")).speech == "Opening."
    assert await _is(house, "cover.garage_door", "open")


async def test_a_taught_rule_leaves_as_a_native_automation_and_comes_back(
    house, ollama
):
    await house.admin.say("when I say lights out, turn off the kitchen lights")
    rule = await _rule(house.admin, "lights out")
    made = await house.admin.call(
        "keepsake.manage_rules", operation="export", id=rule["id"]
    )
    proposal_id = made["proposal"]["id"]
    await house.admin.ws(
        "keepsake/proposals/decide", proposal_id=proposal_id, approve=True
    )

    async def is_enabled(wanted):
        return (await _rule(house.admin, "lights out"))["enabled"] is wanted

    await until(lambda: is_enabled(False), "the rule to rest")
    assert await _is(house, "light.kitchen_lights", "on")
    assert (await house.admin.say("lights out")).speech == "Done."
    assert await _is(house, "light.kitchen_lights", "off")
    assert ollama.requests == []

    await house.admin.ws("keepsake/proposals/undo", proposal_id=proposal_id)
    await until(lambda: is_enabled(True), "the rule to return")
