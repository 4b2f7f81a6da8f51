from datetime import datetime, timedelta

import pytest
from homeassistant.components import persistent_notification
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
)

ON_DEMAND = {
    "schedule": {
        "prebriefing": False,
        "briefing": False,
        "discovery": False,
        "weekly_compile": False,
    }
}


class Home:
    """A home with a clock that tests move, at ten on a Monday morning."""

    def __init__(self, hass, keepsake, freezer):
        self.hass, self.keepsake, self._freezer = hass, keepsake, freezer
        self.notes = []
        freezer.move_to(
            datetime(2026, 3, 16, 10, tzinfo=dt_util.get_default_time_zone())
        )
        persistent_notification.async_register_callback(hass, self._noted)

    @callback
    def _noted(self, change, notifications):
        if change == "added":
            self.notes += [
                n["message"].replace("\\", "") for n in notifications.values()
            ]

    async def start(self, options=ON_DEMAND, **form):
        await self.keepsake.start(options, **form)

    def set(self, entity_id, state, device_class=None, **attributes):
        old = self.hass.states.get(entity_id)
        name = entity_id.partition(".")[2].replace("_", " ").capitalize()
        known = old.attributes if old else {"friendly_name": name}
        if device_class:
            attributes["device_class"] = device_class
        self.hass.states.async_set(entity_id, str(state), {**known, **attributes})
        return entity_id

    def register(self, entity_id, platform="zha", device=None, exposed=True):
        domain, _, name = entity_id.partition(".")
        entries = self.hass.config_entries.async_entries(platform)
        entry = entries[0] if entries else MockConfigEntry(domain=platform)
        if not entries:
            entry.add_to_hass(self.hass)
        device = device and dr.async_get(self.hass).async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={(platform, device)},
            name=device,
        )
        er.async_get(self.hass).async_get_or_create(
            domain,
            platform,
            name,
            suggested_object_id=name,
            config_entry=entry,
            device_id=device and device.id,
        )
        async_expose_entity(self.hass, "conversation", entity_id, exposed)
        return entity_id

    async def watch(self, entity_id, state, device_class=None, **choices):
        self.set(entity_id, state, device_class)
        await self.keepsake.call("monitor_entity", entity_id=entity_id, **choices)
        await self.hass.async_block_till_done()
        return entity_id

    def skip(self, **span):
        """Move the clock."""
        self._freezer.tick(timedelta(**span))

    async def wait(self, **span):
        """Move the clock, and let what is due by then run."""
        self.skip(**span)
        async_fire_time_changed(self.hass)
        await self.hass.async_block_till_done()

    async def check(self, by=None, **data):
        return await self.keepsake.call("prebriefing", by, **data)

    async def found(self):
        return [finding["text"] for finding in (await self.check())["findings"]]

    async def briefing(self):
        return (await self.keepsake.call("briefing"))["message"]


@pytest.fixture
async def home(hass, keepsake, freezer):
    return Home(hass, keepsake, freezer)
