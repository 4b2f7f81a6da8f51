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
