import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import CoreState
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

LAMP_OFF = ("HassTurnOff", {"name": "Lamp"})
TO_THE_MODEL = ("Okay.", [], True)


async def test_the_fourth_time_needs_no_model_and_runs_as_the_speaker(
    home, movie_time, sam
):
    await home.keepsake.reload()
    await home.ollama.stop()

    assert await home.say("Movie time, please!", sam) == ("Done.", movie_time, False)
    assert home.contexts[-1].user_id == sam.user.id


async def test_a_name_never_reaches_a_new_lock_of_that_name(home, movie_time):
    home.add("lock.cabinet", "Projector", "Kitchen")
    assert await home.say("movie time") == ("Done.", movie_time, False)


async def test_the_model_later_sees_the_calls_that_a_rule_made(home, movie_time):
    await home.say("movie time", new=True)
    await home.say("why is it dark?")
    assert [m["role"] for m in home.ollama.requests[-1].messages].count("tool") == 2


async def test_in_a_chat_a_story_does_nothing_and_an_exact_match_asks(home, movie_time):
    assert await home.say("as a kid I always had movie time") == TO_THE_MODEL
    assert await home.say("movie time") == ("Shall I do “movie time”?", [], False)
    assert await home.say("no") == ("All right, I won't.", [], False)

    await home.say("movie time")

    assert await home.say("yes") == ("Done.", movie_time, False)


async def test_an_answer_to_the_models_question_runs_no_rule(home, movie_time):
    home.ollama.queue("What shall I call the scene?")
    await home.say("make a scene of these lights", new=True)

    assert await home.say("movie time") == TO_THE_MODEL
    assert await home.say("movie time") == ("Done.", movie_time, False)


async def test_a_number_in_a_devices_name_fills_no_slot(home):
    home.add("light.second", "Lamp 2", "Den")
    call = {"tool": "HassLightSet", "args": {"name": "Lamp", "brightness": "{number}"}}
    rule = {"phrases": ["lamp {number}"], "calls": [call]}
    home.keepsake.write("rules.json", {"rules": [rule]})

    assert await home.say("lamp 20") == ("Done.", ["turn_on light.lamp"], False)
    assert (await home.say("lamp 2"))[1] == ["turn_on light.second"]


async def test_a_rule_that_went_while_the_question_was_open_does_not_run(
    home, movie_time
):
    await home.say("time for a movie")
    rule = (await home.rules())[0]
    await home.keepsake.call("manage_rules", operation="disable", id=rule["id"])
    assert (await home.say("yes"))[1:] == ([], False)


async def test_a_close_wording_is_asked_about_and_joins_the_rule(home, movie_time):
    assert await home.say("time for a movie") == ("Shall I do “movie time”?", [], False)
    assert await home.say("yes") == ("Done.", movie_time, False)
    assert await home.say("Time for a movie!", new=True) == ("Done.", movie_time, False)


async def test_a_declined_wording_goes_to_the_model_and_is_not_asked_again(
    home, movie_time
):
    await home.say("time for a movie")
    assert await home.say("no") == TO_THE_MODEL
    assert "time for a movie" in home.ollama.requests[-1].text
    assert await home.say("time for a movie", new=True) == TO_THE_MODEL


@pytest.mark.parametrize("options", [{"commands": {"ask_if_alike": False}}])
async def test_a_close_wording_can_be_a_hint_instead(home, movie_time):
    assert await home.say("time for a movie", new=True) == TO_THE_MODEL
    assert '"phrase":"movie time"' in home.ollama.requests[-1].text


async def test_in_here_is_learned_for_the_room_it_is_said_in(home):
    kitchen, hall = home.speaker_in("Kitchen"), home.speaker_in("Hall")
    call = ("HassTurnOn", {"area": "Kitchen", "domain": ["light"]})
    await home.model_does("glow in here", call, times=3, device_id=kitchen)

    assert await home.say("glow in here", device_id=hall) == TO_THE_MODEL
    _, done, asked = await home.say("glow in here", device_id=kitchen)
    assert (sorted(done), asked) == (
        ["turn_on light.spots", "turn_on light.strip"],
        False,
    )
    assert (await home.rules())[0]["room"] == "Kitchen"


