"""Finds the memory that a new statement replaces, or may."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass

from homeassistant.util import dt as dt_util

from ..language.words import Words
from ..memory.facts.changing import Suspect, find_suspects
from ..memory.facts.clear_change import is_clear_change, may_be_clear_change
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
class Unsettled:
    """The memories that a new one may bear on, if it clearly replaces none."""

    new: Memory
    suspects: list[Suspect]
    alike: list[Memory]
    doubtful: list[Memory]


def may_replace(words: Words, new: Memory) -> bool:
    """Tell whether a statement that is no correction could replace a fact. Blocks."""
    said = restating_for(words).reader.read(new.text, new.speaker)
    return said.reports_change or may_be_clear_change(lexicon_for(words), new)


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
        found = await self.async_compare(turn, new, owners, corrects=corrects)
        return await self.async_settle(found) if isinstance(found, Unsettled) else found

    async def async_compare(
        self,
        turn: Turn,
        new: Memory,
        owners: Collection[str | None],
        *,
        corrects: bool = False,
        in_passing: bool = False,
    ) -> Outdated | Unsettled | None:
        """Return what has clearly changed, or else what there is to weigh up.

        Much of all talk is `in_passing`, so fewer of the nearest are read for that.
        """
        if new.bank not in _CHANGING:
            return None
        matches = await self.search.async_search(
            new.text,
            turn.audience,
            limit=_COMPARED,
            banks=_CHANGING,
            min_relevance=0,
            # The turn is encoded anyway, and differs only in how it names its days.
            meant=turn.record.said if in_passing else None,
        )
        now = dt_util.now()

        def is_open(old: Memory) -> bool:
            return old.id != new.id and old.person in owners and old.is_current(now)

        alike = [match.memory for match in matches if is_open(match.memory)]
        if in_passing:
            del alike[_BY_MEANING:]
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
            read = list(olds.values())
            if in_passing and not may_replace(turn.words, new):
                # It only remains to tell whether it is known already.
                read = restating_for(turn.words).may_restate(new.text, read)
            return found, [(relate(old), old) for old in read]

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
        return Unsettled(new, suspects, alike[:_BY_MEANING], doubtful)

    async def async_settle(self, found: Unsettled) -> Outdated | None:
        """Choose the memory to ask about. That may take encoding a few of them."""
        if likeliest := await self._async_likeliest(found):
            return Outdated(likeliest, is_clear=False)
        if found.doubtful:
            return Outdated(found.doubtful[0], is_clear=False, is_likely=False)
        return None

    async def _async_likeliest(self, found: Unsettled) -> Memory | None:
        new, suspects, alike = found.new, found.suspects, found.alike
        by_words = [each for each in suspects if not each.needs_meaning]
        compared = by_words[:_BY_MEANING] or [s for s in suspects if s.memory in alike]
        cosines = None
        if compared and len(by_words) != 1:
            olds = [each.memory for each in compared]
            cosines = await self.search.async_closeness(new.text, olds)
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
