"""Gives each memory a row, and keeps what ranking needs of it in columns."""

import math
from bisect import bisect_right
from collections.abc import Collection
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from ..memory.audience import Audience
from ..memory.records import Bank, Memory

type Rows = NDArray[np.intp]
type Mask = NDArray[np.bool_]

NO_VECTOR = -1

_BANKS = {bank: code for code, bank in enumerate(Bank)}
_COLUMNS = np.dtype(
    [
        ("when", "f8"),
        ("expires", "f8"),
        ("owner", "i4"),  # 0 marks a free row
        ("speaker", "i4"),  # 0 is nobody
        ("before", "i4"),  # the turn before, or the row itself
        ("after", "i4"),
        ("conversation", "i4"),  # 0 is none
        ("slot", "i4"),  # where its vector is
        ("length", "f4"),
        ("bank", "u1"),
        ("faded", "?"),
        ("asks", "?"),
        ("tells_time", "?"),
    ]
)


class Catalog:
    """The rows of an index. Columns are longer than needed; spare rows are free."""

    def __init__(self) -> None:
        self.memories: dict[int, Memory] = {}
        self.rows: dict[str, int] = {}
        self.speakers: dict[str, int] = {}
        self.columns = {
            name: np.zeros(0, _COLUMNS[name]) for name in _COLUMNS.fields or ()
        }
        self._free: list[int] = []
        self._owners: dict[str | None, int] = {}
        self._conversations: dict[
            tuple[str | None, str, int], tuple[int, list[int]]
        ] = {}
        self._conversations_begun = 0

    def add(self, memory: Memory, *, length: int, tells_time: bool) -> int:
        """Give a new memory a row."""
        if not self._free:
            self._grow()
        row = self._free.pop()
        self.memories[row], self.rows[memory.id] = memory, row
        column = self.columns
        column["when"][row] = memory.when.timestamp()
        column["expires"][row] = (
            memory.expires.timestamp() if memory.expires else math.inf
        )
        column["owner"][row] = _code(self._owners, memory.person)
        column["speaker"][row] = (
            _code(self.speakers, memory.speaker) if memory.speaker else 0
        )
        column["before"][row] = column["after"][row] = row
        column["conversation"][row] = 0
        column["slot"][row] = NO_VECTOR
        column["length"][row] = length
        column["bank"][row] = _BANKS[memory.bank]
        column["faded"][row] = memory.faded
        column["asks"][row] = memory.text.endswith(("?", "？"))
        column["tells_time"][row] = tells_time
        if key := _conversation(memory):
            self._link(row, key)
        return row

    def remove(self, row: int) -> None:
        """Free a row, and join the turns on either side of it."""
        memory = self.memories.pop(row)
        del self.rows[memory.id]
        self.columns["owner"][row] = 0
        self._free.append(row)
        if key := _conversation(memory):
            _, turns = self._conversations[key]
            place = turns.index(row)
            del turns[place]
            if turns:
                self._join(turns, place)
            else:
                del self._conversations[key]

    def seen_by(self, audience: Audience) -> Mask:
        """Mark the rows that an audience may see."""
        seen = np.zeros(len(self.columns["owner"]), bool)
        for owner in audience.owners & self._owners.keys():
            seen |= self.columns["owner"] == self._owners[owner]
        return seen

    def select(
        self, now: datetime, banks: Collection[Bank] | None, include_faded: bool
    ) -> Mask:
        """Mark the rows that haven't expired, in some banks or in all."""
        chosen = self.columns["expires"] > now.timestamp()
        if banks is not None:
            chosen &= self.in_banks(banks)
        return chosen if include_faded else chosen & ~self.columns["faded"]

    def in_banks(self, banks: Collection[Bank]) -> Mask:
        """Mark the rows of some banks."""
        marked = np.zeros(len(self.columns["bank"]), bool)
        for bank in banks:
            marked |= self.columns["bank"] == _BANKS[bank]
        return marked

    def _grow(self) -> None:
        size = len(self.columns["owner"])
        more = max(64, size // 4)
        self.columns = {
            name: np.concatenate([column, np.zeros(more, column.dtype)])
            for name, column in self.columns.items()
        }
        self._free += reversed(range(size, size + more))

    def _link(self, row: int, key: tuple[str | None, str, int]) -> None:
        if key not in self._conversations:
            self._conversations_begun += 1
            self._conversations[key] = (self._conversations_begun, [])
        self.columns["conversation"][row], turns = self._conversations[key]
        when, place = self.columns["when"], len(turns)
        if turns and when[row] < when[turns[-1]]:
            place = bisect_right(turns, when[row], key=when.__getitem__)
        turns.insert(place, row)
        self._join(turns, place)
        self._join(turns, place + 1)

    def _join(self, turns: list[int], place: int) -> None:
        """Mend the links across the gap before `turns[place]`."""
        left, right = turns[max(place - 1, 0)], turns[min(place, len(turns) - 1)]
        if place > 0:
            self.columns["after"][left] = right
        if place < len(turns):
            self.columns["before"][right] = left


def _code[T](codes: dict[T, int], name: T) -> int:
    return codes.setdefault(name, len(codes) + 1)


def _conversation(memory: Memory) -> tuple[str | None, str, int] | None:
    """Keep owners apart for privacy, and days apart since a chat never ends."""
    if memory.bank != Bank.HISTORY or not memory.conversation_id:
        return None
    return memory.person, memory.conversation_id, memory.when.toordinal()


def best(values: NDArray[np.number], count: int) -> Rows:
    """Return the places of the highest values, in no order."""
    if len(values) <= count:
        return np.arange(len(values))
    return np.argpartition(values, -count)[-count:]
