"""The public sets, and the measure."""

import json
from collections.abc import Callable
from pathlib import Path
from statistics import mean

CUED = " with cues"
_OTHER_SUBJECTS = ("qa", "news", "datetime", "general", "social", "email", "audio")


def read_lines(path: Path) -> list[dict]:
    """Read a JSON Lines file."""
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def read_sets(folder: Path) -> dict[str, list[dict]]:
    """Read each set's households, with spoken memories in the bank `history`.

    A set that has cues is there twice: without them, and with them.
    """
    sets = {
        path.stem: read_lines(path) for path in sorted(folder.glob("recall/*.jsonl"))
    }
    for households in sets.values():
        for household in households:
            for memory in household["memories"]:
                memory["bank"] = "history" if "speaker" in memory else "facts"
    cues = {(c["set"], c["id"]): c["cues"] for c in read_lines(folder / "cues.jsonl")}
    for name in sorted({name for name, _ in cues} & sets.keys()):
        sets[name + CUED] = with_cues(sets[name], lambda m, n=name: cues[n, m["id"]])
    return dict(sorted(sets.items()))


def with_cues(households: list[dict], cues: Callable[[dict], list[str]]) -> list[dict]:
    """Copy some households, and give each memory cues."""
    return [
        each | {"memories": [m | {"cues": cues(m)} for m in each["memories"]]}
        for each in households
    ]


def read_commands(folder: Path) -> list[str]:
    """Read HWU64's device commands."""
    requests = read_lines(folder / "commands" / "hwu64.jsonl")
    return [each["text"] for each in requests if each["intent"].startswith("iot_")]


def read_other_subjects(folder: Path) -> list[str]:
    """Read every eighth of HWU64's requests that have nothing to do with a home."""
    requests = read_lines(folder / "commands" / "hwu64.jsonl")
    return [r["text"] for r in requests if r["intent"].startswith(_OTHER_SUBJECTS)][::8]


def recall_at_ten(households: list[dict], results: list[list[str]]) -> float:
    """Return the share of each query's evidence in its result, averaged, in percent."""
    evidence = [set(q["evidence"]) for each in households for q in each["queries"]]
    return 100 * mean(
        len(wanted & set(ids[:10])) / len(wanted)
        for wanted, ids in zip(evidence, results, strict=True)
    )
