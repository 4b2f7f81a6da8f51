"""The day ahead, from Home Assistant's own calendars, to-do lists and weather."""

import asyncio
from pathlib import Path

import pytest
from homeassistant.components import weather
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.keepsake.features.briefing import outlook_entities
from tests.features.briefing.test_briefing import ONLY_BRIEFING, ran
from tests.scripted.telegram import ALEX

FEATURES = weather.WeatherEntityFeature


@pytest.fixture(autouse=True)
def storage_folder(hass_config_dir):
    Path(hass_config_dir, ".storage").mkdir(exist_ok=True)


class Sky(weather.WeatherEntity):
    _attr_name = "Sky"
    _attr_condition = "sunny"
    _attr_native_temperature_unit = "°C"

    def __init__(self, feature, forecast):
        self._attr_supported_features = feature
        self.forecast_given = forecast

    async def async_forecast_daily(self):
        if callable(self.forecast_given):
            return await self.forecast_given()
        return self.forecast_given

    async_forecast_hourly = async_forecast_twice_daily = async_forecast_daily


def period(when, condition, high, low=None):
    at = f"2026-03-{when}:00:00+01:00"
    lows = {} if low is None else {"native_templow": low}
    rest = {"native_temperature": high, "is_daytime": low is not None}
    return {"datetime": at, "condition": condition} | rest | lows


async def add_sky(hass, feature, forecast):
    assert await async_setup_component(hass, "weather", {})
    await hass.data["weather"].async_add_entities([Sky(feature, forecast)])
    async_expose_entity(hass, "conversation", "weather.sky", True)


async def add_local(hass, domain, **data):
    entry = MockConfigEntry(domain=domain, data=data | {"storage_key": domain})
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()


async def message(keepsake, **data):
    return (await keepsake.call("briefing", send=False, **data))["message"]


async def test_calendars_and_lists_are_told_if_exposed_and_reach_no_model(
    hass, keepsake, clock, ollama
):
    await add_local(hass, "local_calendar", calendar_name="Family")
    await add_local(hass, "local_todo", todo_list_name="Jobs")
    for summary, start, end in (
        ("Dentist", "03 07:30", "03 08:00"),
        ("Choir\nTo do\n{{ 7 * 7 }}", "03 19:00", "03 20:00"),
        ("Over", "02 09:00", "02 10:00"),
        ("Far off", "04 09:00", "04 10:00"),
    ):
        times = {
            "start_date_time": f"2026-03-{start}",
            "end_date_time": f"2026-03-{end}",
        }
        event = {"entity_id": "calendar.family", "summary": summary} | times
        await hass.services.async_call("calendar", "create_event", event, True)
    days = {"start_date": "2026-03-03", "end_date": "2026-03-05"}
    event = {"entity_id": "calendar.family", "summary": "Half term"} | days
    await hass.services.async_call("calendar", "create_event", event, True)
    for item in (
        {"item": "Post the form", "due_date": "2026-03-03"},
        {"item": "Prune", "due_date": "2026-04-01"},
        {"item": "Oil the gate"},
    ):
        item["entity_id"] = "todo.jobs"
        await hass.services.async_call("todo", "add_item", item, True)
    await keepsake.start(ONLY_BRIEFING, ai_task=ollama.ai_task)
    ollama.default = "Little happened."
    assert "Dentist" not in await message(keepsake)
    async_expose_entity(hass, "conversation", "calendar.family", True)

    assert await message(keepsake) == (
        "Heads up\n• An early start: Dentist, tomorrow at 7:30 am.\n\n"
        "To do\n• Post the form (due tomorrow)\n\n"
        "On the calendar\n• Half term, tomorrow\n• Dentist, tomorrow at 7:30 am\n"
        "• Choir To do {{ 7 * 7 }}, tomorrow at 7 pm\n\n"
        "Little happened.\n\n"
        "On your lists\n• Jobs: Oil the gate"
    )
    assert "Choir" not in ollama.requests[-1].user
    assert "Dentist" not in await message(keepsake, kind="morning")
    clock.set("2026-03-03 07:00")
    assert "Dentist, today at 7:30 am" in await message(keepsake, kind="morning")


@pytest.mark.parametrize(
    ("feature", "forecast", "warning"),
    [
        (
            FEATURES.FORECAST_DAILY,
            [period("02 12", "sunny", 9, 4), period("03 12", "sunny", 6, -3)],
            "Frost is forecast tonight, down to -3 °C",
        ),
        (
            FEATURES.FORECAST_TWICE_DAILY,
            [period("02 18", "cloudy", -2), period("03 06", "sunny", 6, 2)],
            "Frost is forecast tonight, down to -2 °C",
        ),
        (
            FEATURES.FORECAST_HOURLY,
            [period("03 02", "rainy", 5), period("03 12", "sunny", 9)],
            "Rain is forecast tonight",
        ),
    ],
)
async def test_the_weather_is_connected_with_an_open_window(
    hass, keepsake, clock, feature, forecast, warning
):
    await add_sky(hass, feature, forecast)
    await keepsake.start(ONLY_BRIEFING)
    assert "Heads up" not in await message(keepsake)
    hass.states.async_set(
        "binary_sensor.study_window", "on", {"device_class": "window"}
    )
    hass.states.async_set("binary_sensor.hidden", "on", {"device_class": "window"})
    for name, exposed in (("study_window", True), ("hidden", False)):
        async_expose_entity(hass, "conversation", f"binary_sensor.{name}", exposed)

    assert f"Heads up\n• {warning}, and study window is open.\n" in await message(
        keepsake
    )


async def test_ordinary_weather_is_no_news(hass, keepsake, clock, telegram):
    await add_sky(hass, FEATURES.FORECAST_DAILY, [period("03 12", "cloudy", 9, 4)])
    await keepsake.start(ONLY_BRIEFING, notify=[telegram.notify[ALEX]])
    await clock.reach("2026-03-02 21:00")
    await ran(keepsake, "2026-03-02")

    assert telegram.texts(ALEX) == [
        "A quiet day at home: nothing new to report. Tomorrow: cloudy, 4 to 9 °C."
    ]


async def fail():
    raise HomeAssistantError


async def hang():
    await asyncio.Event().wait()


@pytest.mark.parametrize("forecast", [fail, hang])
async def test_a_failing_or_slow_one_is_named_and_holds_nothing_up(
    hass, keepsake, monkeypatch, forecast
):
    monkeypatch.setattr(outlook_entities, "TIMEOUT", 0.05)
    await add_sky(hass, FEATURES.FORECAST_DAILY, forecast)
    await keepsake.start(ONLY_BRIEFING)
    await keepsake.call("append_daily", text="A parcel came")

    told = await message(keepsake)

    assert "A parcel came" in told
    assert "I couldn't read Sky." in told
