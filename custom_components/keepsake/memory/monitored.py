"""`monitored_entities.json`: what is watched, and which changes are logged."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from ..storage.shape import Fields, Json

ENTITIES = "entities"
ANY_CHANGE = "*"
MAX_HOLD = timedelta(days=30)
NUMBER_ROLES = ("freezer", "fridge", "pipe", "room", "measurement", "battery", "other")
STATE_ROLES = (
    "outside_door",
    "inside_door",
    "cold_door",
    "window",
    "lock",
    "motion",
    "leak",
    "rain",
    "smoke",
    "gas",
    "carbon_monoxide",
    "problem",
    "other",
)
_ENTITY_ID = re.compile(r"[a-z0-9_]+\.[a-z0-9_]+")
_DURATION = re.compile(r"(\d{1,6}):(\d\d?)(?::(\d\d?))?")


@dataclass(frozen=True, slots=True, kw_only=True)
class Trigger:
    """A change worth logging: into a state, or into a range of numbers."""

    to: tuple[str, ...] = ()
    start: tuple[str, ...] = ()
    above: float | None = None
    below: float | None = None
    hold: timedelta | None = None
    """How long it has to last."""

    @property
    def is_numeric(self) -> bool:
        """Tell whether it is about numbers."""
        return self.above is not None or self.below is not None


@dataclass(frozen=True, slots=True, kw_only=True)
class Watch:
    """One entity's line in the file."""

    entity_id: str
    monitor: bool
    triggers: tuple[Trigger, ...]
    above: float | None
    """A reading above this is worth a word, and so is one below `below`."""
    below: float | None
    hold: timedelta | None
    notify: bool
    outside: bool | None
    """Whether a door leads outside, where its name doesn't say or misleads."""
    role: str | None = None
    """What it is to the household, where Keepsake guesses wrong."""
    source: str | None


type Watches = Mapping[str, Watch]


def read_watches(monitored: Fields) -> Watches:
    """Read the file."""
    watches = map(_read_watch, monitored.children(ENTITIES))
    return {watch.entity_id: watch for watch in watches}


def tidy_watches(data: Json, _saved: datetime) -> None:
    """Let people list an entity by its id alone."""
    if data.get(ENTITIES) is None:
        data[ENTITIES] = []
    if isinstance(items := data[ENTITIES], list):
        items[:] = [{"entity_id": i} if isinstance(i, str) else i for i in items]


def choose(data: Json, names: Mapping[str, str], choices: Json) -> None:
    """Record a person's choices for some entities, keeping those not named again."""
    items = {item["entity_id"]: item for item in data[ENTITIES]}
    for entity_id, name in names.items():
        if (item := items.get(entity_id)) is None:
            data[ENTITIES].append(item := {"entity_id": entity_id})
        item |= {"friendly_name": name, "source": "manual"} | choices
        # Discovery's defaults give way to whatever a person asks for.
        untouched = item.get("events") == item.pop("default_events", ())
        if (
            untouched
            and item["monitor"]
            and choices.keys().isdisjoint(("events", "for"))
        ):
            del item["events"]
        chosen = "events" in choices or any(
            item.get(key) not in (None, []) for key in ("events", "above", "below")
        )
        if item["monitor"] and not chosen:
            item["events"] = [ANY_CHANGE]


def remove_limits(data: Json, names: Collection[str], limits: Collection[str]) -> None:
    """Take `above`, `below` or `for` off some entities' lines."""
    for item in data[ENTITIES]:
        if item["entity_id"] in names:
            for limit in limits:
                item.pop(limit, None)


def set_role(data: Json, entity_id: str, role: str | None) -> None:
    """Record an entity's role or, with None, leave it to Keepsake again."""
    items = [item for item in data[ENTITIES] if item["entity_id"] == entity_id]
    if role and not items:
        data[ENTITIES].append({"entity_id": entity_id, "role": role})
    for item in items:
        item.pop("role", None)
        if role:
            item["role"] = role


def write_duration(duration: timedelta) -> str:
    """Write a duration as HH:MM:SS."""
    minutes, seconds = divmod(int(duration.total_seconds()), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


def _read_watch(item: Fields) -> Watch:
    entity_id = item.required("entity_id").strip().lower()
    if not _ENTITY_ID.fullmatch(entity_id):
        raise item.wrong("entity_id", "entity_id")
    above, below, hold = item.number("above"), item.number("below"), _read_hold(item)
    events = item.data.get("events")
    if isinstance(events, str):
        events = [events]
    if isinstance(events, list):
        events = [e if isinstance(e, dict) else {"to": e} for e in events]
    listed = Fields({"events": events}, path=item.path).children("events")
    triggers = [_read_trigger(event, hold) for event in listed]
    if above is not None:
        triggers.append(Trigger(above=above, hold=hold))
    if below is not None:
        triggers.append(Trigger(below=below, hold=hold))
    return Watch(
        entity_id=entity_id,
        monitor=item.flag("monitor", default=True),
        triggers=tuple(triggers),
        above=above,
        below=below,
        hold=hold,
        notify=item.flag("notify"),
        outside=None if item.data.get("outside") is None else item.flag("outside"),
        role=item.choice("role", (*NUMBER_ROLES, *STATE_ROLES), "")
        if (item.text("role") or "").strip()
        else None,
        source=item.text("source"),
    )


def _read_trigger(event: Fields, hold: timedelta | None) -> Trigger:
    return Trigger(
        to=_read_states(event, "to"),
        start=_read_states(event, "from"),
        above=event.number("above"),
        below=event.number("below"),
        hold=_read_hold(event) or hold,
    )


def _read_states(event: Fields, key: str) -> tuple[str, ...]:
    value = event.data.get(key)
    if isinstance(value, bool):
        return ("on" if value else "off",)
    states = (str(value),) if isinstance(value, int | float) else event.texts(key)
    return tuple(s.strip().casefold() for s in states if s.strip() != ANY_CHANGE)


def _read_hold(item: Fields) -> timedelta | None:
    value = item.data.get("for")
    if value is None or value == "":
        return None
    if isinstance(value, dict):
        parts = item.child("for")
        units = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}
        seconds = sum((parts.number(unit) or 0) * size for unit, size in units.items())
    elif isinstance(value, str) and (match := _DURATION.fullmatch(value.strip())):
        seconds = int(match[1]) * 3600 + int(match[2]) * 60 + int(match[3] or 0)
    elif type(value) in {int, float}:
        seconds = value
    else:
        raise item.wrong("for", "duration")
    if not 0 <= seconds <= MAX_HOLD.total_seconds():
        raise item.wrong("for", "duration")
    return timedelta(seconds=seconds) or None
