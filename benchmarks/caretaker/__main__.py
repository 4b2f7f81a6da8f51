"""Run as `python -m benchmarks.caretaker <folder of time,entity_id,state files>`."""

import argparse
import asyncio
from pathlib import Path
from statistics import median

from benchmarks.habits.history_file import BadFileError

from .homes import Score, measure
from .load import report_load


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
            print(f"| {path.stem} | no time recorded | | | | |")
            continue
        print(
            f"| {path.stem} | {weeks:.1f} | {len(ours.alerts) / weeks:.1f} "
            f"| {ours.worst_week()} | {ours.findings / weeks:.1f} "
            f"| {len(fixed.alerts) / weeks:.1f} |"
        )
        for total, score in zip(totals, (ours, fixed), strict=True):
            total.planted += score.planted
            total.found += score.found
            for label, delays in score.delays.items():
                total.delays[label] += delays
    print(
        "\n| Fault | Planted | Keepsake | Fixed thresholds "
        "| Alerted | Median minutes | Most minutes |\n|---|---|---|---|---|---|---|"
    )
    for label, planted in sorted(totals[0].planted.items()):
        cells = [
            label,
            str(planted),
            *(f"{t.found[label] / planted:.1%}" for t in totals),
        ]
        if delays := totals[0].delays[label]:
            cells += [
                str(len(delays)),
                *(f"{f(delays) / 60:.1f}" for f in (median, max)),
            ]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
