"""A day of the record as JSON: a line of times for each thing that was done."""

import math
import re
from array import array
from collections.abc import Iterable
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
    levels: dict[str, dict[str, str]] = {}
    for act, known in day.levels.items():
        levels.setdefault(act.entity_id, {})[act.state] = _line(known)
    readings = {entity_id: _line(values) for entity_id, values in day.readings.items()}
    data = {"date": day.date.isoformat(), "done": done, "readings": readings}
    return data | {"levels": levels} if levels else data


def read_day(when: date, fields: Fields) -> ActivityDay:
    """Read the stored form. Raises ShapeError."""
    done, readings = fields.child("done"), fields.child("readings")
    acts, levels = {}, {}
    for entity_id in done.data:
        states = done.child(entity_id)
        for state in states.data:
            act = Act(entity_id, state)
            acts[act] = _seconds(states, state)
            known = _values(fields.child("levels").child(entity_id), state)
            # Once a person has deleted a time, nobody knows which level was its own.
            if known and len(known) == len(acts[act]):
                levels[act] = known
    values = {key: _values(readings, key) for key in readings.data}
    for key, line in values.items():
        if len(line) != READINGS_A_DAY:
            raise readings.wrong(key, "number")
    return ActivityDay(when, acts, values, levels)


def _line(values: Iterable[float | None]) -> str:
    return " ".join(_NO_VALUE if value is None else str(value) for value in values)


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
    if not all(math.isfinite(v or 0) for v in values):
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
