"""Measures what refusing a 50 MB import costs a real Home Assistant. Linux only."""

import argparse
import asyncio
import io
import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from scripts.live.client import RefusedError
from scripts.live.house import House
from scripts.live.process import Plan

from .panel import ping

SIZE = 50 * 2**20 - 2**16
# One emoji makes Python hold a whole text at four bytes a character.
NOTE = "The spare key 🔑 is in the shed, behind the paint. " * 20


def filled(start: str, each: str, end: str, encoding: str = "utf-8") -> bytes:
    """Make a file of nearly 50 MB."""
    count = SIZE // (len((each * 2).encode(encoding)) - len(each.encode(encoding)))
    return f"{start}{each * count}{end}".encode(encoding)


FILES: dict[str, Callable[[], bytes]] = {
    "One line": lambda: filled("🔑", "x", ""),
    "Opening brackets": lambda: filled("", "[", ""),
    "JSON, millions of empty objects": lambda: filled("[", "{},", "{}]"),
    "JSON, one huge item": lambda: filled('[{"a": [', "[],", "]}]"),
    "JSON, cut off at the end": lambda: filled(
        '{"memories": [', f'{{"text": "{NOTE}"}},', '{"te'
    ),
    "JSON Lines, last line wrong": lambda: filled("", f'{{"text": "{NOTE}"}}\n', "{"),
    "CSV in UTF-16, last row wrong": lambda: filled(
        "Note;Private\r\n", f"{NOTE};no\r\n", "a;b;c", "utf-16"
    ),
    "Markdown, millions of items": lambda: filled("# 🔑\n", "- Tea\n", ""),
}


def megabytes(status: Path, key: str) -> float:
    """Read one of a process's sizes."""
    return int(re.findall(rf"{key}:\s+(\d+)", status.read_text())[0]) / 1024


async def measure(house: House, path: Path, door: str) -> str:
    """Have a file refused, and give the extra memory, time and slowest ping."""
    process = Path(f"/proc/{house.process.pid}")
    body = io.BytesIO(await asyncio.to_thread(path.read_bytes))
    # This sets the kernel's record of the peak back to the present size.
    (process / "clear_refs").write_text("5")
    before, start = megabytes(process / "status", "VmRSS"), time.perf_counter()
    delays = [0.0]
    pinging = asyncio.create_task(ping(house, delays))
    try:
        if door == "HTTP":
            await house.admin.rest("POST", "/api/keepsake/import", data=body)
        else:
            await house.admin.call("keepsake.import_memories", path=str(path))
    except RefusedError as err:
        if "Nothing was imported" not in str(err) and "at most" not in str(err):
            raise
    else:
        raise SystemExit("The file was not refused")
    pinging.cancel()
    extra = megabytes(process / "status", "VmHWM") - before
    took = time.perf_counter() - start
    return f"{extra:.0f} MB | {took:.1f} s | {max(delays) * 1000:.0f} ms"


async def run(config: Path) -> None:
    """Boot a house, and offer it each file by both doors."""
    async with House(config, Plan(demo_devices=False)) as house:
        await house.add_keepsake()
        await house.set_options(encoder="off")
        path = config / "keepsake_exports" / "large"
        path.parent.mkdir()
        print(
            "| File | By | Extra memory | Time | Slowest ping |\n|---|---|---|---|---|"
        )
        for name, make in FILES.items():
            path.write_bytes(make())
            for door in ("Action", "HTTP"):
                print(
                    f"| {name} | {door} | {await measure(house, path, door)} |",
                    flush=True,
                )


def main() -> None:
    """Read the command line, and run."""
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory(prefix="keepsake-imports-") as config:
        asyncio.run(run(Path(config)))


if __name__ == "__main__":
    main()
