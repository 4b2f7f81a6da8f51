"""The cache of what was learned. A damaged one is dropped, and learned again."""

import zlib
from dataclasses import dataclass, field

import orjson

from .baselines import Absences, Baseline, Levels
from .errors import ErrorGroup

_VERSION = 1


@dataclass(frozen=True, slots=True)
class Learned:
    """The baselines and error signatures as they stood at one time."""

    until: float = 0
    baselines: dict[str, Baseline] = field(default_factory=dict)
    absences: Absences = field(default_factory=Absences)
    errors: list[ErrorGroup] = field(default_factory=list)


def dump_learned(learned: Learned) -> bytes:
    """Copy what was learned into bytes, quickly enough for the event loop."""
    return orjson.dumps([_VERSION, learned])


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
            {
                entity_id: Baseline(
                    **row | {"levels": row["levels"] and Levels(**row["levels"])}
                )
                for entity_id, row in data["baselines"].items()
            },
            Absences(**data["absences"]),
            [ErrorGroup(**row) for row in data["errors"]],
        )
    except zlib.error, ValueError, TypeError, KeyError:
        return Learned()
