"""Gives each memory a row, and keeps what ranking needs of it in columns."""

import math
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from ..memory.audience import Audience
from ..memory.records import Bank, Memory
from ..storage.pieces import drain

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
        ("replaced", "?"),
        ("cued", "?"),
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
        self._conversations: dict[tuple[str | None, str, int], list[int]] = {}

    def __del__(self) -> None:
        drain(self.memories, self.rows, self._conversations)

    def add(self, memories: Sequence[Memory], **given: Sequence[float]) -> list[int]:
        """Give new memories rows. Columns that a record can't fill are `given`."""
        if len(self._free) < len(memories):
            self._grow(len(memories))
        rows = [self._free.pop() for _ in memories]
        self.memories.update(zip(rows, memories, strict=True))
        self.rows.update(zip((memory.id for memory in memories), rows, strict=True))
        values = given | {
            "when": [m.when.timestamp() for m in memories],
            "expires": [
                m.expires.timestamp() if m.expires else math.inf for m in memories
            ],
            "owner": [_code(self._owners, m.person) for m in memories],
            "speaker": [
                _code(self.speakers, m.speaker) if m.speaker else 0 for m in memories
            ],
            "before": rows,
            "after": rows,
            "conversation": [0] * len(rows),
            "bank": [_BANKS[m.bank] for m in memories],
            "faded": [m.faded for m in memories],
            "replaced": [bool(m.replaced_by) for m in memories],
            "cued": [bool(m.cues) for m in memories],
            "asks": [m.text.endswith(("?", "？")) for m in memories],
        }
        places = np.array(rows, np.intp)
        for name, column in self.columns.items():
            column[places] = values[name]
        touched = {}
        for row, memory in zip(rows, memories, strict=True):
            if key := _conversation(memory):
                touched[key] = self._conversations.setdefault(key, [])
                touched[key].append(row)
        self._link(touched.values())
        return rows

    def remove(self, row: int) -> None:
        """Free a row, and join the turns on either side of it."""
        memory = self.memories.pop(row)
        del self.rows[memory.id]
        self.columns["owner"][row] = 0
        self._free.append(row)
        if key := _conversation(memory):
            turns = self._conversations[key]
            turns.remove(row)
            if turns:
                self._link([turns])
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

    def _grow(self, least: int) -> None:
        size = len(self.columns["owner"])
        more = max(least, size // 8) + 64
        self.columns = {
            name: np.concatenate([column, np.zeros(more, column.dtype)])
            for name, column in self.columns.items()
        }
        self._free[:0] = reversed(range(size, size + more))

    def _link(self, conversations: Iterable[list[int]]) -> None:
        """Put some conversations' turns in order, and point each at its neighbours."""
        rows: list[int] = []
        links: dict[str, list[int]] = {"before": [], "after": [], "conversation": []}
        for turns in conversations:
            turns.sort(key=self.columns["when"].item)
            rows += turns
            links["before"] += [turns[0], *turns[:-1]]
            links["after"] += [*turns[1:], turns[-1]]
            links["conversation"] += [turns[0] + 1] * len(turns)
        for name, values in links.items():
            self.columns[name][rows] = values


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
