"""Goals: what the household or a person means to get done."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from ..errors import RefusedError
from ..signals import Signal
from ..storage.shape import Fields
from .audience import Audience
from .banks import DEFAULT_PRIORITY, read_details
from .memories import Memories
from .records import Bank, Memory
from .remembering import Remembering

MAX_NOTES = 100


@dataclass(frozen=True, slots=True)
class Goal:
    """A memory of the bank `goals`, with its own fields read."""

    memory: Memory
    priority: str
    status: str
    due: date | None
    progress: tuple[tuple[date, str], ...]

    @classmethod
    def of(cls, memory: Memory) -> Goal:
        """Read a memory as a goal."""
        details = memory.details
        return cls(
            memory,
            details.get("priority", DEFAULT_PRIORITY),
            details.get("status", "open"),
            date.fromisoformat(details["due"]) if "due" in details else None,
            tuple(
                (date.fromisoformat(note["date"]), note["note"])
                for note in details.get("progress", ())
            ),
        )

    @property
    def touched(self) -> datetime:
        """When it was last stated, changed or worked on."""
        return self.memory.last_reinforced or self.memory.when


class Goals:
    """Lists goals and keeps them up to date."""

    def __init__(
        self, memories: Memories, remembering: Remembering, now: Callable[[], datetime]
    ) -> None:
        self.reached = Signal[[Goal]]()
        self._memories = memories
        self._remembering = remembering
        self._now = now

    def listing(self, audience: Audience, status: str | None = "open") -> list[Goal]:
        """List goals by due date, then priority. A status of None gives them all."""
        now = self._now()
        visible = self._memories.visible(audience, [Bank.GOALS])
        goals = (Goal.of(memory) for memory in visible if memory.is_current(now))
        return sorted(
            (goal for goal in goals if status in {None, goal.status}),
            key=lambda goal: (goal.due or date.max, goal.priority),
        )

    async def add(
        self, text: str, source: str, details: Mapping[str, Any], **fields: Any
    ) -> Goal:
        """Store a goal. `details` are its own fields, `fields` those of any memory."""
        own = read_details(Fields(dict(details)), Bank.GOALS, self._now())
        draft = self._memories.draft(text, Bank.GOALS, source, details=own, **fields)
        stored = await self._remembering.remember(draft, Audience(draft.person))
        return Goal.of(stored.memory)

    async def update(
        self, goal_id: str, audience: Audience, changes: Mapping[str, Any]
    ) -> Goal:
        """Change any of a goal's own fields or its `text`, and add a dated `note`."""
        await self._memories.loaded.wait()
        old = self._memories.get(goal_id, audience)
        if old is None or old.bank is not Bank.GOALS:
            raise RefusedError("unknown_memory", field="id", id=goal_id)
        details, now = {**old.details, **changes}, self._now().replace(microsecond=0)
        text, notes = details.pop("text", old.text), list(details.pop("progress", ()))
        if note := details.pop("note", None):
            notes.append(note)
        own = read_details(
            Fields(details | {"progress": notes[-MAX_NOTES:]}), old.bank, now
        )
        if "due" not in own:
            details.pop("due", None)
        new = replace(
            old, text=text, details=details | own, last_reinforced=now, faded=False
        )
        goal = Goal.of(self._remembering.check(new))
        await self._memories.save([goal.memory])
        if goal.status == "done" and Goal.of(old).status != "done":
            self.reached.send(goal)
        return goal
