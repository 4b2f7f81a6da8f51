"""Comings and goings, "while I was out", and the tool."""

import json

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm


@pytest.fixture
async def outing(past, alex, sam):
    past.add(
        "binary_sensor.door", "Front door", "off", device_class="door", area="Hall"
    )
    past.add("binary_sensor.leak", "Sink leak", "off", device_class="moisture")
    past.add("event.bell", "Doorbell", "unknown", device_class="doorbell")
    past.add("light.secret", "Secret lamp", "off", exposed=False)
    past.add("sensor.moon", "Moon", "full_moon")
    past.add("device_tracker.sam", "Pixel", "home", exposed=False)
    past.set("01 00:00", sam.person, "home", device_trackers=["device_tracker.sam"])
    past.play("binary_sensor.door", "03 07:00 on", "03 07:01 off")
    past.play(sam.person, "03 09:00 not_home", "03 17:00 home")
    past.play(sam.person, "03 17:30 not_home", "03 17:32 home")
    past.play(alex.person, "03 10:00 not_home", "03 11:00 home")
    past.play("binary_sensor.door", "03 11:00 on", "03 11:01 off")
    past.play("event.bell", "03 12:00 2026-03-03T11:00:00+00:00")
    past.play("light.secret", "03 13:00 on")
    past.play("sensor.moon", "03 13:00 waning_gibbous")
    past.play("binary_sensor.leak", "03 14:00 on")
    await past.start("03 15:00")
    await past.keepsake.say("I had a lovely lunch", alex)
    await past.keepsake.call("append_daily", text="A parcel came")
    await past.keepsake.call(
        "append_daily", alex, text="Gift hidden", person=alex.person
    )
    past.at("03 18:00")
    return past


async def test_while_i_was_out_gives_what_is_notable(outing, sam):
    assert await outing.ask("What happened while I was out?", sam) == (
        "You left today at 9 am and got home today at 5 pm. "
        "Sink leak triggered today at 2 pm. Front door opened today at 11 am. "
        "Doorbell triggered today at 12 pm. Noted today at 3 pm: A parcel came."
    )
    await outing.keepsake.settle()
    assert (await outing.keepsake.read("daily/tuesday.json"))["entries"][-1][
        "text"
    ] == ("Gift hidden")


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "how many times did the front door open while i was away", "once"),
        ("en", "did anything happen in the hall while we were out today", "11 am"),
        ("en", "what happened while I was out yesterday", "no record of you"),
        ("en", "when did I leave", "Sam last left home today at 5:30 pm"),
        ("en", "when did the doorbell ring", "12 pm"),
        ("pt-BR", "O que aconteceu enquanto eu estava fora?", "Você saiu hoje às 9h"),
        ("zh-Hans", "我不在家的时候发生了什么？", "你今天上午9点出门"),
    ],
)
async def test_the_absence_is_the_askers(outing, sam, language, question, answer):
    assert answer in await outing.ask(question, sam, language=language)


async def test_an_unknown_speaker_has_no_absence(outing):
    assert "who is asking" in await outing.ask("What happened while I was out?")


async def test_comings_and_goings_are_told_if_exposed_or_to_themselves(
    outing, alex, sam
):
    for entity_id in (sam.person, "device_tracker.sam"):
        assert entity_id in (await outing.history(sam, entity_id=entity_id))["totals"]
        with pytest.raises(ServiceValidationError):
            await outing.history(alex, entity_id=entity_id)
    everything = json.dumps(await outing.history(alex))
    assert "Sam" not in everything
    assert "Secret" not in everything
    assert "5:32" not in await outing.ask("What time did Sam get home?", alex)

    outing.expose(sam.person)
    assert "5:32 pm" in await outing.ask("What time did Sam get home?", alex)


async def test_aliases_and_rooms(past):
    past.add("light.one", "Ceiling", "off", area="Hall")
    past.add("light.two", "Ceiling", "off", area="Den")
    er.async_get(past.hass).async_update_entity("light.two", aliases=["Big light"])
    past.play("light.one", "03 07:00 on", "03 09:00 off")
    past.play("light.two", "03 08:00 on", "03 11:00 off")
    await past.start("03 12:00")
    assert "8 am" in await past.ask("when did the big light come on")
    assert "7 am" in await past.ask("when did the ceiling in the hall come on")
    assert "7 am" in await past.ask("when did the hall lights come on")
    both = await past.ask("how long were the lights on today")
    assert "4 hours today" in both
    assert "Ceiling (Den) was on for 3 hours" in both


async def use_tool(past, by, **args):
    context = llm.LLMContext("test", by.context, "en", "conversation", None)
    api = await llm.async_get_api(past.hass, "assist", context)
    return await api.async_call_tool(llm.ToolInput("keepsake__house_history", args))


async def test_the_tool_counts_and_keeps_its_answers_small(outing, alex, sam):
    door = (await use_tool(outing, sam, name="front door", start="this morning")).data
    assert door["totals"][0]["times"] == 2
    assert door["changes"][0]["when"] == "2026-03-03T07:00:00+01:00"
    assert len(json.dumps(door)) < 1500
    out = (await use_tool(outing, sam, while_out=True, area="Hall")).data
    assert out["notable"] == ["Front door opened today at 11 am."]
    day = (await use_tool(outing, sam, start="2026-03-03", end="2026-03-03")).data
    assert day["notable"][0].startswith("Sink leak")
    for args in (
        {"name": "Secret lamp"},
        {"name": "light.secret"},
        {"name": "Sam"},
        {"start": "whenever"},
    ):
        assert (await use_tool(outing, alex, **args)).error


async def test_guests_hear_no_history_at_a_shared_satellite(past, alex, sam):
    past.add("light.hall", "Hall light", "off")
    past.add("input_boolean.guests", "Guests", "on")
    past.add("assist_satellite.hall", "Hall speaker", "processing")
    past.play("light.hall", "03 07:00 on")
    options = {"guests": {"guest_mode": "input_boolean.guests"}}
    await past.start("03 12:00", options=options)
    question, satellite = "when did the hall light come on", "assist_satellite.hall"
    assert "guest mode" in await past.ask(question, satellite_id=satellite)
    assert "7 am" in await past.ask(question, sam)


async def test_a_thermostat_tells_its_rooms_temperature(past):
    past.add("climate.den", "Radiator", "heat", area="Den", current_temperature=20)
    past.set("03 05:00", "climate.den", "heat", current_temperature=16)
    past.set("03 08:00", "climate.den", "off", current_temperature=22)
    await past.start("03 12:00")
    assert "16 °C, today at 5 am" in await past.ask("how cold did it get in the den")
    assert "19.67 °C" in await past.ask("what was the average temperature in the den")
    assert "for 8 hours" in await past.ask("how long was the heating on")
