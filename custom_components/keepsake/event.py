"""The event entity, on which a household builds its own automations."""

from typing import Any

from homeassistant.components.event import EventEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import KeepsakeEntity
from .features.briefing.briefings import Briefing, Briefings
from .features.caretaker.core.findings import Finding
from .features.caretaker.setup import Caretaker
from .runtime import KeepsakeConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: KeepsakeConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the entity."""
    async_add_entities([Reports(entry)])


class Reports(KeepsakeEntity, EventEntity):
    """Fires for each finding that is new or worse, and for each briefing."""

    _attr_translation_key = "report"
    _attr_event_types = ["finding", "briefing"]  # noqa: RUF012
    # A briefing quotes memories, which the recorder could not be made to forget.
    _unrecorded_attributes = frozenset({"message"})

    def __init__(self, entry: KeepsakeConfigEntry) -> None:
        super().__init__(entry, "report")
        self.entity_id = "event.keepsake_report"
        self._briefings = entry.runtime_data.features[Briefings]
        self._findings = entry.runtime_data.features[Caretaker].open_findings
        self._briefing: Briefing | None = None

    @property
    def extra_state_attributes(self) -> dict[str, Any] | None:
        """Return the household's briefing, for as long as its text is kept."""
        last = self._briefings.last.value
        if self._briefing and last and last.message == self._briefing.message:
            return {"message": last.message}
        return None

    async def async_added_to_hass(self) -> None:
        """Follow findings and briefings."""
        briefings = self._briefings
        self.async_on_remove(self._findings.found.listen(self._drain))
        # Only once the first state is written, or no automation would see a change.
        self.async_on_remove(self.hass.loop.call_soon(self._drain).cancel)
        self.async_on_remove(briefings.sent.listen(self._briefed))
        self.async_on_remove(briefings.last.changed.listen(self.async_write_ha_state))

    def _drain(self, _finding: Finding | None = None) -> None:
        unreported = self._findings.unreported
        while unreported:
            self._found(unreported.popleft())

    def _found(self, finding: Finding) -> None:
        self._briefing = None
        self._trigger_event(
            "finding",
            {
                "key": finding.key,
                "kind": finding.kind.value,
                "severity": finding.severity.value,
                "text": str(finding.text),
                # Not `entity_id`, which would make this entity pass for a group.
                "entity": finding.entity_id,
            },
        )
        self.async_write_ha_state()

    def _briefed(self, briefing: Briefing) -> None:
        self._briefing = briefing
        self._trigger_event("briefing", {"written_by": briefing.written_by})
        self.async_write_ha_state()
