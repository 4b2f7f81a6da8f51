"""sentence-transformers + chromadb, as their manuals use them.

This file runs alone in the stack's environment: `peer.py TASK`, with the task's
arguments as JSON on standard input. Imports are late because they are timed.
"""
# ruff: noqa: PLC0415

import json
import sys
import time
from pathlib import Path


def _model(folder):
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(folder, device="cpu")


def _collection(path):
    import chromadb

    settings = chromadb.Settings(anonymized_telemetry=False)
    return chromadb.PersistentClient(path, settings).get_or_create_collection(
        "memories", configuration={"hnsw": {"space": "cosine"}}, embedding_function=None
    )


def _add(collection, memories, vectors):
    for start in range(0, len(memories), 5000):
        some = memories[start : start + 5000]
        collection.add(
            ids=[memory["id"] for memory in some],
            documents=[memory["text"] for memory in some],
            embeddings=vectors[start : start + 5000],
        )


def _resident() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def reference(model, texts):
    """Give the library's token ids and vector for each text."""
    loaded = _model(model)
    return [
        (loaded.tokenize([text])["input_ids"][0].tolist(), loaded.encode(text).tolist())
        for text in texts
    ]


def encode(model, texts):
    """Give the library's vector for each text."""
    return _model(model).encode(texts).tolist()


def rank(model, households, path):
    """Give the ten best ids for each query of each household."""
    loaded, results = _model(model), []
    for number, household in enumerate(households):
        memories, collection = household["memories"], _collection(f"{path}/{number}")
        # The stack has no other way to know who spoke, and does far worse without.
        texts = [
            f"{memory['speaker']}: {memory['text']}"
            if "speaker" in memory
            else memory["text"]
            for memory in memories
        ]
        _add(collection, memories, loaded.encode(texts))
        queries = loaded.encode([query["text"] for query in household["queries"]])
        results += collection.query(queries, n_results=10)["ids"]
    return results


def fill(path, memories, vectors):
    """Store memories with the vectors in a `.npy` file."""
    import numpy as np

    _add(_collection(path), memories, np.load(vectors))


def serve(model, path, queries):
    """Start from cold, and answer queries one at a time."""
    bare, began = _resident(), time.perf_counter()
    loaded, collection = _model(model), _collection(path)
    ends = []
    for query in queries:
        collection.query(loaded.encode([query], show_progress_bar=False), n_results=10)
        ends.append(time.perf_counter())
    return {
        "restart": ends[0] - began,
        "times": [ends[n] - ends[n - 1] for n in range(1, len(ends))],
        "megabytes": _resident() - bare,
    }


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (reference, encode, rank, fill, serve)}
    print(json.dumps(tasks[sys.argv[1]](**json.load(sys.stdin))))
