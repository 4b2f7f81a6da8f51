"""BM25, with its statistics taken from what the audience may see and nothing else."""

from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..memory.pieces import drain
from .catalog import Mask, Rows

_SATURATION = 1.2
_LENGTH_EFFECT = 0.3
# In a new home every word is in a large share of the memories, yet isn't common.
_IMAGINED_MEMORIES = 20


@dataclass(frozen=True, slots=True)
class Hits:
    """Where some terms stand. The last three run in step, with an entry for each."""

    terms: dict[str, int]
    """Gives each term its number."""
    rarity: NDArray[np.float64]
    """1 for a term in one memory or none, falling towards 0 for a term in all."""
    numbers: Rows
    rows: Rows
    scores: NDArray[np.float64]

    def mark(self, terms: Iterable[str]) -> Mask:
        """Mark some of the terms."""
        marked = np.zeros(len(self.terms), bool)
        marked[[self.terms[term] for term in terms]] = True
        return marked

    def table(self, places: Rows) -> NDArray[np.float32]:
        """Lay the scores out, a term to a column and each row at its place."""
        table = np.zeros((places.max() + 1, len(self.terms)), np.float32)
        table.ravel()[places[self.rows] * len(self.terms) + self.numbers] = self.scores
        return table


class Keywords:
    """For each term, the sorted rows that hold it, once for each time they do."""

    def __init__(self) -> None:
        self._postings: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))
        self._highest = -1

    def __del__(self) -> None:
        drain(self._postings)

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
    ) -> Hits:
        """Score each term in the rows that are seen."""
        known = {term: number for number, term in enumerate(dict.fromkeys(terms))}
        postings = [self._postings.get(term, b"") for term in known]
        rows = np.frombuffer(b"".join(postings), np.intc).astype(np.intp)
        sizes = np.array([len(each) for each in postings], np.intp)
        numbers = np.arange(len(known)).repeat(sizes)

        first = np.ones(len(rows) + 1, bool)
        first[1:-1] = (rows[1:] != rows[:-1]) | (numbers[1:] != numbers[:-1])
        bounds = first.nonzero()[0]
        shown = seen[rows[bounds[:-1]]].nonzero()[0]
        starts = bounds[shown]
        rows, numbers, times = rows[starts], numbers[starts], bounds[shown + 1] - starts

        count = int(np.count_nonzero(seen))
        usual_length = max(float((lengths * seen).sum(dtype=float)) / count, 1)
        holders = np.bincount(numbers, minlength=len(known))
        rarity = _idf(count, np.maximum(holders, 1)) / _idf(count, np.ones(1, int))
        stretch = 1 + _LENGTH_EFFECT * (lengths[rows] / usual_length - 1)
        scores = times * (_SATURATION + 1) / (times + _SATURATION * stretch)
        return Hits(known, rarity, numbers, rows, rarity[numbers] * scores)


def _idf(count: int, holders: NDArray[np.integer]) -> NDArray[np.float64]:
    return np.log(1 + (count + _IMAGINED_MEMORIES - holders + 0.5) / (holders + 0.5))
