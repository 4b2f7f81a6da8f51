"""Reads states and long-term statistics from the recorder. All of it blocks."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import batched
from sys import intern
from typing import Any, cast

from homeassistant.core import HomeAssistant, State
from homeassistant.util.dt import parse_datetime, utc_from_timestamp
from homeassistant.util.json import json_loads_object

from ...compat import recorder
from .core.runs import LONGEST_PAUSE
from .core.subjects import AskedEntity, Behaviour, Phase
from .core.timeline import DAY, HOUR, HourFigures, Interval, Sample, Timeline

MOST_STATES = 250_000
"""Past this, the older days are left to statistics, as if they had been purged."""
_BATCH = 500
# What is written as Home Assistant starts for the first time is no change.
_FIRST_START = 300
_INSTANT = 1e-6


def read_timelines(
    hass: HomeAssistant, entities: Sequence[AskedEntity], period: Interval
) -> list[Timeline]:
    """Return what the recorder has of each entity."""
    recorded = [entity for entity in entities if entity.is_recorded]
    oldest = recorder.oldest_timestamp(hass)
    oldest = period.end if oldest is None else oldest
    # A run that pauses as the period starts must not count as a new one.
    start = max(period.start - LONGEST_PAUSE, oldest)
    samples, reached = _read_days(hass, recorded, Interval(start, period.end))
    before = _samples_before(hass, recorded, reached)
    timelines = {}
    for entity in recorded:
        own = samples[entity.entity_id]
        first = before.get(entity.entity_id)
        if first is None and not own:
            first = _unchanged(hass, entity, period)
        known_from = max(period.start, reached)
        is_change = first is None and bool(own) and _is_change(entity, own[0], oldest)
        if first is not None:
            own.insert(0, first)
        if not is_change:
            known_from = max(known_from, own[0][0]) if own else period.end
        known_from = min(known_from, period.end)
        timelines[entity.entity_id] = Timeline(
            entity,
            period,
            known_from,
            own if known_from < period.end else (),
            starts_with_change=is_change,
            hours=_read_hours(hass, entity, Interval(period.start, known_from)),
        )
    return [
        timelines.get(entity.entity_id) or Timeline(entity, period, period.end)
        for entity in entities
    ]


def _is_change(entity: AskedEntity, first: Sample, oldest: float) -> bool:
    """Tell whether a first state is one that something has just come into.

    The purge takes the state before it, if that lasted long enough.
    """
    is_timed = entity.behaviour not in {Behaviour.PERSON, Behaviour.MOMENT}
    if first[0] < oldest + _FIRST_START or entity.is_numeric:
        return False
    if not is_timed:
        # A doorbell's state is a time, which a restart writes again.
        pressed = entity.behaviour is Behaviour.MOMENT and parse_datetime(first[1])
        return bool(pressed and abs(pressed.timestamp() - first[0]) < _FIRST_START)
    return entity.phase(*first[1:]) is Phase.ACTIVE


def _read_days(
    hass: HomeAssistant, entities: Sequence[AskedEntity], period: Interval
) -> tuple[dict[str, list[Sample]], float]:
    """Read a day at a time from the newest, and tell how far back that got."""
    days: dict[str, list[list[Sample]]] = {e.entity_id: [] for e in entities}
    reached, count = period.end, 0
    while reached > period.start and count < MOST_STATES and entities:
        day = Interval(max(period.start, reached - DAY), reached)
        for entity, rows in _read_day(hass, entities, day):
            days[entity.entity_id].append(rows)
            count += len(rows)
        reached = day.start
    samples = {
        entity_id: [sample for day in reversed(each) for sample in day]
        for entity_id, each in days.items()
    }
    return samples, reached


def _read_day(
    hass: HomeAssistant, entities: Sequence[AskedEntity], day: Interval
) -> Iterator[tuple[AskedEntity, list[Sample]]]:
    # These need SQLAlchemy, which a home without a recorder may not have.
    from homeassistant.components.recorder import history  # noqa: PLC0415

    for detailed in (False, True):
        chosen = [entity for entity in entities if bool(entity.detail) is detailed]
        for batch in batched(chosen, _BATCH, strict=False):
            with _reading():
                found = history.get_significant_states(
                    hass,
                    utc_from_timestamp(day.start - _INSTANT),
                    utc_from_timestamp(day.end),
                    [entity.entity_id for entity in batch],
                    include_start_time_state=False,
                    minimal_response=not detailed,
                    no_attributes=not detailed,
                    compressed_state_format=True,
                )
            for entity in batch:
                rows = cast("list[dict[str, Any]]", found.get(entity.entity_id, ()))
                yield entity, _samples(entity, rows)


def _samples(entity: AskedEntity, rows: Sequence[Mapping[str, Any]]) -> list[Sample]:
    if not entity.detail:
        return [(row["lu"], intern(row["s"] or ""), None) for row in rows]
    samples: list[Sample] = []
    for row in rows:
        sample = _sample(entity, row["lu"], row["s"] or "", row.get("a") or {})
        if not samples or sample[1:] != samples[-1][1:]:
            samples.append(sample)
    return samples


def _sample(
    entity: AskedEntity, time: float, state: str, attributes: Mapping[str, Any]
) -> Sample:
    detail = attributes.get(entity.detail) if entity.detail else None
    if entity.attribute:
        return time, str(detail), None
    return time, state, None if detail is None else str(detail)


def _samples_before(
    hass: HomeAssistant, entities: Sequence[AskedEntity], moment: float
) -> dict[str, Sample]:
    """Read each entity's last state before a moment.

    The public history gives that state the moment's time, and not its own.
    """
    by_id = {entity.entity_id: entity for entity in entities}
    numbers = recorder.entity_numbers(hass, by_id)
    return {
        row.entity_id: _sample(
            by_id[row.entity_id],
            row.timestamp,
            row.state,
            json_loads_object(row.attributes or "{}"),
        )
        for detailed in (False, True)
        for row in recorder.Query(
            {n: e for n, e in numbers.items() if bool(by_id[e].detail) is detailed},
            attributes=detailed,
            context=False,
        ).last_before(hass, moment)
    }


def _unchanged(
    hass: HomeAssistant, entity: AskedEntity, period: Interval
) -> Sample | None:
    """Take the present state, for what last changed before all that is still kept."""
    state: State | None = hass.states.get(entity.entity_id)
    if state is None:
        return None
    since = (state.last_updated if entity.detail else state.last_changed).timestamp()
    sample = _sample(entity, since, state.state, state.attributes)
    return sample if since < period.end else None


def _read_hours(
    hass: HomeAssistant, entity: AskedEntity, period: Interval
) -> list[HourFigures]:
    if not entity.is_numeric or entity.attribute or period.start >= period.end:
        return []
    from homeassistant.components.recorder import statistics  # noqa: PLC0415

    is_meter = entity.behaviour is Behaviour.METER
    with _reading():
        found = statistics.statistics_during_period(
            hass,
            utc_from_timestamp(period.start),
            utc_from_timestamp(math.ceil(period.end / HOUR) * HOUR),
            {entity.entity_id},
            "hour",
            None,
            {"change"} if is_meter else {"min", "max", "mean"},
        )
    return [
        HourFigures(
            row["start"],
            row.get("min"),
            row.get("max"),
            row.get("mean"),
            row.get("change"),
        )
        for row in found.get(entity.entity_id, ())
    ]


@contextmanager
def _reading() -> Iterator[None]:
    from sqlalchemy.exc import SQLAlchemyError  # noqa: PLC0415

    try:
        yield
    except (SQLAlchemyError, RuntimeError) as error:
        raise recorder.RecorderUnreadableError(type(error).__name__) from error
