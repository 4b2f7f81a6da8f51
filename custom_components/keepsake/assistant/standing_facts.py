"""The facts that are in a prompt without a search, chosen once for many turns."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from lru import LRU

from ..memory.audience import Audience
from ..memory.memories import Memories
from ..memory.records import Bank, Memory
from ..memory.vital import FACT_BANKS, VitalLevel, vital_level
from ..models.tokens import TokenRoom, count_tokens
from ..storage.store import Store
from .fact_lines import MAX_LINE, fact_line

VITAL_TOKENS = 2_000
"""Vital facts may take this much, however small the budget."""
_NEARBY_TOKENS = 600
_BANKS = (*FACT_BANKS, Bank.GOALS, Bank.EXPERIENCE, Bank.EMOTIONS)
_KEPT = 16

type _Levels = Mapping[str, tuple[Memory, VitalLevel]]


@dataclass(frozen=True, slots=True)
class Standing:
    """What one audience's prompts hold."""

    memories: Sequence[Memory]
    lines: Mapping[str, str]
    """By id, in the prompt's order."""
    text: str
    tokens: float
    nearby_tokens: float
    """If some facts found no room, this much is kept for those nearest to a turn."""
    vital_left_out: int
    is_complete: bool
    """No fact was left out."""
    until: datetime | None
    """When the first of them expires."""


class StandingFacts:
    """Chooses on a thread, and again only after a fact has changed."""

    def __init__(self, store: Store, memories: Memories) -> None:
        self._store = store
        self._memories = memories
        self._levels: _Levels = {}
        self._chosen: LRU[tuple[Audience, str | None, int], Standing] = LRU(_KEPT)
        self._changes = 0
        memories.changed.listen(self._note)

    async def async_for(
        self, audience: Audience, name: str | None, tokens: int
    ) -> Standing:
        """Return the vital facts, and as many others as fit. `name` is the owner's."""
        key, now = (audience, name, tokens), self._store.now()
        known = self._chosen.get(key)
        if known and (known.until is None or now < known.until):
            return known
        changes = await self.async_prepare()
        chosen = await self._store.workers.run(
            partial(_choose, self._levels, audience, name, tokens, now)
        )
        if changes == self._changes:
            self._chosen[key] = chosen
        return chosen

    async def async_prepare(self) -> int:
        """Read the facts that are new, and return the count of changes up to then."""
        await self._memories.loaded.wait()
        changes, facts = self._changes, self._memories.everything(_BANKS)
        self._levels = await self._store.workers.run(
            partial(_levels_of, facts, self._levels)
        )
        return changes

    def clear(self) -> None:
        """Let go of everything after an unload."""
        self._levels = {}
        self._chosen.clear()

    def _note(self, put: Sequence[Memory], gone: Collection[str]) -> None:
        if gone or any(m.bank in _BANKS or m.id in self._levels for m in put):
            self._changes += 1
            self._chosen.clear()


def _levels_of(facts: Sequence[Memory], known: _Levels) -> _Levels:
    return {
        fact.id: (
            old
            if (old := known.get(fact.id)) and old[0] is fact
            else (fact, vital_level(fact))
        )
        for fact in facts
    }


def _choose(
    levels: _Levels, audience: Audience, name: str | None, tokens: int, now: datetime
) -> Standing:
    owners = audience.owners
    current = [
        (fact, level)
        for fact, level in levels.values()
        if fact.person in owners and fact.is_current(now) and _is_open(fact)
    ]
    by_level = sorted(
        (each for each in current if each[1]), key=lambda e: (-e[1], *_worth(e[0]))
    )
    room = TokenRoom(vital_room := max(tokens, VITAL_TOKENS))
    vital = {
        fact.id: line
        for fact, _ in by_level
        if room.left > 1 and room.take(line := fact_line(fact, name, vital=True))
    }
    left = tokens - (vital_room - room.left)
    others = [
        fact
        for fact, level in current
        if not level and fact.bank in FACT_BANKS and not fact.faded
    ]
    others.sort(key=_worth)
    lines, nearby = _fitting(others, name, left), 0.0
    is_complete = len(lines) == len(others) and len(vital) == len(by_level)
    if not is_complete:
        # Among thousands, the fortieth nearest is worth more than another new one.
        nearby = max(0, min(_NEARBY_TOKENS, left / 2))
        lines = _fitting(others, name, left - nearby)
    lines |= vital
    # The household's come first, so that speakers share their cache. Vital ones come
    # last, where a small model heeds them most. Facts of one second stay as stored.
    shown = sorted(
        (fact for fact, _ in current if fact.id in lines),
        key=lambda fact: (fact.id in vital, fact.person is not None, fact.when),
    )
    text = "\n".join(lines[fact.id] for fact in shown)
    return Standing(
        shown,
        {fact.id: lines[fact.id] for fact in shown},
        text,
        count_tokens(text),
        nearby,
        len(by_level) - len(vital),
        is_complete,
        min((fact.expires for fact in shown if fact.expires), default=None),
    )


def _is_open(fact: Memory) -> bool:
    return fact.bank is not Bank.GOALS or fact.details.get("status", "open") == "open"


def _worth(fact: Memory) -> tuple[float, ...]:
    """Rank for scarce room. A preference shapes replies that no search leads to."""
    return (
        fact.inferred,
        len(fact.text) > MAX_LINE,
        fact.bank is not Bank.PREFERENCES,
        -fact.reinforced,
        -fact.when.timestamp(),
    )


def _fitting(
    facts: Sequence[Memory], name: str | None, tokens: float
) -> dict[str, str]:
    room, lines = TokenRoom(tokens), {}
    for fact in facts:
        if not room.take(line := fact_line(fact, name)):
            break
        lines[fact.id] = line
    return lines
