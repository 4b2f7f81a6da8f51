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
_CLOSE_WITH_THING = 0.43
_CLOSE = 0.55
_MARGIN = 0.1
_MOST_DRAG = 0.04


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
    rivals = [cosines[each.memory.id] for each in possible if each is not best]
    # What the words rule out may be about as near, as a sibling always is.
    is_clear = (
        cosine >= (_CLOSE_WITH_THING if best.names_thing else _CLOSE)
        and cosine - max(rivals, default=0) >= _MARGIN
        and cosine >= max(cosines.values(), default=0) - _MOST_DRAG
        and cosine - min(cosines.values(), default=0) >= _MARGIN
    )
    if not is_clear:
        return []
    return [best.memory] if await _async_is_borne_out(search, best, cosine) else []


async def _async_is_borne_out(search: Search, found: Paraphrase, cosine: float) -> bool:
    """Test the words that a fact lacks: unrelated ones lower the cosine."""
    if found.remainder is None:
        return True
    without = await search.async_similarities(found.remainder, [found.memory.text])
    drag = 0 if found.lacks_noun else _MOST_DRAG
    return without is not None and without[0] - cosine <= drag
