"""The event loop's side of search."""

import asyncio
import threading
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from ..memory.audience import Audience
from ..memory.memories import Memories
from ..memory.records import Bank, Memory
from ..recall.encoder.weights import Floats
from ..recall.index import Index, Match
from ..recall.vectors import Chance
from ..signals import Signal
from ..storage.own_threads import OwnThreads
from ..storage.store import Store
from .meaning.download import Download
from .meaning.indexer import Indexer

DEADLINE = 2.0
"""How many seconds a search waits for its query's vector."""
_ERASE_DEADLINE = 5.0
_SHORT_QUERY = 500


@dataclass(frozen=True, slots=True)
class IndexProgress:
    """How far recall by meaning has come."""

    encoder: Literal["ready", "loading", "off", "failed"]
    downloaded: int = 0
    download_size: int = 0
    """In bytes, or 0 when there is nothing to download."""
    indexed: int = 0
    pending: int = 0


class LiveIndex:
    """Keeps the index in step with the memories, and lends it to one job at a time."""

    def __init__(
        self,
        store: Store,
        memories: Memories,
        index: Index,
        hidden: Collection[Bank],
        thread: OwnThreads,
    ) -> None:
        self.changed = Signal[[Collection[str]]]()
        """Sent with the ids that went."""
        self.now = store.now
        self._workers, self._loaded = store.workers, memories.loaded
        self._index, self._hidden = index, hidden
        self._lock = asyncio.Lock()
        self._thread = thread
        # A cancelled caller gives up the other lock while its thread still runs.
        self._thread_lock = threading.Lock()
        self._running: set[asyncio.Future[Any]] = set()
        self._gone: set[str] = set()
        self._put: dict[str, Memory] = {}
        self._stop_listening = memories.changed.listen(self._note)

    async def async_close(self) -> None:
        """Free the index now: Home Assistant seldom collects reference cycles."""
        self._stop_listening()
        held = [self._index, self._put]
        self._index, self._put = self._index.blank(), {}
        await self._workers.run(held.clear)

    def _note(self, put: Sequence[Memory], gone: Collection[str]) -> None:
        """Take changes, to be applied before the next job."""
        hidden = [memory.id for memory in put if memory.bank in self._hidden]
        for memory_id in (gone := [*gone, *hidden]):
            self._put.pop(memory_id, None)
        self._gone.update(gone)
        self._put |= {m.id: m for m in put if m.bank not in self._hidden}
        self.changed.send(gone)

    def peek[T](self, job: Callable[[Index], T]) -> T | None:
        """Run a tiny job here and now, if the index is idle and up to date."""
        is_behind = self._gone or self._put or not self._loaded.is_set()
        if is_behind or self._lock.locked() or self._running:
            return None
        return job(self._index)

    async def __call__[T](self, job: Callable[[Index], T], /) -> T:
        """Run a job on the index, in a thread."""
        await self._loaded.wait()
        async with self._lock:
            gone, put, self._gone, self._put = self._gone, self._put, set(), {}

            index = self._index

            def run() -> T:
                with self._thread_lock:
                    for memory_id in gone:
                        index.remove(memory_id)
                    index.add(*put.values())
                    return job(index)

            # Shielded, or a job cancelled before it began would lose those changes.
            running = asyncio.ensure_future(self._thread.run(run))
            self._running.add(running)
            running.add_done_callback(self._running.discard)
            return await asyncio.shield(running)


class Search:
    """Searches by meaning and keyword, or by keyword alone when it has to."""

    def __init__(
        self, index: LiveIndex, indexer: Indexer | None, download: Download | None
    ) -> None:
        self._index, self._indexer, self._download = index, indexer, download

    async def async_search(
        self,
        query: str,
        audience: Audience,
        *,
        limit: int = 5,
        banks: Collection[Bank] | None = None,
        min_relevance: float | None = None,
        include_faded: bool = True,
        by_meaning: bool = True,
        meant: str | None = None,
    ) -> list[Match]:
        """Return the best matches that an audience may see.

        `meant` is another wording of the query, to be encoded in its place.
        """
        if not audience.owners:
            return []
        meaning = None
        if self._indexer and by_meaning:
            self._indexer.retry()
            text = await self._async_rephrased(meant or query, audience)
            meaning = await self._indexer.async_meaning(text, audience, banks, DEADLINE)
        now = self._index.now()
        return await self._index(
            lambda index: index.search(
                query,
                audience=audience,
                now=now,
                limit=limit,
                banks=banks,
                min_relevance=min_relevance,
                include_faded=include_faded,
                meaning=meaning,
            )
        )

    async def _async_rephrased(self, query: str, audience: Audience) -> str:
        def rephrase(index: Index) -> str:
            return index.rephrase(query, audience)

        is_short = len(query) <= _SHORT_QUERY
        return (is_short and self._index.peek(rephrase)) or await self._index(rephrase)

    async def async_closeness(
        self, text: str, memories: Sequence[Memory]
    ) -> list[float] | None:
        """Return `async_similarities` to some memories, by their vectors if it can."""
        if not self._indexer:
            return None
        if (vectors := await self._indexer.async_vectors([text], DEADLINE)) is None:
            return None
        known = await self._index(lambda index: index.cosines(vectors[0], memories))
        if rest := [memory for memory in memories if memory.id not in known]:
            cosines = await self.async_similarities(text, [m.text for m in rest])
            if cosines is None:
                return None
            known |= zip((memory.id for memory in rest), cosines, strict=True)
        return [known[memory.id] for memory in memories]

    async def async_similarities(
        self, text: str, others: Sequence[str]
    ) -> list[float] | None:
        """Return a text's cosine with each of a few others, or None if not in time."""
        if not self._indexer:
            return None
        vectors = await self._indexer.async_vectors([text, *others], DEADLINE)
        return None if vectors is None else list((vectors[1:] @ vectors[0]).tolist())

    async def async_encode(self, texts: Sequence[str]) -> tuple[Floats, Chance] | None:
        """Return vectors for a background job, or None if there is no encoder now."""
        return await self._indexer.async_encode(texts) if self._indexer else None

    async def async_progress(self) -> IndexProgress:
        """Say how the download and the indexing stand."""
        if (indexer := self._indexer) is None:
            return IndexProgress("off", indexed=await self._index(len))
        total, pending = await self._index(lambda i: (len(i), i.pending(1)[1]))
        return IndexProgress(
            "failed" if indexer.trouble else "ready" if indexer.ready else "loading",
            self._download.done if self._download else 0,
            self._download.size if self._download else 0,
            total - pending,
            pending,
        )

    async def async_purge(self) -> None:
        """Make sure that removed memories have left the index and the vectors."""
        await self._index(len)
        if self._indexer:
            # If Chroma hangs, the indexer goes on trying.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._indexer.async_erase(), _ERASE_DEADLINE)
