"""Puts the recorder, its statistics and Keepsake's own record together."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...home.history import (
    RecorderUnreadableError,
    async_run_on_recorder,
    async_wait_for_commit,
)
from ...memory.texts import shortened
from .core.notable import last_absence, may_be_notable, notable
from .core.runs import Stint
from .core.subjects import AskedEntity, Behaviour
from .core.timeline import DAY, Interval, Timeline
from .core.wording import HistoryWording
from .own_record import MOST_DAYS, OwnRecord
from .recorded import read_timelines
from .visibility import VisibleHouse

_LOGGER = logging.getLogger(__name__)

_LOOK_BACK_DAYS = (2, 12, 60, MOST_DAYS)
_LONGEST_NOTE = 200


@dataclass(frozen=True, slots=True)
class HouseSummary:
    """What is notable about a period."""

    lines: list[str]
    known_from: float
    has_notes: bool
    """Some lines repeat the day log, so they must not outlive it."""


@dataclass(frozen=True, slots=True)
class HistoryReader:
    """Reads timelines. The work grows with the period, and is off the event loop."""

    hass: HomeAssistant
    own_record: OwnRecord

    async def async_read(
        self, entities: Sequence[AskedEntity], period: Interval
    ) -> list[Timeline]:
        """Return each entity's timeline."""
        hass = self.hass
        try:
            await async_wait_for_commit(hass)
            timelines = await async_run_on_recorder(
                hass, read_timelines, hass, entities, period
            )
        except RecorderUnreadableError as err:
            _LOGGER.debug("History goes by Keepsake's own record: %s", err)
            timelines = [Timeline(entity, period, period.end) for entity in entities]
        return await self.own_record.async_fill(timelines)

    async def async_look_back(
        self, entities: Sequence[AskedEntity], is_enough: Callable[[Timeline], object]
    ) -> list[Timeline]:
        """Read further and further back from now, until a timeline has the answer."""
        end = now = present()
        timelines: list[Timeline] = []
        for days in _LOOK_BACK_DAYS:
            earlier = await self.async_read(entities, Interval(now - days * DAY, end))
            joined = [
                t.preceded_by(e) for t, e in zip(timelines, earlier, strict=False)
            ]
            timelines, end = joined or earlier, now - days * DAY
            if await self.hass.async_add_executor_job(any, map(is_enough, timelines)):
                break
        return timelines

    async def async_absence(
        self, person: AskedEntity, within: Interval | None = None
    ) -> Stint | None:
        """Find when a person was last out, or longest within a period."""

        def is_found(timeline: Timeline) -> bool:
            reaches = within is None or timeline.period.start <= within.start
            absence = last_absence(timeline, within)
            return reaches and bool(absence.change if absence else within)

        (timeline,) = await self.async_look_back([person], is_found)
        return last_absence(timeline, within)

    async def async_summary(
        self,
        house: VisibleHouse,
        wording: HistoryWording,
        entities: Sequence[AskedEntity],
        period: Interval,
        *,
        with_notes: bool,
    ) -> HouseSummary:
        """Pick out what is notable among some entities."""
        chosen = [entity for entity in entities if may_be_notable(entity, period)]
        timelines = await self.async_read(chosen, period)
        entries = await self.own_record.async_notes(house, period) if with_notes else []
        # A leak has its own line, which its alert would only repeat.
        told = {e.entity_id for e in entities if e.behaviour is Behaviour.DETECTOR}
        entries = [entry for entry in entries if entry.entity_id not in told]
        notes = [
            (e.time.timestamp(), shortened(e.text, _LONGEST_NOTE)) for e in entries
        ]
        lines = await self.hass.async_add_executor_job(
            notable, wording, timelines, notes
        )
        known_from = min((t.known_from for t in timelines), default=period.end)
        return HouseSummary(lines, known_from, bool(notes))


def present() -> float:
    """Return an end for a period, which takes in what happened this very instant."""
    return dt_util.utcnow().timestamp() + 0.001


def absence_period(absence: Stint) -> Interval:
    """Return the time between leaving and getting home."""
    return Interval(absence.start, absence.end)
