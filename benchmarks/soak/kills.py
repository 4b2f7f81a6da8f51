"""Kills a real `hass` in the middle of writes, again and again."""

import asyncio
import contextlib
import random
from pathlib import Path

import aiohttp

from scripts.live.house import House
from scripts.live.log import complaints
from scripts.live.process import Plan

from .folder import lost_writes, unreadable_files
from .home import Home

WRITERS = 8


async def run(config: Path, kills: int, seed: int, environment: dict) -> dict:
    """Return what was acknowledged, and what of it did not survive."""
    chance, home = random.Random(seed), Home(1, seed)
    acknowledged: dict[str, str] = {}
    unreadable: set[str] = set()

    async def write(action: str, under_way: asyncio.Event) -> None:
        # A killed server ends a WebSocket in any of these ways.
        with contextlib.suppress(aiohttp.ClientError, ConnectionError, TypeError):
            while True:
                text = home.fact()
                answer = await house.admin.call(f"keepsake.{action}", text=text)
                acknowledged[answer["id"]] = text
                under_way.set()

    plan = Plan(demo_devices=False, environment=environment)
    async with House(config, plan) as house:
        await house.add_keepsake()
        await house.saved()
        for _ in range(kills):
            under_way = asyncio.Event()
            async with asyncio.TaskGroup() as writers:
                for action in ["remember", "append_daily"] * (WRITERS // 2):
                    writers.create_task(write(action, under_way))
                await asyncio.wait_for(under_way.wait(), 60)
                # Long enough to land in the rewrite of the files, a second behind.
                await asyncio.sleep(chance.uniform(0, 1.5))
                await house.kill()
            unreadable.update(unreadable_files(house.memory))
            await house.start()
    return {
        "acknowledged": len(acknowledged),
        "lost": lost_writes(house.memory, acknowledged),
        "unreadable": sorted(unreadable),
        "complaints": complaints(house.log),
    }
