"""For long loops that can't go to a thread, because they read Home Assistant."""

import asyncio
from collections.abc import AsyncIterator, Iterable

BATCH = 100


async def paced[T](items: Iterable[T]) -> AsyncIterator[T]:
    """Yield each item, and give the event loop a turn after every batch.

    Other work runs in between, so pass a copy of anything that it may change.
    """
    for count, item in enumerate(items, 1):
        yield item
        if count % BATCH == 0:
            await asyncio.sleep(0)
