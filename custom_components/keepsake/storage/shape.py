"""Takes typed values out of JSON, and says where one is wrong."""

import re
import sys
from collections.abc import Callable, Collection, Iterator
from datetime import date, datetime, tzinfo
from typing import Any

import ciso8601
import probatio

from ..errors import ShapeError

type Json = dict[str, Any]

_STAMP = re.compile(r"\d{4}-\d\d-\d\dT(?!24)\d\d:\d\d:\d\d[+-][01]\d:[0-5]\d", re.ASCII)

# To Python, true and false are numbers. To a person who typed one, they are not.
_NO_FLAG = probatio.Check(lambda value: not isinstance(value, bool), "flag")
_TEXT = probatio.Schema(
    probatio.All(probatio.Any(str, int, float), _NO_FLAG, probatio.Coerce(str))
)
_TEXTS = probatio.Schema([probatio.Any(str, _TEXT)])
_FLAG = probatio.Schema(
    probatio.All(
        probatio.Any(probatio.In((True, False)), probatio.All(str, probatio.Strip)),
        probatio.Boolean(),
    )
)
_NUMBER = probatio.Schema(
    probatio.All(
        _NO_FLAG,
        probatio.Coerce(float),
        probatio.Range(-sys.float_info.max, sys.float_info.max),
    )
)
# Wide enough for any memory, narrow enough that date arithmetic cannot overflow.
_YEARS = range(1000, 9000)


class Fields:
    """One JSON object. A key that is missing or null gives the default."""

    __slots__ = ("data", "path", "zone")

    def __init__(
        self, data: object, zone: tzinfo | None = None, path: tuple[str | int, ...] = ()
    ) -> None:
        if not isinstance(data, dict):
            raise ShapeError(path, "object")
        self.data: Json = data
        self.zone = zone
        self.path = path

    def wrong(self, key: str, cause: str) -> ShapeError:
        """Return the error for a key whose value will not do."""
        return ShapeError((*self.path, key), cause)

    def text(self, key: str) -> str | None:
        """Return a text. A bare number counts as one."""
        value = self.data.get(key)
        if value is None or isinstance(value, str):
            return value
        return str(self._valid(key, _TEXT, "text"))

    def required(self, key: str) -> str:
        """Return a text that has to be there."""
        if not (value := self.text(key)) or value.isspace():
            raise self.wrong(key, "missing")
        return value

    def choice(self, key: str, allowed: Collection[str], default: str) -> str:
        """Return one of a few words, however it is capitalised."""
        value = (self.text(key) or default).strip().casefold()
        for word in allowed:
            if word.casefold() == value:
                return word
        raise self.wrong(key, "choice")

    def texts(self, key: str) -> tuple[str, ...]:
        """Return a list of texts. A single text counts as a list of one."""
        value = self.data.get(key)
        if value is None:
            return ()
        if isinstance(value, str):
            return (value,) if value else ()
        if not isinstance(value, list):
            raise self.wrong(key, "list")
        return tuple(self._valid(key, _TEXTS, "text"))

    def flag(self, key: str, *, default: bool = False) -> bool:
        """Return true or false, also when it was typed in quotes."""
        value = self.data.get(key)
        if value is None:
            return default
        return bool(self._valid(key, _FLAG, "flag"))

    def number(self, key: str) -> float | None:
        """Return a finite number, also when it was typed in quotes."""
        value = self.data.get(key)
        if value is None:
            return None
        return float(self._valid(key, _NUMBER, "number"))

    def moment(self, key: str) -> datetime | None:
        """Return an ISO time. One with no zone is local."""
        if not (value := self.text(key)):
            return None
        try:
            moment = _parse_time(value.strip())
        except ValueError:
            raise self.wrong(key, "time") from None
        if moment.year not in _YEARS:
            raise self.wrong(key, "time")
        return moment if moment.tzinfo else moment.replace(tzinfo=self.zone)

    def day(self, key: str) -> date | None:
        """Return an ISO date."""
        return moment.date() if (moment := self.moment(key)) else None

    def child(self, key: str) -> Fields:
        """Return an object, empty if it is missing."""
        value = self.data.get(key)
        return Fields({} if value is None else value, self.zone, (*self.path, key))

    def children(self, key: str) -> Iterator[Fields]:
        """Return each object of a list."""
        value = self.data.get(key)
        if value is not None and not isinstance(value, list):
            raise self.wrong(key, "list")
        return (
            Fields(item, self.zone, (*self.path, key, index))
            for index, item in enumerate(value or ())
        )

    def _valid(self, key: str, schema: Callable[[Any], Any], cause: str) -> Any:
        try:
            return schema(self.data[key])
        except probatio.Invalid as err:
            raise ShapeError((*self.path, key, *err.path), cause) from None


def without_blanks(data: Json) -> Json:
    """Drop the keys that say nothing, to keep files short."""
    return {
        key: value
        for key, value in data.items()
        if value is not None and value is not False and value != []
    }


def stamp(moment: datetime | None) -> str | None:
    """Write a time the way every file does."""
    return moment.isoformat(timespec="seconds") if moment else None


def _parse_time(text: str) -> datetime:
    """Read our own stamps with ciso8601, whose times share their zone's object."""
    if _STAMP.fullmatch(text):
        return ciso8601.parse_datetime(text)
    return datetime.fromisoformat(text)
