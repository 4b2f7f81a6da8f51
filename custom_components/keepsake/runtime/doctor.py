"""Says what is well and what is not, each with what to do about it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Check:
    """The state of one part, in Home Assistant's language."""

    name: str
    ok: bool
    detail: str
    remedy: str
    """What to do when it is not well."""


type Examination = Callable[[], Awaitable[Sequence[Check]]]


async def async_examine(examinations: Sequence[Examination]) -> list[Check]:
    """Return every check, the failing ones first."""
    checks = [check for examine in examinations for check in await examine()]
    return sorted(checks, key=lambda check: check.ok)
