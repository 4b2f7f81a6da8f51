"""The household's memories that help with an alert, or that explain a visit."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from homeassistant.util import dt as dt_util

from ...home.workers import HassWorkers
from ...memory.audience import HOUSEHOLD
from ...memory.memories import Memories
from ...memory.records import Bank, Memory
from .core.findings import Finding
from .core.memory_topics import fits, tells_of_visitor

_BANKS = (Bank.FACTS, Bank.PREFERENCES, Bank.EXPERIENCE)
_PATIENCE = 2
"""Seconds for which an alert waits for its memory."""
_MOST_READ = 5000
_VISITING_HOURS = range(7, 20)


class RelevantMemories:
    """Goes by word lists, since an alarm can't wait for a model or an index."""

    def __init__(self, workers: HassWorkers, memories: Memories) -> None:
        self._workers = workers
        self._memories = memories

    async def async_helpful(self, findings: Sequence[Finding]) -> list[Memory]:
        """Return the best memory on each of some findings' topics."""
        topics = list(dict.fromkeys(t for finding in findings for t in finding.topics))
        if not topics:
            return []
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                await self._memories.loaded.wait()
                if not (known := self._current()):
                    return []
                best = await self._workers.run(lambda: _best(known, topics))
                # It may have been forgotten, or made private, meanwhile.
                return [m for m in best if self._memories.get(m.id, HOUSEHOLD)]
        return []

    async def async_expects_visitor(self, local: datetime) -> bool:
        """Tell whether the household has said that somebody comes on this day."""
        if local.hour not in _VISITING_HOURS:
            return False
        known = self._current()
        return await self._workers.run(
            lambda: any(tells_of_visitor(m.text, local.weekday()) for m in known)
        )

    def _current(self) -> list[Memory]:
        now = dt_util.now()
        known = self._memories.snapshot(HOUSEHOLD, _BANKS)
        return [memory for memory in known if memory.is_current(now)][-_MOST_READ:]


def _best(known: Sequence[Memory], topics: Sequence[str]) -> list[Memory]:
    found: dict[str, Memory] = {}
    read = [(fits(memory.text, topics), memory) for memory in known]
    for topic in topics:
        scored = [(fit[topic], memory) for fit, memory in read if fit[topic]]
        if scored:
            _, memory = max(scored, key=lambda pair: (pair[0], pair[1].when))
            found[memory.id] = memory
    return list(found.values())