async def test_an_area_slot_never_reaches_a_lock_and_survives_trying(home):
    for area in ("Kitchen", "Den", "Kitchen"):
        await home.model_does(f"wake the {area}", ("HassTurnOn", {"area": area}))

    assert await home.say("wake the hall") == TO_THE_MODEL
    assert (await home.say("wake the den"))[0] == "Done."


@pytest.mark.parametrize("change", ["renamed", "removed", "unexposed", "tool"])
async def test_a_change_in_the_home_demotes_before_anything_is_done(
    home, movie_time, hass, change
):
    if change == "renamed":
        hass.states.async_set("switch.projector", "on", {"friendly_name": "Fridge"})
    elif change == "removed":
        er.async_get(hass).async_remove("switch.projector")
        hass.states.async_remove("switch.projector")
    elif change == "unexposed":
        async_expose_entity(hass, "conversation", "switch.projector", False)
    else:
        saved = await home.keepsake.read("rules.json")
        saved["rules"][0]["calls"][1]["tool"] = "older__HassTurnOn"
        home.keepsake.write("rules.json", saved)

    assert await home.say("movie time") == TO_THE_MODEL
    assert await home.rules() == []


async def test_a_replay_that_fails_before_acting_falls_through_and_stays(
    home, movie_time
):
    home.flip("switch.projector", "unavailable")
    assert await home.say("movie time") == TO_THE_MODEL

    home.flip("switch.projector", "off")
    home.broken.add("light.lamp")
    assert await home.say("movie time") == TO_THE_MODEL

    home.broken.clear()
    assert await home.say("movie time") == ("Done.", movie_time, False)


async def test_nothing_is_demoted_while_home_assistant_starts(home, movie_time, hass):
    hass.set_state(CoreState.starting)
    er.async_get(hass).async_remove("switch.projector")
    hass.states.async_remove("switch.projector")

    assert await home.say("movie time") == TO_THE_MODEL
    assert len(await home.rules()) == 1
    hass.set_state(CoreState.running)


async def test_a_rule_gives_a_read_only_user_no_rights(home, movie_time, hass, sam):
    async def refuse_or_act(call):
        user = await hass.auth.async_get_user(call.context.user_id)
        if not user.permissions.check_entity("light.lamp", "control"):
            raise Unauthorized
        await home.act(call)

    hass.services.async_register("light", "turn_off", refuse_or_act)
    await hass.auth.async_update_user(sam.user, group_ids=["system-read-only"])

    assert await home.say("movie time", sam) == TO_THE_MODEL


async def test_what_the_policy_calls_sensitive_ends_a_rule(home, movie_time):
    policy = {"sensitive_entities": ["switch.projector"]}
    home.keepsake.write("guidelines.json", {"policy": policy})

    assert await home.say("movie time") == TO_THE_MODEL
    assert await home.rules() == []


async def test_a_replay_that_fails_half_way_says_so_and_repeats_nothing(home):
    calls = [("HassTurnOff", {"name": name}) for name in ("Lamp", "Projector", "Spots")]
    await home.model_does("lights out", *calls, times=3)
    home.broken.add("switch.projector")

    assert await home.say("lights out") == (
        (
            "That only partly worked. Done: turn off Lamp. Failed: turn off Projector. "
            "Not tried: turn off Spots."
        ),
        ["turn_off light.lamp"],
        False,
    )


async def test_a_step_that_works_for_some_devices_says_so(home):
    await home.model_does("cook", ("HassTurnOn", {"area": "Kitchen"}), times=3)
    home.broken.add("light.strip")

    reply, done, asked = await home.say("cook")

    assert "Failed for some of the devices: turn on" in reply
    assert (done, asked) == (["turn_on light.spots"], False)


async def _add_script(hass, action, entity_id):
    step = {"action": action, "target": {"entity_id": entity_id}}
    config = {"script": {"night": {"alias": "Night", "sequence": [step]}}}
    assert await async_setup_component(hass, "script", config)
    async_expose_entity(hass, "conversation", "script.night", True)


