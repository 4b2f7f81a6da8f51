"""A dictionary that can't grow without bound."""

from collections import OrderedDict
from typing import override


class Recent[K, V](OrderedDict[K, V]):
    """Holds the keys that were set last, and lets the others go."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self._limit = limit

    @override
    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)
        self.move_to_end(key)
        if len(self) > self._limit:
            self.popitem(last=False)
