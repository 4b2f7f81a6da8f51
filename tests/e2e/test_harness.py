"""The house that the other tests stand on is real, and its checks can fail."""

import psutil
import pytest

from scripts.live.client import RefusedError
from scripts.live.log import complaints
from tests.scripted.ollama import ToolCall
from tests.scripted.telegram import SAM
from tests.scripted.waiting import until

SETUP = None


async def test_it_only_talks_on_loopback(house):
    connections = psutil.Process(house.process.pid).net_connections()
    assert {connection.laddr.ip for connection in connections} == {"127.0.0.1"}


async def test_a_resident_is_no_admin(house):
    person = await house.resident.state("person.sam")
    assert person["attributes"]["user_id"] == house.resident.user_id
    with pytest.raises(RefusedError, match="Unauthorized"):
        await house.resident.ws("config/auth/list")


async def test_a_pipeline_reaches_the_model_and_the_devices(house, ollama):
    await house.talk_to(ollama.agent)
    ollama.queue(ToolCall("HassTurnOn", {"name": "Bed Light"}), "It is on now.")
    turn = await house.resident.say("Brighten the bedroom")
    assert turn.speech == turn.streamed == "It is on now."
    assert (await house.admin.state("light.bed_light"))["state"] == "on"


async def test_it_comes_back_from_a_kill_at_the_time_asked_for(house, telegram):
    await house.saved()
    await house.kill()
    await house.start(at="20:30")
    template = {"template": "{{ now().hour }}"}
    assert await house.admin.rest("POST", "/api/template", template) == "20"
    await house.admin.call(
        "notify.send_message", entity_id=telegram.notify[SAM], message="Back"
    )
    assert telegram.texts(SAM) == ["Back"]


async def test_an_error_from_keepsake_is_a_complaint(house, expected_errors):
    expected_errors.append("on purpose")
    for logger, level in [
        ("custom_components.keepsake.cycles", "error"),
        ("custom_components.keepsake.cycles", "warning"),
        ("homeassistant.components.demo", "error"),
    ]:
        await house.admin.call(
            "system_log.write", message="on purpose", logger=logger, level=level
        )
    assert len(await until(lambda: complaints(house.log))) == 1
