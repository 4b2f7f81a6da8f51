"""BM25, with its statistics taken from what the audience may see and nothing else."""

import math
from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .catalog import Mask, Rows

_SATURATION = 1.2
_LENGTH_EFFECT = 0.3
# In a new home every word is in a large share of the memories, yet isn't common.
_IMAGINED_MEMORIES = 20


@dataclass(frozen=True, slots=True)
class Hits:
    """Where one term stands."""

    rarity: float
    """1 for a term in one memory or none, falling towards 0 for a term in all."""
    rows: Rows
    scores: NDArray[np.float64]

    def at(self, rows: Rows) -> NDArray[np.float64]:
        """Return the term's score in each of some rows."""
        if not len(self.rows):
            return np.zeros(rows.shape)
        places = self.rows.searchsorted(rows).clip(max=len(self.rows) - 1)
        return np.where(self.rows[places] == rows, self.scores[places], 0)


class Keywords:
    """For each term, the sorted rows that hold it, once for each time they do."""

    def __init__(self) -> None:
        self._postings: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))
        self._highest = -1

    def add(self, row: int, terms: Iterable[str]) -> None:
        """Note a row's terms."""
        postings = self._postings
        if row > self._highest:
            self._highest = row
            for term in terms:
                postings[term].append(row)
        else:
            for term in terms:
                postings[term].insert(bisect_left(postings[term], row), row)

    def remove(self, row: int, terms: Iterable[str]) -> None:
        """Erase a row's terms."""
        for term in set(terms):
            rows = self._postings[term]
            del rows[bisect_left(rows, row) : bisect_right(rows, row)]
            if not rows:
                del self._postings[term]

    def find(
        self, terms: Iterable[str], seen: Mask, lengths: NDArray[np.float32]
    ) -> dict[str, Hits]:
        """Score each term in the rows that are seen."""
        count = int(np.count_nonzero(seen))
        usual_length = max(float((lengths * seen).sum(dtype=float)) / count, 1)
        count += _IMAGINED_MEMORIES
        found = {}
        for term in terms:
            rows = np.array(self._postings.get(term, ()), np.intp)
            rows = rows[seen[rows]]
            starts = np.flatnonzero(np.diff(rows, prepend=-1))
            rows, times = rows[starts], np.diff(starts, append=len(rows))
            rarity = _idf(count, max(len(rows), 1)) / _idf(count, 1)
            stretch = 1 + _LENGTH_EFFECT * (lengths[rows] / usual_length - 1)
            scores = times * (_SATURATION + 1) / (times + _SATURATION * stretch)
            found[term] = Hits(rarity, rows, rarity * scores)
        return found


def _idf(count: int, holders: int) -> float:
    return math.log(1 + (count - holders + 0.5) / (holders + 0.5))
