"""Lets the encoder pick a question's answer where the words of no fact fit."""

import asyncio
from datetime import datetime

from ..memory.facts.asking import FactQuestion
from ..memory.facts.lexicon import lexicon_for
from ..memory.facts.paraphrases import Paraphrase, find_paraphrases
from ..memory.records import Bank, Memory
from ..models.search import Search
from .turn import Turn

_FACTS = (Bank.FACTS, Bank.PREFERENCES)
_COMPARED = 5
_CLOSE_WITH_THING = 0.45
_CLOSE = 0.65
_MARGIN = 0.1
_MOST_DRAG = 0.03


async def async_paraphrased_answer(
    search: Search, turn: Turn, question: FactQuestion, now: datetime
) -> list[Memory]:
    """Return the one fact that is clearly nearest, if its words don't rule it out."""
    matches = await search.async_search(
        question.text, turn.audience, limit=_COMPARED, banks=_FACTS, min_relevance=0
    )
    near = [match.memory for match in matches if match.memory.is_current(now)]
    possible = await asyncio.to_thread(
        lambda: find_paraphrases(lexicon_for(turn.words), question, near)
    )
    texts = [memory.text for memory in near]
    if not possible or not (
        found := await search.async_similarities(question.text, texts)
    ):
        return []
    cosines = {memory.id: cosine for memory, cosine in zip(near, found, strict=True)}
    best = max(possible, key=lambda each: cosines[each.memory.id])
    cosine = cosines.pop(best.memory.id)
    import os

    if os.environ.get("DBG"):
        w = best.remainder and await search.async_similarities(
            best.remainder, [best.memory.text]
        )
        print(
            f"   ? {question.text} > {best.memory.text} c={cosine:.2f} m={cosine - max(cosines.values()):.2f} thing={best.names_thing} d={w and round(cosine - w[0], 2)}"
        )
    if cosine < (_CLOSE_WITH_THING if best.names_thing else _CLOSE):
        return []
    if cosine - max(cosines.values(), default=0) < _MARGIN:
        return []
    return [best.memory] if await _async_is_borne_out(search, best, cosine) else []


async def _async_is_borne_out(search: Search, found: Paraphrase, cosine: float) -> bool:
    """Test the words that a fact lacks: those about something else draw away from it."""
    if found.remainder is None:
        return True
    without = await search.async_similarities(found.remainder, [found.memory.text])
    return without is not None and without[0] - cosine <= _MOST_DRAG
