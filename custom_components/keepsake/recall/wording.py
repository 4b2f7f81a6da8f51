"""What is encoded for a memory, and how that becomes its one vector."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ..memory.cues import MAX_CUE_LENGTH, MAX_CUES
from ..memory.records import Bank, Memory
from .encoder.weights import Floats
from .vectors import Chance, fingerprint, unit

# Cues count as much as the text when they are clearly about it, and half as much when
# they are no more like it than chance: a person may have meant just that.
_SPREADS_ABOVE_CHANCE = (1.0, 3.0)
_CUE_WEIGHTS = (0.5, 1.0)


def searched_cues(memory: Memory) -> list[str]:
    """Return the cues within their limits, which a file edited by hand may not be."""
    return [cue[:MAX_CUE_LENGTH] for cue in memory.cues[:MAX_CUES]]


def field_texts(memory: Memory) -> list[str]:
    """Return what a memory's own fields say that its text doesn't."""
    return [field for field in _texts(memory.details) if field not in memory.text]


def wordings(memory: Memory) -> list[str]:
    """Return the texts to encode for a memory: its own, and then each cue."""
    fields = field_texts(memory) if memory.bank == Bank.EXPERIENCE else ()
    return [" ".join([memory.text, *fields]), *searched_cues(memory)]


def blend(memories: Sequence[Memory], encoded: Floats, chance: Chance) -> Floats:
    """Make a vector for each memory from those of all their `wordings`, in order."""
    ends = np.cumsum([1 + len(searched_cues(memory)) for memory in memories])
    parts = np.split(unit(encoded), ends[:-1])
    return unit(np.stack([_with_cues(part[0], part[1:], chance) for part in parts]))


def stamp(memory: Memory) -> int:
    """Return a number that changes when a memory's stored vector has to."""
    return fingerprint(memory.id, memory.bank, memory.person or "", *wordings(memory))


def _with_cues(text: Floats, cues: Floats, chance: Chance) -> Floats:
    if not len(cues):
        return text
    theme = unit(cues.sum(axis=0))
    likeness = (text @ theme - chance.mean) / chance.spread
    weight = float(np.interp(likeness, _SPREADS_ABOVE_CHANCE, _CUE_WEIGHTS))
    return text + weight * theme


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        for key in sorted(value):
            yield from _texts(value[key])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item)
