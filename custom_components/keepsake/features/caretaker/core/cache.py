"""The cache of what was learned. A damaged one is dropped, and learned again."""

import asyncio
import zlib
from dataclasses import dataclass, field, replace
from itertools import batched
from typing import Any

import orjson

from .baselines import Absences, Baseline, Levels
from .entries import Visits
from .errors import ErrorGroup
from .temperatures import Temperatures

_VERSION = 2
_AT_ONCE = 100


@dataclass(frozen=True, slots=True)
class Learned:
    """The baselines and error signatures as they stood at one time."""

    until: float = 0
    baselines: dict[str, Baseline] = field(default_factory=dict)
    absences: Absences = field(default_factory=Absences)
    errors: list[ErrorGroup] = field(default_factory=list)
    visits: Visits = field(default_factory=Visits)


async def dump_learned(learned: Learned) -> bytes:
    """Copy what was learned into bytes on the event loop, pausing now and then."""
    baselines: dict[str, Any] = {}
    for some in batched(list(learned.baselines.items()), _AT_ONCE, strict=False):
        baselines |= {name: orjson.Fragment(orjson.dumps(b)) for name, b in some}
        await asyncio.sleep(0)
    return orjson.dumps([_VERSION, replace(learned, baselines=baselines)])


def pack(content: bytes) -> bytes:
    """Compress a dump. That also gives it a checksum."""
    return zlib.compress(content)


def unpack(packed: bytes) -> Learned:
    """Read a packed dump, or start afresh."""
    try:
        version, data = orjson.loads(zlib.decompress(packed))
        if version != _VERSION:
            return Learned()
        return Learned(
            data["until"],
            {name: _baseline(row) for name, row in data["baselines"].items()},
            Absences(**data["absences"]),
            [ErrorGroup(**row) for row in data["errors"]],
            Visits(**data["visits"]),
        )
    except zlib.error, ValueError, TypeError, KeyError:
        return Learned()


def _baseline(row: dict[str, Any]) -> Baseline:
    row["levels"] = row["levels"] and Levels(**row["levels"])
    row["temperatures"] = row["temperatures"] and Temperatures(**row["temperatures"])
    return Baseline(**row)
