"""Measures every target of learned commands on a data folder."""

import argparse
import asyncio
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from itertools import batched
from pathlib import Path
from statistics import median, quantiles

import numpy as np

from benchmarks.recall.environments import model_folder
from custom_components.keepsake.language.mode import Mode, classify
from custom_components.keepsake.recall.encoder.model import SentenceModel

from . import household, precision, speed
from .sentences import Corpus, read_commands, read_talk, wording_for
from .templates import draw_sentences

PARTS = ("precision", "classifier", "household", "speed")
HOUSEHOLDS = {
    "as assumed": household.Assumptions(),
    "300 phrases": household.Assumptions(phrases=300),
    "20 commands a day": household.Assumptions(commands_a_day=20),
    "15 questions a day too": household.Assumptions(others_a_day=15),
}


def main() -> None:
    """Run what the command line asks for."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.commands")
    parser.add_argument(
        "folder", type=Path, help="holds commands/, and recall/ for talk"
    )
    parser.add_argument("--only", choices=PARTS, help="take one measurement")
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument(
        "--no-cache", action="store_true", help="skip the embedding cache"
    )
    given = parser.parse_args()
    inner = given.folder / "commands"
    folder = inner if inner.is_dir() else given.folder
    try:
        corpora = list(read_commands(folder))
    except (OSError, ValueError, KeyError) as err:
        parser.error(f"{folder} can't be read: {err!r}")
    if not corpora:
        parser.error(f"{folder} holds no .jsonl file")
    parts = [given.only] if given.only else PARTS
    if "precision" in parts:
        _print_precision(corpora, given.seed, with_cache=not given.no_cache)
    if "classifier" in parts:
        drawn = draw_sentences("pt-BR", 20, given.seed)
        _print_classifier([*corpora, drawn], list(read_talk(folder.parent / "recall")))
    if "household" in parts:
        _print_household(max(corpora, key=lambda c: len(c.sentences)), given.seed)
    if "speed" in parts:
        times = asyncio.run(speed.milliseconds(given.seed))
        print(f"\nText to tool call, {speed.RULES} rules, {speed.ENTITIES} entities")
        print(
            f"  median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms,"
            f" first {times[0]:.1f} ms"
        )


def _print_precision(corpora: list[Corpus], seed: int, *, with_cache: bool) -> None:
    trials = [precision.halves(corpus, seed) for corpus in corpora] + [
        precision.near_misses(language, rooms_taught=rooms)
        for language in precision.FORMS
        for rooms in (1, 2)
    ]
    print(
        "| Set | Taught | Learned | Untaught | Right | Wrong | Cache wrong at", end=" "
    )
    print(f"{' / '.join(map(str, precision.THRESHOLDS))} | Varied phrases hit |")
    for trial in trials:
        pupil = precision.Pupil(trial)
        acted = [(s, calls) for s in trial.untaught if (calls := pupil.answer(s.text))]
        wrong = [s for s, calls in acted if not precision.is_same(calls, s.calls)]
        theirs = (
            precision.cache_errors(trial, _encoder(trial.language))
            if with_cache
            else []
        )
        print(
            f"| {trial.name} ({trial.language}) | {len(trial.taught)}",
            len(pupil.learned),
            len(trial.untaught),
            len(acted) - len(wrong),
            len(wrong),
            " / ".join(map(str, theirs)),
            _share(*precision.hit_rate(pupil, trial.language)) + " |",
            sep=" | ",
            flush=True,
        )
        for sentence in wrong:
            print(f"  wrong: {sentence.text}")


@cache
def _encoder(language: str) -> precision.Encode:
    """Return Keepsake's own model for a language, fetched if it is missing."""
    if not (model_folder(language) / "model.safetensors").exists():
        subprocess.run(
            [sys.executable, "-m", "benchmarks.recall.environments"], check=True
        )
    scratch = tempfile.TemporaryDirectory()
    model = SentenceModel(model_folder(language), Path(scratch.name) / "tokenizer")
    known: dict[str, np.ndarray] = {}

    def encode(texts: Sequence[str], _kept: object = scratch) -> np.ndarray:
        for some in batched(
            sorted(set(texts) - known.keys(), key=len), 64, strict=False
        ):
            known.update(zip(some, model.encode(some), strict=True))
        return np.stack([known[text] for text in texts])

    return encode


def _print_classifier(corpora: list[Corpus], talk: list[Corpus]) -> None:
    print("\n| Held-out set | Commands recognised | Chat taken for a command |")
    totals = np.zeros(4, int)
    for corpus in (*corpora, *talk):
        wording = wording_for(corpus.language)
        unread = [s for s in corpus.sentences if s.held_out or corpus in talk]
        counts = []
        for part in (
            [s for s in unread if s.is_command],
            [s for s in unread if s.is_chat],
        ):
            modes = [classify(wording, sentence.text).mode for sentence in part]
            counts += [modes.count(Mode.COMMAND), len(modes)]
        totals += counts
        print(f"| {corpus.name} | {_share(*counts[:2])} | {_share(*counts[2:])} |")
    print(f"| All | {_share(*totals[:2])} | {_share(*totals[2:])} |")


def _print_household(corpus: Corpus, seed: int) -> None:
    print(f"\n{household.Assumptions()}")
    for name, assumed in HOUSEHOLDS.items():
        days = asyncio.run(household.live(corpus, assumed, seed))
        calls = sum(day.calls for day in days[-7:])
        before = sum(day.calls_without_rules for day in days[-7:])
        wrong = sum(day.wrong for day in days)
        print(
            f"{name}: {calls / 7:.1f} calls a day in the last week in place of"
            f" {before / 7:.0f}, {1 - calls / before:.0%} fewer; {wrong} wrong actions"
        )
        print("  by day:", *(day.calls for day in days), flush=True)


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} ({part} of {whole})" if whole else "none"


if __name__ == "__main__":
    main()
