"""Finds the memory that a new statement replaces, or may."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass

from homeassistant.util import dt as dt_util

from ..memory.facts.changing import Suspect, find_suspects
from ..memory.facts.clear_change import is_clear_change
from ..memory.facts.lexicon import lexicon_for
from ..memory.memories import Memories
from ..memory.records import Bank, Memory
from ..memory.restating import restating_for
from ..memory.superseding import Relation
from ..memory.vital import is_vital
from ..models.search import Search
from .turn import Turn

_CHANGING = (Bank.FACTS, Bank.PREFERENCES)
_COMPARED = 20
_BY_MEANING = 4
_CLOSE = 0.6
_UNRELATED = 0.3
_MARGIN = 0.12
_MEANING_WEIGHT = 3


@dataclass(frozen=True, slots=True)
class Outdated:
    """The memory that a new one bears on most."""

    memory: Memory
    is_clear: bool
    """It is certainly no longer true."""
    is_likely: bool = True
    """It is worth a question even if nobody asked to have the new one remembered."""


@dataclass(frozen=True, slots=True)
class OutdatedFinder:
    """Goes by a statement's subject, by its words, and by meaning where it can."""

    memories: Memories
    search: Search

    async def async_find(
        self,
        turn: Turn,
        new: Memory,
        owners: Collection[str | None],
        *,
        corrects: bool = False,
    ) -> Outdated | None:
        """Look among some owners' memories. `corrects`: it was called a correction."""
        if new.bank not in _CHANGING:
            return None
        matches = await self.search.async_search(
            new.text, turn.audience, limit=_COMPARED, banks=_CHANGING, min_relevance=0
        )
        now = dt_util.now()

        def is_open(old: Memory) -> bool:
            return old.id != new.id and old.person in owners and old.is_current(now)

        alike = [match.memory for match in matches if is_open(match.memory)]
        known = filter(is_open, self.memories.snapshot(turn.audience, _CHANGING))

        def relate(old: Memory) -> Relation:
            relation = restating_for(turn.words).judge(old, new, corrects=corrects)
            if (
                turn.words.is_full
                and relation is not Relation.SAME
                and is_clear_change(lexicon_for(turn.words), old, new)
            ):
                return Relation.REPLACES
            return relation

        def judge() -> tuple[list[Suspect], list[tuple[Relation, Memory]]]:
            found = find_suspects(lexicon_for(turn.words), new, known, alike)
            olds = {m.id: m for m in (*alike, *(each.memory for each in found))}
            return found, [(relate(old), old) for old in olds.values()]

        suspects, judged = await asyncio.to_thread(judge)
        clear, doubtful, same = (
            [old for relation, old in judged if relation is wanted]
            for wanted in (Relation.REPLACES, Relation.MAY_REPLACE, Relation.SAME)
        )
        if same:
            return None
        if clear:
            # Of two that were both kept before, nothing tells which one is meant.
            is_vital_fact = await asyncio.to_thread(is_vital, clear[0])
            return Outdated(clear[0], is_clear=len(clear) == 1 and not is_vital_fact)
        if likeliest := await self._async_likeliest(new, suspects, alike[:_BY_MEANING]):
            return Outdated(likeliest, is_clear=False)
        if doubtful:
            return Outdated(doubtful[0], is_clear=False, is_likely=False)
        return None

    async def _async_likeliest(
        self, new: Memory, suspects: list[Suspect], alike: list[Memory]
    ) -> Memory | None:
        by_words = [each for each in suspects if not each.needs_meaning]
        compared = by_words[:_BY_MEANING] or [s for s in suspects if s.memory in alike]
        cosines = None
        if compared and len(by_words) != 1:
            texts = [each.memory.text for each in compared]
            cosines = await self.search.async_similarities(new.text, texts)
        if cosines is None:
            return by_words[0].memory if by_words else None
        # A fact that stands well clear of the rest need not be as close.
        best, second = sorted([*cosines, _UNRELATED], reverse=True)[:2]
        close = (
            min(best, _CLOSE) if best - max(second, _UNRELATED) >= _MARGIN else _CLOSE
        )
        scored = [
            (each.score + _MEANING_WEIGHT * cosine, each.memory)
            for each, cosine in zip(compared, cosines, strict=True)
            if cosine >= (close if each.shares_noun else _CLOSE)
            or not each.needs_meaning
        ]
        return max(scored, key=lambda pair: pair[0])[1] if scored else None
