import asyncio
import json
from datetime import timedelta

from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.keepsake.backup import async_post_backup, async_pre_backup
from tests.scripted.waiting import until


def facts(keepsake):
    bank = json.loads((keepsake.folder / "banks/facts.json").read_bytes())
    return [memory["text"] for memory in bank["memories"]]


async def wait(hass, **time):
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(**time))
    await hass.async_block_till_done()


async def test_the_files_are_current_and_then_still_during_a_backup(keepsake, hass):
    await keepsake.start()
    await keepsake.call("remember", text="Before")

    await async_pre_backup(hass)
    await keepsake.call("remember", text="Meanwhile, tulips")
    await wait(hass, seconds=30)

    assert facts(keepsake) == ["Before"]
    assert await keepsake.recall("tulips") == ["Meanwhile, tulips"]
    await async_post_backup(hass)
    await wait(hass, seconds=60)
    await until(
        lambda: facts(keepsake) == ["Before", "Meanwhile, tulips"],
        "the files to follow",
    )


async def test_forgetting_finishes_once_the_backup_has(keepsake, hass):
    await keepsake.start()
    memory = await keepsake.call("remember", text="A passing thought")
    await async_pre_backup(hass)

    forgetting = asyncio.ensure_future(keepsake.call("forget", id=memory["id"]))

    async def is_gone():
        return not await keepsake.recall("thought")

    await until(is_gone, "the memory to go")
    assert facts(keepsake) == ["A passing thought"]
    await async_post_backup(hass)
    await forgetting
    assert keepsake.files_with("passing thought") == []


async def test_a_backup_that_never_ends_holds_the_files_for_an_hour(keepsake, hass):
    await keepsake.start()
    await async_pre_backup(hass)
    await keepsake.call("remember", text="Meanwhile, tulips")

    await wait(hass, minutes=61)
    await wait(hass, minutes=62)

    await until(lambda: facts(keepsake) == ["Meanwhile, tulips"], "the files to follow")
