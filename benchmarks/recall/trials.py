"""Asks the index each query once, and keeps every signal, to be weighed in any way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import numpy as np

from custom_components.keepsake.memory.audience import HOUSEHOLD
from custom_components.keepsake.memory.records import Bank, Memory
from custom_components.keepsake.recall.candidates import Candidates, Meaning
from custom_components.keepsake.recall.index import Index
from custom_components.keepsake.recall.signals import EVEN_ODDS, WEIGHTS
from custom_components.keepsake.recall.vectors import VectorCache
from custom_components.keepsake.recall.wording import blend, wordings

from .encoded import EncodedTexts

FOLDS = 5
SHIPPED = np.array(list(WEIGHTS.values()))
_NOW = datetime(2026, 1, 1, tzinfo=UTC)
_UNDATED = "2025-12-01T12:00:00"

encoded_in = cache(EncodedTexts)


@dataclass(frozen=True, slots=True)
class Trial:
    """One query, and its candidates."""

    fold: int
    signals: np.ndarray
    """A row for each candidate, and a column for each signal."""
    evidence: np.ndarray
    """Each candidate's share of the query's evidence."""

    def recall(self, weights: np.ndarray, sizes: Sequence[int] = (10,)) -> float:
        """Return the share of the evidence among the best, averaged over `sizes`."""
        totals = self.signals @ weights
        return float(
            sum(
                self.evidence[place]
                * np.mean(np.count_nonzero(totals >= totals[place]) <= np.array(sizes))
                for place in np.flatnonzero(self.evidence)
            )
        )

    def returned(self) -> np.ndarray:
        """Return the places of the ten best that pass the cut-off."""
        totals = self.signals @ SHIPPED
        best = np.argsort(-totals)[:10]
        return best[totals[best] >= EVEN_ODDS]


def run(
    households: list[dict],
    work: Path,
    *,
    by_meaning: bool = True,
    encoder: Callable[[str], EncodedTexts] = encoded_in,
) -> list[Trial]:
    """Try each query. Whole households make the folds, if there are enough of them."""
    trials, searched = [], []

    def watch(found: Candidates) -> np.ndarray:
        searched.append(found)
        return np.zeros(len(found.rows))

    for number, household in enumerate(households):
        encoded = encoder(household["language"])
        index = Index(household["language"], weights={watch: 0})
        _fill(index, [_memory(given) for given in household["memories"]], encoded, work)
        queries = household["queries"]
        vectors = encoded.vectors(
            [index.rephrase(query["text"], HOUSEHOLD) for query in queries]
        )
        for place, (query, vector) in enumerate(zip(queries, vectors, strict=True)):
            meaning = Meaning(vector, encoded.chance) if by_meaning else None
            index.search(
                query["text"], audience=HOUSEHOLD, now=_NOW, limit=0, meaning=meaning
            )
            found, wanted = searched.pop(), set(query["evidence"])
            hits = [found.catalog.memories[row].id in wanted for row in found.rows]
            trials.append(
                Trial(
                    fold=(number if len(households) >= FOLDS else place) % FOLDS,
                    signals=np.array([signal(found) for signal in WEIGHTS]).T,
                    evidence=np.array(hits) / max(len(wanted), 1),
                )
            )
    return trials


def _fill(
    index: Index, memories: list[Memory], encoded: EncodedTexts, work: Path
) -> None:
    index.add(*memories)
    index.use_cache(VectorCache.create(work / "vectors", "", encoded.chance))
    vectors = encoded.vectors([text for m in memories for text in wordings(m)])
    index.embedded(memories, blend(memories, vectors, encoded.chance))


def _memory(given: dict) -> Memory:
    return Memory(
        id=given["id"],
        bank=Bank(given["bank"]),
        text=given["text"],
        when=datetime.fromisoformat(given.get("when", _UNDATED)).replace(tzinfo=UTC),
        source="import",
        speaker=given.get("speaker"),
        conversation_id=given.get("conversation_id"),
        cues=tuple(given.get("cues", ())),
    )
