from datetime import date, datetime, time, timedelta

import pytest
from homeassistant.const import EntityCategory
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from custom_components.keepsake.features.habits.core.habit import Act
from custom_components.keepsake.features.habits.core.wording import Thing
from custom_components.keepsake.features.habits.manual_actions import (
    async_choose_entities,
    async_read_day,
    thing_of,
)

# The clocks went back on this night in the tests' time zone, US/Pacific.
DAY = date(2025, 11, 2)
HOUR = 3600


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Let the recorder's database be prepared before Home Assistant is."""


def stamp(hours, day=DAY):
    wall = datetime.combine(day, time()) + timedelta(hours=hours)
    return wall.replace(tzinfo=dt_util.get_default_time_zone()).timestamp()


def put(hass, hours, entity_id, state, context=None, **attributes):
    hass.states.async_set(
        entity_id, state, attributes, context=context, timestamp=stamp(hours)
    )


def automation_run(hass, hours):
    context = Context()
    hass.bus.async_fire(
        "automation_triggered", {}, context=context, time_fired=stamp(hours)
    )
    return context


async def read(hass):
    watched = await async_choose_entities(hass, lambda _: True)
    return await async_read_day(hass, watched, DAY, {})


async def test_only_what_people_did_is_kept_and_by_the_wall_clock(recorder_mock, hass):
    put(hass, -5, "light.hall", "off")
    waiting = automation_run(hass, -3)
    put(hass, 5, "light.hall", "on", waiting)
    put(hass, 7, "light.hall", "off")
    put(hass, 8, "light.hall", "on", Context(user_id="ab" * 16))
    put(hass, 9, "light.hall", "off", Context(parent_id=Context().id))
    put(hass, 10, "light.hall", "unavailable")
    put(hass, 11, "light.hall", "on")
    put(hass, 12, "light.hall", "on", effect="none")
    put(hass, 22, "light.hall", "off")
    put(hass, 23, "light.hall", "on", automation_run(hass, 23))
    put(hass, 24.5, "light.hall", "off")

    assert (await read(hass)).acts == {
        Act("light.hall", "off"): [7 * HOUR, 22 * HOUR],
        Act("light.hall", "on"): [8 * HOUR],
    }


async def test_a_slow_blind_is_credited_to_whoever_set_it_moving(recorder_mock, hass):
    put(hass, -5, "cover.blind", "closed")
    put(hass, 7, "cover.blind", "opening", automation_run(hass, 7))
    put(hass, 7.25, "cover.blind", "open")
    put(hass, 20, "cover.blind", "closing")
    put(hass, 20.25, "cover.blind", "closed")

    assert (await read(hass)).acts == {Act("cover.blind", "closed"): [20.25 * HOUR]}


async def test_readings_stand_until_the_next(recorder_mock, hass):
    put(hass, -5, "weather.home", "sunny", temperature=9, temperature_unit="°C")
    put(hass, 6, "sensor.loft", "18.44", device_class="temperature")
    put(hass, 12, "weather.home", "sunny", temperature=15, temperature_unit="°C")
    put(hass, 18, "sensor.loft", "unknown", device_class="temperature")

    assert (await read(hass)).readings == {
        "weather.home": [9] * 24 + [15] * 24,
        "sensor.loft": [None] * 12 + [18.4] * 24 + [None] * 12,
    }
    assert thing_of(hass, "weather.home") == Thing("home", None, "°C")
    assert thing_of(hass, "light.long_gone") == Thing("long gone")


async def test_settings_groups_and_hidden_things_are_left_out(hass):
    setting = er.async_get(hass).async_get_or_create(
        "switch", "demo", "led", entity_category=EntityCategory.CONFIG
    )
    put(hass, 0, setting.entity_id, "on")
    hass.states.async_set("light.all", "on", {"entity_id": ["light.hall"]})
    put(hass, 0, "light.hall", "on")
    put(hass, 0, "binary_sensor.door", "on", device_class="door")
    put(hass, 0, "binary_sensor.pump", "on", device_class="running")
    put(hass, 0, "light.private", "on")

    watched = await async_choose_entities(
        hass, lambda entity_id: entity_id != "light.private"
    )

    assert watched.things == ("light.hall", "binary_sensor.door")


async def test_a_set_temperature_counts_and_the_rooms_own_does_not(recorder_mock, hass):
    put(hass, -5, "climate.den", "off", temperature=17)
    put(hass, 7, "climate.den", "heat", temperature=17)
    put(hass, 7.01, "climate.den", "heat", temperature=21)
    put(hass, 9, "climate.den", "heat", temperature=21, current_temperature=20)
    put(hass, 12, "climate.den", "heat", automation_run(hass, 12), temperature=19)
    put(hass, 22, "climate.den", "heat", temperature=17.5)

    day = await read(hass)

    heat, adjusted = Act("climate.den", "heat"), Act("climate.den", "adjusted")
    assert day.acts == {heat: [7 * HOUR], adjusted: [22 * HOUR]}
    assert day.levels == {heat: [21], adjusted: [17.5]}
