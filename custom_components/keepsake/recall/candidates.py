"""Narrows all memories down to the few hundred that are worth scoring."""

from collections.abc import Mapping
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
from .question import Question
from .terms import runs_together
from .vectors import Chance, VectorCache, unit

type Values = NDArray[np.float64]

_SHORTLIST = 768
_FROM_EACH = 200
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

    question: Question
    catalog: Catalog
    rows: Rows
    hits: Mapping[str, Hits]
    is_turn: Mask
    kept_count: int
    """How many memories other than turns the audience has."""
    speakers: list[int]
    in_period: Values
    likeness: Values
    """Cosines in spreads above chance; NaN for a memory with no vector yet."""
    vectors: Floats
    """Zeros where a vector isn't at hand."""

    def column(self, name: str) -> NDArray[Any]:
        """Return the candidates' part of a column."""
        return self.catalog.columns[name][self.rows]

    def holds(self, terms: tuple[str, ...]) -> Mask:
        """Mark the candidates that hold any of some terms."""
        held = np.zeros(len(self.rows), bool)
        for term in terms:
            held |= self.hits[term].at(self.rows) > 0
        return held

    @cached_property
    def is_spoken(self) -> Mask:
        """Turns with a speaker. A name in one is mostly a greeting, not its subject."""
        return self.is_turn & self.column("speaker").astype(np.bool_)

    @cached_property
    def _words(self) -> list[Hits]:
        """The keywords, less pairs of Chinese characters: most straddle two words."""
        return [
            self.hits[term]
            for term in self.question.keywords
            if len(term) == 1 or not runs_together(term)
        ]

    @cached_property
    def asked(self) -> float:
        """The summed rarity of the question's words."""
        return max(sum(word.rarity for word in self._words), 0.5)

    @cached_property
    def coverage(self) -> Values:
        """The share of the question's words that each holds, weighted by rarity."""
        held, whole = np.zeros(len(self.rows)), sum(w.rarity for w in self._words)
        for word in self._words:
            held += (word.at(self.rows) > 0) * (word.rarity / whole)
        return held

    @cached_property
    def bm25(self) -> Values:
        """Each candidate's own keyword score."""
        total = np.zeros(len(self.rows))
        for term in self.question.keywords:
            total += self.hits[term].at(self.rows)
        # A turn's own "yesterday" was another day.
        for term in self.question.date_words:
            total += self.hits[term].at(self.rows) * ~self.is_turn
        for term in self.question.speaker_words:
            total += self.hits[term].at(self.rows) * ~self.is_spoken
        return total


def gather(
    question: Question,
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
    promise = in_period.copy()
    for term in wanted:
        promise[hits[term].rows] += hits[term].scores
    for code in speakers:
        promise += np.float32(0.3) * (column["speaker"] == code)

    # Apart, so that years of talk can't crowd out the few things that were kept.
    is_turn = catalog.in_banks([Bank.HISTORY])
    turns, kept = seen & is_turn, seen & ~is_turn
    picks = []
    for group in (turns, kept):
        rows = np.flatnonzero(group & (promise > 0))
        picks.append(rows[best(promise[rows], _FROM_EACH)])
        if meaning:
            picks.append(_closest(meaning, group, catalog, cache))
    rows = np.concatenate(picks)
    rows = np.concatenate([rows, column["before"][rows], column["after"][rows]])
    rows = np.unique(rows[seen[rows]])

    likeness, vectors = _likeness(meaning, rows, catalog, cache)
    return Candidates(
        question=question,
        catalog=catalog,
        rows=rows,
        hits=hits,
        is_turn=is_turn[rows],
        kept_count=int(np.count_nonzero(kept)),
        speakers=speakers,
        in_period=in_period[rows].astype(float),
        likeness=likeness,
        vectors=vectors,
    )


def _closest(
    meaning: Meaning, group: Mask, catalog: Catalog, cache: VectorCache | None
) -> Rows:
    if cache is None:
        ids = [each for each in meaning.nearest or () if each in catalog.rows]
        rows = np.array([catalog.rows[each] for each in ids], np.intp)
        return rows[group[rows]]
    slots = catalog.columns["slot"]
    rows = np.flatnonzero(group & (slots != NO_VECTOR))
    rows = rows[cache.shortlist(meaning.vector, slots[rows], _SHORTLIST)]
    return rows[best(cache.vectors(slots[rows]) @ meaning.vector, _FROM_EACH)]


def _likeness(
    meaning: Meaning | None, rows: Rows, catalog: Catalog, cache: VectorCache | None
) -> tuple[Values, Floats]:
    if meaning is None:
        return np.full(len(rows), np.nan), np.zeros((len(rows), 0), np.float32)
    slots = catalog.columns["slot"][rows]
    embedded = slots != NO_VECTOR
    vectors = np.zeros((len(rows), len(meaning.vector)), np.float32)
    if cache:
        vectors[embedded] = cache.vectors(slots[embedded])
    elif meaning.nearest:
        for place in np.flatnonzero(embedded):
            vectors[place] = meaning.nearest.get(catalog.memories[rows[place]].id, 0)
    cosines = vectors @ unit(meaning.vector)
    likeness = (cosines - meaning.chance.mean) / meaning.chance.spread
    if (at_hand := vectors.any(axis=1)).any():
        # What a remote store left out is less alike than all that it returned.
        likeness[~at_hand] = likeness[at_hand].min() - 0.5
    return np.where(embedded, likeness, np.nan).astype(float), vectors


def _in_period(question: Question, when: Values, seen: Mask, now: datetime) -> Floats:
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
