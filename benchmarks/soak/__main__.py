"""Soak the whole integration, and exit with 1 if a target is missed. Needs Linux."""

import argparse
import asyncio
import compileall
import sys
import tempfile
from pathlib import Path

from scripts.live.process import INTEGRATION
from tests.scripted.ollama import ScriptedOllama

from . import kills, life, report
from .ledger import Ledger

PARTS = ["year", "tenfold", "kills"]


def read_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser("python -m benchmarks.soak", description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", choices=PARTS, help="what to run (by default all)")
    add("--days", type=int, help="instead of 365, and of 30 at ten times the size")
    add("--busy-every", type=int, default=1, metavar="N", help="thin out other days")
    add(
        "--eventful-every",
        type=int,
        default=1,
        metavar="N",
        help="let the other fortnights only add their memories",
    )
    add("--kills", type=int, default=50)
    add("--encoder", choices=["builtin", "off"], help="by default, off only tenfold")
    add("--seed", type=int, default=1)
    add("--keep", type=Path, metavar="FOLDER", help="keep the homes, or go on")
    arguments = parser.parse_args()
    if (
        min(
            arguments.kills,
            arguments.busy_every,
            arguments.eventful_every,
            2 if arguments.days is None else arguments.days - 1,
        )
        < 1
    ):
        parser.error("it takes at least two days, and other numbers of at least 1")
    for name in ("year", "bare", "tenfold") if arguments.keep else ():
        home = arguments.keep / name
        if home.exists() and not (home / "ledger.json").exists():
            parser.error(f"{home} is in use, or its last run broke off")
    return arguments


async def run(part: str, arguments: argparse.Namespace, folder: Path) -> bool:
    """Run one part, and return whether it met its targets."""

    async def live(name: str, size: int, days: int, encoder: str | None) -> dict:
        config = folder / name
        if not config.exists():
            order = await life.prepare(config, size, days, arguments.seed, encoder)
            Ledger(order).save()
        return await life.live(
            Ledger.open(config),
            days=days,
            busy_every=arguments.busy_every,
            eventful_every=arguments.eventful_every,
        )

    if part == "year":
        days = arguments.days or 365
        seen, bare = await asyncio.gather(
            live(part, 1, days, arguments.encoder or "builtin"),
            live("bare", 1, days, None),
        )
        return report.show("The usual home", report.life(seen, bare))
    if part == "tenfold":
        seen = await live(part, 10, arguments.days or 30, arguments.encoder or "off")
        return report.show("Ten times the size", report.life(seen, None))
    async with ScriptedOllama() as empty_hub:
        environment = {"HF_ENDPOINT": empty_hub.url}
        config = Path(tempfile.mkdtemp(prefix="kills-", dir=folder))
        seen = await kills.run(config, arguments.kills, arguments.seed, environment)
    return report.show(f"{arguments.kills} × kill -9", report.safety(seen))


if __name__ == "__main__":
    given = read_arguments()
    # A home compiles it once, whatever PYTHONDONTWRITEBYTECODE says here.
    compileall.compile_dir(INTEGRATION, quiet=1)
    with tempfile.TemporaryDirectory(prefix="soak-") as scratch:
        homes = (given.keep or Path(scratch)).resolve()
        homes.mkdir(parents=True, exist_ok=True)
        met = [asyncio.run(run(part, given, homes)) for part in given.parts or PARTS]
    sys.exit(0 if all(met) else 1)
