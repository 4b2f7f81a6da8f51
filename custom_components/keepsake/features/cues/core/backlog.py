"""The memories that still have no cues."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from itertools import chain, islice

from ....memory.records import Bank, Memory

BANKS = (Bank.FACTS, Bank.PREFERENCES, Bank.GOALS, Bank.EXPERIENCE)
_NEW_FOR = timedelta(days=1)


def needs_cues(memory: Memory, now: datetime) -> bool:
    """Tell whether a memory could reach a prompt, and has not been given cues."""
    return (
        memory.bank in BANKS
        and memory.cue_check is None
        and memory.is_current(now)
        and not memory.faded
        and memory.details.get("status", "open") == "open"
    )


class CueBacklog:
    """What has just been said, apart from what is old or came in bulk."""

    def __init__(self) -> None:
        self._new: dict[str, Memory] = {}
        self._old: dict[str, Memory] = {}

    def __len__(self) -> int:
        return len(self._new) + len(self._old)

    def note(self, put: Sequence[Memory], gone: Collection[str], now: datetime) -> None:
        """Take in a change to the memories."""
        self.drop([*gone, *(memory.id for memory in put)])
        for memory in put:
            if needs_cues(memory, now):
                is_new = now - memory.when < _NEW_FOR and memory.source != "import"
                (self._new if is_new else self._old)[memory.id] = memory

    def drop(self, ids: Collection[str]) -> None:
        """Leave some memories out, until they change."""
        for memory_id in ids:
            self._new.pop(memory_id, None)
            self._old.pop(memory_id, None)

    def batch(self, size: int, *, catch_up: bool) -> list[Memory]:
        """Return the latest of one owner. Old ones fill a batch up in any case."""
        if not (first := self._new or (self._old if catch_up else None)):
            return []
        owner = next(reversed(first.values())).person
        waiting = chain(reversed(self._new.values()), reversed(self._old.values()))
        return list(islice((m for m in waiting if m.person == owner), size))
