"""Which Telegram accounts, devices and notify entities are whose."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from ..memory.owner_keys import is_gone

LINKED = ("telegram_id", "devices", "notify")


@dataclass(frozen=True, slots=True)
class PeopleSettings:
    """Rows of `person`, with any of `LINKED` and a `language`."""

    SECTION: ClassVar[str] = "people"

    links: tuple[Mapping[str, Any], ...] = ()

    def owner(self, field: str, value: object) -> str | None:
        """Return the one person whose row names an account, device or entity."""
        owners = {
            link["person"]
            for link in self.links
            if str(value) in _listed(link.get(field))
        }
        return owners.pop() if len(owners) == 1 else None

    def language(self, person: str | None) -> str | None:
        """Return the language that was chosen for a person."""
        chosen = (row.get("language") for row in self.links if row["person"] == person)
        return next(filter(None, chosen), None)

    def linked(self, field: str) -> list[str]:
        """List every account, device or entity that some row names."""
        return [value for link in self.links for value in _listed(link.get(field))]

    def with_link(self, new: Mapping[str, Any]) -> list[Mapping[str, Any]]:
        """Return the rows with one more, which takes over whatever it names."""
        rows: list[Mapping[str, Any]] = []
        for link in self.links:
            row = dict(link)
            for field in LINKED:
                had, taken = _listed(row.get(field)), _listed(new.get(field))
                if not (kept := [value for value in had if value not in taken]):
                    row.pop(field, None)
                elif kept != had:
                    row[field] = kept
            if row.keys() != {"person"}:
                rows.append(row)
        return [*rows, new]

    def moved(self, old: str, new: str | None) -> PeopleSettings:
        """Return the rows with one person's given to another, or to nobody."""
        rows = (
            {**link, "person": new} if link["person"] == old else link
            for link in self.links
        )
        return PeopleSettings(tuple(r for r in rows if not is_gone(r["person"])))


def _listed(value: Any) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [text for item in items if item is not None and (text := str(item).strip())]
