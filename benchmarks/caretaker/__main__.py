"""Run as `python -m benchmarks.caretaker <folder of time,entity_id,state files>`."""

import argparse
import asyncio
from pathlib import Path

from benchmarks.habits.history_file import BadFileError
from custom_components.keepsake.features.caretaker.core.findings import FindingKind

from .homes import Score, measure
from .load import report_load

FAULTS = {
    FindingKind.LEFT_OPEN: "Door left open",
    FindingKind.UNUSUAL_HOUR: "Outside door at an unusual hour",
    FindingKind.SILENT: "Silent sensor",
    FindingKind.TOO_WARM: "Warming freezer",
}


def main() -> None:
    """Print the tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help="a file, a folder of them, or its parent"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=("homes", "load"))
    args = parser.parse_args()
    folder = args.data / "homes" if (args.data / "homes").is_dir() else args.data
    files = [folder] if folder.is_file() else sorted(folder.glob("*.csv"))
    if not files:
        parser.error(f"no .csv files in {folder}")
    if args.only != "load":
        try:
            _report_homes(files, args.seed)
        except BadFileError as error:
            parser.error(str(error))
    if args.only != "homes":
        asyncio.run(report_load())


def _report_homes(files: list[Path], seed: int) -> None:
    print(
        "| Home | Weeks | Alerts a week | Worst 7 days | Findings a week "
        "| Fixed thresholds, alerts a week |"
    )
    print("|---|---|---|---|---|---|")
    totals = Score(), Score()
    for path in files:
        weeks, ours, fixed = measure(path, seed)
        if not weeks:
            print(f"| {path.stem} | no longer than the week of learning | | | | |")
            continue
        print(
            f"| {path.stem} | {weeks:.1f} | {len(ours.alerts) / weeks:.1f} "
            f"| {ours.worst_week()} | {ours.findings / weeks:.1f} "
            f"| {len(fixed.alerts) / weeks:.1f} |"
        )
        for total, score in zip(totals, (ours, fixed), strict=True):
            total.planted += score.planted
            total.found += score.found
    print("\n| Fault | Planted | Keepsake | Fixed thresholds |\n|---|---|---|---|")
    for kind, label in FAULTS.items():
        planted = totals[0].planted[kind]
        shares = (f"{t.found[kind] / planted:.1%}" if planted else "" for t in totals)
        print(f"| {label} | {planted} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
