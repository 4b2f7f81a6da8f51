"""Keepsake in a real Home Assistant, reached as a user's script would reach it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import batched
from pathlib import Path

import aiohttp

from scripts.live.house import House
from scripts.live.process import Plan

from .environments import COMPACT_MODELS


class Home:
    """A house with Keepsake's default options, and its model already downloaded."""

    def __init__(self, house: House, session: aiohttp.ClientSession) -> None:
        self.house, self._session = house, session
        self.cache = house.config / ".cache" / "keepsake"

    async def call(self, action: str, **data: object) -> dict:
        """Call an action over a connection that stays open."""
        async with self._session.post(
            f"{self.house.url}/api/services/keepsake/{action}?return_response",
            json=data,
            headers={"Authorization": f"Bearer {self.house.admin.token}"},
        ) as response:
            if not response.ok:
                raise RuntimeError(
                    f"{action}: {await response.text()}\n{self.house.log}"
                )
            return (await response.json())["service_response"]

    async def ping(self) -> None:
        """Make a request that Home Assistant answers without doing anything."""
        async with self._session.get(
            f"{self.house.url}/api/",
            headers={"Authorization": f"Bearer {self.house.admin.token}"},
            raise_for_status=True,
        ) as response:
            await response.json()

    async def recall(self, query: str, **options: object) -> list[str]:
        """Return the ids of the ten best memories."""
        found = await self.call("recall", query=query, **{"limit": 10} | options)
        return [memory["id"] for memory in found["memories"]]

    async def add(self, memories: list[dict]) -> None:
        """Import memories."""
        for some in batched(memories, 5000, strict=False):
            if (done := await self.call("import_memories", memories=some))["skipped"]:
                print(f"  The import skipped {done['skipped']}")

    async def indexed(self) -> None:
        """Wait until every memory can be found by meaning."""
        while True:
            health = await self.call("doctor")
            if health["encoder"] == "failed":
                raise RuntimeError(health["checks"])
            if health["encoder"] == "ready" and not health["index_pending"]:
                return
            await asyncio.sleep(0.5)

    async def switch(self, *, on: bool) -> None:
        """Enable or disable Keepsake's entry."""
        await self.house.admin.ws(
            "config_entries/disable",
            entry_id=self.house.entry_id,
            disabled_by=None if on else "user",
        )

    def megabytes(self) -> float:
        """Return Home Assistant's resident memory, mapped files included."""
        status = Path(f"/proc/{self.house.process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024


@asynccontextmanager
async def open_home(
    config: Path, language: str, *, keepsake: bool = True
) -> AsyncIterator[Home]:
    """Start a house, and add Keepsake to it unless the caller will."""
    # With `automation`, Home Assistant has loaded all that Keepsake depends on.
    plan = Plan(language=language, clock=None, demo_devices=False, yaml="automation:")
    async with House(config, plan) as house, aiohttp.ClientSession() as session:
        home = Home(house, session)
        home.cache.mkdir(parents=True, exist_ok=True)
        (home.cache / "models").symlink_to(COMPACT_MODELS)
        if keepsake:
            await house.add_keepsake()
        yield home
