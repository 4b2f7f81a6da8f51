"""The event loop's side of search."""

import asyncio
from collections.abc import Collection, Sequence

from ..memory.audience import Audience
from ..memory.memories import Memories
from ..memory.records import Bank, Memory
from ..memory.store import Store
from ..recall.index import Index, Match


class Search:
    """Keeps the index in step with the memories, and searches it off the loop."""

    def __init__(self, store: Store, memories: Memories, index: Index) -> None:
        self._store = store
        self._memories = memories
        self._index = index
        self._lock = asyncio.Lock()
        self._changes: dict[str, Memory | None] = {}
        memories.changed.listen(self._note)

    async def async_search(
        self,
        query: str,
        audience: Audience,
        *,
        limit: int = 5,
        banks: Collection[Bank] | None = None,
        min_relevance: float | None = None,
        include_faded: bool = True,
    ) -> list[Match]:
        """Return the best matches that an audience may see."""
        await self._memories.loaded.wait()
        async with self._lock:
            changes, self._changes = self._changes, {}
            now = self._store.now()

            def search() -> list[Match]:
                for memory_id, memory in changes.items():
                    if memory:
                        self._index.add(memory)
                    else:
                        self._index.remove(memory_id)
                return self._index.search(
                    query,
                    audience=audience,
                    now=now,
                    limit=limit,
                    banks=banks,
                    min_relevance=min_relevance,
                    include_faded=include_faded,
                )

            return await self._store.workers.run(search)

    def _note(self, put: Sequence[Memory], gone: Sequence[str]) -> None:
        self._changes |= dict.fromkeys(gone) | {memory.id: memory for memory in put}
