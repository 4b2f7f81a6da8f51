"""How likely it is that a pattern is luck."""

import math
from collections.abc import Sequence

from .trials import Candidate

# Shared by three kinds of habit and two spans of time, so under 5% in all.
FALSE_DISCOVERY_RATE = 0.008
# A second test of what has passed that one can't add to the 5%, so it takes no share.
SECOND_TEST_RATE = 0.05


def at_least(hits: int, chances: int, odds: float) -> float:
    """Return the probability of so many hits or more (the binomial tail)."""
    if odds >= 1:
        return 1.0
    return sum(
        math.comb(chances, count) * odds**count * (1 - odds) ** (chances - count)
        for count in range(hits, chances + 1)
    )


def as_lopsided(hits: int, chances: int, all_hits: int, all_chances: int) -> float:
    """Return the chance that one group gets so many of the hits (Fisher's test)."""
    ways = sum(
        math.comb(all_hits, count) * math.comb(all_chances - all_hits, chances - count)
        for count in range(hits, min(chances, all_hits) + 1)
    )
    return ways / math.comb(all_chances, chances)


def assured_rate(hits: int, chances: int) -> float:
    """Return a rate that the true one exceeds nine times in ten (Wilson's bound)."""
    if not chances:
        return 0.0
    z = 1.28
    spread = z * math.sqrt(hits * (chances - hits) / chances + z * z / 4)
    return (hits + z * z / 2 - spread) / (chances + z * z)


def beyond_luck(
    candidates: Sequence[Candidate], tried: int, rate: float = FALSE_DISCOVERY_RATE
) -> list[Candidate]:
    """Keep what stands out among so many patterns tried (Benjamini and Hochberg)."""
    ranked = sorted(candidates, key=lambda candidate: candidate.luck)
    passing = (
        rank
        for rank, candidate in enumerate(ranked, 1)
        if candidate.luck * tried <= rate * rank
    )
    return ranked[: max(passing, default=0)]
