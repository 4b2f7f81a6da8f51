"""Wait for a condition by the real clock, whatever a test has done to time."""

import asyncio
import inspect
import time
from contextlib import contextmanager
from unittest.mock import patch

PATIENCE = 30.0


def real_seconds():
    """Read a clock that freezegun leaves alone."""
    return time.clock_gettime(time.CLOCK_MONOTONIC)


@contextmanager
def timers_running():
    """Let the loop's timers run on in frozen time, for a shutdown that needs them."""
    loop = asyncio.get_running_loop()
    clock, offset = loop.time, loop.time() - real_seconds()
    with patch.object(loop, "time", lambda: max(clock(), real_seconds() + offset)):
        yield


async def until(condition, what="the condition", timeout=PATIENCE):
    """Return the first true result of `condition`, a plain or async function."""
    deadline = real_seconds() + timeout
    pause = 0.002
    while True:
        result = condition()
        if inspect.isawaitable(result):
            result = await result
        if result:
            return result
        if real_seconds() > deadline:
            raise TimeoutError(f"Waited {timeout:g} s for {what}")
        # The loop's own timers stand still while time is frozen.
        await asyncio.to_thread(time.sleep, pause)
        pause = min(pause * 1.5, 0.1)
