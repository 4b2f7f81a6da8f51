"""What the doctor says about search."""

from ..language.words import Words
from ..models.meaning.indexer import Indexer
from ..models.meaning.trouble import SearchPart
from ..models.search import Search
from .doctor import Check

_MEGABYTE = 1_000_000


async def async_examine_search(
    search: Search, indexer: Indexer | None, words: Words, *, uses_chroma: bool
) -> list[Check]:
    """Check the encoder, the index and, if there is one, the Chroma server."""
    progress = await search.async_progress()
    trouble = indexer.trouble if indexer else None

    def check(name: str, state: str, *, ok: bool = True) -> Check:
        detail = words.say(
            f"search.{state}.detail",
            reason=trouble,
            done=progress.downloaded // _MEGABYTE,
            size=progress.download_size // _MEGABYTE,
            indexed=progress.indexed,
            pending=progress.pending,
        )
        return Check(name, ok, detail, words.say(f"search.{state}.remedy"))

    checks = [check("index", "indexing" if progress.pending else "indexed")]
    if trouble:
        name = "chroma" if trouble.part == SearchPart.CHROMA else "encoder"
        return [check(name, trouble.part, ok=False), *checks]
    if progress.downloaded < progress.download_size:
        return [check("encoder", "downloading"), *checks]
    if uses_chroma and progress.encoder == "ready":
        checks.append(check("chroma", "chroma_up"))
    return [check("encoder", progress.encoder), *checks]
