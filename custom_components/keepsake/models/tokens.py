"""Estimates what a text costs a model, and fills a budget."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

_DEAR = re.compile(r"[\d\u2e80-\U0010ffff]")


def count_tokens(text: str) -> float:
    """Estimate on the safe side: digits and Chinese cost far more than English."""
    dear = len(_DEAR.findall(text))
    return dear + (len(text) - dear) / 3.6


@dataclass(slots=True)
class TokenRoom:
    """What is left of a budget."""

    left: float

    def take(self, line: str) -> bool:
        """Make room for a line, if there is any."""
        if fits := (cost := count_tokens(f"{line}\n")) <= self.left:
            self.left -= cost
        return fits

    def first(self, lines: Iterable[str]) -> str | None:
        """Take the first of some lines that still fits."""
        return next(filter(self.take, lines), None)
