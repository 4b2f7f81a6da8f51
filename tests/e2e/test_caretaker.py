"""The caretaker in a real Home Assistant, with its recorder, Telegram and Assist."""

from tests.scripted.telegram import ALEX
from tests.scripted.waiting import until

GARAGE = "cover.garage_door"


async def test_a_leak_goes_out_at_once_with_nothing_configured(house, ollama, telegram):
    await house.admin.set_state(
        "binary_sensor.sink", "on", device_class="moisture", friendly_name="Sink"
    )
    await telegram.wait_for_sent(1)
    assert (telegram.texts(ALEX), ollama.requests) == (
        ["🚨 Water leak detected: Sink."],
        [],
    )
    assert (await house.admin.state("event.keepsake_report"))["attributes"][
        "kind"
    ] == "safety"
    await house.admin.set_state("binary_sensor.sink", "off", device_class="moisture")


async def test_an_open_door_is_told_once_through_a_restart_and_can_be_muted(
    house, telegram
):
    async def open_doors():
        findings = (await house.admin.call("keepsake.prebriefing"))["findings"]
        return [f["entity_id"] for f in findings if f["kind"] == "left_open"]

    assert GARAGE in (await house.admin.call("keepsake.discover_entities"))["added"]
    # The demo's kitchen lock is unlocked at every start.
    await house.admin.call("keepsake.monitor_entity", entity_id="lock.kitchen_door")
    assert await open_doors() == []
    await house.restart(at="11:10")
    assert telegram.sent == []
    assert await open_doors() == ["lock.kitchen_door"]
    [alert] = telegram.sent
    assert "Kitchen Door has been unlocked since 10:05." in alert.text

    await house.restart(at="12:10")
    assert (await open_doors(), telegram.sent) == (["lock.kitchen_door"], [alert])
    telegram.press(alert, "Snooze a day", sender=ALEX)
    await until(lambda: telegram.answers, "the button's answer")
    assert await open_doors() == []
    await house.resident.say("Tell me about the kitchen door again")
    assert await open_doors() == ["lock.kitchen_door"]
    await house.resident.say("Stop telling me about the kitchen door")
    assert await open_doors() == []
