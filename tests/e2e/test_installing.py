"""What is shipped works with no checkout in reach. Both take the last commit."""

import asyncio
import sys
import zipfile

from scripts.live.house import House
from scripts.live.log import complaints
from scripts.live.process import CHECKOUT, Plan


async def run(*command):
    process = await asyncio.create_subprocess_exec(*command)
    assert await process.wait() == 0


async def briefing_from(config, environment):
    plan = Plan(integration=None, demo_devices=False, environment=environment)
    async with House(config, plan) as house:
        await house.add_keepsake()
        await house.admin.call("keepsake.remember", text="The bins go out on Friday")
        briefing = await house.admin.call("keepsake.briefing")
    assert not complaints(house.log)
    return briefing["message"]


async def test_the_release_zip_runs_the_briefing(tmp_path, no_downloads):
    await run(CHECKOUT / "scripts/package", tmp_path / "keepsake.zip")
    with zipfile.ZipFile(tmp_path / "keepsake.zip") as archive:
        archive.extractall(tmp_path / "config/custom_components/keepsake")
    assert "bins go out" in await briefing_from(tmp_path / "config", no_downloads)


async def test_pip_install_from_git_runs_the_briefing(tmp_path, no_downloads):
    await run(
        *(sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"),
        *("--no-compile", "--target", tmp_path / "site", f"git+{CHECKOUT.as_uri()}"),
    )
    environment = no_downloads | {"PYTHONPATH": str(tmp_path / "site")}
    assert "bins go out" in await briefing_from(tmp_path / "config", environment)
