"""Turns the parts of a time into moments, and says when that takes a guess."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from .days import moved, period_of, possible_days
from .model import Doubt, Precision, Prefer, TimeReading, When
from .parts import Length, TimeParts, UnclearTimeError, is_within_day, length_of
from .recurrence import WEEKDAYS, Recurrence, existing, next_occurrence
from .repeat_rules import rule_of, times_of_day, with_plain_days

_HOUR = timedelta(hours=1)
_DAY = timedelta(days=1)
_USUAL_HOUR = 9
# "Tomorrow at 3" is in the afternoon and "at 10" in the morning, but these are either.
EITHER_HALF = (7, 8)
_WAKING_HOUR = 7
# Whoever is still up then may mean the coming day by "tomorrow".
_SMALL_HOURS = (time(0, 15), time(4))


@dataclass(frozen=True, slots=True)
class PartOfDay:
    """Hours from the day's start, so that a night runs past 24."""

    start: int
    end: int
    usual: int
    earliest: int
    """With `latest`, the hours that can be said with it: "two in the morning"."""
    latest: int


@dataclass(frozen=True, slots=True)
class TimeResolver:
    """Resolves parts as seen from one moment."""

    now: datetime
    prefer: Prefer
    parts_of_day: Mapping[str, PartOfDay]
    date_orders: list[str]
    either_half: Collection[int] = EITHER_HALF
    either_night: bool = False
    """Whether "Friday at two at night" may as well be early on Friday."""

    def resolve(self, parts: TimeParts) -> TimeReading:
        """Return the time, or what stands in its way."""
        if not parts.given().keys() - {"starting", "meridiem"}:
            return TimeReading(doubt=Doubt.MISSING)
        if parts.clock == "now" and parts.hour is None:
            now = self.now
            parts = replace(parts, hour=now.hour, minute=now.minute, clock="literal")
        try:
            found = self._repeating(parts) if parts.every else self._once(parts)
        except ValueError, OverflowError:
            return TimeReading(doubt=Doubt.UNCLEAR)
        distinct = {when.moment.timestamp(): when for when in found}
        found = [when for _, when in sorted(distinct.items())]
        found = [when for when in found if self._fits(when)] or found[-1:]
        if len(found) > 1:
            return TimeReading(found[0], Doubt.AMBIGUOUS, tuple(found), parts)
        return TimeReading(found[0], self._doubt(found[0]), parts=parts)

    def _is_ahead(self, moment: datetime) -> bool:
        return moment.timestamp() > self.now.timestamp()

    def _fits(self, when: When) -> bool:
        if self.prefer is Prefer.PAST:
            return not self._is_ahead(when.start)
        return self._is_ahead(when.end)

    def _doubt(self, when: When) -> Doubt | None:
        if self.prefer is Prefer.PAST:
            return None
        if not self._fits(when):
            return Doubt.PASSED
        if when.precision is Precision.DAYS:
            return Doubt.NO_DAY
        return None if self._is_ahead(when.moment) else Doubt.NO_CLOCK

    def _wall(self, day: date, since_midnight: timedelta = timedelta()) -> datetime:
        return existing(datetime.combine(day, time(), self.now.tzinfo) + since_midnight)

    def _once(self, parts: TimeParts) -> list[When]:
        today = self.now.date()
        if parts.until or parts.skipped or parts.also_at:
            raise UnclearTimeError
        if parts.offset and parts.offset.elapsed:
            if parts.days or parts.given().keys() - {"offset", "days", "starting"}:
                raise UnclearTimeError
            return [_exactly(_after(self.now, parts.offset))]
        if period := period_of(parts, today, self.prefer):
            start, end = map(self._wall, period)
            usual = self._wall(period[0], _USUAL_HOUR * _HOUR)
            return [When(usual, start, end, Precision.DAYS)]
        ways = possible_days(parts, today, self.prefer, self.date_orders)
        if parts.days == 1 and _SMALL_HOURS[0] <= self.now.time() < _SMALL_HOURS[1]:
            ways += [] if parts.weekdays or parts.day or parts.shift else [[today]]
        clocks = self._clocks(parts)
        if self.either_night and parts.has_day and parts.part == "night":
            clocks += [each - _DAY for each in clocks if each and each >= _DAY + _HOUR]
        return [
            when
            for days in ways
            for when in self._likely(
                parts, [self._nearest(parts, days, clock) for clock in clocks]
            )
        ]

    def _nearest(
        self, parts: TimeParts, days: list[date], clock: timedelta | None
    ) -> When:
        still_night = self.now.time() < _SMALL_HOURS[1] and not parts.weekdays
        if clock and clock >= _DAY and still_night and days[0] == self.now.date():
            days = [days[0] - _DAY, *days]
        is_open = not parts.has_day or parts.which == "nearest"
        if self.prefer is Prefer.PAST and is_open:
            days = [*days, days[-1] - _DAY]
        found = [self._on(parts, day, clock) for day in days]
        return next((when for when in found if self._fits(when)), found[-1])

    def _on(self, parts: TimeParts, day: date, clock: timedelta | None) -> When:
        shift = parts.shift or Length()
        day = moved(day, shift)
        if clock is not None:
            moment = self._wall(day, clock)
            return _exactly(_after(moment, Length(elapsed=shift.elapsed)))
        if is_within_day(shift) or parts.meridiem:
            raise UnclearTimeError
        if parts.part:
            part = self.parts_of_day[parts.part]
            hours, precision = (part.usual, part.start, part.end), Precision.PART_OF_DAY
        else:
            hours, precision = (_USUAL_HOUR, 0, 24), Precision.DAY
        usual, start, end = (self._wall(day, hour * _HOUR) for hour in hours)
        return When(usual, start, end, precision)

    def _clocks(self, parts: TimeParts) -> list[timedelta | None]:
        """Return each time since midnight that the clock's words allow."""
        hour, minute, second = parts.hour, parts.minute or 0, parts.second or 0
        if hour is None:
            return [None]
        if hour > 24 or abs(minute) > 59 or second > 59:
            raise UnclearTimeError
        if hour > 12 or hour == 0:
            hours = [hour]
            if parts.meridiem == ("am" if hour else "pm"):
                raise UnclearTimeError
        elif parts.meridiem:
            hours = [hour % 12 + 12 * (parts.meridiem == "pm")]
        elif parts.clock == "literal" and not parts.part:
            hours = [hour]
        else:
            hours = [hour, hour + 12]
        if parts.part:
            part = self.parts_of_day[parts.part]
            around = sorted({*hours, *(h % 24 + d for h in hours for d in (0, 24))})
            hours = [h for h in around if part.earliest <= h <= part.latest]
            # Ten to twelve in the morning can only be before noon.
            hours = [h for h in hours if h or minute >= 0]
            # Twelve in the morning is noon to some and midnight to others.
            hours = hours if hour == 12 else hours[:1]
        if not hours:
            raise UnclearTimeError
        return [timedelta(hours=h, minutes=minute, seconds=second) for h in hours]

    def _likely(self, parts: TimeParts, halves: list[When]) -> list[When]:
        """Choose between morning and evening, where people would not have to ask."""
        if len(halves) == 1 or parts.part or parts.hour is None:
            return halves
        early, late = halves
        written = parts.clock == "written"
        if parts.has_day or parts.every:
            if self._fits(early) != self._fits(late):
                return halves
            if early.moment.date() - late.moment.date() > _DAY and not parts.every:
                return [late]
            is_early = written and parts.hour >= _WAKING_HOUR - 1
            if parts.hour in self.either_half and not is_early:
                return halves
            return [late if parts.hour < _WAKING_HOUR - written else early]
        near, far = sorted(halves, key=lambda when: abs(when.moment - self.now))
        if self.prefer is Prefer.PAST:
            return [near]
        if (parts.hour % 12 >= _WAKING_HOUR) or near.moment.hour >= _WAKING_HOUR:
            return halves if written and near is late and parts.hour > 5 else [near]
        # The nearer one is in the night, which is meant only if it is soon, or
        # if it is an early start that is being planned the evening before.
        soon = near.moment - self.now <= 2 * _HOUR
        planned = self.now.hour >= 12 and parts.hour in (5, 6, 12)
        return halves if soon or planned else [far]

    def _repeating(self, parts: TimeParts) -> list[When]:
        parts = with_plain_days(parts)
        rule = rule_of(parts)
        if rule.is_elapsed:
            step = Length(elapsed=timedelta(**{rule.unit: rule.interval}))
            start = replace(parts, every=None, interval=None, lasting=None, until=None)
            if start.given() and not start.has_clock:
                raise UnclearTimeError
            firsts = (
                self._once(start)
                if start.given()
                else [_exactly(_after(self.now, step))]
            )
            return [self._with_rule(when, rule, parts) for when in firsts]
        if parts.shift or is_within_day(parts.offset) or parts.easter is not None:
            raise UnclearTimeError
        if parts.also_at:
            return [self._first_of_several(parts, rule)]
        found = [self._first(parts, rule, clock) for clock in self._clocks(parts)]
        return self._likely(parts, found)

    def _first_of_several(self, parts: TimeParts, rule: Recurrence) -> When:
        clocks = times_of_day(
            [
                [self._usual(at) if c is None else c for c in self._clocks(at)]
                for at in (parts, *(parts.also_at or ()))
            ]
        )
        if rule.positions or (rule.weekdays and max(clocks) >= _DAY):
            raise UnclearTimeError
        hours = tuple(sorted({clock % _DAY // _HOUR for clock in clocks}))
        return self._first(parts, replace(rule, hours=hours), min(clocks))

    def _usual(self, parts: TimeParts) -> timedelta:
        hour = self.parts_of_day[parts.part].usual if parts.part else _USUAL_HOUR
        return hour * _HOUR

    def _first(
        self, parts: TimeParts, rule: Recurrence, clock: timedelta | None
    ) -> When:
        """Find the first occurrence, from which the interval then counts."""
        day = self._start_day(parts, rule, has_clock=clock is not None)
        if rule.unit == "years" and not rule.months and rule.month_days:
            rule = replace(rule, months=(day.month,))
        if clock and clock >= _DAY and rule.weekdays and not parts.nth:
            later = (WEEKDAYS[(n + 1) % 7] for n in parts.weekdays or ())
            rule, clock = replace(rule, weekdays=tuple(later)), clock - _DAY
        wall = datetime.combine(day, time(), self.now.tzinfo) + (
            self._usual(parts) if clock is None else clock % _DAY
        )
        first = next_occurrence(str(replace(rule, interval=1)), wall, self.now)
        if first is None:
            raise UnclearTimeError
        if first.time() != wall.time() and not (rule.positions or rule.hours):
            # The clocks skip the first one, which must not move all the others.
            rule = replace(rule, hours=(wall.hour,))
        when = _exactly(first) if clock else self._on(parts, first.date(), clock)
        return self._with_rule(when, rule, parts)

    def _start_day(
        self, parts: TimeParts, rule: Recurrence, *, has_clock: bool
    ) -> date:
        today = self.now.date()
        start = _outside_rule(parts, rule)
        if period := period_of(start, today, Prefer.FUTURE):
            if not (rule.weekdays or rule.month_days or rule.unit == "days"):
                raise UnclearTimeError
            return period[0]
        if start.has_day:
            ways = possible_days(start, today, Prefer.FUTURE, self.date_orders)
            if len(ways) > 1 and (start.pair or start.which):
                raise UnclearTimeError
            return ways[0][0]
        daily = rule.unit == "days" and (rule.interval == 1 or has_clock)
        if parts.has_day or daily:
            return today
        return moved(today, length_of({rule.unit: rule.interval}))

    def _with_rule(self, when: When, rule: Recurrence, parts: TimeParts) -> When:
        if parts.lasting and parts.lasting.elapsed:
            last = _after(self.now, parts.lasting)
        elif parts.lasting:
            last = _after(when.moment, parts.lasting) - timedelta(seconds=1)
        elif parts.until:
            last = self._end(parts.until)
        elif period := self._only_period(parts, rule):
            last = self._wall(period[1]) - timedelta(seconds=1)
        else:
            return replace(when, repeat=str(rule))
        if last < when.moment:
            raise UnclearTimeError
        until = last.astimezone(UTC).strftime("%Y%m%dT%H%M%SZ")
        return replace(when, repeat=str(replace(rule, until=until)))

    def _end(self, until: TimeParts) -> datetime:
        """Return the last moment of "until Friday", which includes the day."""
        ends = {when.end: when for when in self._once(until) if self._fits(when)}
        if len(ends) != 1:
            raise UnclearTimeError
        (when,) = ends.values()
        return when.end - timedelta(seconds=when.precision is not Precision.CLOCK)

    def _only_period(
        self, parts: TimeParts, rule: Recurrence
    ) -> tuple[date, date] | None:
        """Return the week of "every day this week", but not of "from next week"."""
        if parts.starting or rule.unit == "years":
            return None
        return period_of(_outside_rule(parts, rule), self.now.date(), Prefer.FUTURE)


def _outside_rule(parts: TimeParts, rule: Recurrence) -> TimeParts:
    """Keep what says when a repeat runs, and not on which days it falls."""
    if rule.weekdays and not parts.which:
        parts = replace(parts, weekdays=None, nth=None)
    if rule.month_days:
        parts = replace(parts, day=None)
    return replace(parts, month=None) if rule.months else parts


def _exactly(moment: datetime) -> When:
    return When(moment, moment, moment, Precision.CLOCK)


def _after(moment: datetime, length: Length) -> datetime:
    if length.months or length.days:
        moment += relativedelta(months=length.months, days=length.days)
    return (moment.astimezone(UTC) + length.elapsed).astimezone(moment.tzinfo)
