"""Photograph the panel with the sample week in it, for docs/images/panel.png."""

import argparse
import asyncio
import io
import itertools
import tempfile
from pathlib import Path

from PIL import Image
from playwright.async_api import Browser

from .browser import DESKTOP, PHONE, chromium, settled, sign_in
from .house import House
from .process import CHECKOUT, Plan
from .sample_week import furnish

PICTURE = CHECKOUT / "docs" / "images" / "panel.png"
VIEWS = ("today", "reminders", "memory", "decisions", "learning", "why")
SIZES = {"desktop": DESKTOP, "phone": PHONE}


async def take_picture(browser: Browser, house: House) -> None:
    """Take the README's picture. A palette makes it a third of the size."""
    page = await sign_in(
        browser, house.admin, house.now(), viewport={"width": 1280, "height": 860}
    )
    await page.goto("/keepsake")
    await settled(page)
    picture = Image.open(io.BytesIO(await page.screenshot())).convert("RGB")
    PICTURE.parent.mkdir(exist_ok=True)
    picture.quantize(method=Image.Quantize.MAXCOVERAGE).save(PICTURE, optimize=True)


async def take_all(browser: Browser, house: House, folder: Path, language: str) -> None:
    """Take every view at each size and in each theme, and as a plain user."""
    users = {"admin": house.admin, "resident": house.resident}
    windows = itertools.product(["admin"], SIZES, ("light", "dark"))
    for user, size, theme in (*windows, ("resident", "phone", "light")):
        device = {"viewport": SIZES[size], "color_scheme": theme}
        page = await sign_in(
            browser, users[user], house.now(), language=language, **device
        )
        for view in VIEWS:
            await page.goto(f"/keepsake/{view}")
            await settled(page)
            path = folder / f"{view}-{user}-{size}-{theme}.png"
            await page.screenshot(path=path, full_page=True)
        await page.context.close()


async def run(config: Path, folder: Path | None, language: str) -> None:
    """Boot the sample home in the evening, when its day has the most in it."""
    async with House(config, Plan(clock="19:40")) as house, chromium() as browser:
        await house.add_keepsake()
        await house.talk_to()
        await furnish(house)
        await house.admin.say("Remember that the spare key is in the shed")
        await house.admin.say("Remind me to put the bins out every Tuesday at 8 pm")
        await house.admin.call("keepsake.briefing")
        if folder:
            await take_all(browser, house, folder, language)
        else:
            await take_picture(browser, house)


def main() -> None:
    """Read the command line, and run."""
    parser = argparse.ArgumentParser(prog="scripts/screenshot", description=__doc__)
    add = parser.add_argument
    add(
        "--all", type=Path, metavar="FOLDER", help="instead, put every view in a folder"
    )
    add("--language", default="en", help="the panel's language, with --all")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="keepsake-screenshot-") as config:
        asyncio.run(run(Path(config), arguments.all, arguments.language))


if __name__ == "__main__":
    main()
