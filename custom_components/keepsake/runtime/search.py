"""Builds search."""

from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN
from ..home.issues import clear_issue, show_issue
from ..home.own_threads import kept_threads
from ..home.workers import HassWorkers
from ..language.words import Words
from ..memory.records import Bank
from ..models.meaning.choice import (
    async_leave_former_chroma,
    choose_encoder,
    chroma_at,
    hand_on,
)
from ..models.meaning.indexer import Indexer
from ..models.meaning.trouble import SearchPart, TroubleError
from ..models.search import LiveIndex, Search
from ..recall.index import Index
from ..recall.vectors import discard
from ..settings import read_settings
from ..settings.general import MemorySettings
from ..settings.search import EncoderKind, SearchSettings
from .hooks import Hooks
from .memory import OpenMemory
from .search_checks import async_examine_search


async def async_build_search(
    workers: HassWorkers,
    closing: AsyncExitStack,
    words: Words,
    memory: OpenMemory,
) -> tuple[Search, Hooks]:
    """Build search. The memories arrive afterwards, through `memories.changed`."""
    hass, options, home = workers.hass, workers.entry.options, workers.entry.entry_id
    settings = read_settings(SearchSettings, options)
    cache = Path(hass.config.cache_path(DOMAIN))
    index = LiveIndex(
        memory.store,
        memory.memories,
        await workers.run(lambda: Index(hass.config.language, words)),
        () if read_settings(MemorySettings, options).emotions else (Bank.EMOTIONS,),
        kept_threads(hass).index,
    )
    closing.push_async_callback(index.async_close)
    encoder, download = choose_encoder(hass, settings, cache)
    chroma_url = settings.chroma_url if encoder else ""
    indexer = None
    if encoder:
        indexer = Indexer(
            encoder,
            chroma_at(hass, chroma_url, home) if chroma_url else None,
            index,
            path=cache / "vectors",
            unrelated=words.data("recall.unrelated"),
            on_trouble=partial(_show_trouble, hass),
        )
        index.changed.listen(indexer.changed)
        indexing = workers.entry.async_create_background_task(
            hass, indexer.async_run(), f"{DOMAIN} indexing"
        )
        closing.callback(_show_trouble, hass, None)
        closing.callback(indexing.cancel)
        if settings.encoder == EncoderKind.BUILTIN:
            closing.callback(hand_on, hass, workers.entry, encoder)
    else:
        # Nothing would erase a forgotten memory's vector from it.
        await workers.run(partial(discard, cache / "vectors"))
    search = Search(index, indexer, download)
    workers.background(search.async_purge(), "building the index")
    workers.background(
        async_leave_former_chroma(hass, cache / "chroma_servers", chroma_url, home),
        "leaving Chroma",
    )
    memory.forgetting.afterwards.append(search.async_purge)
    examine = partial(
        async_examine_search, search, indexer, words, uses_chroma=bool(chroma_url)
    )
    return search, Hooks(checks=[examine])


@callback
def _show_trouble(hass: HomeAssistant, trouble: TroubleError | None) -> None:
    for part in SearchPart:
        if trouble and trouble.part == part:
            show_issue(hass, part.value, {"reason": trouble})
        else:
            clear_issue(hass, part.value)
