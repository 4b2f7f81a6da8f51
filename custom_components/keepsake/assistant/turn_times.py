"""Notes how long Keepsake itself took over the last turns that went to a model."""

import time
from collections import deque

from .turn import Reply, Turn

_KEPT = 20


class TurnTimes:
    """The time spent waiting for the model is left out."""

    def __init__(self) -> None:
        self.seconds: deque[float] = deque(maxlen=_KEPT)

    def note(self, turn: Turn, reply: Reply) -> None:
        """Take in a turn that has been answered."""
        if reply.route == "model":
            whole = time.perf_counter() - turn.progress.began
            self.seconds.append(whole - turn.progress.model_seconds)
