"""Which Telegram accounts, devices and notify entities are whose."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar


@dataclass(frozen=True, slots=True)
class PeopleSettings:
    """Rows of `person`, with any of `telegram_id`, `devices` and `notify`."""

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


def _listed(value: Any) -> list[str]:
    if value is None:
        return []
    return [
        str(item).strip() for item in (value if isinstance(value, list) else [value])
    ]
