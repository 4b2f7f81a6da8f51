"""When something is brought up."""

from dataclasses import dataclass
from datetime import time
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class HeartbeatSettings:
    """When something is brought up, and in what words."""

    SECTION: ClassVar[str] = "heartbeat"

    heartbeat_chance: int = 30
    heartbeat_minutes: int = 30
    heartbeats_a_day: int = 5
    silent_from: time = time(23)
    silent_until: time = time(7)
    heartbeat_on_satellites: bool = False
    silent_while: tuple[str, ...] = ()
    busy_words: tuple[str, ...] = ()
    goal_templates: tuple[str, ...] = ()
    experience_templates: tuple[str, ...] = ()
    moment_templates: tuple[str, ...] = ()
    topic_templates: tuple[str, ...] = ()
