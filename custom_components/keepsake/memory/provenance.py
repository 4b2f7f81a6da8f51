"""Works out which memories go with one that is forgotten, and how the others change.

It goes by recorded sources. Equal words count only among what one turn gave rise to.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from .records import NOTHING, Bank, Memory
from .texts import repeats
from .turn_changes import MemoryChange

QUOTE = "quote"
# What a model may fill with the words of the whole turn, and not only the memory's.
_FROM_THE_TURN = (QUOTE, "trigger")


@dataclass(slots=True)
class Provenance:
    """Collects what goes, and the new form of what stays. Blocks."""

    memories: Mapping[str, Memory]
    gone: set[str] = field(default_factory=set)
    amended: dict[str, Memory] = field(default_factory=dict)

    def versions(self, memory: Memory) -> list[Memory]:
        """List a memory and those that it replaced, whoever owns them by now."""
        earlier: dict[str, list[Memory]] = {}
        for other in self.memories.values():
            if other.replaced_by:
                earlier.setdefault(other.replaced_by, []).append(other)
        found = [memory]
        for later in found:
            found += earlier.pop(later.id, ())
            named = self.memories.get(later.replaces or "")
            # Anyone can write an id under `replaces`, so alone it reaches no further.
            if named and named.person == later.person and named not in found:
                found.append(named)
        return list({version.id: version for version in found}.values())

    def turns_behind(self, versions: Iterable[Memory]) -> set[str]:
        """Return the turns in which a memory was said. Other sources stand alone."""
        return {
            source
            for version in versions
            if version.bank is not Bank.SESSIONS
            for source in version.derived_from
            if not (known := self.memories.get(source)) or known.bank is Bank.HISTORY
        }

    def erase(self, ids: Iterable[str]) -> None:
        """Let records go, with whatever has nothing else to stand on."""
        fresh = set(ids) - self.gone
        while fresh:
            self.gone |= fresh
            made = [m for m in self._left() if not fresh.isdisjoint(m.derived_from)]
            fresh = {memory.id for memory in made if not self._stands(memory, fresh)}

    def erase_turns(self, turns: set[str], versions: Sequence[Memory]) -> None:
        """Let go the turns that a memory came from. What else they taught stays."""
        self.gone |= turns
        wordings = [text for version in versions for text in _wordings(version)]
        retelling = set()
        for memory in self._left():
            if turns.isdisjoint(memory.derived_from):
                continue
            if memory.bank is Bank.SESSIONS or _retells(memory, turns, wordings):
                retelling.add(memory.id)
            else:
                self._amend(_without(memory, _FROM_THE_TURN))
        self.erase(retelling)

    def undo(
        self,
        turn_id: str,
        said: str,
        changes: Sequence[MemoryChange],
        owner: str | None,
    ) -> None:
        """Put the memories as they would be had a turn never been said."""
        if any(change.made_private for change in changes):
            # Whoever takes back "don't tell anyone" is not asking to have it told.
            changes = ()
        created = {change.id for change in changes if change.created}
        emptied = {turn_id}
        for change in reversed(changes):
            if not (memory := self._now(change.id)):
                continue
            memory = change.undone(memory, owner, created)
            if memory.reinforced < 0:
                emptied.add(memory.id)
            else:
                sources = tuple(s for s in memory.derived_from if s != turn_id)
                self._amend(replace(memory, derived_from=sources))
        for memory in self._left():
            quote = memory.details.get(QUOTE)
            touched = turn_id in self.memories[memory.id].derived_from
            if touched and isinstance(quote, str) and quote in said:
                recorded = any(change.id == memory.id for change in changes)
                if memory.id in created or not recorded:
                    self._amend(_without(memory, _FROM_THE_TURN))
        self.erase(emptied)

    def close_gaps(self) -> None:
        """Join the versions on either side of one that goes."""
        for memory in self._left():
            if memory.replaced_by in self.gone or memory.replaces in self.gone:
                self._amend(
                    replace(
                        memory,
                        replaced_by=self._beyond(memory.replaced_by, "replaced_by"),
                        replaces=self._beyond(memory.replaces, "replaces"),
                    )
                )
        for memory_id in self.gone:
            self.amended.pop(memory_id, None)

    def _beyond(self, memory_id: str | None, link: str) -> str | None:
        for _ in self.gone:
            if memory_id is None or memory_id not in self.gone:
                break
            memory_id = getattr(self.memories.get(memory_id), link, None)
        return None if memory_id in self.gone else memory_id

    def _stands(self, memory: Memory, lost: set[str]) -> bool:
        """Count off the times it was said in what goes, and tell if any is left."""
        sources = tuple(s for s in memory.derived_from if s not in lost)
        times = memory.reinforced - (len(memory.derived_from) - len(sources))
        if times < 0 or memory.bank is Bank.SESSIONS:
            return False
        last = memory.last_reinforced if times else None
        self._amend(
            replace(
                memory, derived_from=sources, reinforced=times, last_reinforced=last
            )
        )
        return True

    def _amend(self, memory: Memory) -> None:
        if memory == self.memories[memory.id]:
            self.amended.pop(memory.id, None)
        else:
            self.amended[memory.id] = memory

    def _now(self, memory_id: str) -> Memory | None:
        return self.amended.get(memory_id) or self.memories.get(memory_id)

    def _left(self) -> list[Memory]:
        return [
            self.amended.get(memory_id, memory)
            for memory_id, memory in self.memories.items()
            if memory_id not in self.gone
        ]


def wording(text: str) -> str:
    """Return a text as it would stand within another."""
    return text.casefold().strip(" .!。！")


def _wordings(memory: Memory) -> list[str]:
    texts = (memory.text, memory.details.get(QUOTE))
    return [wording(text) for text in texts if isinstance(text, str) and wording(text)]


def _retells(memory: Memory, turns: set[str], wordings: Iterable[str]) -> bool:
    """Tell whether it came of these turns alone, and holds the forgotten words."""
    return (
        turns.issuperset(memory.derived_from)
        and memory.reinforced < len(memory.derived_from)
        and any(repeats(memory.text, text) for text in wordings)
    )


def _without(memory: Memory, keys: Iterable[str]) -> Memory:
    details = {key: item for key, item in memory.details.items() if key not in keys}
    return replace(memory, details=details or NOTHING)
