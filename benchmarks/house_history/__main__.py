"""Times questions about the house in a real Home Assistant, as its database grows."""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial
from itertools import batched
from pathlib import Path
from typing import Any

from scripts.live.house import House
from scripts.live.process import Plan

from .home import DAY, THINGS, record

RUNS = 5
# Each with words of a right answer, so that a quick failure is not timed.
QUESTIONS = {
    "When did the dishwasher last run?": "That lasted 1 hour 30",
    "When did the sauna last run?": "didn't run",
    "Why did the hall light come on?": "Night light",
    "How long was the heating on yesterday?": "was on for",
    "How many times did the dishwasher run in the last 9 days?": "8 times",
    "How much energy did the dishwasher use in the last 9 days?": "kWh",
    "What was the lowest bedroom temperature in the last 9 days?": "18 °C",
    "What happened while I was out?": "opened",
    "What happened at home in the last 10 days?": "opened",
}


def cpu_seconds(house: House) -> float:
    """Return the processor time that Home Assistant's threads have had. Linux only."""
    threads = Path(f"/proc/{house.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


async def timed(house: House, ask: Callable[[], Awaitable[Any]], expected: str) -> str:
    """Ask once unmeasured, and then give the median time and processor time."""
    if expected not in (answer := str(await ask())):
        raise RuntimeError(f"Expected {expected!r} in {answer[:500]}")
    times, work = [], []
    for _ in range(RUNS):
        had, began = cpu_seconds(house), time.perf_counter()
        await ask()
        times.append(1000 * (time.perf_counter() - began))
        work.append(1000 * (cpu_seconds(house) - had))
    return f"{statistics.median(times):.0f} ({statistics.median(work):.0f})"


async def furnish(house: House) -> None:
    """Give every entity its present state."""
    things = (thing for thing in THINGS if not thing.entity_id.startswith("person."))
    for batch in batched(things, 50, strict=False):
        await asyncio.gather(
            *(
                house.admin.set_state(
                    t.entity_id, t.state(-1), friendly_name=t.name, **t.attributes
                )
                for t in batch
            )
        )


async def measure(house: House, now: datetime) -> dict[str, str]:
    """Time each question, and the action."""

    async def say(text: str) -> str:
        return (await house.admin.say(text)).speech

    found = {q: await timed(house, partial(say, q), a) for q, a in QUESTIONS.items()}
    for label, days, data in (
        ("one light", 10, {"entity_id": "light.hall_light"}),
        ("the power sensor", 10, {"entity_id": "sensor.dishwasher_power"}),
        ("the whole house", 1, {}),
        ("the whole house", 10, {}),
    ):
        start = (now - timedelta(days)).isoformat()
        call = partial(house.admin.call, "keepsake.house_history", start=start, **data)
        key = f"The action: {label}, {days} day{'s' * (days > 1)}"
        found[key] = await timed(house, call, "'cause': 'the")
    return found


async def run(config: Path, longer: int) -> None:
    """Measure with ten days in the recorder, and again with more."""
    async with House(config, Plan(demo_devices=False)) as house:
        await house.add_keepsake()
        await house.set_options(encoder="off")
        await house.talk_to()
        now = house.now()
        await furnish(house)
        for exposed in (True, False):
            await house.admin.ws(
                "homeassistant/expose_entity",
                assistants=["conversation"],
                entity_ids=[t.entity_id for t in THINGS if t.exposed is exposed],
                should_expose=exposed,
            )
        columns = {}
        for days, added in ((10, 10), (longer, longer - 10)):
            await house.stop()
            database = config / "home-assistant_v2.db"
            states = record(database, now.timestamp() - days * DAY, added)
            await house.start()
            await furnish(house)
            columns[f"{days} days, {states:,} states"] = await measure(house, now)
            print(f"Measured with {days} days", file=sys.stderr)
    print(f"| Milliseconds | {' | '.join(columns)} |\n|---|---|---|")
    for row in next(iter(columns.values())):
        print(f"| {row} | {' | '.join(each[row] for each in columns.values())} |")


def main() -> None:
    """Read the command line, and run."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=20, help="of the larger database")
    days = parser.parse_args().days
    with tempfile.TemporaryDirectory(prefix="keepsake-history-") as config:
        asyncio.run(run(Path(config), days))


if __name__ == "__main__":
    main()
