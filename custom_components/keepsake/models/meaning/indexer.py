"""Gives every memory a vector in the background, and queries theirs in time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, batched
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from ...memory.audience import Audience
from ...memory.records import Bank, Memory
from ...recall.candidates import Meaning
from ...recall.encoder.weights import Floats
from ...recall.index import Index
from ...recall.vectors import Chance, VectorCache, discard, fingerprint, unit
from ...recall.wording import blend, wordings
from .chroma import Chroma
from .encoders import Encoder
from .trouble import SearchPart, TroubleError

_LOGGER = logging.getLogger(__name__)

FIRST_RETRY = 5.0
LAST_RETRY = 900.0
_BATCH = 32
# About a second's work on a Raspberry Pi, so that stopping never waits for long.
_BATCH_CHARACTERS = 1500
_MOST_LATE = 2
_MOST_RECENT = 512


class OnIndex(Protocol):
    """Runs a job on the index, in its thread."""

    async def __call__[T](self, job: Callable[[Index], T], /) -> T:
        """Return the job's result."""


class Indexer:
    """Keeps the vectors in step with the index, through outages and restarts."""

    def __init__(
        self,
        encoder: Encoder,
        chroma: Chroma | None,
        on_index: OnIndex,
        *,
        path: Path,
        unrelated: Sequence[str],
        on_trouble: Callable[[TroubleError | None], None],
    ) -> None:
        self._encoder, self._chroma, self._on_index = encoder, chroma, on_index
        self._path, self._unrelated, self._on_trouble = path, unrelated, on_trouble
        self._cache: VectorCache | None = None
        self._model = ""
        self._recent: dict[str, Floats] = {}
        self._last_query: dict[str, Meaning] = {}
        self._wake = asyncio.Event()
        self._asking = asyncio.Semaphore(2)
        # So that one of the encoder's two threads is always left for a query.
        self._in_background = asyncio.Lock()
        self._late: set[asyncio.Task[Any]] = set()
        # So that a vector on its way to Chroma can't overtake its own erasure.
        self._writing = asyncio.Lock()
        self._to_erase: set[str] = set()
        self._chroma_is_open = False
        self.ready = False
        self.trouble: TroubleError | None = None

    def changed(self, removed: Collection[str] = ()) -> None:
        """Take note that the index has changed."""
        if removed:
            self._recent, self._last_query = {}, {}
        if self._chroma_is_open:
            self._to_erase.update(removed)
        if not self.trouble:
            self._wake.set()

    def retry(self) -> None:
        """Try a server that was down again now, since it is wanted."""
        if self.trouble and self.trouble.part in {
            SearchPart.ENDPOINT,
            SearchPart.CHROMA,
        }:
            self._wake.set()

    async def async_run(self) -> None:
        """Work until cancelled."""
        delay = FIRST_RETRY
        try:
            while True:
                try:
                    await self._async_prepare()
                    delay = FIRST_RETRY
                    while self.ready:
                        self._wake.clear()
                        if not await self._async_step():
                            await self._wake.wait()
                except TroubleError as trouble:
                    self._fail(trouble)
                self._wake.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._wake.wait(), delay)
                delay = min(2 * delay, LAST_RETRY)
        finally:
            self.ready, self._cache = False, None
            self._encoder.unload()
            for task in self._late:
                task.cancel()

    async def async_meaning(
        self,
        text: str,
        audience: Audience,
        banks: Collection[Bank] | None,
        deadline: float,
    ) -> Meaning | None:
        """Encode a query, unless that takes more than `deadline` seconds."""

        async def find() -> Meaning:
            # A turn asks the same of several banks.
            if (meaning := self._last_query.get(text)) is None:
                (vector,), chance = await self._async_encode([text])
                self._last_query = {text: (meaning := Meaning(vector, chance))}
            if self._chroma is None:
                return meaning
            nearest = await self._chroma.async_nearest(meaning.vector, audience, banks)
            return replace(meaning, nearest=nearest)

        return await self._async_in_time(find, deadline)

    async def async_vectors(
        self, texts: Sequence[str], deadline: float
    ) -> Floats | None:
        """Encode some texts, unless that takes more than `deadline` seconds.

        The latest are kept, late ones too, since callers compare with the same again.
        """

        async def find() -> Floats:
            found = {t: self._recent.pop(t) for t in texts if t in self._recent}
            # A turn that states something has just searched for the same words.
            last = self._last_query
            found |= {t: unit(last[t].vector) for t in texts if t in last}
            self._recent |= found
            if missing := [text for text in dict.fromkeys(texts) if text not in found]:
                vectors, _ = await self._async_encode(missing)
                found |= zip(missing, unit(vectors), strict=True)
            self._recent = dict(list((self._recent | found).items())[-_MOST_RECENT:])
            return np.stack([found[text] for text in texts])

        return await self._async_in_time(find, deadline)

    async def async_encode(self, texts: Sequence[str]) -> tuple[Floats, Chance] | None:
        """Encode some texts in the background, however long that takes."""
        parts = []
        for some in batched(texts, _BATCH // 2, strict=False):
            try:
                async with self._in_background:
                    if not self.ready:
                        return None
                    vectors, chance = await self._async_encode(some)
            except TroubleError as trouble:
                self._fail(trouble)
                return None
            parts.append(vectors)
        return (np.concatenate(parts), chance) if parts else None

    async def async_erase(self) -> None:
        """Erase removed memories from Chroma, or once it is back if it is down."""
        try:
            await self._async_erase()
        except TroubleError as trouble:
            self._fail(trouble)

    async def _async_erase(self) -> None:
        async with self._writing:
            if self._chroma and (ids := set(self._to_erase)):
                await self._chroma.async_delete(ids)
                self._to_erase -= ids

    async def _async_in_time[T](
        self, work: Callable[[], Awaitable[T]], deadline: float
    ) -> T | None:
        """Let late work run on, to learn whether it fails, but don't pile more on."""
        if not self.ready or len(self._late) >= _MOST_LATE:
            return None

        async def attempt() -> T | None:
            async with self._asking:
                if task not in self._late:
                    try:
                        return await work()
                    except TroubleError as trouble:
                        self._fail(trouble)
            return None

        task = asyncio.get_running_loop().create_task(attempt())
        try:
            await asyncio.wait([task], timeout=deadline)
        finally:
            if not task.done():
                self._late.add(task)
                task.add_done_callback(self._late.discard)
        return task.result() if task.done() else None

    async def _async_prepare(self) -> None:
        model = await self._encoder.async_identify()
        model = cache_name(model, self._unrelated, remote=bool(self._chroma))
        loading = asyncio.create_task(self._encoder.async_load())
        try:
            # The model may never come, and forgetting has to reach the vectors.
            if model != self._model:
                await self._async_use(await asyncio.to_thread(self._open_cache, model))
                self._model = model
            await self._async_open_chroma()
            await loading
        finally:
            loading.cancel()
            await asyncio.gather(loading, return_exceptions=True)
        if self._cache and self._encoder.part == SearchPart.ENDPOINT:
            probe = await self._encoder.async_encode(self._unrelated[:1])
            if probe.shape[1] != self._cache.chance.width:
                self._cache = None
        if self._cache is None:
            chance = Chance.measure(await self._encoder.async_encode(self._unrelated))
            cache = await asyncio.to_thread(
                VectorCache.create, self._path, model, chance
            )
            await self._async_use(cache)
        await self._async_open_chroma()
        if self.trouble:
            # Whatever failed has to work before its Repair goes.
            await self._async_step()
            _LOGGER.info("Recall by meaning works again")
        self.ready, self.trouble = True, None
        self._on_trouble(None)

    async def _async_open_chroma(self) -> None:
        """Compare Chroma with the index, and erase what went while it was away."""
        if not self._chroma or not self._cache or self._chroma_is_open:
            return
        async with self._writing:
            name = fingerprint(self._model, str(self._cache.chance.width))
            stamps = await self._chroma.async_open(name)
            self._chroma_is_open = True
            stale = await self._on_index(lambda index: index.use_remote(stamps))
            await self._chroma.async_delete(stale)

    def _open_cache(self, model: str) -> VectorCache | None:
        if (cache := VectorCache.open(self._path, model)) is None:
            discard(self._path)
        return cache

    async def _async_use(self, cache: VectorCache | None) -> None:
        """With Chroma the cache stays empty, and keeps only the level of chance."""
        self._cache, self._chroma_is_open = cache, False
        self._recent, self._last_query = {}, {}
        if cache and not self._chroma:
            await self._on_index(lambda index: index.use_cache(cache))

    async def _async_step(self) -> bool:
        """Embed one batch. Tell whether there was one."""
        await self._async_erase()
        batch = _fitting(await self._on_index(lambda index: index.pending(_BATCH)[0]))
        if not batch:
            return False
        texts = [text for memory in batch for text in wordings(memory)]
        vectors = blend(batch, *await self._async_encode_new(texts))
        async with self._writing:
            if self._chroma:
                held = await self._on_index(lambda index: index.unchanged(batch))
                if held:
                    await self._chroma.async_put(
                        [batch[n] for n in held], vectors[held]
                    )
                self._to_erase.difference_update(batch[n].id for n in held)
            await self._on_index(lambda index: index.embedded(batch, vectors))
        return True

    async def _async_encode_new(self, texts: Sequence[str]) -> tuple[Floats, Chance]:
        """Spare a turn that has just been logged: it was encoded for its search."""
        # After trouble, only encoding shows that the encoder works again.
        known = {} if self.trouble else self._last_query
        found = {text: meaning.vector for text, meaning in known.items()}
        if missing := [text for text in dict.fromkeys(texts) if text not in found]:
            async with self._in_background:
                vectors, chance = await self._async_encode(missing)
            found |= zip(missing, vectors, strict=True)
        else:
            chance = known[texts[0]].chance
        return np.stack([found[text] for text in texts]), chance

    async def _async_encode(self, texts: Sequence[str]) -> tuple[Floats, Chance]:
        vectors = await self._encoder.async_encode(texts)
        if self._cache is None or vectors.shape[1] != self._cache.chance.width:
            raise TroubleError(self._encoder.part, "the model has changed")
        return vectors, self._cache.chance

    def _fail(self, trouble: TroubleError) -> None:
        if self.trouble is None or self.trouble.part != trouble.part:
            _LOGGER.warning(
                "Recalling by keyword for now (%s): %s", trouble.part, trouble
            )
        if trouble.part == SearchPart.CHROMA:
            # Opening it again finds out what it should no longer hold.
            self._chroma_is_open = False
            self._to_erase.clear()
        if self.ready:
            self._wake.set()
        self.ready, self.trouble = False, trouble
        self._on_trouble(trouble)


def cache_name(model: str, unrelated: Sequence[str], *, remote: bool) -> str:
    """Name all that the contents of a vector cache depend on."""
    return " ".join([model, *unrelated, "remote" if remote else "local"])


def _fitting(memories: list[Memory]) -> list[Memory]:
    texts = [wordings(memory) for memory in memories]
    counts = accumulate(map(len, texts))
    sizes = accumulate(sum(map(len, its)) for its in texts)
    fit = sum(
        count <= _BATCH and size <= _BATCH_CHARACTERS
        for count, size in zip(counts, sizes, strict=True)
    )
    return memories[: max(1, fit)]
