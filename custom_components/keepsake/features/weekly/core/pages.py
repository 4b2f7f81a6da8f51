"""The three files that the weekly compile may change, and the places in them."""

from dataclasses import dataclass
from typing import Any

from ....storage.shape import Json

SOUL, USERS, INSIGHTS = "soul.json", "users.json", "insights.json"
FILES = (SOUL, USERS, INSIGHTS)

type Pages = dict[str, Json]
"""The JSON of each file, by name. Keys that Keepsake doesn't know stay as they are."""


@dataclass(frozen=True, slots=True)
class Place:
    """A field of a file or, in users.json, of one profile."""

    file: str
    field: str
    profile: str | None = None

    def value(self, pages: Pages) -> Any:
        """Return what stands here, or None."""
        holder = pages[self.file]
        if self.profile is not None:
            holder = holder.get(self.profile, {})
        return holder.get(self.field) if isinstance(holder, dict) else None

    def items(self, pages: Pages) -> list[Any]:
        """Return what stands here as a list, of which a single value is one."""
        value = self.value(pages)
        if isinstance(value, list):
            return list(value)
        return [] if value in (None, "") else [value]

    def put(self, pages: Pages, value: object) -> None:
        """Write a value here."""
        holder = pages[self.file]
        if self.profile is not None:
            holder = holder.setdefault(self.profile, {})
        holder[self.field] = value

    def take_out(self, pages: Pages, text: str, instead: str = "") -> None:
        """Remove a text if it stands here. A single value gives way to `instead`."""
        value = self.value(pages)
        if value == text:
            self.put(pages, instead)
        elif isinstance(value, list) and text in value:
            self.put(pages, [item for item in value if item != text])


TONE = Place(SOUL, "tone")
RULES = Place(SOUL, "behavior_rules")
HABITS = Place(INSIGHTS, "habits")
SUGGESTIONS = Place(INSIGHTS, "automation_suggestions")
PENDING = Place(INSIGHTS, "pending_items")
