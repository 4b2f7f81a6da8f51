"""Reads the day log and the activity files, which outlast the recorder."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import partial

from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ...errors import ShapeError
from ...home.names import state_name
from ...memory.days import (
    ARCHIVE,
    ENTRIES,
    Entry,
    EntryKind,
    archive_file,
    read_entry,
    weekday_file,
)
from ...storage.folder import Folder
from ...storage.shape import Fields, Json
from ...storage.store import Store
from .core.timeline import HourFigures, Interval, NotedState, Timeline, number
from .visibility import VisibleHouse

MOST_DAYS = 400
MOST_NOTED = 50_000
_ACTIVITY_DAYS = 70
# The activity files merge a burst of changes that are this close.
_SAME_CHANGE = 125
_USUAL_STATES = (
    *("on", "off", "open", "opening", "closed", "closing", "locked", "unlocked"),
    *("home", "not_home", "playing", "paused", "idle", "standby", "cleaning", "docked"),
    *("returning", "mowing", "heat", "cool", "heat_cool", "auto", "dry", "fan_only"),
    *("disarmed", "armed_home", "armed_away", "armed_night", "triggered"),
    *("unavailable", "unknown"),
)


@dataclass(frozen=True, slots=True)
class OwnRecord:
    """Keepsake's files. They hold only what was monitored, or done by hand."""

    hass: HomeAssistant
    store: Store

    async def async_fill(self, timelines: Sequence[Timeline]) -> list[Timeline]:
        """Add what the files have from before each timeline's recorded part."""
        gaps = {t.entity.entity_id: t for t in timelines if not t.is_complete}
        if not gaps:
            return list(timelines)
        period = Interval(
            timelines[0].period.start, max(t.known_from for t in gaps.values())
        )
        noted: dict[str, list[NotedState]] = defaultdict(list)
        hours: dict[str, list[HourFigures]] = defaultdict(list)
        for day in await self._async_days(period):
            entries = await self.store.use(partial(_changes, day=day, wanted=gaps))
            for entry in entries:
                until = dt_util.parse_datetime(str(entry.details.get("until")))
                when, state = until or entry.time, str(entry.details["state"])
                change = NotedState(when.timestamp(), state, by_hand=False)
                noted[entry.entity_id or ""].append(change)
            activity = await self.store.use(partial(_activity, day=day))
            for entity_id in gaps.keys() & _mapping(activity, "done").keys():
                noted[entity_id] += _done(activity, entity_id, day)
            for entity_id in gaps.keys() & _mapping(activity, "readings").keys():
                hours[entity_id] += _readings(activity, entity_id, day)
            if sum(map(len, noted.values())) > MOST_NOTED:
                break
        return [
            self._filled(t, noted[t.entity.entity_id], hours[t.entity.entity_id])
            for t in timelines
        ]

    async def async_notes(self, house: VisibleHouse, period: Interval) -> list[Entry]:
        """Return the events that were noted in words, such as an alert or a parcel."""

        def is_note(item: Json) -> bool:
            # A finding with no entity may name ones that aren't exposed.
            return ("finding" in item) == bool(item.get("entity_id")) and (
                "state" not in item and item.get("kind", "event") == EntryKind.EVENT
            )

        return [
            entry
            for day in await self._async_days(period)
            for entry in await self.store.use(partial(_entries, day=day, keep=is_note))
            if period.holds(entry.time.timestamp())
            and house.audience.sees(entry.person)
            if entry.entity_id is None or house.shows(entry.entity_id)
        ]

    async def _async_days(self, period: Interval) -> list[date]:
        """List the days that may have a file, the newest first."""
        first, last = (dt_util.as_local(dt_util.utc_from_timestamp(t)) for t in period)
        archived = set(await self.store.use(lambda folder: folder.names(ARCHIVE)))
        recent = dt_util.now().date() - timedelta(_ACTIVITY_DAYS)
        count = min((last.date() - first.date()).days + 1, MOST_DAYS)
        days = (last.date() - timedelta(back) for back in range(count))
        return [day for day in days if day >= recent or archive_file(day) in archived]

    def _filled(
        self, timeline: Timeline, noted: list[NotedState], hours: list[HourFigures]
    ) -> Timeline:
        gap = Interval(timeline.period.start, timeline.known_from)
        if timeline.entity.is_numeric:
            own = sorted(hour for hour in hours if gap.holds(hour.start))
            return replace(timeline, hours=timeline.hours or own)
        if not noted:
            return timeline
        raw = self._raw_states(timeline.entity.entity_id)
        kept: list[NotedState] = []
        for change in sorted(each for each in noted if gap.holds(each.time)):
            state = raw.get(change.state.casefold(), change.state)
            last = kept[-1] if kept else None
            if last and last.state == state and change.time - last.time < _SAME_CHANGE:
                kept[-1] = last._replace(by_hand=last.by_hand and change.by_hand)
            elif state not in {"unavailable", "unknown"}:
                kept.append(change._replace(state=state))
        return replace(timeline, noted=kept)

    def _raw_states(self, entity_id: str) -> dict[str, str]:
        """Undo the day log's wording, which has "Open" for a door that is `on`."""
        if (now := self.hass.states.get(entity_id)) is None:
            return {}
        states = (*_USUAL_STATES, *map(str, now.attributes.get("options") or ()))
        if now.domain == "binary_sensor":
            states = ("on", "off", "unavailable", "unknown")
        shown = {
            state_name(self.hass, State(entity_id, raw, now.attributes)).casefold(): raw
            for raw in reversed(states)
        }
        return {raw.casefold(): raw for raw in states} | shown


