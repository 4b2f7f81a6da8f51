"""Put households' cases to Keepsake, and print the table of docs/benchmarks."""

import argparse
import asyncio
import logging

from .home import NO_MODEL, open_home
from .households import Household, read_households
from .measures import (
    KEEPSAKE,
    NEAREST,
    NEWEST,
    Tally,
    measure_changes,
    measure_needs,
    measure_questions,
)

PARTS = ("needs", "questions", "changes")
ROWS = {
    "vital": "A vital fact reaches the prompt",
    "needed": "Another needed fact reaches the prompt",
    "answered": "A plain question is answered with no model",
    "wrong": "A reply quotes a wrong fact",
    "changed": "A changed fact stops being current",
    "changed_at_once": "The same, with no question asked",
    "lost": "A statement ends a fact that is still true",
}
METHODS = (KEEPSAKE, NEAREST, NEWEST)


async def measure(
    household: Household, size: int, parts: list[str], tally: Tally
) -> None:
    """Run one home."""
    facts = household.padded(size)
    async with open_home(household, facts) as home:
        if "needs" in parts:
            await measure_needs(home, household, facts, tally)
        await home.use_agent(NO_MODEL)
        if "questions" in parts:
            await measure_questions(home, household, facts, tally)
        if "changes" in parts:
            await measure_changes(home, household, facts, tally)


def table(tallies: dict[int, Tally]) -> str:
    """Lay the results out in Markdown."""

    def cell(cases: list[bool] | None) -> str:
        if not cases:
            return ""
        return f"{sum(cases)} of {len(cases)} ({sum(cases) / len(cases):.0%})"

    lines = [["Situation", "Facts", *METHODS], ["---"] * (2 + len(METHODS))]
    lines += (
        [name, f"{size:,}", *(cell(tally.cases.get((row, m))) for m in METHODS)]
        for row, name in ROWS.items()
        for size, tally in tallies.items()
        if (row, KEEPSAKE) in tally.cases
    )
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def main() -> None:
    """Run what the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help="the half set aside")
    parser.add_argument("--facts", type=int, nargs="+", default=[240, 2000])
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--home", default="", help="a part of a household's name")
    parser.add_argument("--faults", action="store_true", help="list what went wrong")
    given = parser.parse_args()
    logging.basicConfig(level=logging.ERROR)
    # They miss programs that no case needs.
    for name in ("haffmpeg", "homeassistant.components.camera.img_util"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    tallies = {size: Tally() for size in given.facts}
    for household in read_households("held_out" if given.held_out else "dev"):
        for size, tally in tallies.items() if given.home in household.name else ():
            asyncio.run(measure(household, size, given.parts, tally))
            if given.faults:
                print(f"{household.name}, {size} facts", *tally.faults, sep="\n  ")
            tally.faults.clear()
    print(table(tallies))


if __name__ == "__main__":
    main()
