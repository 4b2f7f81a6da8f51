"""Measure recall beside sentence-transformers + chromadb."""

import argparse
import asyncio
import os
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from . import cost, noise, quality, ranking, weak_cues
from .data import read_commands, read_other_subjects, read_sets
from .environments import download_models, prepare
from .journal import PRODUCT, Journal, digest

PARTS = ("quality", "cost", "ranking", "noise", "weak-cues")


def main() -> None:
    """Run the parts that were asked for."""
    parser = argparse.ArgumentParser(prog="benchmark-recall", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with recall/ and commands/")
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument(
        "--fresh", action="store_true", help="don't go on from an earlier run's results"
    )
    arguments = parser.parse_args()
    if not (sets := read_sets(arguments.data)):
        parser.error(f"there is no recall/*.jsonl in {arguments.data}")
    if sys.platform != "linux":
        parser.error("memory is measured through /proc, which needs Linux")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    parts = [arguments.only] if arguments.only else PARTS
    if {"quality", "cost"}.isdisjoint(parts):
        asyncio.run(download_models())
    else:
        prepare()
    version = digest([PRODUCT, Path(__file__).parent, arguments.data])
    journal = partial(Journal, version=version, fresh=arguments.fresh)
    with TemporaryDirectory() as folder:
        work = Path(folder)
        if "quality" in parts:
            commands = read_commands(arguments.data)
            asyncio.run(quality.measure(sets, commands, work, journal("quality")))
        if "cost" in parts:
            # Both stacks get every core, as they would in a home.
            os.environ.pop("OPENBLAS_NUM_THREADS", None)
            asyncio.run(cost.measure(sets, work, journal("cost")))
        if "ranking" in parts:
            ranking.measure(sets, work)
        if "noise" in parts:
            noise.measure(read_other_subjects(arguments.data), work)
        if "weak-cues" in parts:
            weak_cues.measure(sets, work)


main()
