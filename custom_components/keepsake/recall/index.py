"""The searchable memories of a household."""

import math
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from ..memory.audience import Audience
from ..memory.records import Bank, Memory
from .terms import terms

DEFAULT_RELEVANCE = 0.15


@dataclass(frozen=True, slots=True)
class Match:
    """A memory that was found, and how relevant it is, from 0 to 1."""

    memory: Memory
    score: float


class Index:
    """Finds memories. Use it from one thread at a time."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._memories: dict[str, Memory] = {}
        self._postings: defaultdict[str, set[str]] = defaultdict(set)

    def __len__(self) -> int:
        return len(self._memories)

    def add(self, memory: Memory) -> None:
        """Insert a memory, or update the one with its id."""
        self.remove(memory.id)
        self._memories[memory.id] = memory
        for term in terms(memory.text, self._language):
            self._postings[term].add(memory.id)

    def remove(self, memory_id: str) -> None:
        """Erase a memory, if it is here."""
        if (memory := self._memories.pop(memory_id, None)) is None:
            return
        for term in set(terms(memory.text, self._language)):
            self._postings[term].remove(memory_id)
            if not self._postings[term]:
                del self._postings[term]

    def search(
        self,
        query: str,
        *,
        audience: Audience,
        now: datetime,
        limit: int,
        banks: Collection[Bank] | None = None,
        min_relevance: float | None = None,
        include_faded: bool = True,
    ) -> list[Match]:
        """Return the best matches that the audience may see, best first."""
        seen = {
            memory.id
            for memory in self._memories.values()
            if audience.sees(memory.person)
            and memory.is_current(now)
            and (banks is None or memory.bank in banks)
            and (include_faded or not memory.faded)
        }
        scores: defaultdict[str, float] = defaultdict(float)
        total = 0.0
        for term in set(terms(query, self._language)):
            holders = self._postings.get(term, set()) & seen
            weight = math.log(1 + (len(seen) + 1) / max(len(holders), 1))
            total += weight
            for memory_id in holders:
                scores[memory_id] += weight
        floor = DEFAULT_RELEVANCE if min_relevance is None else min_relevance
        matches = [
            Match(self._memories[memory_id], score / total)
            for memory_id, score in scores.items()
            if score / total >= floor
        ]
        matches.sort(key=lambda match: (match.score, match.memory.when), reverse=True)
        return matches[:limit]
