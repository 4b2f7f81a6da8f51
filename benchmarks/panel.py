"""Times the panel's memory list in a real Home Assistant with a large store."""

import argparse
import asyncio
import itertools
import json
import random
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import aiohttp

from scripts.live.house import House
from scripts.live.process import Plan

PAGE_SIZE = 200
REPEATS = 15
BANKS = ("facts", "preferences", "history")
OWNERS = (None, None, "person.alex", "person.sam")


def bank_files(count: int) -> dict[str, str]:
    """Make up memories, in no order of time, as the files that hold them."""
    chance, now = random.Random(1), datetime.now(UTC)
    words = [f"word{number}" for number in range(5_000)]
    files = {}
    for page, numbers in enumerate(
        itertools.batched(range(count), PAGE_SIZE, strict=False)
    ):
        memories = [
            {
                "id": f"m{number}",
                "text": " ".join(chance.choices(words, k=12)),
                "when": str(now - timedelta(minutes=chance.randrange(500_000))),
                "person": chance.choice(OWNERS),
            }
            for number in numbers
        ]
        name = f"memory/banks/{BANKS[page % len(BANKS)]}-{page + 2}.json"
        files[name] = json.dumps({"memories": memories})
    return files


async def ping(house: House, delays: list[float]) -> None:
    """Note how long the event loop takes to answer, until cancelled."""
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{house.url}/api/websocket") as socket,
    ):
        await socket.receive_json()
        await socket.send_json({"type": "auth", "access_token": house.admin.token})
        await socket.receive_json()
        for number in itertools.count(1):
            start = time.perf_counter()
            await socket.send_json({"id": number, "type": "ping"})
            await socket.receive_json()
            delays.append(time.perf_counter() - start)
            await asyncio.sleep(0.002)


async def measure(house: House, name: str, **fields: Any) -> None:
    """Print one request's median time, and the slowest ping while it ran."""
    times: list[float] = []
    delays: list[float] = []
    await house.admin.ws("keepsake/memories/list", limit=20, **fields)
    pinging = asyncio.create_task(ping(house, delays))
    for _ in range(REPEATS):
        start = time.perf_counter()
        await house.admin.ws("keepsake/memories/list", limit=20, **fields)
        times.append(time.perf_counter() - start)
    pinging.cancel()
    median, slowest = statistics.median(times) * 1000, max(delays) * 1000
    print(f"| {name} | {median:.0f} ms | {slowest:.0f} ms |")


async def run(config: Path, count: int) -> None:
    """Boot a house around the store, and ask it for pages."""
    plan = Plan(demo_devices=False)
    async with House(config, plan) as house:
        await house.add_keepsake()
        await house.set_options(encoder="off")
        await house.stop()
        for name, content in bank_files(count).items():
            (config / name).write_text(content)
        await house.start()
        await house.admin.call("keepsake.recall", query="word1")
        long_ago = (datetime.now(UTC) - timedelta(days=300)).timestamp()
        print(f"| At {count:,} memories | Median | Slowest ping |\n|---|---|---|")
        await measure(house, "First page")
        await measure(house, "A page near the end", cursor=f"{long_ago} m")
        await measure(house, "One bank, one person", bank="facts", owner="person.sam")
        await measure(house, "Search by keywords", query="word1 word2 word3")


def main() -> None:
    """Read the command line, and run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memories", type=int, default=100_000)
    with tempfile.TemporaryDirectory(prefix="keepsake-panel-") as config:
        asyncio.run(run(Path(config), parser.parse_args().memories))


if __name__ == "__main__":
    main()
