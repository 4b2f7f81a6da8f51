"""Opens the panel in a real Chromium, signed in as one of a house's residents."""

import asyncio
import json
import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Any

from playwright.async_api import Browser, Page, async_playwright

from .client import PATIENCE, Client

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 375, "height": 740}
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FOR_EVER = 2**45


def find_chromium() -> str | None:
    """Return the system's Chromium, or None for the one that Playwright downloads."""
    on_path = (path for name in _NAMES if (path := shutil.which(name)))
    return os.environ.get("KEEPSAKE_CHROMIUM") or next(on_path, None)


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    """Run a headless Chromium."""
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-gpu", "--disable-quic"]
        ) as browser,
    ):
        yield browser


async def sign_in(
    browser: Browser,
    user: Client,
    now: datetime,
    *,
    language: str = "en",
    **device: Any,
) -> Page:
    """Open a new window whose clock runs on from `now`, the time in the house.

    `device` takes `viewport`, `color_scheme` and the like.
    """
    tokens = {"hassUrl": user.url, "access_token": user.token, "expires": _FOR_EVER}
    stored = {"hassTokens": tokens, "selectedLanguage": language}
    origin = {
        "origin": user.url,
        "localStorage": [
            {"name": name, "value": json.dumps(value)} for name, value in stored.items()
        ],
    }
    context = await browser.new_context(
        base_url=user.url,
        storage_state={"cookies": [], "origins": [origin]},
        # Home Assistant's service worker reloads the page once it is installed.
        service_workers="block",
        reduced_motion="reduce",
        **{"viewport": DESKTOP, **device},
    )
    context.set_default_timeout(PATIENCE * 1000 / 2)
    await context.clock.set_system_time(now)
    return await context.new_page()


async def settled(page: Page) -> None:
    """Wait until the view has all that it asked for."""
    panel = page.locator("keepsake-panel")
    await panel.locator(".card").first.wait_for()
    await panel.locator(".loading").first.wait_for(state="detached")


async def _try_to_start() -> None:
    async with chromium():
        pass


if __name__ == "__main__":
    asyncio.run(_try_to_start())
