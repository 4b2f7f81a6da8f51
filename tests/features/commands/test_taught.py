import pytest


async def test_a_taught_phrase_works_at_once_with_no_model(home):
    taught = await home.say(
        "When I say bedtime, turn off the lamp and turn on the spots"
    )
    assert taught == (
        "Got it. When anyone says “bedtime”, I will: turn off Lamp; turn on Spots.",
        [],
        False,
    )
    done = ["turn_off light.lamp", "turn_on light.spots"]
    assert await home.say("Bedtime!") == ("Done.", done, False)


async def test_the_lights_are_those_of_the_room_where_the_phrase_is_said(home):
    den, hall = home.speaker_in("Den"), home.speaker_in("Hall")
    await home.say("when I say darkness, turn off the lights in here", device_id=den)
    assert (await home.say("darkness", device_id=hall))[1:] == (
        ["turn_off light.pendant"],
        False,
    )


@pytest.mark.parametrize("means", ["make it cosy", "give the lamp a soft glow"])
async def test_what_only_the_model_understands_takes_it_once(home, means):
    assert "can't tell yet" in (await home.say(f"when I say hygge, {means}"))[0]
    await home.model_does("hygge", ("HassLightSet", {"name": "Lamp", "brightness": 20}))
    assert means in home.ollama.requests[-1].system

    assert await home.say("hygge") == ("Done.", ["turn_on light.lamp"], False)
    assert home.data["brightness_pct"] == 20


async def test_teaching_replaces_what_the_phrase_did(home, movie_time):
    await home.say("when I say movie time, turn on the spots")
    assert (await home.say("movie time"))[1] == ["turn_on light.spots"]
    assert len(await home.rules()) == 1


async def test_a_personal_phrase_is_taught_for_its_speaker_alone(home, alex, sam):
    await home.say("when I say my time, turn on the spots", sam)
    assert (await home.say("my time", sam))[0] == "Done."
    assert await home.say("my time", alex) == ("Okay.", [], True)
    assert await home.rules(alex) == []


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("when I say bedtime, lock the front door", "locks, alarms"),
        ("when I say bedtime, close the big shutter", "locks, alarms"),
        ("when I say yes, turn on the lamp", "another phrase"),
        ("when I say bedtime, turn off my lamp", "who is speaking"),
    ],
)
async def test_some_things_cannot_be_taught(home, text, refusal):
    home.add("cover.big", "Big Shutter", device_class="garage")
    reply, done, _ = await home.say(text)
    assert done == []
    assert refusal in reply
    assert await home.rules() == []


async def test_a_rule_can_be_written_in_plain_words_but_not_for_a_lock(home):
    home.keepsake.write(
        "rules.json",
        {
            "rules": [
                {"phrases": ["bedtime"], "means": "turn off the lamp"},
                {"phrases": ["safe"], "means": "lock the front"},
                {
                    "phrases": ["sound"],
                    "calls": [{"tool": "HassTurnOn", "args": {"name": "Front"}}],
                },
                {
                    "phrases": ["typo"],
                    "calls": [{"tool": "HassTurnOn", "args": {"name": "Lmap"}}],
                },
            ]
        },
    )

    assert await home.say("bedtime") == ("Done.", ["turn_off light.lamp"], False)
    for phrase in ("safe", "sound", "typo"):
        assert await home.say(phrase, new=True) == ("Okay.", [], True)
    assert [rule["enabled"] for rule in await home.rules()] == [
        False,
        False,
        False,
        True,
    ]
    briefing = await home.keepsake.call("briefing", send=False)
    assert "“typo”: something that it uses can't be found" in briefing["message"]


async def test_with_no_model_what_cannot_be_done_is_not_kept(keepsake):
    await keepsake.start()

    reply = await keepsake.say("when I say party, turn on the disco ball")

    assert reply.startswith("I can't do “turn on the disco ball”")
    assert (await keepsake.call("manage_rules", operation="list"))["rules"] == []


async def test_a_device_that_is_away_is_mentioned(home):
    home.flip("light.lamp", "unavailable")
    reply, *_ = await home.say("when I say bedtime, turn off the lamp")
    assert "won't work until" in reply

    home.flip("light.lamp", "on")
    assert (await home.say("bedtime"))[1] == ["turn_off light.lamp"]


async def test_a_room_with_no_such_device_is_refused(home):
    home.speaker_in("Attic")
    reply, *_ = await home.say("when I say dusk, turn on the lights in the attic")
    assert reply.startswith("I haven't kept “dusk”")
    assert await home.rules() == []
