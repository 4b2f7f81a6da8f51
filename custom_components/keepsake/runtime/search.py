"""Builds search."""

from contextlib import AsyncExitStack

from ..cycles.doctor import Doctor
from ..home.workers import HassWorkers
from ..language.words import Words
from ..models.search import Search
from ..recall.index import Index
from .memory import Keeping


async def async_build_search(
    workers: HassWorkers,
    closing: AsyncExitStack,
    words: Words,
    memory: Keeping,
    doctor: Doctor,
) -> Search:
    """Build search. The memories arrive afterwards, through `memories.changed`."""
    index = await workers.run(lambda: Index(workers.hass.config.language, words))
    return Search(memory.store, memory.memories, index)
