"""Works out which days the parts of a time can mean."""

from calendar import monthrange
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from .model import Prefer
from .parts import Length, TimeParts, UnclearTimeError

_DAY = timedelta(days=1)
_WEEK = timedelta(days=7)
_SATURDAY = 5
# Far enough for a 29th of February.
_MONTHS_SEARCHED = 100


def moved(day: date, length: Length) -> date:
    """Go by the calendar. A month after 31 January is the end of February."""
    result: date = day + relativedelta(months=length.months, days=length.days)
    return result


def period_of(
    parts: TimeParts, today: date, prefer: Prefer
) -> tuple[date, date] | None:
    """Return the start and end of a weekend, week, month or year with no day in it."""
    if parts.weekdays or parts.day or parts.pair or parts.days is not None:
        return None
    if parts.easter is not None:
        return None
    if parts.weekend:
        saturday = _monday(today) + _WEEK * (parts.weeks or 0) + _DAY * _SATURDAY
        if prefer is Prefer.PAST and parts.weeks is None and saturday > today:
            saturday -= _WEEK
        return saturday, saturday + 2 * _DAY
    if parts.weeks is not None:
        monday = _monday(today) + _WEEK * parts.weeks
        return monday, monday + _WEEK
    if parts.month or parts.months is not None:
        first = _months(parts, today, prefer)[0]
        return first, first + relativedelta(months=1)
    if parts.year or parts.years is not None:
        year = parts.year or today.year + (parts.years or 0)
        return date(year, 1, 1), date(year + 1, 1, 1)
    return None


def possible_days(
    parts: TimeParts, today: date, prefer: Prefer, date_orders: list[str]
) -> list[list[date]]:
    """Return a list for each way to take the parts: its days, the nearest first."""
    if parts.pair:
        if parts.day or parts.month:
            raise UnclearTimeError
        first, second = parts.pair
        orders = {"day_first": (first, second), "month_first": (second, first)}
        usual = {orders[order] for order in date_orders if orders[order][1] <= 12}
        ways = [
            _dates(replace(parts, day=day, month=month), today, prefer)
            for day, month in sorted(usual or orders.values())
        ]
    elif parts.easter is not None:
        years = _years(parts, today, prefer)
        ways = [[easter(year) + _DAY * parts.easter for year in years]]
        if parts.day or parts.month or parts.weekdays or parts.days is not None:
            raise UnclearTimeError
    elif parts.which == "onward":
        ways = [[_onward(parts, year) for year in _years(parts, today, prefer)]]
    elif parts.day or parts.nth:
        ways = [_dates(parts, today, prefer)]
    elif parts.month or parts.year or parts.months is not None or parts.years:
        raise UnclearTimeError
    elif parts.offset or parts.days is not None:
        ways = [_counted(parts, today)]
    elif parts.weekdays:
        ways = _weekdays(parts, today, prefer)
    else:
        step = _DAY if prefer is Prefer.FUTURE else -_DAY
        ways = [[today, today + step]]
    if not any(ways):
        raise UnclearTimeError
    return [days for days in ways if days]


def _monday(day: date) -> date:
    return day - _DAY * day.weekday()


def _years(parts: TimeParts, today: date, prefer: Prefer) -> list[int]:
    if parts.years is not None:
        return [today.year + parts.years]
    step = 1 if prefer is Prefer.FUTURE else -1
    return [parts.year] if parts.year else [today.year, today.year + step]


def _onward(parts: TimeParts, year: int) -> date:
    is_counted = parts.days is not None or parts.weeks is not None
    if not (parts.month and parts.day and parts.weekdays) or is_counted:
        raise UnclearTimeError
    start = date(year, parts.month, parts.day)
    return start + _DAY * ((parts.weekdays[0] - start.weekday()) % 7)


def _counted(parts: TimeParts, today: date) -> list[date]:
    day = moved(today + _DAY * (parts.days or 0), parts.offset or Length())
    if not parts.weekdays or parts.weekdays == (day.weekday(),):
        return [day]
    if parts.offset and parts.offset.days % 7 == 0 and len(parts.weekdays) == 1:
        return [_monday(day) + _DAY * parts.weekdays[0]]
    return []


def _weekdays(parts: TimeParts, today: date, prefer: Prefer) -> list[list[date]]:
    weekday, *others = parts.weekdays or ()
    if others:
        raise UnclearTimeError
    this_week = _monday(today) + _DAY * weekday
    if parts.weeks is not None:
        return [[this_week + _WEEK * parts.weeks]]
    coming = today + _DAY * ((weekday - today.weekday()) % 7)
    if parts.which == "last":
        return [[coming - _WEEK]]
    if parts.which == "next":
        # People disagree on whether that is the coming one or next week's, but
        # nobody says it of today, and hardly of tomorrow.
        nearest = coming if coming > today + _DAY else coming + _WEEK
        return [[day] for day in sorted({nearest, this_week + _WEEK})]
    if prefer is Prefer.PAST:
        return [[day for day in (coming, coming - _WEEK) if day <= today]]
    if coming == today and parts.which is None:
        return [[today, today + _WEEK], [today + _WEEK]]
    return [[coming]]


def _months(parts: TimeParts, today: date, prefer: Prefer) -> list[date]:
    """Return the first day of each month that fits, the nearest first."""
    this = today.replace(day=1)
    if parts.months is not None:
        months = [this + relativedelta(months=parts.months)]
    elif parts.offset:
        months = [moved(today, parts.offset).replace(day=1)]
    elif parts.year or parts.years is not None:
        year = parts.year or today.year + (parts.years or 0)
        months = [date(year, parts.month, 1)] if parts.month else []
    else:
        step = 1 if prefer is Prefer.FUTURE else -1
        count = this.year * 12 + this.month - 1
        counts = range(count, count + step * _MONTHS_SEARCHED, step)
        months = [date(n // 12, n % 12 + 1, 1) for n in counts]
    if fitting := [first for first in months if parts.month in (None, first.month)]:
        return fitting
    raise UnclearTimeError


def _dates(parts: TimeParts, today: date, prefer: Prefer) -> list[date]:
    found: list[date] = []
    with suppress(ValueError):
        for first in _months(parts, today, prefer):
            found += _in_month(parts, first)
    ahead = prefer is Prefer.FUTURE
    near = [day for day in found if (day >= today if ahead else day <= today)]
    days = (near or found)[:2]
    if parts.days is not None:
        days = [day for day in days if day == today + _DAY * parts.days]
    if parts.weeks is not None:
        days = [d for d in days if _monday(d) == _monday(today) + _WEEK * parts.weeks]
    return _on_weekday(days, parts) if parts.weekdays and days else days


def _on_weekday(days: list[date], parts: TimeParts) -> list[date]:
    """Let the weekday of "Monday the 13th" choose between the two nearest 13ths.

    A slip is a day out, or comes with a month. Neither means a later date.
    """
    is_near_miss = (days[-1] - days[0]).days % 7 in (1, 6)
    meant = days[:1] if parts.month or is_near_miss else days
    return [day for day in meant if day.weekday() in (parts.weekdays or ())][:1]


def _in_month(parts: TimeParts, first: date) -> list[date]:
    days = [first + _DAY * n for n in range(monthrange(first.year, first.month)[1])]
    if parts.nth:
        days = [day for day in days if day.weekday() in (parts.weekdays or ())]
    number = parts.nth or parts.day or 0
    return days[-1:] if number == -1 else days[max(number - 1, 0) : number]
