"""Tells the doctor how quick Keepsake is on this machine."""

import random
import time
from collections.abc import Collection
from statistics import median

from ..memory.audience import Audience
from . import Runtime

_SEARCHES = 3


async def async_search_ms(runtime: Runtime, audience: Audience) -> float | None:
    """Time a few searches, unless loading or indexing would be timed with them."""
    search, seconds = runtime.models.search, []
    progress = await search.async_progress()
    if progress.encoder == "loading" or (
        progress.encoder == "ready" and progress.pending
    ):
        return None
    for query in random.sample(
        runtime.locale.words.data("recall.unrelated"), _SEARCHES
    ):
        began = time.perf_counter()
        await search.async_search(query, audience)
        seconds.append(time.perf_counter() - began)
    return _median_ms(seconds)


def turn_ms(runtime: Runtime) -> float | None:
    """Return what Keepsake has lately added to a turn that went to a model."""
    return _median_ms(runtime.assistant.times.seconds)


def _median_ms(seconds: Collection[float]) -> float | None:
    return round(1000 * median(seconds), 1) if seconds else None
