"""The searchable memories of a household."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import batched
from typing import Self

import numpy as np

from ..language.words import Words, load_words
from ..memory.audience import Audience
from ..memory.records import Bank, Memory
from .candidates import Meaning, gather
from .catalog import NO_VECTOR, Catalog, Mask, best
from .encoder.weights import Floats
from .keywords import Keywords
from .question import QueryReader
from .signals import WEIGHTS, Signal, relevance
from .terms import terms
from .vectors import VectorCache
from .wording import field_texts, searched_cues, stamp, wordings

DEFAULT_RELEVANCE = 0.5
_ELSEWHERE = 0
"""The slot of a vector that a remote store holds."""


@dataclass(frozen=True, slots=True)
class Match:
    """A memory that was found, and how relevant it is, from 0 to 1."""

    memory: Memory
    score: float


class Index:
    """Finds memories. Use it from one thread at a time."""

    def __init__(
        self,
        language: str,
        words: Words | None = None,
        weights: Mapping[Signal, float] = WEIGHTS,
    ) -> None:
        self._language = language
        self._weights = weights
        self._words = words or load_words(language)
        self._reader = QueryReader(language, self._words)
        self._catalog = Catalog()
        self._keywords = Keywords()
        self._cache: VectorCache | None = None

    def __len__(self) -> int:
        return len(self._catalog.rows)

    def __iter__(self) -> Iterator[Memory]:
        yield from self._catalog.memories.values()

    def blank(self) -> Self:
        """Return an index like this one, with nothing in it."""
        return type(self)(self._language, self._words, self._weights)

    def add(self, *memories: Memory) -> None:
        """Insert memories, or update those with their ids."""
        latest = {memory.id: memory for memory in memories}.values()
        # In parts, so that the terms of a whole household are never held at once.
        for some in batched(latest, 1000, strict=False):
            slots = [self._take_slot(memory) for memory in some]
            found = [self._terms(memory) for memory in some]
            rows = self._catalog.add(
                some,
                slot=slots,
                length=list(map(len, found)),
                tells_time=[not self._reader.time_words.isdisjoint(t) for t in found],
            )
            for row, memory, own in zip(rows, some, found, strict=True):
                self._keywords.add(row, own, self._cue_terms(memory))

    def remove(self, memory_id: str) -> None:
        """Erase a memory, if it is here, and its cached vector."""
        catalog = self._catalog
        if (row := catalog.rows.get(memory_id)) is None:
            return
        self._keywords.remove(row)
        if self._cache and (slot := int(catalog.columns["slot"][row])) != NO_VECTOR:
            self._cache.erase([slot])
        catalog.remove(row)

    def use_cache(self, cache: VectorCache) -> None:
        """Take vectors from a cache, and keep new ones there."""
        self._cache = cache
        rows = np.fromiter(self._catalog.memories, np.intp)
        self._catalog.columns["slot"][rows] = cache.claim(map(stamp, self))

    def use_remote(self, stamps: Mapping[str, int]) -> list[str]:
        """Note which vectors a remote store holds. Return the ids it shouldn't."""
        stale = dict(stamps)
        for row, memory in self._catalog.memories.items():
            held = stamps.get(memory.id) == stamp(memory)
            self._catalog.columns["slot"][row] = _ELSEWHERE if held else NO_VECTOR
            if held:
                del stale[memory.id]
        return list(stale)

    def pending(self, limit: int) -> tuple[list[Memory], int]:
        """Return memories with no vector, kept and new ones first, and their count."""
        column = self._catalog.columns
        rows = np.flatnonzero((column["slot"] == NO_VECTOR) & (column["owner"] > 0))
        is_turn = self._catalog.in_banks([Bank.HISTORY])[rows]
        urgency = column["when"][rows] - 1e12 * is_turn
        chosen = best(urgency, limit)
        chosen = rows[chosen[np.argsort(-urgency[chosen])]]
        return [self._catalog.memories[row] for row in chosen], len(rows)

    def unchanged(self, memories: Sequence[Memory]) -> list[int]:
        """Return the places of those memories that still wait for the same vector."""
        catalog = self._catalog
        return [
            place
            for place, memory in enumerate(memories)
            if (row := catalog.rows.get(memory.id)) is not None
            and catalog.columns["slot"][row] == NO_VECTOR
            and stamp(catalog.memories[row]) == stamp(memory)
        ]

    def embedded(self, memories: Sequence[Memory], vectors: Floats) -> None:
        """Take the vectors of some memories, unless those have changed meanwhile."""
        places = self.unchanged(memories)
        slots = [_ELSEWHERE] * len(places)
        if self._cache and places:
            keys = [stamp(memories[place]) for place in places]
            slots = self._cache.put(keys, vectors[places])
        rows = [self._catalog.rows[memories[place].id] for place in places]
        self._catalog.columns["slot"][rows] = slots

    def cosines(self, vector: Floats, memories: Sequence[Memory]) -> dict[str, float]:
        """Compare a unit vector with those that are at hand, and of a text alone."""
        catalog = self._catalog
        slots = {
            memory.id: slot
            for memory in memories
            if wordings(memory) == [memory.text]
            and (row := catalog.rows.get(memory.id)) is not None
            and catalog.memories[row] == memory
            and (slot := catalog.columns["slot"][row]) != NO_VECTOR
        }
        if not self._cache or not slots:
            return {}
        products = self._cache.products(vector, np.array(list(slots.values())))
        return dict(zip(slots, products.tolist(), strict=True))

    def rephrase(self, query: str, audience: Audience) -> str:
        """Return the text to encode for a query."""
        seen = self._catalog.seen_by(audience)
        return self._reader.rephrase(query, self._speakers(query, seen))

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
        meaning: Meaning | None = None,
    ) -> list[Match]:
        """Return the best matches that the audience may see, best first."""
        catalog = self._catalog
        floor = DEFAULT_RELEVANCE if min_relevance is None else min_relevance
        seen = catalog.seen_by(audience)
        speakers = self._speakers(query, seen)
        seen &= catalog.select(now, banks, include_faded)
        if not seen.any() or not query.strip():
            return []
        question = self._reader.read(query, speakers, now.date(), literal=not floor)
        found = gather(
            question, meaning, seen, now, catalog, self._keywords, self._cache
        )
        scores = relevance(found, self._weights)
        matches: dict[str, Match] = {}
        for place in np.lexsort((-found.column("when"), -scores)):
            if scores[place] < floor or len(matches) >= limit:
                break
            if memory := self._current(found.rows[place], seen):
                matches.setdefault(memory.id, Match(memory, float(scores[place])))
        return list(matches.values())

    def _take_slot(self, memory: Memory) -> int:
        """Remove a memory's earlier version, and return its slot if that still fits."""
        catalog, slot = self._catalog, NO_VECTOR
        if (row := catalog.rows.get(memory.id)) is not None:
            if stamp(catalog.memories[row]) == stamp(memory):
                slots = catalog.columns["slot"]
                slot, slots[row] = int(slots[row]), NO_VECTOR
            self.remove(memory.id)
        return slot

    def _terms(self, memory: Memory) -> list[str]:
        text = memory.text
        if memory.bank != Bank.HISTORY:
            text = " ".join([text, *memory.tags, *field_texts(memory)])
        return terms(text, self._language)

    def _cue_terms(self, memory: Memory) -> list[str]:
        if not memory.cues:
            return []
        return terms(" ".join(searched_cues(memory)), self._language)

    def _speakers(self, query: str, seen: Mask) -> list[str]:
        codes, column = self._catalog.speakers, self._catalog.columns["speaker"]
        return [
            speaker
            for speaker in self._reader.named(query, codes)
            if (seen & (column == codes[speaker])).any()
        ]

    def _current(self, row: int, seen: Mask) -> Memory | None:
        """Follow corrections, so that a match on the old wording finds the new."""
        memory, passed = self._catalog.memories[row], set()
        while memory.replaced_by is not None:
            passed.add(row)
            row = self._catalog.rows.get(memory.replaced_by, row)
            if row in passed or not seen[row]:
                return None
            memory = self._catalog.memories[row]
        return memory
