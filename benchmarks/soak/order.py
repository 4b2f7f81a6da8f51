"""What the simulated process is asked to do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Order:
    """A prepared configuration folder, and the life to lead in it."""

    config: str
    ports: list[int]
    """Where that configuration expects Ollama and Telegram."""
    users: list[str]
    size: int
    days: int
    seed: int
    with_keepsake: bool
    busy_every: int = 1
    """One day in so many has its full traffic."""
    eventful_every: int = 1
    """One fortnight in so many has traffic and mishaps. The rest only add memories."""
    lived: int = 0
    """How many of the days earlier runs have lived through."""
    first_day: str | None = None
    """The date on which the earliest of them began."""