def _changes(folder: Folder, day: date, wanted: Mapping[str, object]) -> list[Entry]:
    def is_change(item: Json) -> bool:
        return "state" in item and str(item.get("entity_id")) in wanted

    return _entries(folder, day, is_change, list(wanted) if len(wanted) < 10 else ())


def _entries(
    folder: Folder, day: date, keep: Callable[[Json], bool], needles: Sequence[str] = ()
) -> list[Entry]:
    """Parse only the wanted entries of a day, and no file that lacks every needle."""
    names = [archive_file(day)]
    if (dt_util.now().date() - day).days <= 7:
        names.append(weekday_file(day))
    found: dict[str, Entry] = {}
    for name in names:
        if needles and not folder.mentions(name, needles):
            continue
        data = folder.read(name)
        items = data.get(ENTRIES) if data.get("date") == day.isoformat() else None
        for item in items if isinstance(items, list) else ():
            if isinstance(item, dict) and keep(item):
                with suppress(ShapeError):
                    entry = read_entry(Fields(item, folder.zone))
                    found[entry.id] = entry
    return list(found.values())


def _activity(folder: Folder, day: date) -> Json:
    name = f"activity/{day.isoformat()}.json"
    is_there = name in folder.journal.pending or (folder.root / name).exists()
    return folder.read(name) if is_there and folder.kind_of(name) else {}


def _mapping(data: Json, key: str) -> Json:
    return found if isinstance(found := data.get(key), dict) else {}


def _done(activity: Json, entity_id: str, day: date) -> Iterator[NotedState]:
    for state, times in _mapping(_mapping(activity, "done"), entity_id).items():
        for text in str(times).split():
            if clock := dt_util.parse_time(text):
                yield NotedState(_stamp(day, clock), state, by_hand=True)


def _readings(activity: Json, entity_id: str, day: date) -> Iterator[HourFigures]:
    """Turn a day's half-hourly readings into hours."""
    values = [number(text) for text in str(activity["readings"][entity_id]).split()]
    for hour in range(24):
        if known := [v for v in values[2 * hour : 2 * hour + 2] if v is not None]:
            mean = sum(known) / len(known)
            yield HourFigures(_stamp(day, time(hour)), min(known), max(known), mean)


def _stamp(day: date, clock: time) -> float:
    return datetime.combine(day, clock, dt_util.get_default_time_zone()).timestamp()
