"""Time the first `remember` after a large import, and exit with 1 above 0.2 s."""

import argparse
import asyncio
import sys
import tempfile
import time
from itertools import batched
from pathlib import Path

from benchmarks.soak.home import Home
from scripts.live.house import House
from scripts.live.process import Plan

from .__main__ import FETCHED, processor_time

TARGET = 0.2


async def measure(count: int, config: Path) -> bool:
    """Import facts, and remember three more while the encoder works through them."""
    home, took = Home(1, 1), []
    async with House(config, Plan(demo_devices=False)) as house:
        await house.add_keepsake()
        if FETCHED.exists():
            await house.set_options(model_folder=str(FETCHED))
        for some in batched(range(count), 10_000, strict=False):
            facts = [{"text": home.fact()} for _ in some]
            await house.admin.call("keepsake.import_memories", memories=facts)
        for name in ("first", "second", "third"):
            computed, began = processor_time(house), time.perf_counter()
            await house.admin.call("keepsake.remember", text=home.fact())
            took.append(time.perf_counter() - began)
            spent = processor_time(house) - computed
            print(f"{name:7}{took[-1]:.3f} s, with {spent:.3f} s of processor time")
    return took[0] <= TARGET


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        "python -m benchmarks.wrapper.remember", description=__doc__
    )
    parser.add_argument("--memories", type=int, default=100_000)
    with tempfile.TemporaryDirectory(prefix="remember-") as scratch:
        met = asyncio.run(measure(parser.parse_args().memories, Path(scratch)))
    sys.exit(0 if met else 1)
