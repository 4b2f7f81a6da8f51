"""Times whole pre-briefings, and a storm, in a real Home Assistant."""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from scripts.live.house import House
from scripts.live.process import Plan

from . import storm

_SIZES = (2_000, 20_000)
_STORM = """
| Minute | Loop busy | Busiest step | Longest GC | Median delay | Worst delay | Memory |
|---|---|---|---|---|---|---|"""
_PASSES = """
| Watched entities | Findings | Median pass | The loop's processor time |
|---|---|---|---|"""


async def report_load() -> None:
    """Print the tables."""
    manifest = {"domain": "storm", "name": "Storm", "version": "1.0.0"}
    files = {
        "custom_components/storm/manifest.json": json.dumps(manifest),
        "custom_components/storm/__init__.py": Path(storm.__file__).read_text(),  # noqa: ASYNC240
    }
    plan = Plan(demo_devices=False, yaml="storm:", files=files)
    rows = []
    for size in _SIZES:
        with TemporaryDirectory() as folder:
            async with House(Path(folder), plan) as house:
                await _call(house, "populate", count=size)
                if stormy := size == _SIZES[0]:
                    print(_STORM)
                    await _storm(house, "Without Keepsake")
                await house.add_keepsake()
                await house.set_options(encoder="off")
                rows.append(await _passes(house, size))
                for label in ("First", "Second", "Third") if stormy else ():
                    await _storm(house, label)
    print(_PASSES, *rows, sep="\n")


async def _passes(house: House, size: int) -> str:
    listed = {"entities": [storm.entity_id(number) for number in range(size)]}
    (house.memory / "monitored_entities.json").write_text(json.dumps(listed))
    # The first pass reads the file and the recorder.
    await _call(house, "passes", count=1)
    result = await _call(house, "passes", count=15)
    took, work = median(result["times"]) * 1000, result["work"] * 1000
    return f"| {size:,} | {result['findings']} | {took:.1f} ms | {work:.1f} ms |"


async def _storm(house: House, label: str) -> None:
    process = psutil.Process(house.process.pid)
    before = process.memory_info().rss
    result = await _call(house, "minute", entities=_SIZES[0])
    work, lags = result["work"], result["lags"]
    times = " | ".join(
        f"{t * 1000:.0f} ms"
        for t in (
            max(work),
            max(result["collections"], default=0),
            median(lags),
            max(lags),
        )
    )
    added = (process.memory_info().rss - before) / 2**20
    print(f"| {label} | {sum(work) / 60:.1%} | {times} | {added:+.1f} MB |")


async def _call(house: House, action: str, **data: int) -> Any:
    result = await house.admin.ws(
        "call_service",
        domain="storm",
        service=action,
        service_data=data,
        return_response=True,
    )
    return result["response"]
