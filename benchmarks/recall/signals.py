"""What each signal is worth: Recall@10 from the index, with one left out at a time."""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import numpy as np

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.audience import HOUSEHOLD
from custom_components.keepsake.memory.records import Bank, Memory
from custom_components.keepsake.recall.candidates import Meaning
from custom_components.keepsake.recall.encoder.model import SentenceModel
from custom_components.keepsake.recall.index import Index
from custom_components.keepsake.recall.signals import WEIGHTS
from custom_components.keepsake.recall.vectors import Chance, VectorCache

from .data import recall_at_ten
from .environments import model_folder


def measure(sets: dict[str, list[dict]], work: Path) -> None:
    """Print a row for each signal."""
    now = datetime.now(UTC)

    @cache
    def model(language: str) -> SentenceModel:
        return SentenceModel(model_folder(language), work / "tokenizer.npz")

    @cache
    def encode(language: str, text: str) -> np.ndarray:
        return model(language).encode([text])[0]

    def search(household: dict, weights: dict, *, by_meaning: bool) -> list[list[str]]:
        language = household["language"]
        words = load_words(language)
        index = Index(language, words, weights)
        memories = [_memory(given, now) for given in household["memories"]]
        for memory in memories:
            index.add(memory)
        unrelated = [encode(language, text) for text in words.data("recall.unrelated")]
        chance = Chance.measure(np.array(unrelated))
        index.use_cache(VectorCache.create(work / "vectors", "", chance))
        index.embedded(memories, np.array([encode(language, m.text) for m in memories]))
        results = []
        for query in household["queries"]:
            vector = encode(language, index.rephrase(query["text"], HOUSEHOLD))
            matches = index.search(
                query["text"],
                audience=HOUSEHOLD,
                now=now,
                limit=10,
                min_relevance=0,
                meaning=Meaning(vector, chance) if by_meaning else None,
            )
            results.append([match.memory.id for match in matches])
        return results

    variants = {"All signals": (WEIGHTS, True), "The encoder off": (WEIGHTS, False)}
    for signal in WEIGHTS:
        variants[f"Without `{signal.__name__}`"] = ({**WEIGHTS, signal: 0}, True)
    print(f"\n| Recall@10, % | {' | '.join(sets)} |\n|---{'|---' * len(sets)}|")
    for name, (weights, by_meaning) in variants.items():
        scores = (
            recall_at_ten(
                households,
                [
                    r
                    for h in households
                    for r in search(h, weights, by_meaning=by_meaning)
                ],
            )
            for households in sets.values()
        )
        print(f"| {name} | {' | '.join(f'{s:.1f}' for s in scores)} |", flush=True)


def _memory(given: dict, now: datetime) -> Memory:
    when = datetime.fromisoformat(given["when"]) if "when" in given else now
    return Memory(
        id=given["id"],
        bank=Bank(given["bank"]),
        text=given["text"],
        when=when.replace(tzinfo=UTC),
        source="import",
        speaker=given.get("speaker"),
        conversation_id=given.get("conversation_id"),
    )
