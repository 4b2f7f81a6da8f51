"""How a person has been feeling over a period."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import fmean

from .records import Memory

_UNSTATED_INTENSITY = 5
# One half of the period has to outweigh the other by this much to count as a change.
_MARGIN = 1.5


@dataclass(frozen=True, slots=True)
class Trend:
    """One feeling over a period."""

    feeling: str
    count: int
    intensity: float
    direction: str
    """Rising, falling or steady: the later half of the period against the earlier."""
    triggers: list[str]


def trends(emotions: Iterable[Memory], now: datetime, days: int) -> list[Trend]:
    """Sum up each feeling of the last days, the most frequent first."""
    start, middle = now - timedelta(days=days), now - timedelta(days=days / 2)
    feelings: dict[str, list[Memory]] = {}
    for memory in sorted(emotions, key=lambda memory: memory.when):
        if start <= memory.when <= now and memory.is_current(now):
            feeling = memory.details.get("feeling") or memory.text
            feelings.setdefault(feeling.casefold(), []).append(memory)
    found = [_trend(feeling, felt, middle) for feeling, felt in feelings.items()]
    return sorted(found, key=lambda trend: -trend.count)


def _trend(feeling: str, felt: list[Memory], middle: datetime) -> Trend:
    earlier = sum(_intensity(memory) for memory in felt if memory.when < middle)
    later = sum(_intensity(memory) for memory in felt if memory.when >= middle)
    direction = "steady"
    if len(felt) > 1 and max(earlier, later) > _MARGIN * min(earlier, later):
        direction = "rising" if later > earlier else "falling"
    triggers = dict.fromkeys(memory.details.get("trigger") for memory in reversed(felt))
    return Trend(
        feeling,
        len(felt),
        round(fmean(map(_intensity, felt)), 1),
        direction,
        [trigger for trigger in triggers if trigger][:5],
    )


def _intensity(memory: Memory) -> float:
    return float(memory.details.get("intensity", _UNSTATED_INTENSITY))
