"""The public sets, and the measure."""

import json
from pathlib import Path
from statistics import mean


def read_lines(path: Path) -> list[dict]:
    """Read a JSON Lines file."""
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def read_sets(folder: Path) -> dict[str, list[dict]]:
    """Read each set's households, with spoken memories in the bank `history`."""
    sets = {
        path.stem: read_lines(path) for path in sorted(folder.glob("recall/*.jsonl"))
    }
    for households in sets.values():
        for household in households:
            for memory in household["memories"]:
                memory["bank"] = "history" if "speaker" in memory else "facts"
    return sets


def read_commands(folder: Path) -> list[str]:
    """Read HWU64's device commands."""
    requests = read_lines(folder / "commands" / "hwu64.jsonl")
    return [each["text"] for each in requests if each["intent"].startswith("iot_")]


def recall_at_ten(households: list[dict], results: list[list[str]]) -> float:
    """Return the share of each query's evidence in its result, averaged, in percent."""
    evidence = [set(q["evidence"]) for each in households for q in each["queries"]]
    return 100 * mean(
        len(wanted & set(ids[:10])) / len(wanted)
        for wanted, ids in zip(evidence, results, strict=True)
    )
