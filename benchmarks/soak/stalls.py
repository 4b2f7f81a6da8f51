"""Times each round of the event loop, and notes who was running in the slow ones."""

import gc
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import FrameType

LIMIT = 0.05
SAMPLE_EVERY = 0.01
OURS = "custom_components/keepsake/"
ELSEWHERE = "Home Assistant or the benchmark"
COLLECTOR = "Python's garbage collector"
NOT_OURS = (COLLECTOR, ELSEWHERE)
# Linux's CPUCLOCK_PROF for this process: the timer ticks that found it running.
_TICKS = -8


@dataclass(frozen=True)
class Stall:
    """A round of the loop that took too long."""

    seconds: float
    culprit: str


class StallWatch:
    """Measures a round by the processor time that the whole process used in it.

    That counts threads that hold the interpreter's lock, but not a busy machine.
    A virtual machine may book its host's pauses as processor time. No timer ticks
    during those, so the ticks, and one more for rounding, set an upper limit.
    """

    def __init__(self) -> None:
        self.found: list[Stall] = []
        self._began: tuple[float, float, float] | None = None
        self._samples: Counter[str] = Counter()
        self._collecting = 0.0
        self._collector_began: tuple[float, float] | None = None
        gc.callbacks.append(self._time_collector)
        threading.Thread(target=self._sample, daemon=True).start()

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Mark the time between two rounds."""
        if self._began is not None:
            wall, processor, ticks = self._began
            took = min(
                time.perf_counter() - wall,
                time.process_time() - processor,
                time.clock_gettime(_TICKS) - ticks + time.clock_getres(_TICKS),
            )
            if took > LIMIT:
                self.found.append(Stall(took, self._culprit(took)))
        self._began = None
        yield
        self._samples = Counter()
        self._collecting = 0.0
        ticks = time.clock_gettime(_TICKS)
        self._began = time.perf_counter(), time.process_time(), ticks

    def _culprit(self, took: float) -> str:
        # A thread that has just collected lets the loop run before it can tell us.
        began = self._collector_began
        untold = time.process_time() - began[1] if began else 0
        if took - self._collecting - untold < LIMIT:
            return COLLECTOR
        samples = self._samples.copy()
        if samples[ELSEWHERE] * 2 >= samples.total():
            return ELSEWHERE
        del samples[ELSEWHERE]
        return samples.most_common(1)[0][0]

    def _time_collector(self, phase: str, _info: dict) -> None:
        if phase == "start":
            self._collector_began = time.thread_time(), time.process_time()
        elif self._collector_began:
            self._collecting += time.thread_time() - self._collector_began[0]
            self._collector_began = None

    def _sample(self) -> None:
        main = threading.main_thread().ident
        while True:
            time.sleep(SAMPLE_EVERY)
            if self._began is not None:
                self._samples[_running(sys._current_frames()[main])] += 1  # noqa: SLF001


def _running(frame: FrameType | None) -> str:
    """Name Keepsake's innermost function, unless it is waiting on the wrapped agent."""
    while frame is not None:
        path = frame.f_code.co_filename
        if "/components/ollama/" in path:
            break
        if OURS in path:
            return f"{path.partition(OURS)[2]}:{frame.f_code.co_name}"
        frame = frame.f_back
    return ELSEWHERE
