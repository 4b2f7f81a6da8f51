"""Taking back a tap."""

import pytest


@pytest.mark.parametrize("operation", ["done", "snooze", "cancel"])
async def test_a_reminder_comes_back_once_and_only_for_who_sees_it(
    admin, resident, sam, operation
):
    added = await resident.ask(
        "reminders/add", text="Feed the cat", at="2099-01-01T09:00", person=sam.person
    )
    before = await resident.ask("reminders/list")
    tap = await resident.ask(
        f"reminders/{operation}", reminder_id=added["reminder"]["id"]
    )
    change = {"change_id": tap["change_id"]}
    assert await resident.ask("reminders/list") != before

    assert await admin.refusal("reminders/undo", **change) == "too_late_to_undo"
    await resident.ask("reminders/undo", **change)
    assert await resident.ask("reminders/list") == before
    assert await resident.refusal("reminders/undo", **change) == "too_late_to_undo"


async def test_a_snooze_comes_back_with_its_end(hass, keepsake, resident):
    battery = {"device_class": "battery", "unit_of_measurement": "%"}
    hass.states.async_set("sensor.bell_battery", "3", battery)
    await keepsake.call("monitor_entity", entity_id="sensor.bell_battery")
    await keepsake.call("prebriefing", send=False)
    (finding,) = (await resident.ask("status"))["findings"]
    muted = await resident.ask("findings/mute", finding_id=finding["id"], snooze=True)
    mute = {"mute_id": muted["mute"]["id"]}
    assert await resident.refusal("mutes/restore", **mute) == "too_late_to_undo"

    await resident.ask("mutes/undo", **mute)
    await resident.ask("mutes/restore", **mute)

    assert (await resident.ask("status"))["mutes"] == [muted["mute"]]
