"""BM25, with its statistics taken from what the audience may see and nothing else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .catalog import Mask, Rows
from .postings import Postings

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
    """For each term, the rows that hold it, once for each time they do.

    An entry is twice the row, and one more if only the row's cues have the term.
    """

    def __init__(self) -> None:
        self._postings = Postings()

    def add(self, row: int, terms: Sequence[str], cued: Sequence[str]) -> None:
        """Note the terms of a row's text, and those of its cues."""
        self._postings.add(2 * row, terms)
        if cued:
            self._postings.add(2 * row + 1, set(cued).difference(terms))

    def remove(self, row: int) -> None:
        """Erase a row's terms."""
        self._postings.remove(row)

    def find(
        self, terms: Iterable[str], seen: Mask, lengths: NDArray[np.float32]
    ) -> Hits:
        """Score each term in the rows that are seen."""
        known = {term: number for number, term in enumerate(dict.fromkeys(terms))}
        entries, numbers = self._postings.find(list(known))
        rows = (entries >> 1).astype(np.intp)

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


def _idf(count: int, holders: NDArray[np.integer]) -> NDArray[np.float64]:
    return np.log(1 + (count + _IMAGINED_MEMORIES - holders + 0.5) / (holders + 0.5))
