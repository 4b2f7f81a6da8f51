"""Prepares a home as a user would, then has another process live in it."""

import asyncio
import dataclasses
import json
import signal
import sys
from datetime import timedelta
from pathlib import Path

from scripts.live.house import House
from scripts.live.log import complaints
from scripts.live.process import CHECKOUT, Plan, free_port, live_python
from tests.scripted.ollama import MODEL, ScriptedOllama
from tests.scripted.telegram import ALEX, ScriptedTelegram

from .home import LAMPS, Home
from .ledger import Ledger
from .order import Order

MEMORIES = 10_000
LAMP_IDS = {lamp.lower().replace(" ", "_"): {"name": lamp} for lamp in LAMPS}


async def prepare(
    config: Path, size: int, days: int, seed: int, encoder: str | None
) -> Order:
    """Set the home up. With no `encoder`, it is one without Keepsake, to compare."""
    yaml = f"input_boolean: {json.dumps(LAMP_IDS)}"
    plan = Plan(clock=None, demo_devices=False, yaml=yaml, commit_interval=3600)
    ollama, telegram = ScriptedOllama(), ScriptedTelegram()
    ollama.port, telegram.port = free_port(), free_port()
    async with ollama, telegram, House(config, plan) as house:
        # With 20,000 entities, Home Assistant's own prompt would take hours to soak.
        apis = ["assist"] if size == 1 else []
        agent, ai_task = await house.add_ollama(ollama.url, MODEL, apis)
        bot = telegram.add_bot(chats=[ALEX])
        _, chats = await house.add_telegram(
            telegram.url, bot.token, [ALEX.id], platform="broadcast"
        )
        await house.admin.ws(
            "homeassistant/expose_entity",
            assistants=["conversation"],
            entity_ids=[f"input_boolean.{lamp}" for lamp in LAMP_IDS],
            should_expose=True,
        )
        if encoder is not None:
            await house.add_keepsake(agent=agent, ai_task=ai_task, notify=chats)
            await house.set_options(encoder=encoder)
            await house.talk_to()
            await _fill(house, size, seed)
    users = [house.admin.user_id, house.resident.user_id]
    ports = [ollama.port, telegram.port]
    return Order(str(config), ports, users, size, days, seed, encoder is not None)


async def _fill(house: House, size: int, seed: int) -> None:
    """Give the home its past, facts and turns, and wait until that is indexed."""
    past = Home(size, seed, first_number=10**6)
    began = house.now() - timedelta(days=30)
    for _ in range(size * MEMORIES // 5000):
        memories = [
            {
                "text": past.fact(),
                "bank": "history" if number % 10 else "facts",
                "when": (began + timedelta(minutes=8 * number)).isoformat(),
            }
            for number in range(5000)
        ]
        await house.admin.call("keepsake.import_memories", memories=memories)
    while True:
        doctor = await house.admin.call("keepsake.doctor")
        if doctor["encoder"] == "failed":
            raise RuntimeError("The encoder did not load. Try --encoder off.")
        if doctor["encoder"] != "loading" and not doctor["index_pending"]:
            return
        await asyncio.sleep(2)


async def live(ledger: Ledger, **changes: int) -> dict:
    """Live on up to the order's last day, and return all that has been seen."""
    order = ledger.next_order(**changes)
    if order.lived >= order.days:
        return ledger.seen
    ledger.begin()
    process = await asyncio.create_subprocess_exec(
        *(live_python(), "-m", "benchmarks.soak.simulate"),
        json.dumps(dataclasses.asdict(order)),
        cwd=CHECKOUT,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        limit=2**24,
    )
    # Ctrl-C reaches the other process too, which then ends with its day.
    asyncio.get_running_loop().add_signal_handler(signal.SIGINT, lambda: None)
    totals, log = await asyncio.gather(
        _take_days(process.stdout, ledger), _follow(process.stderr)
    )
    with (Path(order.config) / "soak.log").open("a") as file:
        file.write(log)
    if await process.wait():
        raise RuntimeError(f"The simulation failed:\n{log[-5000:]}")
    ledger.end(totals, complaints(log))
    return ledger.seen


async def _take_days(stream: asyncio.StreamReader, ledger: Ledger) -> dict:
    """Enter each day as it ends, and return the totals that follow the last."""
    seen = {}
    async for line in stream:
        if "date" in (seen := json.loads(line)):
            ledger.add_day(seen)
    return seen


async def _follow(stream: asyncio.StreamReader) -> str:
    """Show the progress, and keep the rest, which is Home Assistant's log."""
    log = []
    async for line in stream:
        if line.startswith(b"Day "):
            print(line.decode().strip(), file=sys.stderr)
        else:
            log.append(line.decode(errors="replace"))
    return "".join(log)