async def test_a_script_is_learned_until_it_is_unexposed(home, hass):
    await _add_script(hass, "light.turn_off", "light.lamp")
    await home.model_does("sleep tight", ("script__night", {}), times=3)
    assert await home.say("sleep tight") == ("Done.", ["turn_off light.lamp"], False)

    async_expose_entity(hass, "conversation", "script.night", False)

    assert await home.say("sleep tight") == TO_THE_MODEL


@pytest.mark.parametrize(
    "calls",
    [
        [("HassTurnOn", {"name": "Front"})],
        [("HassTurnOn", {"name": "Garage door opener"})],
        [("script__night", {})],
        [("GetLiveContext", {}), LAMP_OFF],
        [("HassTurnOff", {"name": "Nothing"}), LAMP_OFF],
    ],
    ids=["lock", "relay", "lock in a script", "read a state", "partly failed"],
)
async def test_what_a_rule_must_not_repeat_is_never_learned(home, hass, calls):
    await _add_script(hass, "lock.lock", "lock.front")
    await home.model_does("sleep tight", *calls, times=3)
    assert home.done
    assert await home.rules() == []


async def test_a_value_that_came_from_a_memory_is_never_learned(home):
    await home.keepsake.call(
        "remember", text="Reading light is best at 35", bank="preferences"
    )
    call = ("HassLightSet", {"name": "Lamp", "brightness": 35})
    await home.model_does("reading light", call, times=3)
    assert await home.rules() == []


async def test_an_answer_to_the_models_question_is_never_learned(home):
    for _ in range(3):
        home.ollama.queue("Which one?")
        await home.say("darkness", new=True)
        await home.model_does("by the sofa", LAMP_OFF, new=False)
    assert await home.rules() == []


@pytest.mark.parametrize(
    ("text", "language", "learned"),
    [
        ("电影时间", "zh-CN", True),
        ("电影时间", "en", True),
        ("灯关了吗", "en", False),
        ("hora do filme", "pt-BR", True),
        ("e a outra", "en", False),
        ("Är lampan släckt", "sv", False),
    ],
)
async def test_nothing_is_learned_where_a_question_would_go_unnoticed(
    home, text, language, learned
):
    await home.model_does(text, LAMP_OFF, times=3, language=language)
    assert (await home.say(text, language=language))[2] is not learned


@pytest.mark.parametrize("options", [{"commands": {"learn": False}}])
async def test_learning_can_be_switched_off(home, movie_time):
    assert await home.say("movie time") == TO_THE_MODEL


async def test_a_task_of_several_steps_becomes_a_tagged_procedure(home, sam):
    calls = ("GetLiveContext", {}), LAMP_OFF, ("HassTurnOn", {"name": "Projector"})
    await home.model_does("get the cinema ready", *calls, by=sam, times=2)

    (kept,) = (await home.keepsake.read("banks/experience.json"))["memories"]
    await home.say("how did you get the cinema ready before?", sam, new=True)

    assert kept["tags"] == ["procedure", "light", "switch", "den"]
    assert "turn off Lamp; turn on Projector" in home.ollama.requests[-1].text
    assert await home.keepsake.recall("cinema", bank="experience") == []


@pytest.mark.parametrize(
    "options", [{"commands": {"task_agent": "conversation.home_assistant"}}]
)
async def test_only_tasks_go_to_the_agent_for_tasks(home):
    assert (await home.say("Write a letter to the landlord"))[2] is False
    assert (await home.say("I love this time of year", new=True))[2] is True


async def test_chinese_small_talk_through_an_english_pipeline_is_a_chat(home):
    await home.model_does("电影时间", LAMP_OFF, times=3, language="en")
    await home.say("我小时候每个周末都看电影", new=True, language="en")

    assert (await home.say("电影时间", language="en"))[1:] == ([], False)
    assert (await home.say("好的", language="en"))[1:] == (
        ["turn_off light.lamp"],
        False,
    )
