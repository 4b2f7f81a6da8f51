"""Wait for a condition by the real clock, whatever a test has done to time."""

import asyncio
import inspect
import time

PATIENCE = 30.0


def real_seconds():
    """Read a clock that freezegun leaves alone."""
    return time.clock_gettime(time.CLOCK_MONOTONIC)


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
