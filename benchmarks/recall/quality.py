"""What `keepsake.recall` finds after `keepsake.import_memories`."""

import asyncio
import shutil
from functools import cache, partial
from pathlib import Path

from .data import CUED, recall_at_ten
from .encoded import ExactTexts
from .environments import PEER, ask_peer, model_folder
from .home import Home, open_home
from .journal import Journal, digest
from .ranking import score
from .trials import encoded_in, run

_MOST_LOST = 0.5
PLANTED = (
    "I like the living room at 21 degrees in the evening",
    "Prefers a bedroom temperature of 18 degrees",
    "We like it at 20°C",
)


async def measure(
    sets: dict[str, list[dict]], commands: list[str], work: Path, journal: Journal
) -> None:
    """Print Recall@10 for each set, and what the cut-off keeps out."""
    # The stack's results don't depend on Keepsake's code.
    peer = (
        (PEER / "installed.txt").read_text(),
        Path(__file__).with_name("peer.py").read_text(),
    )
    of_stack = Journal("stack", digest([], sets, peer))
    rows = []
    for language in sorted({households[0]["language"] for households in sets.values()}):
        its = {name: s for name, s in sets.items() if s[0]["language"] == language}
        if not all(name in journal for name in its):
            async with open_home(work / language, language) as home:
                for name, households in its.items():
                    noise = commands if name == "locomo" else []
                    await journal.once(
                        name, partial(_measure_set, home, households, noise)
                    )
        for name, households in its.items():
            plain = name.removesuffix(CUED)
            rank = partial(
                asyncio.to_thread,
                ask_peer,
                "rank",
                model=model_folder(language),
                households=sets[plain],
                path=work / plain,
            )
            theirs = await of_stack.once(f"the stack on {plain}", rank)
            rows.append((name, recall_at_ten(households, theirs), *journal[name]))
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
    _compare_precisions(sets, work)


def _compare_precisions(sets: dict[str, list[dict]], work: Path) -> None:
    """Print what 8 bits cost: the same index, given each encoder's vectors."""
    ours = {name: score(run(households, work)) for name, households in sets.items()}

    @cache
    def exact(language: str) -> ExactTexts:
        # All at once, since the library takes long to start.
        encoded = ExactTexts(language)
        encoded.vectors(sorted(encoded_in(language).asked))
        return encoded

    print("\n| Recall@10, % | In 32 bits | In 8 bits | Lost | Target | Met |")
    print("|---|---|---|---|---|---|")
    for name, households in sets.items():
        theirs = score(run(households, work, encoder=exact))
        lost = round(theirs - ours[name], 2)
        met = "yes" if lost <= _MOST_LOST else "NO"
        figures = f"{theirs:.1f} | {ours[name]:.1f} | {lost:.2f} | {_MOST_LOST}"
        print(f"| {name} | {figures} | {met} |", flush=True)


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
