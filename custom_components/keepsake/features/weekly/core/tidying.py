"""Keeps the banks in order: what fades, what returns, what merges and what clashes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from ....memory.records import Bank, Memory
from ....memory.restating import Restating
from .week import Source, Vocabulary

KEPT_BANKS = (Bank.FACTS, Bank.PREFERENCES, Bank.GOALS, Bank.EXPERIENCE, Bank.EMOTIONS)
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
        if memory.replaced_by or not memory.inferred or memory.details.get("due"):
            continue
        lasts = FADES_AFTER * (1 + min(memory.reinforced, MOST_EXTENSIONS))
        if day := _last_heard(memory, heard, vocabulary):
            # Its own day, not today: that would pass for a second day's evidence.
            when = max(_touched(memory), datetime.combine(day, time(), now.tzinfo))
            if memory.faded or when > _touched(memory):
                changed[memory.id] = replace(memory, faded=False, last_reinforced=when)
        elif not memory.faded and now - _touched(memory) >= lasts:
            changed[memory.id] = replace(memory, faded=True)
    return list(changed.values())


def _last_heard(
    memory: Memory, heard: Mapping[str, Sequence[Source]], vocabulary: Vocabulary
) -> date | None:
    """Return the last day on which something said had most of a memory's words."""
    words = vocabulary.of(memory.text, memory.speaker)
    mentions = Counter(
        (source.day, source.id)
        for word in words
        for source in heard.get(word, ())
        if memory.person in (None, source.person) and source.id != memory.id
    )
    enough = CAME_UP_SHARE * len(words)
    return max((day for (day, _), n in mentions.items() if n >= enough), default=None)


def contradictions(
    memories: Iterable[Memory], restating: Restating
) -> list[tuple[Memory, Memory]]:
    """Return the pairs that can hardly both be true: the older, then the newer."""
    by_topic: dict[tuple[str | None, ...], list[Memory]] = defaultdict(list)
    for memory in sorted(memories, key=_timestamp):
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
    return sorted(pairs.values(), key=lambda pair: _timestamp(pair[1]), reverse=True)


def _merge(memories: Iterable[Memory], restating: Restating) -> Iterator[Memory]:
    same: dict[tuple[object, ...], list[Memory]] = defaultdict(list)
    for memory in memories:
        # Feeling the same on two days is two feelings, and a goal may be set twice.
        if memory.bank not in (Bank.EMOTIONS, Bank.GOALS):
            key = restating.key(memory.text, memory.speaker)
            # The words that it was learned from are no part of what it says.
            details = {k: v for k, v in memory.details.items() if k != "quote"}
            same[memory.person, key, repr(details)].append(memory)
    for group in same.values():
        kept, *copies = sorted(group, key=_claim, reverse=True)
        if copies:
            times = sum(1 + copy.reinforced for copy in copies)
            # Forgetting the one that is kept has to reach the copies' turns as well.
            sources = tuple(
                dict.fromkeys(i for m in group for i in m.derived_from if i != kept.id)
            )
            yield replace(
                kept,
                reinforced=kept.reinforced + times,
                derived_from=sources,
            )
        for copy in copies:
            # Being derived from the one that is kept, a copy is forgotten with it.
            sources = (*copy.derived_from, kept.id)
            yield replace(copy, replaced_by=kept.id, derived_from=sources)


def _claim(memory: Memory) -> tuple[bool, bool, datetime]:
    return not memory.inferred, memory.expires is None, _touched(memory)


def _timestamp(memory: Memory) -> float:
    # A sort holds the interpreter's lock, and is slow to compare zoned times.
    return _touched(memory).timestamp()


def _touched(memory: Memory) -> datetime:
    return memory.last_reinforced or memory.when
