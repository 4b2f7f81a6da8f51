"""Narrows all memories down to the few hundred that are worth scoring."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..memory.records import Bank
from .catalog import NO_VECTOR, Catalog, Mask, Rows, best
from .encoder.weights import Floats
from .keywords import Hits, Keywords
from .question import SearchQuery
from .terms import runs_together
from .vectors import Chance, VectorCache, unit

type Values = NDArray[np.float64]

_SHORTLIST = 768
_FROM_EACH = 200
# Cues are worded like requests, so they bring a memory nearer to every request. This
# gives one that has none yet a fairer chance.
_CUED_COSINE = 0.9
_WEEK = 7 * 86_400


@dataclass(frozen=True, slots=True)
class Meaning:
    """A query's vector."""

    vector: Floats
    chance: Chance
    nearest: Mapping[str, Floats] | None = None
    """The closest memories' vectors by id, when a remote store holds them."""


@dataclass(frozen=True)
class Candidates:
    """Some rows, with what the signals need to know of them."""

    question: SearchQuery
    catalog: Catalog
    rows: Rows
    hits: Hits
    is_turn: Mask
    kept_count: int
    """How many memories other than turns the audience has."""
    speakers: list[int]
    in_period: Values
    likeness: Values
    """Cosines in spreads above chance; NaN for a memory with no vector yet."""

    def column(self, name: str) -> NDArray[Any]:
        """Return the candidates' part of a column."""
        return self.catalog.columns[name][self.rows]

    def holds(self, terms: tuple[str, ...]) -> Mask:
        """Mark the candidates that hold any of some terms."""
        return np.asarray(self.scores @ self.hits.mark(terms) > 0)

    @cached_property
    def is_spoken(self) -> Mask:
        """Turns with a speaker. A name in one is mostly a greeting, not its subject."""
        return self.is_turn & self.column("speaker").astype(np.bool_)

    @cached_property
    def around(self) -> NDArray[np.float32]:
        """The terms' scores in each candidate, two turns before it and two after."""
        before, after = self.catalog.columns["before"], self.catalog.columns["after"]
        last, following = before[self.rows], after[self.rows]
        window = np.stack([self.rows, last, before[last], following, after[following]])
        # Place 0 takes the scores of all other rows, and is never read.
        places = np.zeros(len(before), np.intp)
        places[window] = 1
        wanted = places.nonzero()[0]
        places[wanted] = np.arange(1, len(wanted) + 1)
        return np.asarray(self.hits.table(places).take(places[window], axis=0))

    @property
    def scores(self) -> NDArray[np.float32]:
        """Each term's score in each candidate."""
        return np.asarray(self.around[0])

    @cached_property
    def _rarity(self) -> Values:
        """That of the keywords, less pairs of Chinese characters: most straddle two."""
        words = (
            term
            for term in self.question.keywords
            if len(term) == 1 or not runs_together(term)
        )
        return self.hits.rarity * self.hits.mark(words)

    @cached_property
    def asked(self) -> float:
        """The summed rarity of the question's words."""
        return max(float(self._rarity.sum()), 0.5)

    @cached_property
    def coverage(self) -> Values:
        """The share of the question's words that each holds, weighted by rarity."""
        return np.asarray((self.scores > 0) @ self._rarity / (self._rarity.sum() or 1))

    @cached_property
    def bm25(self) -> Values:
        """Each candidate's own keyword score."""
        scores, mark, question = self.scores, self.hits.mark, self.question
        total = (scores @ mark(question.keywords)).astype(float)
        # A turn's own "yesterday" was another day.
        total += scores @ mark(question.date_words) * ~self.is_turn
        total += scores @ mark(question.speaker_words) * ~self.is_spoken
        return total


