"""Cuts a page out of however many memories there are, and shapes it for the panel."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from ..memory.records import Bank, Memory
from ..memory.vital import is_vital
from ..storage.shape import stamp

type Place = tuple[float, str]
"""Where a memory stands in a list: the time or the rank, and its id."""


@dataclass(frozen=True, slots=True)
class Filter:
    """Which memories to list. A replaced one shows only in its successor's history."""

    owners: Collection[str | None]
    bank: Bank | None = None

    def has_bank(self, bank: Bank) -> bool:
        """Tell whether to list a bank. Keepsake's own change notes must be chosen."""
        return bank is self.bank if self.bank else bank is not Bank.VERSIONS


@dataclass(frozen=True, slots=True)
class Page:
    """Some memories, and how many there are in all."""

    memories: list[Memory]
    total: int
    banks: dict[Bank, int]
    """How many each bank has, as if no bank were chosen."""
    last: Place | None
    """Where the next page begins, if there is one."""


def cut_page(
    memories: Sequence[Memory],
    wanted: Filter,
    after: Place | None,
    limit: int,
    *,
    ranked: bool,
) -> Page:
    """Return the next memories, by time unless they come ranked. Blocks.

    Sorting them all would hold the interpreter's lock, and so stall the event loop even
    from a thread. One pass with a small heap doesn't, and costs the same on every page.
    """
    banks: Counter[Bank] = Counter()
    listed = set(filter(wanted.has_bank, Bank))

    def candidates() -> Iterator[tuple[float, str, Memory]]:
        # From the end, where the new ones mostly are, so that the heap seldom changes.
        for from_end, memory in enumerate(reversed(memories)):
            if memory.replaced_by or memory.person not in wanted.owners:
                continue
            banks[memory.bank] += 1
            if memory.bank in listed:
                at = from_end - len(memories) if ranked else memory.when.timestamp()
                if after is None or (at, memory.id) < after:
                    yield at, memory.id, memory

    found = heapq.nlargest(limit + 1, candidates())
    return Page(
        [memory for *_, memory in found[:limit]],
        sum(banks[bank] for bank in listed),
        dict(banks),
        found[limit - 1][:2] if len(found) > limit else None,
    )


def with_literal(
    matches: Sequence[Memory], memories: Sequence[Memory], query: str
) -> list[Memory]:
    """Follow a search's matches with all that have the query's very words. Blocks.

    Search leaves out what would be noise in a prompt: a common word, half a word, an
    expired memory. A person who looks for one of those expects to find it.
    """
    words = query.casefold().split()
    longest = max(words, key=len)
    found = {memory.id: memory for memory in matches}
    for memory in reversed(memories):
        text = memory.text.casefold()
        if longest in text and all(word in text for word in words):
            found.setdefault(memory.id, memory)
    return list(found.values())


def shown(memory: Memory, now: datetime) -> dict[str, Any]:
    """Return a memory as the panel gets it, with every field present."""
    return {
        "id": memory.id,
        "bank": memory.bank.value,
        "text": memory.text,
        "when": stamp(memory.when),
        "source": memory.source,
        "person": memory.person,
        "speaker": memory.speaker,
        "tags": memory.tags,
        "expires": stamp(memory.expires),
        "expired": memory.expires is not None and memory.expires <= now,
        "corrected": memory.replaced_by is not None,
        "inferred": memory.inferred,
        "vital": is_vital(memory),
        "faded": memory.faded,
        "reinforced": memory.reinforced,
        "details": dict(memory.details),
    }
