"""Validators for fields that several actions and tools have."""

import math
from collections.abc import Callable
from datetime import date, datetime, time
from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..memory.owner_keys import OWNER_KEY, OwnerKind
from ..memory.texts import MAX_TEXT, printable

MAX_TAGS = 20


def text(value: Any) -> str:
    """Accept a text. Its length is checked where it is used, to name the limit."""
    return str(cv.string(value))


def label(limit: int = 100) -> Callable[[Any], Any]:
    """Accept a short text."""
    return probatio.All(
        cv.string, printable, str.strip, probatio.Length(min=1, max=limit)
    )


def moment(value: Any) -> datetime:
    """Accept a time, or a date, which counts to its end. No zone means local."""
    if not isinstance(value, date):
        value = dt_util.parse_date(str(value)) or cv.datetime(str(value))
    if not isinstance(value, datetime):
        value = datetime.combine(value, time(23, 59, 59))
    if not 1000 <= value.year < 9000:
        raise probatio.Invalid("year out of range")
    local: datetime = dt_util.as_local(value).replace(microsecond=0)
    return local


def number(value: Any) -> float:
    """Accept a finite number."""
    try:
        finite = math.isfinite(found := float(value)) and not isinstance(value, bool)
    except TypeError, ValueError, OverflowError:
        finite = False
    if not finite:
        raise probatio.Invalid("expected a number")
    return found


def whole(low: int, high: int) -> Callable[[Any], Any]:
    """Accept a whole number within bounds."""
    return probatio.All(number, probatio.Range(min=low, max=high), probatio.Coerce(int))


def _owner(value: Any) -> str:
    """Take a person's entity id, or the key by which a login without one goes."""
    if (
        isinstance(value, str)
        and OwnerKind.LOGIN.has(value)
        and OWNER_KEY.fullmatch(value)
    ):
        return value
    return cv.entity_domain("person")(value)


NOTE = label(MAX_TEXT)
PERSON = _owner
TAGS = probatio.All(
    cv.ensure_list, probatio.Length(max=MAX_TAGS), [label()], probatio.Coerce(tuple)
)
ID = label(200)
