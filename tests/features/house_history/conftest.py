"""A house with Home Assistant's real recorder, whose clock the tests move."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)


class PastHouse:
    """A time is like "02 07:30", in March 2026. The 2nd is a Monday."""

    def __init__(self, hass, clock, keepsake):
        self.hass = hass
        self.clock = clock
        self.keepsake = keepsake

    def add(self, entity_id, name, state, *, area=None, exposed=True, **attributes):
        domain, object_id = entity_id.split(".")
        registry = er.async_get(self.hass)
        registry.async_get_or_create(
            domain, "test", object_id, suggested_object_id=object_id, original_name=name
        )
        if area:
            area_id = ar.async_get(self.hass).async_get_or_create(area).id
            registry.async_update_entity(entity_id, area_id=area_id)
        self.expose(entity_id, exposed)
        self.hass.states.async_set(
            entity_id, state, {"friendly_name": name, **attributes}
        )

    def expose(self, entity_id, exposed=True):
        async_expose_entity(self.hass, "conversation", entity_id, exposed)

    def at(self, when):
        self.clock.set(f"2026-03-{when}")

    def set(self, when, entity_id, state, context=None, **attributes):
        self.at(when)
        kept = self.hass.states.get(entity_id).attributes
        self.hass.states.async_set(entity_id, state, kept | attributes, context=context)

    def play(self, entity_id, *changes):
        """Each change is a time and a state: "02 07:30 on"."""
        for change in changes:
            when, _, state = change.rpartition(" ")
            self.set(when, entity_id, state)

    async def start(self, when, **form):
        self.at(when)
        await self.keepsake.start(**form)

    async def recorded(self):
        await async_wait_recording_done(self.hass)

    async def ask(self, text, by=None, **how):
        return await self.keepsake.say(text, by, new=True, **how)

    async def history(self, by=None, **data):
        return await self.keepsake.call("house_history", by, **data)


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Let the recorder's database be prepared before Home Assistant is."""


@pytest.fixture
async def past(recorder_mock, hass, clock, keepsake):
    house = PastHouse(hass, clock, keepsake)
    house.at("01 00:00")
    return house
