"""The entity that says when there are guests in the home."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class GuestSettings:
    """With no entity chosen, there is no guest mode."""

    SECTION: ClassVar[str] = "guests"

    guest_mode: str | None = None
