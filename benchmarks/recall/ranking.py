"""Cross-validates the signals' weights, and tells what each signal is worth."""

from collections.abc import Iterable
from pathlib import Path
from statistics import mean

import numpy as np

from custom_components.keepsake.recall.signals import WEIGHTS, meaning

from .data import recall_at_ten
from .trials import FOLDS, SHIPPED, Trial, encoded_in, run

# A fit starts from nothing but `meaning`, so that it can't inherit the shipped weights.
_STEPS = (0, 0.25, 0.5, 1, 1.5, 2, 3, 4)
_ROUNDS = 3
# Recall@10 alone moves in jumps, which a fit would chase.
_SIZES = range(5, 16)


def measure(sets: dict[str, list[dict]], work: Path) -> None:
    """Print Recall@10 with weights fitted on other folds, and without each signal."""
    trials = {name: run(households, work) for name, households in sets.items()}
    fitted = [
        _fit([[t for t in its if t.fold != fold] for its in trials.values()])
        for fold in range(FOLDS)
    ]
    print(f"\n| Recall@10, % | {' | '.join(sets)} |\n|---{'|---' * len(sets)}|")
    _print("The model alone", map(_by_cosine, sets.values()))
    _print(
        "Cross-validated",
        (100 * mean(t.recall(fitted[t.fold]) for t in its) for its in trials.values()),
    )
    _print("The shipped weights", (score(its) for its in trials.values()))
    _print(
        "With the cut-off",
        (
            100 * mean(t.evidence[t.returned()].sum() for t in its)
            for its in trials.values()
        ),
    )
    _print(
        "The encoder off",
        (score(run(homes, work, by_meaning=False)) for homes in sets.values()),
    )
    for place, signal in enumerate(WEIGHTS):
        weights = np.where(np.arange(len(SHIPPED)) == place, 0, SHIPPED)
        _print(
            f"Without `{signal.__name__}`",
            (score(its, weights) for its in trials.values()),
        )
    print("\n| Weight | Shipped | In each fold |\n|---|---|---|")
    for signal, its in zip(WEIGHTS, np.transpose(fitted), strict=True):
        print(f"| `{signal.__name__}` | {WEIGHTS[signal]} | {its.tolist()} |")


def score(trials: list[Trial], weights: np.ndarray = SHIPPED) -> float:
    """Return Recall@10, in percent."""
    return 100 * mean(trial.recall(weights) for trial in trials)


def _fit(sets: list[list[Trial]]) -> np.ndarray:
    """Choose one weight at a time, for the best mean of the sets' scores."""
    packed = [_pack(trials) for trials in sets]
    weights = np.array([float(signal is meaning) for signal in WEIGHTS])
    for place in [*np.flatnonzero(weights == 0)] * _ROUNDS:
        gains = np.zeros(len(_STEPS))
        weights[place] = 0
        for leads, starts, shares in packed:
            rest = leads @ weights
            for number, step in enumerate(_STEPS):
                ranks = np.add.reduceat(rest + step * leads[:, place] >= 0, starts)
                gains[number] += shares @ np.less_equal.outer(ranks, _SIZES).mean(1)
        weights[place] = _STEPS[gains.argmax()]
    return weights


def _pack(trials: list[Trial]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Stack by how much each candidate leads each piece of evidence, in each signal."""
    pieces = [(t, place) for t in trials for place in np.flatnonzero(t.evidence)]
    leads = [trial.signals - trial.signals[place] for trial, place in pieces]
    starts = np.cumsum([0, *map(len, leads[:-1])])
    shares = np.array([trial.evidence[place] for trial, place in pieces]) / len(trials)
    return np.asfortranarray(np.concatenate(leads)), starts, shares


def _by_cosine(households: list[dict]) -> float:
    results = []
    for household in households:
        encode, memories = encoded_in(household["language"]), household["memories"]
        # It has no other way to know who spoke, and does far worse without.
        texts = encode.vectors(
            [": ".join(filter(None, (m.get("speaker"), m["text"]))) for m in memories]
        )
        queries = encode.vectors([query["text"] for query in household["queries"]])
        best = np.argsort(-queries @ texts.T)[:, :10]
        results += [[memories[place]["id"] for place in places] for places in best]
    return recall_at_ten(households, results)


def _print(name: str, scores: Iterable[float]) -> None:
    print(f"| {name} | {' | '.join(f'{s:.1f}' for s in scores)} |", flush=True)
