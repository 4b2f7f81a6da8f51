"""The commands behind Today, Learning and Why?."""

import pytest


async def test_a_plain_user_learns_of_nobody_else_and_of_no_proposal(
    hass, keepsake, admin, resident, sam
):
    hass.states.async_set("light.hall", "off")
    hass.services.async_register("light", "turn_on", lambda _: None)
    config = {
        "alias": "Hall",
        "triggers": [{"trigger": "time", "at": "07:00"}],
        "actions": [{"action": "light.turn_on", "entity_id": "light.hall"}],
    }
    await keepsake.call("manage_automations", sam, operation="create", config=config)

    overview = await admin.ask("overview")
    assert (overview["admin"], overview["waiting"]) == (True, 1)
    assert [each["name"] for each in overview["people"]] == ["Alex", "Sam"]
    assert await resident.ask("overview") == {
        "admin": False,
        "person": sam.person,
        "people": [{"person": sam.person, "name": "Sam"}],
        "waiting": 0,
        "sample": False,
    }


async def test_the_day_is_paged_newest_first_for_its_audience(
    keepsake, admin, resident, alex
):
    await keepsake.call("append_daily", text="First")
    await keepsake.call("append_daily", alex, text="Private", person=alex.person)
    await keepsake.call("append_daily", text="Broken", kind="error")

    async def texts(panel, **fields):
        return [
            entry["text"] for entry in (await panel.ask("day", **fields))["entries"]
        ]

    assert await texts(admin) == ["Broken", "Private", "First"]
    assert await texts(resident) == ["Broken", "First"]
    assert await texts(admin, offset=1, limit=1) == ["Private"]
    assert await texts(admin, kind="error") == ["Broken"]
    assert await texts(admin, date="2020-01-01") == []
    assert await admin.refusal("day", date="0001-01-01") == "invalid_format"
    assert (await resident.ask("day", limit=1))["total"] == 2


async def test_the_status_has_the_runs_the_briefing_and_the_pause(
    hass, keepsake, resident
):
    assert (await resident.ask("status"))["briefing"] is None
    briefing = await keepsake.call("briefing")
    await resident.ask("pause", paused=True)

    status = await resident.ask("status")
    assert status["briefing"]["message"] == briefing["message"]
    assert {"briefing", "prebriefing"} <= {run["job"] for run in status["next_runs"]}
    assert status["search"]["encoder"] == "off"
    assert status["paused"]
    assert hass.states.get("switch.keepsake_pause").state == "on"


async def test_a_finding_is_muted_and_unmuted(hass, keepsake, resident):
    battery = {"device_class": "battery", "unit_of_measurement": "%"}
    hass.states.async_set("sensor.bell_battery", "3", battery)
    await keepsake.call("monitor_entity", entity_id="sensor.bell_battery")
    await keepsake.call("prebriefing", send=False)
    (finding,) = (await resident.ask("status"))["findings"]

    await resident.ask("findings/mute", finding_id=finding["id"], snooze=True)
    status = await resident.ask("status")
    assert status["findings"] == []
    assert status["mutes"][0]["until"]

    await resident.ask("mutes/undo", mute_id=status["mutes"][0]["id"])
    status = await resident.ask("status")
    assert (len(status["findings"]), status["mutes"]) == (1, [])


async def test_versions_are_for_admins_and_leave_out_others_profiles(
    keepsake, admin, resident, alex, sam
):
    await keepsake.call("weekly_compile", alex)
    await admin.ask("persona/update", changes={"tone": "Dry"})
    await resident.ask("profile/update", person=sam.person, changes={"a": "Chess"})
    await keepsake.call("weekly_compile", alex)

    versions = (await admin.ask("versions/list"))["versions"]
    by_hand = next(v["version"] for v in versions if v["cause"] == "by_hand")
    changes = (await admin.ask("versions/diff", version=by_hand))["changes"]
    assert [change["after"] for change in changes] == ["Dry"]
    assert await resident.refusal("versions/list") == "unauthorized"
    assert await resident.refusal("versions/diff", version=by_hand) == "unauthorized"
    assert await resident.ask("habits/list") == {"habits": [], "days_recorded": 0}


async def test_why_shows_a_turn_to_its_speaker_alone(
    keepsake, ollama, panel_of, alex, sam
):
    await keepsake.start(agent=ollama.agent)
    await keepsake.call("remember", text="The spare key is in the shed")
    ollama.queue("In the shed.")
    await keepsake.say("Where is the spare key?", sam)
    admin, resident = await panel_of(alex), await panel_of(sam)

    (turn,) = (await resident.ask("turns/list"))["turns"]
    trace = await resident.ask("turns/get", turn_id=turn["id"])
    assert (trace["route"], trace["reply"]) == ("model", "In the shed.")
    assert [m["text"] for m in trace["recalled"]] == ["The spare key is in the shed"]
    assert "shed" in trace["prompt"]
    assert trace["prompt"] in ollama.requests[0].system
    assert await admin.ask("turns/list") == {"turns": [], "total": 0}
    assert await admin.refusal("turns/get", turn_id=turn["id"]) == "unknown_turn"


@pytest.mark.parametrize("command", ["overview", "memories/list"])
async def test_a_command_says_so_while_keepsake_is_not_loaded(keepsake, admin, command):
    await keepsake.stop()
    assert await admin.refusal(command) == "not_loaded"
