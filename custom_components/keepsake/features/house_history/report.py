"""The changes and totals of a period, for the action and the tool."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from ...errors import RefusedError
from .causes import async_causes
from .core.causes import CauseType, ChangeCause, say_cause
from .core.runs import begun_in, stints
from .core.subjects import AskedEntity
from .core.timeline import DAY, Interval, PastChange, Timeline
from .core.totals import totals_of
from .core.wording import HistoryWording
from .reader import HistoryReader, present
from .visibility import VisibleHouse


def period_between(start: datetime | None, end: datetime | None) -> Interval:
    """Fill in what a caller left out: a period ends now, and lasts a day."""
    now = present()
    stop = min(end.timestamp(), now) if end else now
    begin = max(start.timestamp(), 0) if start else stop - DAY
    if not 0 <= begin < stop:
        raise RefusedError("empty_period")
    return Interval(begin, stop)


async def async_usual_period(
    reader: HistoryReader, entities: Sequence[AskedEntity]
) -> Interval:
    """Return the last day, or as much more as it takes to hold the last run."""
    day = period_between(None, None)
    running = [entity for entity in entities if entity.has_runs]
    if not running:
        return day

    def starts(timeline: Timeline) -> list[float]:
        return [run.start for run in begun_in(stints(timeline), timeline.period)]

    timelines = await reader.async_look_back(running, starts)
    last = await reader.hass.async_add_executor_job(
        lambda: max((time for t in timelines for time in starts(t)), default=day.start)
    )
    return Interval(min(day.start, last), day.end)


async def async_report(
    house: VisibleHouse,
    wording: HistoryWording,
    timelines: Sequence[Timeline],
    most: int,
    *,
    list_readings: bool,
) -> dict[str, Any]:
    """Give the latest changes with their causes, and the totals of the whole period."""

    def count() -> tuple[list[PastChange], int, dict[str, Any]]:
        listed = [t for t in timelines if list_readings or not t.entity.is_numeric]
        found = [timeline.changes(most) for timeline in listed]
        latest = sorted((c for each, _ in found for c in each), key=lambda c: c.time)
        totals = {t.entity.entity_id: totals_of(wording, t) for t in timelines}
        return latest[-most:], sum(number for _, number in found), totals

    changes, number, totals = await house.hass.async_add_executor_job(count)
    causes = await async_causes(house, changes)
    return {
        "changes": [
            _written(wording, change, cause)
            for change, cause in zip(changes, causes, strict=True)
        ],
        "left_out": number - len(changes),
        "totals": totals,
    }


def _written(
    wording: HistoryWording, change: PastChange, cause: ChangeCause
) -> dict[str, Any]:
    is_known = cause.type is not CauseType.UNKNOWN
    written = {
        "entity_id": change.entity.entity_id,
        "name": change.entity.name,
        "state": change.state,
        "when": wording.iso(change.time),
        "cause": say_cause(wording.words, cause) if is_known else None,
        "cause_type": cause.type.value,
    }
    return written | ({"hvac_action": change.detail} if change.detail else {})
