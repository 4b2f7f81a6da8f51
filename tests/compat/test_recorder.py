import asyncio
import threading
from datetime import timedelta

import pytest
from homeassistant.components.recorder.core import MAX_DB_EXECUTOR_WORKERS
from homeassistant.core import Context
from homeassistant.util import dt as dt_util

from custom_components.keepsake.home import history
from tests.fixtures.recorder import stop_recorder

DAY = timedelta(days=1)


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Let the recorder's database be prepared before Home Assistant is."""


async def read(hass, entity_ids, start, end, **extras):
    reader = history.async_read_changes(hass, entity_ids, start, end, **extras)
    return [chunk async for chunk in reader]


async def test_changes_come_in_order_and_in_bounded_chunks(
    recorder_mock, hass, monkeypatch
):
    monkeypatch.setattr(history, "CHUNK", 4)
    now = dt_util.utcnow()
    for step in range(30):
        # Ten changes share each instant, so a chunk has to end within one.
        when = (now - DAY * (3 - step // 10)).timestamp()
        hass.states.async_set(f"sensor.s{step % 2}", str(step), timestamp=when)
        hass.states.async_set("sensor.other", str(step), timestamp=when)

    chunks = await read(hass, ["sensor.s0", "sensor.s1"], now - 400 * DAY, now)

    assert max(map(len, chunks)) == 4
    assert [int(change.state) for chunk in chunks for change in chunk] == [*range(30)]
    assert await history.async_oldest(hass) == now - 3 * DAY
    before = await history.async_states_at(hass, ["sensor.s0"], now - 2 * DAY)
    assert before["sensor.s0"].state == "8"
    assert await read(hass, ["sensor.never"], now - DAY, now) == []


async def test_attributes_and_context_come_on_request(recorder_mock, hass):
    start = dt_util.utcnow()
    context = Context(user_id="ab" * 16, parent_id=Context().id)
    hass.bus.async_fire("automation_triggered", context=context)
    hass.states.async_set("light.hall", "on", {"level": 1}, context=context)
    hass.states.async_set("light.hall", "on", {"level": 2})
    period = (start, start + DAY)

    [[plain]] = await read(hass, ["light.hall"], *period)
    [[first, second]] = await read(
        hass, ["light.hall"], *period, attributes=True, context=True
    )

    assert (plain.attributes, plain.context_id) == (None, None)
    assert (first.attributes, second.attributes) == ({"level": 1}, {"level": 2})
    assert (first.context_id, first.parent_id) == (context.id, context.parent_id)
    assert first.user_id == context.user_id
    assert await history.async_automation_contexts(hass, *period) == {context.id}


async def test_a_home_without_a_recorder_gets_a_clear_error(hass):
    with pytest.raises(history.RecorderUnreadableError):
        await history.async_oldest(hass)


async def test_a_recorder_that_has_stopped_gives_the_same_error(recorder_mock, hass):
    await stop_recorder(recorder_mock)

    with pytest.raises(history.RecorderUnreadableError):
        await history.async_oldest(hass)


@pytest.fixture
async def queued_read(recorder_mock, hass):
    """A read that waits its turn, because all of the recorder's threads are busy."""
    free = threading.Event()
    for _ in range(MAX_DB_EXECUTOR_WORKERS):
        recorder_mock.async_add_executor_job(free.wait)
    reading = asyncio.create_task(history.async_oldest(hass))
    reading.add_done_callback(lambda _: free.set())
    await asyncio.sleep(0)
    yield reading
    free.set()


async def test_a_read_that_the_recorder_drops_on_stopping_is_an_error(
    recorder_mock, queued_read
):
    await stop_recorder(recorder_mock)

    with pytest.raises(history.RecorderUnreadableError):
        await queued_read


async def test_a_reader_can_still_be_cancelled(recorder_mock, queued_read):
    queued_read.cancel()

    with pytest.raises(asyncio.CancelledError):
        await queued_read
