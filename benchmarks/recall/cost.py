"""Time and memory with 10,000 and 100,000 memories.

Encoding so many would take most of an hour. So each memory joins halves of two real
ones, its vector is the mean of theirs, and both stacks are handed the same vectors.
"""

import asyncio
import json
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.records import Bank, Memory
from custom_components.keepsake.models.meaning.indexer import cache_name
from custom_components.keepsake.models.meaning.releases import release_for
from custom_components.keepsake.recall.vectors import VectorCache, unit
from custom_components.keepsake.recall.wording import stamp

from .encoded import EncodedTexts
from .environments import ask_peer, compact_folder, model_folder
from .home import Home, open_home
from .journal import Journal

_SOURCES = 800
_QUERIES = 150
_ROUNDS = 3
_SETTLING = 5
# Each model's name, the sizes to try, and its target for memory over the stack's.
_PLANS = {
    "en": ("English", [10_000, 100_000], 0.10),
    "zh-Hans": ("multilingual", [10_000], 0.11),
}
_MEASURES = (
    ("Median recall", "{:.1f} ms"),
    ("Added memory", "{:.0f} MB"),
    ("Restart", "{:.2f} s"),
)
_START = datetime(2023, 1, 1, tzinfo=UTC)
# A query that shares no term with its memory, so only meaning can find it.
_PROBES = {
    "en": ("Our beagle is scared of thunder", "Which dog fears storms?"),
    "zh-Hans": ("我们的小狗害怕打雷", "Which dog fears storms?"),
}


async def measure(sets: dict[str, list[dict]], work: Path, journal: Journal) -> None:
    """Print the time of a search and of a restart, and the memory and disk taken."""
    lines = []
    for language, (name, sizes, memory_target) in _PLANS.items():
        if not (fitting := [s for s in sets.values() if s[0]["language"] == language]):
            continue
        keys = [f"{name}, round {number + 1}" for number in range(_ROUNDS)]
        if not all(key in journal for key in keys):
            async with _prepared(max(fitting, key=len), sizes, work) as one_round:
                for key in keys:
                    await journal.once(key, one_round)
        rounds = [journal[key] for key in keys]
        lines += _report(name, sizes, memory_target, rounds)
    print("\n| Measure | The stack | Keepsake | Result | Target | Met |")
    print("|---|---|---|---|---|---|", *lines, sep="\n", flush=True)


def _report(
    name: str, sizes: list[int], memory_target: float, rounds: list[dict]
) -> Iterator[str]:
    def row(what: str, theirs: str, ours: str, result: float, target: float) -> str:
        met = "yes" if result <= target else "NO"
        return f"| {what} | {theirs} | {ours} | {result:.3g} | {target} | {met} |"

    stack = _summary([each["stack"] for each in rounds])
    first, *more = (
        _summary([each["ours"][place] for each in rounds])
        for place in range(len(sizes))
    )
    for (what, form), theirs, ours, target in zip(
        _MEASURES, stack, first, (0.5, memory_target, 0.1), strict=False
    ):
        figures = form.format(theirs), form.format(ours)
        yield row(f"{what}, {name}", *figures, ours / theirs, target)
    yield f"| Of that recall, the HTTP round trip | | {first[3]:.1f} ms | | | |"
    disk = rounds[-1]["disk"] / 1e6
    yield row(f"The {name} model on disk, MB", "", f"{disk:.0f} MB", disk, 150)
    for size, large in zip(sizes[1:], more, strict=True):
        what = f"Median recall at {size:,}, over that at {sizes[0]:,}"
        yield row(what, "", f"{large[0]:.1f} ms", large[0] / first[0], 2)
        for (what, form), ours in zip(_MEASURES[1:], large[1:], strict=False):
            yield f"| {what} at {size:,} | | {form.format(ours)} | | | |"
    load = max(each["load"] for each in rounds)
    yield f"| The machine's highest load average, {name} | | | {load:.1f} | | |"


@asynccontextmanager
async def _prepared(
    households: list[dict], sizes: list[int], work: Path
) -> AsyncIterator[Callable[[], Awaitable[dict]]]:
    """Fill the stack and a home of each size. Yield what measures each of them once."""
    language = households[0]["language"]
    queries = [query["text"] for each in households for query in each["queries"]]
    queries = queries[:: max(1, len(queries) // _QUERIES)][:_QUERIES]
    encoded = EncodedTexts(language)
    memories, vectors = _invent(households, max(sizes), encoded)
    np.save(work / "vectors.npy", vectors[: sizes[0]])
    store = {"path": work / f"chroma-{language}"}
    ask_peer(
        "fill", memories=memories[: sizes[0]], vectors=work / "vectors.npy", **store
    )
    serve = partial(
        ask_peer, "serve", model=model_folder(language), queries=queries, **store
    )
    homes: list[Home] = []

    async def one_round() -> dict:
        """Take turns, so that a change in the machine's speed reaches all."""
        theirs = await asyncio.to_thread(serve)
        ours = [await _run(home, language, queries) for home in homes]
        files = *compact_folder(language).rglob("*"), *homes[0].cache.glob("*.npz")
        disk = sum(path.stat().st_size for path in files)
        return {"stack": theirs, "ours": ours, "disk": disk, "load": os.getloadavg()[0]}

    async with AsyncExitStack() as stack:
        for size in sizes:
            opening = open_home(work / f"cost-{language}-{size}", language)
            homes.append(home := await stack.enter_async_context(opening))
            await home.indexed()
            await home.house.set_options(encoder="off")
            await home.add(memories[:size])
            await home.house.set_options(encoder="builtin")
            await home.switch(on=False)
            _seed(home.cache, language, encoded, memories[:size], vectors[:size])
        yield one_round


def _summary(runs: list[dict]) -> np.ndarray:
    recall, trip = (
        1000 * median(seconds for run in runs for seconds in run.get(key, [0]))
        for key in ("times", "trips")
    )
    others = (median(run[key] for run in runs) for key in ("megabytes", "restart"))
    return np.array([recall, *others, trip])


async def _run(home: Home, language: str, queries: list[str]) -> dict:
    """Restart Home Assistant without Keepsake, and then let it import and load it."""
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
    # Keepsake gets its language ready a few seconds after the start, and that counts.
    await asyncio.sleep(_SETTLING)
    megabytes = home.megabytes() - bare
    if (health := await home.call("doctor"))["index_pending"]:
        raise RuntimeError(f"The vector cache wasn't used: {json.dumps(health)}")
    await home.switch(on=False)
    return {"restart": restart, "times": times, "trips": trips, "megabytes": megabytes}


def _invent(
    households: list[dict], count: int, model: EncodedTexts
) -> tuple[list[dict], np.ndarray]:
    """Make 50 turns a day, in conversations of ten, and a fact for every 20 turns."""
    real = [memory for each in households for memory in each["memories"]]
    real = real[:: max(1, len(real) // _SOURCES)]
    encoded = model.vectors([memory["text"] for memory in real])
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
    vectors[0] = model.vectors([memories[0]["text"]])[0]
    return memories, vectors


def _seed(
    folder: Path,
    language: str,
    model: EncodedTexts,
    memories: list[dict],
    vectors: np.ndarray,
) -> None:
    unrelated = load_words(language).data("recall.unrelated")
    name = cache_name(release_for(language).revision, unrelated, remote=False)
    cache = VectorCache.create(folder / "vectors", name, model.chance)
    records = (
        Memory(id=m["id"], bank=Bank(m["bank"]), text=m["text"], when=_START, source="")
        for m in memories
    )
    cache.put([stamp(record) for record in records], vectors)
