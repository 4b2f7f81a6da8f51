"""Where the form shows each option, which may differ from where it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.helpers.selector import Selector

from ..settings import Settings
from . import SECTIONS

EVERYDAY = "everyday"
_EVERYDAY_FIELDS = (
    ("schedule", "briefing"),
    ("schedule", "briefing_time"),
    ("schedule", "morning_briefing"),
    ("schedule", "morning_briefing_time"),
    ("alerts", "quiet_start"),
    ("alerts", "quiet_end"),
    ("alerts", "sensitivity"),
)
_BEFORE_ADVANCED = (EVERYDAY, "people", "guests")


@dataclass(frozen=True, slots=True, eq=False)
class OptionField:
    """One option."""

    settings: type[Settings]
    name: str
    selector: Selector[Any]

    @property
    def stored_in(self) -> str:
        """Return the section of the stored options that holds it."""
        return self.settings.SECTION

    @property
    def shown_in(self) -> str:
        """Return the section of the form that shows it."""
        is_everyday = (self.stored_in, self.name) in _EVERYDAY_FIELDS
        return EVERYDAY if is_everyday else self.stored_in

    @property
    def default(self) -> object:
        """Return its value on a new install."""
        return getattr(self.settings(), self.name)

    @property
    def may_be_empty(self) -> bool:
        """Say whether it can be cleared."""
        return self.default in (None, "", ()) or self.is_quiet_hour

    @property
    def is_quiet_hour(self) -> bool:
        """Say whether it is the start or the end of quiet hours."""
        return any(self in pair for pair in QUIET_HOURS)


FIELDS = {
    (section.settings.SECTION, name): OptionField(section.settings, name, selector)
    for section in SECTIONS
    for name, selector in section.selectors.items()
}
"""By the section and the key under which each is stored."""

QUIET_HOURS = (
    (FIELDS["alerts", "quiet_start"], FIELDS["alerts", "quiet_end"]),
    (FIELDS["heartbeat", "silent_from"], FIELDS["heartbeat", "silent_until"]),
)
"""Having none is stored as two equal times, and shown as two empty fields."""


def _arrange() -> dict[str, dict[str, OptionField]]:
    layout: dict[str, dict[str, OptionField]] = {name: {} for name in _BEFORE_ADVANCED}
    for key in (*_EVERYDAY_FIELDS, *FIELDS):
        field = FIELDS[key]
        layout.setdefault(field.shown_in, {})[field.name] = field
    return layout


LAYOUT: Mapping[str, Mapping[str, OptionField]] = _arrange()
"""The form's sections, in order, with their fields."""
