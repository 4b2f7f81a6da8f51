"""Keeps the banks in order: what fades, what returns, what merges and what clashes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import pairwise

from ...memory.records import Bank, Memory
from ...memory.restating import Restating
from .week import Source, Vocabulary

KEPT_BANKS = (Bank.FACTS, Bank.PREFERENCES, Bank.EXPERIENCE, Bank.EMOTIONS)
FADES_AFTER = timedelta(weeks=6)
# Each time that a memory came up earns it as long again, up to this many times.
MOST_EXTENSIONS = 3
CAME_UP_SHARE = 0.6


def tidy(
    memories: Sequence[Memory],
    talk: Sequence[Source],
    now: datetime,
    restating: Restating,
    vocabulary: Vocabulary,
) -> list[Memory]:
    """Return the new state of each current memory that fades, returns or merges."""
    merged = {memory.id: memory for memory in _merge(memories, restating)}
    heard: dict[str, list[Source]] = defaultdict(list)
    for source in talk:
        for word in vocabulary.of(source.text):
            heard[word].append(source)
    changed = dict(merged)
    for memory in (merged.get(memory.id, memory) for memory in memories):
        lasts = FADES_AFTER * (1 + min(memory.reinforced, MOST_EXTENSIONS))
        if memory.replaced_by or not memory.inferred:
            continue
        if not memory.faded and now - _touched(memory) < lasts:
            continue
        words = vocabulary.of(memory.text)
        mentions = Counter(
            source.id
            for word in words
            for source in heard.get(word, ())
            if memory.person in (None, source.person) and source.id != memory.id
        )
        if max(mentions.values(), default=0) >= max(CAME_UP_SHARE * len(words), 1):
            changed[memory.id] = replace(memory, faded=False, last_reinforced=now)
        elif not memory.faded:
            changed[memory.id] = replace(memory, faded=True)
    return list(changed.values())


def contradictions(
    memories: Iterable[Memory], restating: Restating
) -> list[tuple[Memory, Memory]]:
    """Return the pairs that can hardly both be true: the older, then the newer."""
    by_topic: dict[tuple[str | None, ...], list[Memory]] = defaultdict(list)
    for memory in sorted(memories, key=_touched):
        if memory.bank in (Bank.FACTS, Bank.PREFERENCES) and not memory.faded:
            # "I like tea" and "I don't like tea" may be two people's.
            who = memory.speaker if restating.is_personal(memory.text) else None
            for topic in restating.topics(memory.text):
                by_topic[memory.person, who, topic].append(memory)
    pairs = {
        (old.id, new.id): (old, new)
        for group in by_topic.values()
        for old, new in pairwise(group)
        if restating.conflict(old.text, new.text)
    }
    return sorted(pairs.values(), key=lambda pair: _touched(pair[1]), reverse=True)


def _merge(memories: Iterable[Memory], restating: Restating) -> Iterator[Memory]:
    same: dict[tuple[object, ...], list[Memory]] = defaultdict(list)
    for memory in memories:
        # Feeling the same on two days is two feelings.
        if memory.bank is not Bank.EMOTIONS:
            key = restating.key(memory.text, memory.speaker)
            same[memory.person, key, repr(dict(memory.details))].append(memory)
    for group in same.values():
        kept, *copies = sorted(group, key=_claim, reverse=True)
        if copies:
            times = sum(1 + copy.reinforced for copy in copies)
            yield replace(kept, reinforced=kept.reinforced + times)
        for copy in copies:
            # Being derived from the one that is kept, a copy is forgotten with it.
            sources = (*copy.derived_from, kept.id)
            yield replace(copy, replaced_by=kept.id, derived_from=sources)


def _claim(memory: Memory) -> tuple[bool, bool, datetime]:
    return not memory.inferred, memory.expires is None, _touched(memory)


def _touched(memory: Memory) -> datetime:
    return memory.last_reinforced or memory.when
