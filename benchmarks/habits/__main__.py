"""Prints a file's habits, or measures every target on a data folder."""

import argparse
from collections import defaultdict
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from custom_components.keepsake.features.habits.core.wording import (
    Thing,
    describe,
    describe_evidence,
)
from custom_components.keepsake.language.words import load_words

from . import measures
from .history_file import BadFileError, fold, read_rows
from .household import Row, simulate

PARTS = ("planted", "noise", "homes", "splits", "shifted", "cost")
RUNS = 20
NOISE_LEVELS = (0.5, 1.5, 2)


def main() -> None:
    """Run what the command line asks for."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.habits")
    parser.add_argument(
        "path", type=Path, help="a time,entity_id,state file, or a folder of them"
    )
    parser.add_argument("--only", choices=PARTS, help="take one measurement")
    parser.add_argument("--seed", type=int, default=1000, help="the first seed")
    parser.add_argument("--zone", help="the home's time zone, for a file in UTC")
    given = parser.parse_args()
    folder = given.path / "homes" if (given.path / "homes").is_dir() else given.path
    files = sorted(folder.glob("*.csv")) if folder.is_dir() else [folder]
    if not files:
        parser.error(f"{folder} holds no .csv file")
    try:
        zone = ZoneInfo(given.zone) if given.zone else None
        homes = {file.stem: read_rows(file, zone) for file in files}
    except (BadFileError, OSError, ZoneInfoNotFoundError) as err:
        parser.error(str(err))
    parts = [given.only] if given.only else PARTS if folder.is_dir() else []
    seeds = range(given.seed, given.seed + RUNS)
    if not given.only:
        for name, rows in homes.items():
            _print_habits(name, rows)
    if "planted" in parts:
        _print_planted(seeds)
    for noise in NOISE_LEVELS if "noise" in parts else ():
        _print_planted(seeds, noise)
    if "homes" in parts:
        _print_held_out(homes)
    if "splits" in parts:
        _print_splits(homes)
    if "shifted" in parts:
        _print_shifted(homes | {"simulated": simulate(given.seed).rows}, seeds)
    if "cost" in parts:
        _print_cost()


def _print_habits(name: str, rows: list[Row]) -> None:
    words, found = load_words("en"), measures.mine(rows)
    print(f"\n{name}: {len(found)} habits, {rows[0][0].date()} to {rows[-1][0].date()}")
    for habit, evidence in found:
        things = {entity_id: Thing(entity_id) for entity_id in habit.entity_ids}
        print(
            f"  {habit.kind:9} {describe(habit, things, words)} "
            f"({describe_evidence(habit, evidence, words)})"
        )


def _print_planted(seeds: range, noise: float = 1) -> None:
    level = "target: 90% and 90%" if noise == 1 else f"{noise} times the noise"
    print(f"\nPlanted habits, {len(seeds)} households ({level})")
    for kind, counts in measures.planted(seeds, noise).items():
        print(
            f"  {kind:9} found {_share(counts['found'], counts['planted'])}, "
            f"precision {_share(counts['right'], counts['reported'])}"
        )


def _print_held_out(homes: dict[str, list[Row]]) -> None:
    print("\nMined on two thirds, counted on the last (target: ten habits, 70%)")
    results = {name: measures.held_out(fold(rows)) for name, rows in homes.items()}
    ours, baseline = zip(*results.values(), strict=True)
    results["all"] = sum(ours, measures.HeldOut()), sum(baseline, measures.HeldOut())
    for name, pair in results.items():
        for method, result in zip(("Keepsake", "three days"), pair, strict=True):
            print(f"  {name:14} {method:10} {_fared(result)}")


def _print_splits(homes: dict[str, list[Row]]) -> None:
    print("\nCounted on one part of the days, mined on the rest; then all, by kind")
    records = [fold(rows) for rows in homes.values()]
    by_kind: dict[str, measures.HeldOut] = defaultdict(measures.HeldOut)
    for split in measures.SPLITS:
        total = measures.HeldOut()
        for days in records:
            for kind, result in measures.held_out_by_kind(days, split):
                total += result
                by_kind[kind] += result
        print(f"  {split:14} {_fared(total)}")
    for name, result in by_kind.items():
        print(f"  {name:14} {_fared(result)}")


def _fared(result: measures.HeldOut) -> str:
    return (
        f"{result.habits:5} habits, "
        f"kept {_share(result.hits, result.chances)} of chances; "
        f"{_share(result.holding, result.habits)} hold at 70% each"
    )


def _print_shifted(homes: dict[str, list[Row]], seeds: range) -> None:
    print("\nEach entity's days shifted at random (target: no habit in 19 of 20 runs)")
    for name, rows in homes.items():
        clean = sum(not measures.mine(measures.shifted(rows, seed)) for seed in seeds)
        print(f"  {name:14} no habit in {clean} of {len(seeds)} runs")


def _print_cost() -> None:
    print("\nEight weeks (target: 10 s and 50 MB for a usual home, then about linear)")
    for scale in (1, 3, 10):
        changes, seconds, peak = measures.cost(scale)
        print(f"  {scale:2}x {changes:9,} changes {seconds:6.1f} s {peak:6.1f} MB")


def _share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "0/0"


if __name__ == "__main__":
    main()
