"""What else a rule keeps away from, beside locks, alarms, garage doors and valves."""

from contextlib import suppress

from homeassistant.core import HomeAssistant, State

from ...approvals.policy import read_policy
from ...memory.household import Guidelines
from ...storage.documents import Document
from .turn_reader import TurnReader

# A relay that opens a garage is only a switch to HA, so its name has to tell.
_RELAYS = ("switch", "button", "input_boolean", "input_button", "cover")


def is_guarded(
    hass: HomeAssistant,
    guidelines: Document[Guidelines],
    turn_reader: TurnReader,
    state: State,
) -> bool:
    """Tell whether the household calls an entity sensitive, or its name sounds so."""
    # A policy that can't be read has a Repair of its own.
    with suppress(ValueError):
        if read_policy(guidelines.value.policy).is_sensitive(hass, state.entity_id):
            return True
    return state.domain in _RELAYS and turn_reader.sounds_sensitive(state.name)
