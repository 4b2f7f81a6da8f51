"""Time and memory with 10,000 and 100,000 memories.

Encoding so many would take most of an hour. So each memory joins halves of two real
ones, its vector is the mean of theirs, and both stacks are handed the same vectors.
"""

import asyncio
import json
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.records import Bank, Memory
from custom_components.keepsake.models.meaning.indexer import cache_name
from custom_components.keepsake.models.meaning.releases import release_for
from custom_components.keepsake.recall.encoder.model import SentenceModel
from custom_components.keepsake.recall.vectors import Chance, VectorCache, unit
from custom_components.keepsake.recall.wording import stamp

from .environments import ask_peer, model_folder
from .home import Home, open_home

_SOURCES = 800
_QUERIES = 150
_RESTARTS = 5
_START = datetime(2023, 1, 1, tzinfo=UTC)
# A query that shares no term with its memory, so only meaning can find it.
_PROBES = {
    "en": ("Our beagle is scared of thunder", "Which dog fears storms?"),
    "zh-Hans": ("我们的小狗害怕打雷", "Which dog fears storms?"),
}


async def measure(households: list[dict], sizes: list[int], work: Path) -> None:
    """Print the time of a search and of a restart, and the memory added."""
    language = households[0]["language"]
    queries = [query["text"] for each in households for query in each["queries"]]
    queries = queries[:: max(1, len(queries) // _QUERIES)][:_QUERIES]
    model = SentenceModel(model_folder(language), work / "tokenizer.npz")
    memories, vectors = _invent(households, max(sizes), model)
    np.save(work / "vectors.npy", vectors[: sizes[0]])
    store = {"path": work / f"chroma-{language}"}
    ask_peer(
        "fill", memories=memories[: sizes[0]], vectors=work / "vectors.npy", **store
    )
    serve = partial(
        ask_peer, "serve", model=model_folder(language), queries=queries, **store
    )
    rows, theirs = [], []
    async with open_home(work / f"cost-{language}", language) as home:
        for done, size in zip([0, *sizes], sizes, strict=False):
            await home.house.set_options(encoder="off")
            await home.add(memories[done:size])
            await home.house.set_options(encoder="builtin")
            await home.switch(on=False)
            _seed(home.cache, language, model, memories[:size], vectors[:size])
            ours = []
            # Turn about, so that a change in the machine's speed reaches both.
            for _ in range(_RESTARTS):
                ours.append(await _run(home, language, queries))
                if not done:
                    theirs.append(await asyncio.to_thread(serve))
            rows.append((f"Keepsake, {size:,}", _summary(ours)))
            await home.switch(on=True)

    stack, first, last = _summary(theirs), rows[0][1], rows[-1][1]
    print(f"\n| {language} | Median recall, ms | Added memory, MB | Restart, s |")
    print("|---|---|---|---|")
    for name, row in [(f"The stack, {sizes[0]:,}", stack), *rows]:
        print(f"| {name} | {row[0]:.1f} | {row[1]:.0f} | {row[2]:.2f} |")
    ratios = " | ".join(f"{ratio:.3f}" for ratio in first[:3] / stack[:3])
    print(f"| Keepsake over the stack, {sizes[0]:,} | {ratios} |", flush=True)
    print(f"| Of Keepsake's, the HTTP round trip | {first[3]:.1f} | | |")
    if len(sizes) > 1:
        growth = last[0] / first[0]
        print(f"| Keepsake, {sizes[-1]:,} over {sizes[0]:,} | {growth:.2f} | | |")


def _summary(runs: list[dict]) -> np.ndarray:
    recall, trip = (
        1000 * median(seconds for run in runs for seconds in run.get(key, [0]))
        for key in ("times", "trips")
    )
    others = (median(run[key] for run in runs) for key in ("megabytes", "restart"))
    return np.array([recall, *others, trip])


async def _run(home: Home, language: str, queries: list[str]) -> dict:
    """Restart Home Assistant without Keepsake, and then let it import and load it."""
    await home.switch(on=False)
    await home.house.restart()
    await asyncio.sleep(2)
    bare, began = home.megabytes(), time.perf_counter()
    await home.switch(on=True)
    while "probe" not in await home.recall(
        _PROBES[language][1], limit=50, bank="facts"
    ):
        if time.perf_counter() - began > 120:
            raise TimeoutError("Recall by meaning never began")
    restart, times, trips = time.perf_counter() - began, [], []
    for query in queries:
        began = time.perf_counter()
        await home.recall(query)
        answered = time.perf_counter()
        await home.ping()
        times.append(answered - began)
        trips.append(time.perf_counter() - answered)
    megabytes = home.megabytes() - bare
    if (health := await home.call("doctor"))["index_pending"]:
        raise RuntimeError(f"The vector cache wasn't used: {json.dumps(health)}")
    return {"restart": restart, "times": times, "trips": trips, "megabytes": megabytes}


def _invent(
    households: list[dict], count: int, model: SentenceModel
) -> tuple[list[dict], np.ndarray]:
    """Make 50 turns a day, in conversations of ten, and a fact for every 20 turns."""
    real = [memory for each in households for memory in each["memories"]]
    real = real[:: max(1, len(real) // _SOURCES)]
    encoded = unit(np.vstack([model.encode([memory["text"]]) for memory in real]))
    pairs = np.random.default_rng(1).integers(len(real), size=(count, 2))
    memories = []
    for number, (one, other) in enumerate(pairs):
        head, tail = real[one]["text"], real[other]["text"]
        head, tail = head[: len(head) // 2], tail[len(tail) // 2 :].strip()
        when = _START - timedelta(days=number // 50, minutes=-(number % 50))
        memory = {
            "id": f"m{number}",
            "text": f"{head} {tail} {number}",
            "when": when.isoformat(),
            "bank": "history" if number % 20 else "facts",
        }
        if number % 20:
            memory["speaker"] = real[one].get("speaker", "Sam")
            memory["conversation_id"] = f"c{number // 10}"
        memories.append(memory)
    vectors = unit(encoded[pairs[:, 0]] + encoded[pairs[:, 1]])
    memories[0] |= {"id": "probe", "text": _PROBES[households[0]["language"]][0]}
    vectors[0] = unit(model.encode([memories[0]["text"]]))
    return memories, vectors


def _seed(
    folder: Path,
    language: str,
    model: SentenceModel,
    memories: list[dict],
    vectors: np.ndarray,
) -> None:
    unrelated = load_words(language).data("recall.unrelated")
    name = cache_name(release_for(language).revision, unrelated, remote=False)
    cache = VectorCache.create(
        folder / "vectors", name, Chance.measure(model.encode(unrelated))
    )
    records = (
        Memory(id=m["id"], bank=Bank(m["bank"]), text=m["text"], when=_START, source="")
        for m in memories
    )
    cache.put([stamp(record) for record in records], vectors)
