"""What a weak model's cues do to recall, made by spoiling good ones in known ways."""

from collections.abc import Callable
from itertools import batched
from pathlib import Path
from random import Random

from custom_components.keepsake.features.cues.asking import instructions
from custom_components.keepsake.features.cues.core.answer import CueSuggestion
from custom_components.keepsake.features.cues.core.filtering import (
    CueFilter,
    keep_related,
)
from custom_components.keepsake.features.cues.writing import BATCH
from custom_components.keepsake.language.words import load_languages

from .data import CUED, with_cues
from .ranking import score
from .trials import encoded_in, run

_GENERIC = (
    "asking for advice",
    "making plans for the day",
    "when choosing what to do",
    "looking for a recommendation",
    "talking about likes and dislikes",
    "remembering something personal",
    "needing some help",
    "deciding between options",
)
_EXAMPLE = ("a day out on the river", "packing for the lake", "going boating")
_PORTUGUESE = ("o que fazer no fim de semana", "uma ideia para o meu dia")

type Spoil = Callable[[tuple[dict, ...], int], list[str]]


def measure(sets: dict[str, list[dict]], work: Path) -> None:
    """Print Recall@10 with each kind of cue, as given and after the filters."""
    cued = {name: homes for name, homes in sets.items() if name.endswith(CUED)}
    random = Random(1)
    kinds: dict[str, Spoil] = {
        "None": lambda batch, n: [],
        "Good": lambda batch, n: batch[n]["cues"],
        "Generic": lambda batch, n: random.sample(_GENERIC, 4),
        "The same for a whole batch": lambda batch, n: batch[0]["cues"],
        "Copied from the prompt": lambda batch, n: list(_EXAMPLE),
        "Copied from the fact": lambda batch, n: [batch[n]["text"]],
        "Those of the fact before": lambda batch, n: batch[n - 1]["cues"],
        "In Portuguese": lambda batch, n: list(_PORTUGUESE),
        "Good for half, none for the rest": lambda batch, n: batch[n]["cues"] * (n % 2),
    }
    columns = [f"{name}, {how}" for name in cued for how in ("as given", "filtered")]
    print(f"\n| Cues | {' | '.join(columns)} |\n|---{'|---' * len(columns)}|")
    for kind, spoil in kinds.items():
        scores = [
            score(run(variant, work))
            for homes in cued.values()
            for variant in _spoiled(homes, spoil)
        ]
        print(f"| {kind} | {' | '.join(f'{s:.1f}' for s in scores)} |", flush=True)


def _spoiled(homes: list[dict], spoil: Spoil) -> tuple[list[dict], list[dict]]:
    """Return the households with spoiled cues, and with what the filters leave."""
    given, kept = {}, {}
    for home in homes:
        # The sets are sorted by subject, and a home's facts are not.
        memories = Random(1).sample(home["memories"], len(home["memories"]))
        for batch in batched(memories, BATCH, strict=False):
            # With no `about`, as if the model had copied that part rightly.
            made = [
                CueSuggestion(n, "", tuple(spoil(batch, n))) for n in range(len(batch))
            ]
            given |= {batch[each.place]["id"]: each.cues for each in made}
            left = _filtered([m["text"] for m in batch], made, home["language"])
            kept |= {batch[each.place]["id"]: each.cues for each in left}
    return (
        with_cues(homes, lambda memory: given[memory["id"]]),
        with_cues(homes, lambda memory: kept.get(memory["id"], ())),
    )


def _filtered(
    facts: list[str], made: list[CueSuggestion], language: str
) -> list[CueSuggestion]:
    left = CueFilter(language, load_languages(), instructions([])).keep(facts, made)
    if not left:
        return []
    encoded = encoded_in(language)
    cues = encoded.vectors([cue for each in left for cue in each.cues])
    return keep_related(left, encoded.vectors(facts), cues, encoded.chance)
