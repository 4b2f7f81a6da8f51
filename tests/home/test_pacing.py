"""Long loops on the event loop."""

import asyncio

from custom_components.keepsake.home.pacing import BATCH, paced


async def test_other_work_gets_a_turn_after_each_batch():
    seen = []
    asyncio.get_running_loop().call_soon(seen.append, "other work")

    async for number in paced(range(2 * BATCH)):
        seen.append(number)  # noqa: PERF401

    assert seen == [*range(BATCH), "other work", *range(BATCH, 2 * BATCH)]
