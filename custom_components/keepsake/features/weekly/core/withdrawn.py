"""What a run that is under way may no longer use."""

from collections import deque
from collections.abc import Collection

from .week import WeekPart


class Withdrawn:
    """The memories that were forgotten, and the owners who moved, in the meantime."""

    def __init__(self) -> None:
        self.forgotten: deque[frozenset[str]] = deque(maxlen=500)
        self.moved: set[str] = set()

    def is_forgotten(self, ids: Collection[str]) -> bool:
        """Tell whether any of these has been forgotten."""
        return any(not erased.isdisjoint(ids) for erased in self.forgotten)

    def without_forgotten(self, part: WeekPart) -> WeekPart:
        """Leave the forgotten out of what a model is about to read."""
        sources = part.sources.items()
        left = {label: s for label, s in sources if not self.is_forgotten([s.id])}
        return WeekPart(part.person, left)
