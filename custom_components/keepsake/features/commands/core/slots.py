"""The parts of a phrase that may vary: one number and one area."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from ....language.command_wording import Tokens, tokenise
from .rule import AREA, NUMBER

# No sign, since "+5" is a step. No third decimal, since "2.700" may be thousands.
_PLAIN_NUMBER = re.compile(r"[0-9]{1,6}(?:[.,][0-9]{1,2})?")


class Rooms:
    """The home's areas, by whatever they are called."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        """Take each area's names by its id."""
        self._ids = {tokenise(area_id): area_id for area_id in names}
        self._called: dict[Tokens, dict[str, str]] = {}
        for area_id, called in names.items():
            for name in called:
                self._called.setdefault(tokenise(name), {})[area_id] = name
        self._sizes = sorted({len(name) for name in self._called if name})

    def id_of(self, name: object) -> str | None:
        """Return the id of the area with this name, alias or id."""
        tokens = tokenise(str(name))
        return next(iter(self._called.get(tokens, ())), self._ids.get(tokens))

    def named_in(self, tokens: Tokens) -> Iterator[tuple[slice, str]]:
        """Yield where a phrase names exactly one area, and the name as HA has it."""
        for size in self._sizes:
            for at in range(len(tokens) - size + 1):
                if len(areas := self._called.get(tokens[at : at + size], {})) == 1:
                    yield slice(at, at + size), next(iter(areas.values()))


@dataclass(frozen=True, slots=True)
class Shape:
    """A phrase with slots, and what stood in them."""

    tokens: Tokens
    values: Mapping[str, str | float]

    @property
    def key(self) -> str:
        """The phrase as rules are looked up by."""
        return " ".join(self.tokens)


def shapes(tokens: Tokens, rooms: Rooms) -> Iterator[Shape]:
    """Yield every reading of a phrase, beginning with the one that has no slot."""
    numbers = [at for at, token in enumerate(tokens) if _PLAIN_NUMBER.fullmatch(token)]
    for area, at in product([None, *rooms.named_in(tokens)], [None, *numbers]):
        shape: list[str] = list(tokens)
        values: dict[str, str | float] = {}
        if at is not None:
            number = float(tokens[at].replace(",", "."))
            shape[at] = NUMBER
            values[NUMBER] = int(number) if number.is_integer() else number
        if area is not None:
            if NUMBER in shape[area[0]]:
                continue
            shape[area[0]] = [AREA]
            values[AREA] = area[1]
        yield Shape(tuple(shape), values)


def as_number(value: object) -> float | None:
    """Read an argument as a number. Small models put numbers in quotes."""
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,9}(?:\.[0-9]+)?", value):
        return float(value)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(value)
    return None
