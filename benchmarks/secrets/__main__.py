"""Run with `python -m benchmarks.secrets [--show] [SET...]`."""

import argparse
import json
from collections import Counter
from pathlib import Path

from custom_components.keepsake.memory.secrets import (
    find_secrets,
    is_about_banking,
    may_hold_code,
)

FOLDER = Path(__file__).parent


def verdict(text: str, kind: str, value: str | None) -> str:
    """Say how one labelled sentence fared."""
    spans = find_secrets(text)
    if not spans and may_hold_code(text):
        return "missed, but not shared" if value else "harmless, but not shared"
    if not value:
        return "false alarm" if spans else "left alone"
    if not spans:
        return "missed"
    start = text.index(value)
    if not any(a <= start and start + len(value) <= b for a, b in spans):
        return "partly masked"
    if is_about_banking(text) != (kind == "bank"):
        return "bank not told" if kind == "bank" else "taken for a bank's"
    return "masked"


def main() -> None:
    """Print the counts for each set and language."""
    parser = argparse.ArgumentParser()
    parser.add_argument("sets", nargs="*", default=["dev", "held-out"])
    parser.add_argument("--show", action="store_true", help="list what went wrong")
    args = parser.parse_args()
    for name in args.sets:
        counts: dict[str, Counter[str]] = {}
        for line in (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines():
            case = json.loads(line)
            result = verdict(case["text"], case["kind"], case["value"])
            counts.setdefault(case["language"], Counter())[result] += 1
            if args.show and result not in {"masked", "left alone"}:
                print(f"  {result}: {case['text']}")
        for language, count in sorted(counts.items()):
            print(name, language, dict(sorted(count.items())))


if __name__ == "__main__":
    main()
