"""What `keepsake.recall` finds after `keepsake.import_memories`."""

import asyncio
import shutil
from itertools import groupby
from pathlib import Path

from .data import recall_at_ten
from .environments import ask_peer, model_folder
from .home import Home, open_home

PLANTED = (
    "I like the living room at 21 degrees in the evening",
    "Prefers a bedroom temperature of 18 degrees",
    "We like it at 20°C",
)


async def measure(sets: dict[str, list[dict]], commands: list[str], work: Path) -> None:
    """Print Recall@10 for each set, and what the cut-off keeps out."""
    rows = []
    by_language = groupby(
        sorted(sets, key=lambda name: sets[name][0]["language"]),
        key=lambda name: sets[name][0]["language"],
    )
    for language, names in by_language:
        async with open_home(work / language, language) as home:
            for name in names:
                noise = commands if name == "locomo" else []
                figures = await _measure_set(home, sets[name], noise)
                theirs = await asyncio.to_thread(
                    ask_peer,
                    "rank",
                    model=model_folder(language),
                    households=sets[name],
                    path=work / name,
                )
                rows.append((name, recall_at_ten(sets[name], theirs), *figures))
    print("\n| Recall@10, % | The stack | Keepsake | With the cut-off |")
    print("|---|---|---|---|")
    for name, stack, everything, cut, _, _ in rows:
        print(f"| {name} | {stack:.1f} | {everything:.1f} | {cut:.1f} |")
    for name, *_, silent, planted in rows:
        if silent:
            share = 100 * sum(silent) / len(silent)
            print(f"\nDevice commands that recall nothing from {name}: {share:.1f}%")
            print(
                f'Planted preferences found by "set the heating": {sum(planted)}',
                end="",
            )
            print(f" of {len(planted)}", flush=True)


async def _measure_set(
    home: Home, households: list[dict], commands: list[str]
) -> tuple[float, float, list[bool], list[bool]]:
    everything, cut, silent, planted = [], [], [], []
    for number, household in enumerate(households):
        await home.switch(on=False)
        shutil.rmtree(home.house.memory)
        await home.switch(on=True)
        await home.add(household["memories"])
        await home.indexed()
        for query in household["queries"]:
            everything.append(await home.recall(query["text"], min_relevance=0))
            cut.append(await home.recall(query["text"]))
        its_share = commands[number :: len(households)]
        silent += [not await home.recall(command) for command in its_share]
        for text in PLANTED if commands else ():
            made = await home.call("remember", text=text, bank="preferences")
            await home.indexed()
            planted.append(made["id"] in await home.recall("set the heating", limit=5))
            await home.call("forget", id=made["id"])
    scores = recall_at_ten(households, everything), recall_at_ten(households, cut)
    return *scores, silent, planted
