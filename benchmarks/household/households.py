"""Reads the households' cases, and pads each home with facts that nothing asks for."""

import json
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random

import yaml

CASES = Path(__file__).with_name("cases")


@dataclass(frozen=True)
class Fact:
    """Something that a resident once said."""

    id: str
    text: str
    by: str
    vital: bool = False


@dataclass(frozen=True)
class Need:
    """A request that calls for some facts without naming them."""

    say: str
    by: str
    needs: list[str]
    vital: bool


@dataclass(frozen=True)
class Question:
    """A plain question, with the fact that answers it if there is one."""

    say: str
    by: str
    answer: str | None


@dataclass(frozen=True)
class Change:
    """A statement, with the fact that it makes untrue if there is one."""

    say: str
    by: str
    replaces: str | None
    keeps: list[str]


@dataclass(frozen=True)
class Household:
    """One file of cases."""

    name: str
    language: str
    residents: list[str]
    facts: list[Fact]
    needs: list[Need]
    questions: list[Question]
    changes: list[Change]

    def padded(self, size: int) -> list[Fact]:
        """Return this many facts, oldest first, with the cases spread at random."""
        random = Random(self.name)
        filler = _filler(self.language, random)[: size - len(self.facts)]
        facts = self.facts + [
            Fact(f"filler-{number}", text, random.choice(self.residents))
            for number, text in enumerate(filler)
        ]
        if len(facts) != size:
            raise ValueError(f"{self.name} can't be given {size} facts")
        random.shuffle(facts)
        return facts


def read_households(half: str) -> list[Household]:
    """Read `dev` or `held_out`."""
    households = []
    for path in sorted((CASES / half).glob("*.json")):
        data = json.loads(path.read_bytes())
        households.append(
            Household(
                path.stem,
                data["language"],
                data["residents"],
                [Fact(**each) for each in data["facts"]],
                [Need(**each) for each in data["needs"]],
                [Question(**each) for each in data["questions"]],
                [Change(**each) for each in data["changes"]],
            )
        )
    return households


def _filler(language: str, random: Random) -> list[str]:
    written = (CASES / "filler" / f"{language}.txt").read_text("utf-8").splitlines()
    parts = yaml.safe_load((CASES / "filler" / "souvenirs.yaml").read_bytes())[language]
    things, towns, places = (
        parts[k].split(", ") for k in ("things", "towns", "places")
    )
    # The same sentences for every home of a language, so that their vectors are shared.
    place = Random(language).choice
    made = [
        parts["sentence"].format(thing=thing, town=town, place=place(places))
        for thing, town in product(things, towns)
    ]
    random.shuffle(made)
    return [*filter(None, written), *made]
