"""Finds what the bots received while Home Assistant started, before Keepsake did."""

from datetime import datetime

from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er

from ..compat.recorded_events import async_events_since_start
from .telegram import TELEGRAM, has_sender
from .telegram_update import Update, UpdateKind, read_update

_MOST = 100


@callback
def _bot_events(hass: HomeAssistant) -> list[State]:
    """Return the states of the bots' event entities."""
    registry = er.async_get(hass)
    return [
        state
        for bot in hass.config_entries.async_entries(TELEGRAM)
        for entity in er.async_entries_for_config_entry(registry, bot.entry_id)
        if entity.domain == "event" and (state := hass.states.get(entity.entity_id))
    ]


@callback
def latest_messages(hass: HomeAssistant) -> list[Update]:
    """Return each bot's last message, which is known without the recorder."""
    return [
        read_update(data["event_type"], data)
        for data in (state.attributes for state in _bot_events(hass))
        # The date of a state that was restored from an earlier run is a text.
        if isinstance(data.get("date"), datetime) and has_sender(data)
    ]


async def async_recorded_updates(hass: HomeAssistant, until: datetime) -> list[Update]:
    """Return all that the recorder has of this run, up to a moment."""
    names = [kind.value for kind in UpdateKind]
    events = await async_events_since_start(hass, names, until, _MOST)
    return [read_update(name, data) for name, data in events if has_sender(data)]
