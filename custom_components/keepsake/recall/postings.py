"""Which rows hold which terms, in a few arrays and with no object for any term.

A term goes by its hash, of 64 bits on every machine that Home Assistant supports. So
no word is held, and a term costs 12 bytes besides the 4 for each time that it stands.
"""

from array import array
from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from .pages import zeros

type Entries = NDArray[np.int32]

# New entries wait unsorted, since sorting them in copies all the others.
_MOST_SEARCHED = 4096
_MOST_WAITING = 16_384
_MOST_REMOVED = 1024


class Postings:
    """An entry is twice a row, or one more. A row's entries of a term stay together."""

    def __init__(self) -> None:
        self._terms = np.zeros(0, np.int64)
        self._starts = np.zeros(1, np.int32)
        self._entries: Entries = np.zeros(0, np.int32)
        self._removed: set[int] = set()
        """The rows whose sorted entries no longer count."""
        self._new_terms, self._new_entries = array("q"), array("i")

    def add(self, entry: int, terms: Collection[str]) -> None:
        """Note an entry once for each of some terms."""
        self._new_terms.fromlist(list(map(hash, terms)))
        self._new_entries += array("i", [entry]) * len(terms)
        if len(self._new_entries) > max(_MOST_WAITING, len(self._entries) // 16):
            self._sort_in()

    def remove(self, row: int) -> None:
        """Drop a row's entries. The row may be used again at once."""
        if (
            len(self._new_entries) > _MOST_SEARCHED
            or len(self._removed) > _MOST_REMOVED
        ):
            self._sort_in()
        self._removed.add(row)
        entries = np.array(self._new_entries, np.int32)
        if not (kept := entries >> 1 != row).all():
            terms = np.array(self._new_terms, np.int64)
            self._new_terms = array("q", terms[kept].tobytes())
            self._new_entries = array("i", entries[kept].tobytes())

    def find(self, terms: Sequence[str]) -> tuple[Entries, NDArray[np.intp]]:
        """Return some terms' entries, and for each its term's place among them."""
        if len(self._new_entries) > _MOST_SEARCHED:
            self._sort_in()
        wanted = np.array([hash(term) for term in terms], np.int64)
        starts, ends = (
            self._starts[self._terms.searchsorted(wanted, side)]
            for side in ("left", "right")
        )
        parts = map(slice, starts.tolist(), ends.tolist(), strict=True)
        entries = np.concatenate(
            [self._entries[:0], *map(self._entries.__getitem__, parts)]
        )
        places = np.arange(len(wanted)).repeat(ends - starts)
        if self._removed:
            kept = self._kept(entries)
            entries, places = entries[kept], places[kept]
        more, at = np.nonzero(wanted[:, None] == np.array(self._new_terms, np.int64))
        new = np.array(self._new_entries, np.int32)[at]
        return np.concatenate([entries, new]), np.concatenate([places, more])

    def _kept(self, entries: Entries) -> NDArray[np.bool_]:
        # The last place stands for all higher rows.
        counts = np.ones((max(self._removed) + 2, 2), bool)
        counts[list(self._removed)] = False
        return counts.ravel().take(entries, mode="clip")

    def _sort_in(self) -> None:
        terms, starts, entries = self._terms, self._starts, self._entries
        if self._removed:
            kept = self._kept(entries)
            dropped = np.flatnonzero(~kept).searchsorted(starts)
            starts, entries = (starts - dropped).astype(np.int32), entries[kept]
        new_terms = np.array(self._new_terms, np.int64)
        order = new_terms.argsort(kind="stable")
        new_terms = new_terms[order]
        at = starts[terms.searchsorted(new_terms, "right")] + np.arange(len(order))
        merged = zeros((len(entries) + len(order),), entries.dtype)
        is_old = np.ones(len(merged), bool)
        is_old[at] = False
        merged[is_old], merged[at] = entries, np.array(self._new_entries)[order]

        firsts = _firsts(new_terms)
        added, counts = new_terms[firsts], np.diff(firsts, append=len(new_terms))
        sizes = np.diff(starts)
        every = np.sort(np.concatenate([terms[sizes > 0], added]), kind="stable")
        every = every[_firsts(every)]
        totals = np.zeros(len(every) + 1, np.int32)
        totals[every.searchsorted(terms[sizes > 0]) + 1] = sizes[sizes > 0]
        totals[every.searchsorted(added) + 1] += counts
        self._terms, self._starts = every, totals.cumsum(dtype=np.int32)
        self._entries, self._removed = merged, set()
        self._new_terms, self._new_entries = array("q"), array("i")


def _firsts(ordered: NDArray[np.int64]) -> NDArray[np.intp]:
    """Find where each value begins. `np.unique` would build a hash table for that."""
    is_first = np.ones(len(ordered), bool)
    is_first[1:] = ordered[1:] != ordered[:-1]
    return np.flatnonzero(is_first)
