"""Asks the exposed calendars, to-do lists and weather about the day ahead."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping
from datetime import date, datetime, time, timedelta
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_SUPPORTED_FEATURES,
    STATE_ON,
    STATE_OPEN,
)
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ...const import DOMAIN
from ...language.words import Words
from ...memory.texts import one_line
from .core.edition import Edition
from .core.outlook import CalendarEntry, Outlook, TodoEntry
from .core.weather import ForecastPeriod, Weather, weather_for

_LOGGER = logging.getLogger(__name__)

TIMEOUT = 5.0
"""In seconds, for all of them together."""
_MAX_ENTITIES = 25
_MAX_ITEMS = 500
_MAX_TEXT = 100

type _Answer = list[CalendarEntry] | list[TodoEntry] | list[Weather]
type _Reader = Callable[[HomeAssistant, State, Edition], Coroutine[Any, Any, _Answer]]


async def async_outlook(hass: HomeAssistant, words: Words, edition: Edition) -> Outlook:
    """Ask them all at once. One that fails or is slow is named, and left out."""
    readers: dict[str, _Reader] = {
        "calendar": _async_events,
        "todo": _async_todos,
        "weather": _async_sky,
    }
    asked = [
        (state, _start(hass, read(hass, state, edition)))
        for domain, read in readers.items()
        for state in _exposed(hass, hass.states.async_all(domain))[:_MAX_ENTITIES]
    ]
    found: list[CalendarEntry | TodoEntry | Weather] = []
    unread: list[State] = []
    try:
        if asked:
            await asyncio.wait([task for _, task in asked], timeout=TIMEOUT)
        for state, task in asked:
            if task.done() and not task.cancelled() and not task.exception():
                found += task.result()
            else:
                _LOGGER.debug("%s gave the briefing nothing: %r", state.entity_id, task)
                unread.append(state)
    finally:
        for _, task in asked:
            task.cancel()
    weather = next((each for each in found if isinstance(each, Weather)), None)
    return Outlook(
        tuple(each for each in found if isinstance(each, CalendarEntry)),
        tuple(each for each in found if isinstance(each, TodoEntry)),
        weather,
        _open_windows(hass, words) if weather else (),
        tuple(_text(s.name) for s in unread if not (weather and s.domain == "weather")),
    )


def _start(
    hass: HomeAssistant, work: Coroutine[Any, Any, _Answer]
) -> asyncio.Task[_Answer]:
    return hass.async_create_background_task(work, f"{DOMAIN} outlook")


def _exposed(hass: HomeAssistant, states: list[State]) -> list[State]:
    """Leave out our own calendar too, since reminders have their own section."""
    registry = er.async_get(hass)
    return [
        state
        for state in states
        if not (
            (entry := registry.async_get(state.entity_id)) and entry.platform == DOMAIN
        )
        and async_should_expose(hass, "conversation", state.entity_id)
    ]


def _open_windows(hass: HomeAssistant, words: Words) -> tuple[str, ...]:
    names = words.data("roles.window")

    def is_window(state: State) -> bool:
        kind = state.attributes.get(ATTR_DEVICE_CLASS)
        return kind == "window" or (
            kind in ("opening", "door") and any(n in state.name.lower() for n in names)
        )

    opened = [
        state
        for state in hass.states.async_all(("binary_sensor", "cover"))
        if state.state in (STATE_ON, STATE_OPEN) and is_window(state)
    ]
    return tuple(_text(state.name) for state in _exposed(hass, opened))


async def _async_ask(
    hass: HomeAssistant, state: State, action: str, key: str, **data: object
) -> list[Mapping[str, Any]]:
    response: Any = await hass.services.async_call(
        state.domain,
        action,
        {"entity_id": state.entity_id, **data},
        blocking=True,
        return_response=True,
    )
    return list(response[state.entity_id][key][:_MAX_ITEMS])


async def _async_events(
    hass: HomeAssistant, state: State, edition: Edition
) -> list[CalendarEntry]:
    end = dt_util.start_of_local_day(edition.last_day + timedelta(days=1))
    span = {"start_date_time": edition.now, "end_date_time": end}
    entries = []
    for event in await _async_ask(hass, state, "get_events", "events", **span):
        summary = _text(event.get("summary") or state.name)
        if day := dt_util.parse_date(event["start"]):
            # What lasts for days is told as it begins, and not on each of them.
            if day == edition.last_day:
                entries.append(CalendarEntry(summary, day))
        elif edition.now <= (start := _moment(event["start"])) < end:
            entries.append(CalendarEntry(summary, start.date(), start))
    return entries


async def _async_todos(
    hass: HomeAssistant, state: State, _edition: Edition
) -> list[TodoEntry]:
    items = await _async_ask(hass, state, "get_items", "items", status="needs_action")
    return [
        TodoEntry(_text(item["summary"]), _text(state.name), _day(item.get("due")))
        for item in items
        if item.get("summary")
    ]


async def _async_sky(
    hass: HomeAssistant, state: State, edition: Edition
) -> list[Weather]:
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)

    async def periods(kind: str) -> list[ForecastPeriod]:
        if not features & WeatherEntityFeature[f"FORECAST_{kind.upper()}"]:
            return []
        forecast = await _async_ask(hass, state, "get_forecasts", "forecast", type=kind)
        return [_period(each, is_day=kind == "daily") for each in forecast]

    hours, days = await periods("hourly"), await periods("daily")
    unit = state.attributes.get("temperature_unit", hass.config.units.temperature_unit)
    weather = weather_for(edition, hours, days or await periods("twice_daily"), unit)
    return [weather] if weather else []


def _period(forecast: Mapping[str, Any], *, is_day: bool) -> ForecastPeriod:
    written = datetime.fromisoformat(str(forecast["datetime"]))
    start = dt_util.as_local(written)
    if is_day:
        # Some services stamp a day with midnight in UTC, wherever the home is.
        day = written.date() if written.time() == time() else start.date()
        start = dt_util.start_of_local_day(day)
    high, low = forecast.get("temperature"), forecast.get("templow")
    return ForecastPeriod(
        start,
        forecast.get("condition"),
        high if low is None else low,
        high,
        forecast.get("precipitation_probability"),
    )


def _moment(text: str) -> datetime:
    return dt_util.as_local(datetime.fromisoformat(text))


def _day(text: str | None) -> date | None:
    return _moment(text).date() if text else None


def _text(outside: object) -> str:
    return one_line(str(outside)[: _MAX_TEXT * 4], _MAX_TEXT)
