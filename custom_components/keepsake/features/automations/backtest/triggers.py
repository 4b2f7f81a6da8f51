"""When each trigger would have fired. Follows Home Assistant's triggers, quirks too."""

from collections.abc import Callable, Iterator
from datetime import datetime, time, timedelta
from itertools import islice, pairwise
from typing import Any

from homeassistant.const import WEEKDAYS
from homeassistant.core import HomeAssistant
from homeassistant.helpers.sun import get_astral_event_next
from homeassistant.util import dt as dt_util

from ..steps import Config, is_template, listed
from ..sun import sun_event
from ..targets import domain_of, entities_in, read_target, with_members
from .past import Past, PastState, TooMuchError

MAX_FIRINGS = 25_000
"""A little more than once a minute for two weeks."""

# What a fresh database holds first is Home Assistant starting, not anything changing.
_START_UP = timedelta(minutes=1)


def replayable(hass: HomeAssistant, trigger: Config) -> Config | None:
    """Return a flattened trigger in the form that `firings` takes, if it has one."""
    if is_template({k: v for k, v in trigger.items() if k != "variables"}):
        return None
    kind = trigger["platform"]
    if kind == "time":
        return trigger if all(isinstance(at, time) for at in trigger["at"]) else None
    if kind in ("state", "numeric_state", "time_pattern") or sun_event(trigger):
        return trigger
    domain, _, event = kind.partition(".")
    if (
        domain in ("fan", "light", "switch")
        and event in ("turned_on", "turned_off")
        and trigger.get("behavior", "each") == "each"
        and "exclude" not in trigger["target"]
    ):
        target = read_target(hass, trigger["target"])
        entities = {*target.entities, *entities_in(hass, target.places)}
        if with_members(hass, entities) != entities:
            return None
        return {
            "platform": "state",
            "entity_id": sorted(e for e in entities if domain_of(e) == domain),
            "from": "off" if event == "turned_on" else "on",
            "to": event.removeprefix("turned_"),
            "for": trigger.get("for"),
        }
    return None


def fires_on_attributes(trigger: Config) -> bool:
    """Tell whether it is a state trigger that any update at all sets off."""
    filters = ("from", "not_from", "to", "not_to")
    return trigger["platform"] == "state" and not any(k in trigger for k in filters)


def firings(hass: HomeAssistant, trigger: Config, past: Past) -> list[datetime]:
    """Return the moments at which a replayable trigger would have fired."""
    moments = list(islice(_firings(hass, trigger, past), MAX_FIRINGS + 1))
    if len(moments) > MAX_FIRINGS:
        raise TooMuchError
    return moments


def _firings(hass: HomeAssistant, trigger: Config, past: Past) -> Iterator[datetime]:
    if sun := sun_event(trigger):
        moment = past.start
        while (
            moment := get_astral_event_next(hass, sun[0], moment, sun[1])
        ) < past.end:
            yield moment
    elif trigger["platform"] == "time":
        days = listed(trigger.get("weekday")) or WEEKDAYS
        for at in trigger["at"]:
            ticks = _ticks(past, at.hour, at.minute, at.second)
            yield from (
                t for t in ticks if WEEKDAYS[dt_util.as_local(t).weekday()] in days
            )
    elif trigger["platform"] == "time_pattern":
        hours = trigger.get("hours")
        minutes = trigger.get("minutes", None if hours is None else 0)
        seconds = trigger.get("seconds", None if minutes is None else 0)
        yield from _ticks(past, hours, minutes, seconds)
    else:
        replay = _state if trigger["platform"] == "state" else _numeric
        for entity_id in trigger["entity_id"]:
            yield from replay(trigger, past.records.get(entity_id, []), past)


def _ticks(past: Past, hours: Any, minutes: Any, seconds: Any) -> Iterator[datetime]:
    pattern = [
        dt_util.parse_time_expression(value, 0, most)
        for value, most in ((seconds, 59), (minutes, 59), (hours, 23))
    ]
    moment = past.start
    while True:
        after = dt_util.as_local(moment + timedelta(seconds=1))
        moment = dt_util.as_utc(dt_util.find_next_time_expression_time(after, *pattern))
        if moment >= past.end:
            return
        yield moment


def _state(trigger: Config, records: list[PastState], past: Past) -> Iterator[datetime]:
    attribute = trigger.get("attribute")
    any_update = fires_on_attributes(trigger) and attribute is None
    leaving = "from" in trigger and "to" not in trigger
    for index, (old, new) in enumerate(pairwise([None, *records])):
        assert new is not None
        if new.time < past.start + (timedelta() if old else _START_UP):
            continue
        was, now = old.value(attribute) if old else None, new.value(attribute)
        if (was == now and not any_update) or not (
            _matches(trigger, "from", was) and _matches(trigger, "to", now)
        ):
            continue

        def stays(later: PastState, was: Any = was, now: Any = now) -> bool:
            value = later.value(attribute)
            return bool(value != was if leaving else value == now)

        yield from _held(trigger, records, index, past, stays)


def _matches(trigger: Config, key: str, value: Any) -> bool:
    for name, wanted in ((key, True), (f"not_{key}", False)):
        if (states := trigger.get(name)) is not None:
            return states == "*" or (value in listed(states)) == wanted
    return True


def _numeric(
    trigger: Config, records: list[PastState], past: Past
) -> Iterator[datetime]:
    def inside(record: PastState) -> bool | None:
        return past.in_range(record, trigger, max(record.time, past.start))

    armed = False
    for index, record in enumerate(records):
        if record.state is None or (matching := inside(record)) is None:
            continue
        if matching and armed:
            yield from _held(trigger, records, index, past, inside)
        armed = not matching


def _held(
    trigger: Config,
    records: list[PastState],
    index: int,
    past: Past,
    stays: Callable[[PastState], bool | None],
) -> Iterator[datetime]:
    """Yield the moment at which `for` is up, unless a change comes first."""
    due = records[index].time + (trigger.get("for") or timedelta())
    for position in range(index + 1, len(records)):
        later = records[position]
        if later.time >= due:
            break
        past.spend()
        if later.state is None or not stays(later):
            return
    if due < past.end:
        yield due
