"""Reads what a model answered about a batch of facts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ....memory.cues import tidy_cues

VITAL_KINDS = ("allergy", "condition", "medicine", "diet", "pregnancy", "accessibility")
_MOST_READ = 12
_DEEPEST = 4


@dataclass(frozen=True, slots=True)
class CueSuggestion:
    """What a model says of one fact."""

    place: int
    """The fact's place in the batch."""
    about: str
    """Words that the model copied from the fact, which show whether it lost count."""
    cues: tuple[str, ...]
    vital: bool = False


def read_suggestions(answer: object, count: int) -> list[CueSuggestion]:
    """Take the first sound item for each fact. Raises ValueError if there is none."""
    places = {str(place + 1): place for place in range(count)}
    found: dict[int, CueSuggestion] = {}
    for item in _items(answer):
        if (place := places.get(str(item.get("number")))) is None:
            continue
        cues = tidy_cues(cue for cue in item["cues"] if isinstance(cue, str))
        # A kind has to be named, since a weak model says "true" to anything.
        vital = str(item.get("vital")).casefold() in VITAL_KINDS
        about = str(item.get("about") or "")
        found.setdefault(place, CueSuggestion(place, about, cues[:_MOST_READ], vital))
    if not found:
        raise ValueError("no cues")
    return list(found.values())


def _items(node: object, depth: int = 0) -> Iterator[dict[str, Any]]:
    """Find the objects with cues, whatever a model has wrapped them in."""
    if isinstance(node, dict) and isinstance(node.get("cues"), list):
        yield node
    elif isinstance(node, dict | list) and depth < _DEEPEST:
        for inner in node.values() if isinstance(node, dict) else node:
            yield from _items(inner, depth + 1)