def gather(
    question: SearchQuery,
    meaning: Meaning | None,
    seen: Mask,
    now: datetime,
    catalog: Catalog,
    keywords: Keywords,
    cache: VectorCache | None,
) -> Candidates:
    """Take the best by keyword, date and meaning, and their neighbours."""
    column = catalog.columns
    wanted = (*question.keywords, *question.date_words, *question.speaker_words)
    hits = keywords.find((*wanted, *question.names), seen, column["length"])
    speakers = [catalog.speakers[label] for label in question.speakers]
    in_period = _in_period(question, column["when"], seen, now)
    promise = in_period + np.bincount(hits.rows, hits.scores, len(seen))
    for code in speakers:
        promise += 0.3 * (column["speaker"] == code)

    # Apart, so that years of talk can't crowd out the few things that were kept.
    is_turn = catalog.in_banks([Bank.HISTORY])
    turns, kept = seen & is_turn, seen & ~is_turn
    picks = []
    for group in (turns, kept):
        rows = np.flatnonzero(group & (promise > 0))
        picks.append(rows[best(promise[rows], _FROM_EACH)])
    if meaning:
        picks += _closest(meaning, (turns, kept), catalog, cache)
    rows = np.concatenate(picks)
    picked = np.zeros(len(seen), bool)
    picked[np.stack([rows, column["before"][rows], column["after"][rows]])] = True
    rows = np.flatnonzero(picked & seen)

    return Candidates(
        question=question,
        catalog=catalog,
        rows=rows,
        hits=hits,
        is_turn=is_turn[rows],
        kept_count=int(np.count_nonzero(kept)),
        speakers=speakers,
        in_period=in_period[rows].astype(float),
        likeness=_likeness(meaning, rows, catalog, cache),
    )


def _closest(
    meaning: Meaning,
    groups: Sequence[Mask],
    catalog: Catalog,
    cache: VectorCache | None,
) -> list[Rows]:
    """Return the closest rows of each group."""
    if cache is None:
        ids = [each for each in meaning.nearest or () if each in catalog.rows]
        rows = np.array([catalog.rows[each] for each in ids], np.intp)
        return [rows[group[rows]] for group in groups]
    slots, differences = catalog.columns["slot"], cache.differences(meaning.vector)
    has_vector, picks = slots != NO_VECTOR, []
    for group in groups:
        rows = np.flatnonzero(group & has_vector)
        rows = rows[_fewest(differences.take(slots.take(rows)), _SHORTLIST)]
        picks.append(
            rows[best(cache.products(meaning.vector, slots[rows]), _FROM_EACH)]
        )
    return picks


def _fewest(counts: NDArray[np.uint16], how_many: int) -> Rows:
    """Return the places of the lowest counts. A tally is quicker than a partition."""
    limit = np.bincount(counts).cumsum().searchsorted(how_many)
    places = np.flatnonzero(counts <= int(limit))
    return places[best(-counts[places].astype(np.int32), how_many)]


def _cosines(
    meaning: Meaning, rows: Rows, catalog: Catalog, cache: VectorCache | None
) -> Values:
    """Compare each row with the query. NaN stands for a vector that isn't at hand."""
    query, slots = unit(meaning.vector), catalog.columns["slot"][rows]
    cosines = np.full(len(rows), np.nan)
    places = np.flatnonzero(slots != NO_VECTOR)
    if cache:
        cosines[places] = cache.products(query, slots[places])
    elif nearest := meaning.nearest:
        for place in places:
            if (vector := nearest.get(catalog.memories[rows[place]].id)) is not None:
                cosines[place] = vector @ query
    return cosines


def _likeness(
    meaning: Meaning | None, rows: Rows, catalog: Catalog, cache: VectorCache | None
) -> Values:
    if meaning is None:
        return np.full(len(rows), np.nan)
    cosines = _cosines(meaning, rows, catalog, cache)
    cosines[catalog.columns["cued"][rows]] *= _CUED_COSINE
    likeness = (cosines - meaning.chance.mean) / meaning.chance.spread
    at_hand = ~np.isnan(likeness)
    # What a remote store left out is less alike than all that it returned.
    left_out = ~at_hand & (catalog.columns["slot"][rows] != NO_VECTOR)
    likeness[left_out] = likeness[at_hand].min() - 0.5 if at_hand.any() else 0
    return likeness


def _in_period(
    question: SearchQuery, when: Values, seen: Mask, now: datetime
) -> Floats:
    values = np.zeros(len(when), np.float32)
    if (period := question.period) is None:
        return values
    start, end = (
        datetime.combine(day, time(), now.tzinfo).timestamp()
        for day in (period.start, period.end)
    )
    inside = (when >= start) & (when < end)
    if question.asks_recap:
        values[inside] = 2
        return values
    # People tell of things afterwards.
    values[(when >= end) & (when < end + _WEEK)] = 0.35
    values[inside] = 1
    # A period that holds nearly everything singles nothing out.
    values *= 1 - (np.count_nonzero(inside & seen) / np.count_nonzero(seen)) ** 2
    # "What shall I cook today?" seldom asks for what was said today.
    if period.start <= now.date() < period.end:
        values *= 0.3
    return values
