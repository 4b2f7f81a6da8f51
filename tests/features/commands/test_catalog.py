import pytest
import yaml
from homeassistant.exceptions import ServiceValidationError


async def test_rules_are_listed_disabled_enabled_and_deleted(home, movie_time, sam):
    await home.say("movie time")
    (rule,) = await home.rules(sam)
    assert rule["phrases"] == ["movie time"]
    assert rule["does"] == ["turn off Lamp", "turn on Projector"]
    assert (rule["origin"], rule["uses"], rule["can_export"]) == ("learned", 1, True)

    async def works_after(operation):
        await home.keepsake.call(
            "manage_rules", sam, operation=operation, id=rule["id"]
        )
        return (await home.say("movie time", new=True))[1] == movie_time

    assert not await works_after("disable")
    assert await works_after("enable")
    assert not await works_after("delete")
    assert await home.rules() == []


async def test_the_sensor_shows_the_share_and_the_calls_saved(home, movie_time, hass):
    await home.say("movie time")
    sensor = hass.states.get("sensor.keepsake_without_model")
    assert (sensor.state, sensor.attributes["calls_saved"]) == ("25.0", 2)


async def test_a_missing_or_private_rule_is_refused(home, alex, sam):
    await home.say("when I say my time, turn on the spots", sam)
    (rule,) = await home.rules(sam)
    for data, key in (({}, "missing_field"), ({"id": rule["id"]}, "unknown_rule")):
        with pytest.raises(ServiceValidationError) as refusal:
            await home.keepsake.call("manage_rules", alex, operation="delete", **data)
        assert refusal.value.translation_key == key


async def test_a_phrase_is_private_until_someone_else_says_it(home, alex, sam):
    async def phrases(by):
        return [rule["phrases"] for rule in await home.rules(by)]

    await home.model_does("cry time", ("HassTurnOn", {"name": "Lamp"}), times=3, by=sam)
    await home.say("time for a cry", sam)
    await home.say("yes", sam)
    assert await phrases(sam) == [["cry time", "time for a cry"]]
    assert await phrases(alex) == await phrases(None) == []
    assert "cry" not in (await home.keepsake.call("briefing", send=False))["message"]
    assert "cry time" not in (await home.say("time to cry", alex, new=True))[0]
    assert "cry time" not in str(home.ollama.requests[-1])

    assert (await home.say("cry time", alex, new=True))[1] == ["turn_on light.lamp"]

    assert await phrases(alex) == await phrases(None) == [["cry time"]]
    (rule,) = await home.rules(alex)
    off = await home.keepsake.call(
        "manage_rules", alex, operation="disable", id=rule["id"]
    )
    assert (off["rule"]["phrases"], off["rule"]["private"]) == (["cry time"], False)


async def test_enabling_a_taught_rule_accepts_a_new_name(home):
    await home.say("when I say bedtime, turn off the lamp")
    home.add("light.lamp", "Reading Lamp", "Den")
    (rule,) = await home.rules()
    assert rule["problem"] == "something that it uses was renamed"

    await home.keepsake.call("manage_rules", operation="enable", id=rule["id"])

    assert (await home.say("bedtime"))[1] == ["turn_off light.lamp"]


async def test_new_rules_are_in_the_briefing_for_a_day(home, freezer):
    for phrase in ("one go", "two go", "red go", "blue go"):
        await home.model_does(phrase, ("HassTurnOff", {"name": "Lamp"}), times=3)

    today = (await home.keepsake.call("briefing", send=False))["message"]
    freezer.tick(25 * 3600)
    tomorrow = (await home.keepsake.call("briefing", send=False))["message"]

    assert (
        "I learned “blue go”, and now do it without the model: turn off Lamp." in today
    )
    assert "1 more" in today
    assert "I learned" not in tomorrow


async def test_forgetting_a_turn_erases_what_was_learned_from_it(home, movie_time):
    await home.say("time for a movie")
    await home.say("yes")
    saved = (await home.keepsake.read("rules.json"))["rules"][0]

    await home.keepsake.call("forget", id=next(iter(saved["asked"])))
    assert home.keepsake.files_with("time for a movie") == []
    assert (await home.rules())[0]["phrases"] == ["movie time"]

    await home.keepsake.call("forget", id=saved["turns"][0])
    assert await home.rules() == []
    assert not {"rules.json", "journal/commands.json"}.intersection(
        home.keepsake.files_with("movie time")
    )


async def test_the_panel_pages_rules_and_charts_turns(
    home, movie_time, hass, hass_ws_client
):
    await home.say("movie time")
    await home.say("when I say bedtime, turn off the lamp")
    client = await hass_ws_client(hass)

    async def ask(name, **fields):
        await client.send_json_auto_id({"type": f"keepsake/rules/{name}", **fields})
        answer = await client.receive_json()
        return answer["result"] if answer["success"] else answer["error"]["code"]

    page = await ask("list", offset=1, limit=1)
    rule_id = page["rules"][0]["id"]
    assert (page["total"], page["rules"][0]["phrases"]) == (2, ["movie time"])
    assert (await ask("list", query="BED"))["total"] == 1
    yesterday, today = (await ask("usage", days=2))["days"]
    assert list(yesterday.values())[1:] == [0, 0, 0, 0]
    assert list(today.values())[1:] == [3, 2, 1, 2]
    assert (await ask("export", rule_id=rule_id))["proposal_id"]
    assert not (await ask("set_enabled", rule_id=rule_id, enabled=False))["rule"][
        "enabled"
    ]
    assert await ask("export", rule_id=rule_id) == "refused"
    assert await ask("delete", rule_id=rule_id) == {}
    assert await ask("delete", rule_id=rule_id) == "not_found"


async def test_an_export_has_native_actions_and_keeps_a_phrase_as_text(home, hass):
    home.add("cover.blind", "Blind")
    home.add("media_player.radio", "Radio")
    for action in ("cover.close_cover", "media_player.volume_set"):
        hass.services.async_register(*action.split("."), home.act)
    calls = [
        {
            "tool": "HassLightSet",
            "args": {"area": "Kitchen", "brightness": "20", "color": "red"},
        },
        {"tool": "HassTurnOff", "args": {"name": "Blind"}},
        {"tool": "HassSetVolume", "args": {"name": "Radio", "volume_level": 30}},
    ]
    rule = {"id": "a", "phrases": ["Glow, (now|never) {{ 1 }}!"], "calls": calls}
    home.keepsake.write("rules.json", {"rules": [rule]})
    await home.keepsake.settle()

    made = await home.keepsake.call("manage_rules", operation="export", id="a")

    proposal = home.keepsake.runtime.approvals.get(made["proposal"]["id"])
    config = yaml.safe_load(proposal.plan.preview)
    assert config["triggers"] == [
        {"trigger": "conversation", "command": ["Glow now never 1"]}
    ]
    assert [
        (step.get("action"), step.get("data")) for step in config["actions"][:-1]
    ] == [
        ("light.turn_on", {"brightness_pct": 20, "color_name": "red"}),
        ("cover.close_cover", None),
        ("media_player.volume_set", {"volume_level": 0.3}),
    ]
    assert config["actions"][0]["target"] == {
        "entity_id": ["light.spots", "light.strip"]
    }

    hass.states.async_remove("cover.blind")
    with pytest.raises(ServiceValidationError, match="can't be found"):
        await home.keepsake.call("manage_rules", operation="export", id="a")


async def test_a_sentence_that_nothing_understood_is_not_counted(keepsake, hass):
    await keepsake.start()
    await keepsake.say("wibble the frobnicator")
    assert hass.states.get("sensor.keepsake_without_model").state == "unknown"
