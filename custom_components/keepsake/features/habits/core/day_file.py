"""A day of the record as JSON: a line of times for each thing that was done."""

import math
import re
from array import array
from datetime import date

from ....storage.folder import FileKind
from ....storage.journal import FORMAT_KEY, FORMAT_VERSION
from ....storage.shape import Fields, Json
from .activity import READINGS_A_DAY, ActivityDay
from .habit import Act

_TIME = re.compile(r"([01]\d|2[0-3]):([0-5]\d):([0-5]\d)")
_NO_VALUE = "-"


def day_name(day: date) -> str:
    """Name a day's file."""
    return f"activity/{day.isoformat()}.json"


def write_day(day: ActivityDay) -> Json:
    """Return the stored form."""
    done: dict[str, dict[str, str]] = {}
    for act, seconds in day.acts.items():
        done.setdefault(act.entity_id, {})[act.state] = " ".join(
            f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}"
            for second in seconds
        )
    readings = {
        entity_id: " ".join(_NO_VALUE if v is None else str(v) for v in values)
        for entity_id, values in day.readings.items()
    }
    return {"date": day.date.isoformat(), "done": done, "readings": readings}


def read_day(when: date, fields: Fields) -> ActivityDay:
    """Read the stored form. Raises ShapeError."""
    done, readings = fields.child("done"), fields.child("readings")
    acts = {}
    for entity_id in done.data:
        states = done.child(entity_id)
        for state in states.data:
            acts[Act(entity_id, state)] = _seconds(states, state)
    return ActivityDay(
        when, acts, {key: _values(readings, key) for key in readings.data}
    )


def _seconds(fields: Fields, key: str) -> array[int]:
    seconds = array("i")
    for text in (fields.text(key) or "").split():
        if not (time := _TIME.fullmatch(text)):
            raise fields.wrong(key, "time")
        seconds.append(int(time[1]) * 3600 + int(time[2]) * 60 + int(time[3]))
    return seconds


def _values(fields: Fields, key: str) -> list[float | None]:
    texts = (fields.text(key) or "").split()
    try:
        values = [None if text == _NO_VALUE else float(text) for text in texts]
    except ValueError:
        raise fields.wrong(key, "number") from None
    if len(values) != READINGS_A_DAY or not all(math.isfinite(v or 0) for v in values):
        raise fields.wrong(key, "number")
    return values


def _parse(name: str, fields: Fields) -> ActivityDay:
    try:
        when = date.fromisoformat(name.removeprefix("activity/").removesuffix(".json"))
    except ValueError:
        when = date.min
    return read_day(when, fields)


DAYS = FileKind(
    directory="activity",
    pattern=r"\d{4}-\d\d-\d\d\.json",
    parse=_parse,
    blank=lambda _: {FORMAT_KEY: FORMAT_VERSION},
)
