"""What the cut-off lets through in an ordinary home."""

from pathlib import Path
from statistics import mean

import yaml

from .trials import run

_HOME = Path(__file__).with_name("household.yaml")


def measure(others: list[str], work: Path) -> None:
    """Print what requests get that need a fact, and those that don't."""
    home = yaml.safe_load(_HOME.read_bytes())
    facts = [{"id": text, "text": text, "bank": "facts"} for text in home["facts"]]
    groups = {
        "Need a fact": [
            (q, [fact]) for fact, its in home["facts"].items() for q in its
        ],
        "Need none": [(query, []) for query in home["unrelated"]],
        "HWU64's, on other subjects": [(query, []) for query in others],
    }
    print("\n| Requests | Count | Find it, % | Get nothing, % | Other facts, each |")
    print("|---|---|---|---|---|")
    for name, requests in groups.items():
        queries = [{"text": text, "evidence": needed} for text, needed in requests]
        trials = run([{"language": "en", "memories": facts, "queries": queries}], work)
        results = [trial.evidence[trial.returned()] for trial in trials]
        print(
            f"| {name} | {len(results)}"
            f" | {100 * mean(float(each.sum()) for each in results):.1f}"
            f" | {100 * mean(not len(each) for each in results):.1f}"
            f" | {mean(int((each == 0).sum()) for each in results):.2f} |"
        )
