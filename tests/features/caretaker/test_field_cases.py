"""The ways in which alerts have gone wrong in similar software."""

import asyncio
import logging

import pytest

from tests.scripted.ollama import Failure, Held
from tests.scripted.telegram import ALEX
from tests.scripted.waiting import until

DOOR = "binary_sensor.front_door"


async def test_with_nothing_to_report_there_is_no_model_call_and_no_message(
    home, ollama
):
    await home.start(ai_task=ollama.ai_task)
    await home.watch(DOOR, "off", "door")
    for _ in range(25):
        home.skip(minutes=30)
        assert await home.check() == {"findings": [], "message": None, "sent": False}
    assert (ollama.requests, home.notes) == ([], [])


async def test_the_same_subject_does_not_return_every_hour_nor_after_a_restart(home):
    await home.start()
    await home.watch(DOOR, "on", "door")
    for hour in range(6):
        home.skip(hours=1)
        assert await home.found() == ["Front door has been open since 10:00."]
        if hour % 2:
            await home.keepsake.reload()
    assert home.notes == ["Front door has been open since 10:00."]


async def test_what_was_declined_does_not_return_every_day(home):
    await home.start()
    await home.watch(DOOR, "off", "door")
    await home.keepsake.say("Stop telling me about the front door")
    for _ in range(3):
        home.set(DOOR, "on")
        home.skip(days=1)
        assert await home.found() == []
        assert "has been open" not in await home.briefing()
        home.set(DOOR, "off")
        await home.keepsake.reload()


async def test_a_missed_check_does_not_arrive_at_night(home):
    await home.start(
        {"schedule": {"briefing": False}, "alerts": {"quiet_start": "07:00"}}
    )
    await home.watch("lock.front", "unlocked")
    await home.wait(hours=16)
    assert home.notes == []
    await home.wait(hours=6)
    await until(lambda: home.notes, "the morning's check")
    assert home.notes == ["Front has been unlocked since 10:00 yesterday."]


@pytest.mark.parametrize(
    "answer",
    [
        "All quiet, nothing to report!",
        "Front door is fine.",
        "Front door: open since 11:45.",
    ],
)
async def test_a_reworded_nothing_to_report_is_never_sent(home, ollama, answer):
    await home.start(ai_task=ollama.ai_task)
    await home.watch(DOOR, "on", "door")
    home.skip(hours=1)
    ollama.queue(answer)
    assert (await home.check())["message"] == "Front door has been open since 10:00."


async def test_a_flapping_television_floods_nothing(home):
    await home.start()
    television = await home.watch("media_player.tv", "off")
    for turn in range(30):
        home.set(television, ("on", "off", "unavailable")[turn % 3])
        await home.wait(seconds=5)
    assert await home.found() == []
    await home.briefing()
    assert len((await home.keepsake.read("daily/monday.json"))["entries"]) == 1


async def test_a_window_closed_while_the_model_writes_is_not_reported_open(
    home, ollama
):
    await home.start(ai_task=ollama.ai_task)
    window = await home.watch("binary_sensor.attic", "on", "window", **{"for": 600})
    home.skip(hours=1)
    ollama.queue(held := Held("Attic is open, since 10:00."))
    check = asyncio.create_task(home.check())
    await ollama.wait_for_requests(1)
    home.set(window, "off")
    held.release()
    assert await check == {"findings": [], "message": None, "sent": False}


async def test_a_window_closed_during_an_outage_is_not_reported_open(home, telegram):
    await home.start(notify=[telegram.notify[ALEX]])
    window = await home.watch("binary_sensor.attic", "on", "window", **{"for": 600})
    await home.watch(DOOR, "on", "door")
    home.skip(hours=1)
    telegram.fail_next(1)
    assert not (await home.check())["sent"]
    home.set(window, "off")
    await home.wait(seconds=30)
    await until(lambda: not home.keepsake.runtime.home.delivery.waiting, "the retry")
    assert (await home.check())["sent"]
    assert telegram.texts() == ["Front door has been open since 10:00."]


async def test_lights_are_not_called_forgotten_while_people_are_home(home, alex, sam):
    await home.start()
    await home.watch("light.hall", "on")
    home.set(alex.person, "not_home")
    for state in ("home", "unknown"):
        home.set(sam.person, state)
        home.skip(hours=3)
        assert await home.found() == []
    home.set(sam.person, "work")
    home.skip(hours=2)
    assert await home.found() == ["Hall is still on, and nobody is home."]


async def test_a_providers_outage_is_not_ours_and_reporting_causes_no_other(
    home, ollama, telegram
):
    await home.start(ai_task=ollama.ai_task, notify=[telegram.notify[ALEX]])
    await home.watch(DOOR, "on", "door")
    home.skip(hours=1)
    ollama.default = Failure(500)
    telegram.fail_next(1)
    await home.check()
    assert len(ollama.requests) == 1
    assert [f["kind"] for f in (await home.check())["findings"]] == ["left_open"]

    for text in ("Connection refused", "Server overloaded"):
        logging.getLogger("homeassistant.components.ollama.entity").error(text)
    result = await home.check()
    assert [f["kind"] for f in result["findings"]] == ["left_open", "provider_outage"]
    assert (result["message"], len(ollama.requests)) == (None, 1)


async def test_people_read_names_and_never_entity_ids(home):
    await home.start()
    home.set("sensor.x_0x1f", 3, "battery", friendly_name="Remote")
    await home.watch("sensor.x_0x1f", 3)
    logging.getLogger("homeassistant.components.zha").error(
        "No reply from sensor.x_0x1f"
    )
    texts = [*await home.found(), await home.briefing()]
    assert all("Remote" in text and "x_0x1f" not in text for text in texts)
    assert len(texts) == 3


async def test_an_error_in_sending_a_report_is_not_reported_in_turn(home, hass):
    await home.start(
        {"alerts": {"sensitivity": "high"}},
        notify=[home.set("notify.pager", "unknown")],
    )

    async def send(call):
        home.notes.append(call.data["message"])
        logging.getLogger("pager_library").error("The pager is misconfigured")

    hass.services.async_register("notify", "send_message", send)
    logging.getLogger("homeassistant.core").error("Something broke")
    for _ in range(3):
        await home.check()
    assert home.notes == ["New error from Home Assistant, once: Something broke"]
