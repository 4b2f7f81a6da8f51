"""Time the same turns with and without Keepsake, and exit with 1 above the target."""

import argparse
import asyncio
import sys
import tempfile
import time
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.recall.data import read_sets
from scripts.live.house import House
from scripts.live.process import Plan
from tests.scripted.ollama import MODEL, ScriptedOllama

TARGET = 0.75
"""The most that may be added at p95, as a share of the bare agent's p95."""
WRAPPER = "conversation.keepsake"
WARM_UP = 10
TURNS_A_CONVERSATION = 5
# Without this copy, the house downloads the model as a user's would.
FETCHED = Path(sys.prefix).with_name("models") / "all-MiniLM-L6-v2"


def invent(texts: list[str], count: int, now: datetime) -> list[dict]:
    """Splice real sentences into 50 turns a day, and a fact for every ten turns."""
    random = Random(1)
    memories = []
    for number in range(count):
        head, tail = (text.split() for text in random.sample(texts, 2))
        memory = {
            "id": f"m{number}",
            "text": " ".join(head[:8] + tail[-8:]),
            "bank": "history" if number % 10 else "facts",
            "when": (now - timedelta(days=number / 50)).isoformat(),
        }
        if number % 10:
            memory |= {"person": "person.alex", "conversation_id": f"c{number // 10}"}
        memories.append(memory)
    return memories


async def fill(house: House, memories: list[dict]) -> None:
    """Import the memories, and wait until they are indexed."""
    for start in range(0, len(memories), 5_000):
        batch = memories[start : start + 5_000]
        await house.admin.call("keepsake.import_memories", memories=batch)
    while True:
        doctor = await house.admin.call("keepsake.doctor")
        if doctor["encoder"] == "failed":
            raise RuntimeError("The encoder did not load")
        if doctor["encoder"] != "loading" and not doctor["index_pending"]:
            print(f"{doctor['memories']:,} memories, encoder {doctor['encoder']}")
            return
        await asyncio.sleep(2)


def processor_time(house: House) -> float:
    """Return the seconds that Home Assistant has computed for. Needs Linux."""
    spent = 0
    for thread in Path(f"/proc/{house.process.pid}/task").glob("*/schedstat"):
        with suppress(OSError):
            spent += int(thread.read_text().split()[0])
    return spent / 1e9


async def time_turns(house: House, bare: str, texts: list[str]) -> np.ndarray:
    """Return milliseconds by clock (wall, processor), agent (bare, ours) and text."""
    times = np.zeros((2, 2, len(texts)))
    conversations: dict[str, str | None] = {}
    for number, text in enumerate(texts):
        if not number % TURNS_A_CONVERSATION:
            conversations.clear()
        for side in (number % 2, 1 - number % 2):
            agent = (bare, WRAPPER)[side]
            # Let the last turn's logging finish, as a person's pause would.
            await asyncio.sleep(0.03)
            computed, began = processor_time(house), time.perf_counter()
            result = await house.admin.ws(
                "conversation/process",
                text=text,
                agent_id=agent,
                conversation_id=conversations.get(agent),
            )
            times[0, side, number] = time.perf_counter() - began
            times[1, side, number] = processor_time(house) - computed
            if result["response"]["response_type"] == "error":
                raise RuntimeError(f"{agent} failed at: {text}")
            conversations[agent] = result["conversation_id"]
    return 1000 * times[:, :, WARM_UP:]


async def measure(given: argparse.Namespace, config: Path) -> bool:
    """Print the figures for each encoder, and tell whether all meet the target."""
    homes = [h for found in read_sets(given.data).values() for h in found]
    homes = [home for home in homes if home["language"] == "en"]
    if not homes:
        sys.exit(f"{given.data}/recall holds no English set")
    said = [memory["text"] for home in homes for memory in home["memories"]]
    asked = [query["text"] for home in homes for query in home["queries"]]
    texts = Random(2).choices(asked, k=given.turns + WARM_UP)
    met = True
    async with ScriptedOllama() as ollama, House(config, Plan()) as house:
        agent, ai_task = await house.add_ollama(ollama.url, MODEL)
        await house.add_keepsake(agent=agent, ai_task=ai_task)
        memories = invent(said, given.memories, house.now())
        for encoder in given.encoder or ("off", "builtin"):
            folder = str(FETCHED) if FETCHED.exists() else None
            await house.set_options(encoder=encoder, model_folder=folder)
            await fill(house, memories)
            ollama.reset()
            ollama.default = lambda asked: "Okay." if asked.tools else {"memories": []}
            (bare, wrapped), computed = await time_turns(house, agent, texts)
            rows = {"bare": bare, "wrapped": wrapped, "added": wrapped - bare}
            rows["bare, processor time"] = computed[0]
            rows["added, processor time"] = computed[1] - computed[0]
            for name, times in rows.items():
                p50, p95 = np.percentile(times, [50, 95])
                print(f"  {name:22} p50 {p50:6.1f} ms   p95 {p95:6.1f} ms")
            recalled = sum("<memories>\n- " in r.system for r in ollama.requests)
            print(f"  {recalled} of {len(texts)} wrapped prompts held memories")
            share = np.percentile(rows["added"], 95) / np.percentile(bare, 95)
            print(f"  added over bare, at p95: {share:.2f} (target {TARGET})")
            met &= bool(share <= TARGET)
    return met


def main() -> None:
    """Run what the command line asks for."""
    parser = argparse.ArgumentParser(
        "python -m benchmarks.wrapper", description=__doc__
    )
    parser.add_argument("data", type=Path, help="a folder with recall/*.jsonl")
    parser.add_argument("--memories", type=int, default=10_000)
    parser.add_argument("--turns", type=int, default=200)
    parser.add_argument("--encoder", choices=["off", "builtin"], action="append")
    given = parser.parse_args()
    if min(given.memories, given.turns) < 1:
        parser.error("it takes at least one memory and one turn")
    with tempfile.TemporaryDirectory(prefix="wrapper-") as scratch:
        sys.exit(0 if asyncio.run(measure(given, Path(scratch))) else 1)


if __name__ == "__main__":
    main()
