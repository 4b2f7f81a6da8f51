"""BM25, with its statistics taken from what the audience may see and nothing else."""

from array import array
from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..storage.pieces import drain
from .catalog import Mask, Rows

_SATURATION = 1.2
_LENGTH_EFFECT = 0.3
# What a word counts for when only a cue has it.
_CUE_SHARE = 0.7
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
    """For each term, the sorted rows that hold it, once for each time they do.

    An entry is twice the row, and one more if only the row's cues have the term.
    """

    def __init__(self) -> None:
        self._postings: dict[str, array[int]] = {}
        # Many terms stand only once, and an array would take more room than they do.
        self._single: dict[str, int] = {}
        self._highest = -1

    def __del__(self) -> None:
        drain(self._postings, self._single)

    def add(self, row: int, terms: Sequence[str], cued: Sequence[str]) -> None:
        """Note the terms of a row's text, and those of its cues."""
        self._note(2 * row, terms)
        if cued:
            self._note(2 * row + 1, set(cued).difference(terms))

    def _note(self, entry: int, terms: Iterable[str]) -> None:
        postings, single = self._postings, self._single
        is_last = entry > self._highest
        self._highest = max(entry, self._highest)
        for term in terms:
            if rows := postings.get(term):
                if is_last:
                    rows.append(entry)
                else:
                    insort(rows, entry)
            elif term in single:
                postings[term] = array("i", sorted((single.pop(term), entry)))
            else:
                single[term] = entry

    def remove(self, row: int, terms: Iterable[str]) -> None:
        """Erase a row's terms."""
        for term in set(terms):
            if self._single.pop(term, None) is not None:
                continue
            rows = self._postings[term]
            del rows[bisect_left(rows, 2 * row) : bisect_right(rows, 2 * row + 1)]
            if not rows:
                del self._postings[term]

    def find(
        self, terms: Iterable[str], seen: Mask, lengths: NDArray[np.float32]
    ) -> Hits:
        """Score each term in the rows that are seen."""
        known = {term: number for number, term in enumerate(dict.fromkeys(terms))}
        postings = [self._rows(term) for term in known]
        entries = np.frombuffer(b"".join(postings), np.intc).astype(np.intp)
        rows = entries >> 1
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
        scores[(entries[starts] & 1) == 1] *= _CUE_SHARE
        return Hits(known, rarity, numbers, rows, rarity[numbers] * scores)

    def _rows(self, term: str) -> array[int]:
        if term in self._single:
            return array("i", [self._single[term]])
        return self._postings.get(term) or array("i")


def _idf(count: int, holders: NDArray[np.integer]) -> NDArray[np.float64]:
    return np.log(1 + (count + _IMAGINED_MEMORIES - holders + 0.5) / (holders + 0.5))
