"""Puts a time back into words, for a read-back or a question."""

from datetime import date, datetime

from ..words import Words
from .model import Doubt, TimeReading
from .recurrence import WEEKDAYS, Recurrence

_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_SETS = {WEEKDAYS[:5]: "workdays", WEEKDAYS[5:]: "weekends"}


def say_moment(words: Words, moment: datetime, now: datetime) -> str:
    """Say a moment in the zone of `now`: "tomorrow at 5 pm"."""
    moment = moment.astimezone(now.tzinfo)
    day = say_day(words, moment.date(), now.date())
    clock = _clock(words, moment.hour, moment.minute)
    return words.say("times.say.moment", day=day, clock=clock)


def say_when(words: Words, first: datetime, repeat: str | None, now: datetime) -> str:
    """Say a moment, or an RRULE with the occurrence that it goes on from."""
    if repeat is None:
        return say_moment(words, first, now)
    rule = Recurrence.parse(repeat)
    first = first.astimezone(now.tzinfo)
    said = _rule(words, rule, first)
    if rule.is_elapsed:
        start = say_moment(words, first, now)
    else:
        start = say_day(words, first.date(), now.date())
        clocks = [
            _clock(words, hour, minute)
            for hour in rule.hours or (first.hour,)
            for minute in rule.minutes or (first.minute,)
        ]
        said = words.say("times.say.moment", day=said, clock=words.join(clocks))
    said = words.say("times.say.starting", rule=said, start=start)
    if last := rule.last_moment(first):
        if rule.is_elapsed:
            is_near = (last.date() - now.date()).days in _NEAR_DAYS
            day = (say_day if is_near else _date)(words, last.date(), now.date())
            clock = _clock(words, last.hour, last.minute)
            end = words.say("times.say.moment", day=day, clock=clock)
        else:
            before = date.fromordinal(last.toordinal() - (last.time() < first.time()))
            end = _date(words, before, now.date())
        said = words.say("times.say.until", rule=said, end=end)
    if rule.count:
        said = words.say("times.say.count", rule=said, count=rule.count)
    return said


def say_doubt(words: Words, reading: TimeReading, now: datetime) -> str:
    """Ask the question that would settle a reading."""
    doubt = reading.doubt or Doubt.MISSING
    options = [say_when(words, w.moment, w.repeat, now) for w in reading.candidates]
    return words.say(
        f"times.ask.{doubt}",
        options=words.say("times.say.or").join(options),
        time=say_moment(words, reading.when.moment, now) if reading.when else "",
    )


def _clock(words: Words, hour: int, minute: int) -> str:
    halves = words.data("times.say.halves")
    form = "one" if hour == 1 else "other"
    return words.say(
        f"times.say.{'clock' if minute else 'full_hour'}.{form}",
        hour=hour,
        hour12=hour % 12 or 12,
        minute=f"{minute:02}",
        half=next(name for until, name in halves if hour < until),
    )


def say_day(words: Words, day: date, today: date) -> str:
    """Say a day: "tomorrow", or "on Monday 2 March"."""
    if near := _NEAR_DAYS.get((day - today).days):
        return words.say(f"times.say.{near}")
    return words.say(
        "times.say.day",
        weekday=words.data("times.say.weekdays")[day.weekday()],
        on_weekday=words.data("times.say.on_weekdays")[day.weekday()],
        date=_date(words, day, today),
    )


def say_day_number(words: Words, number: int) -> str:
    """Say a day of the month. French has "1er avril", but "2 avril"."""
    return str(words.data("times.say").get("day_numbers", {}).get(number, number))


def _date(words: Words, day: date, today: date) -> str:
    return words.say(
        "times.say.date" if day.year == today.year else "times.say.date_with_year",
        day=say_day_number(words, day.day),
        month=words.data("times.say.months")[day.month - 1],
        year=day.year,
    )


def _rule(words: Words, rule: Recurrence, first: datetime) -> str:
    said = words.say(f"times.say.every.{rule.unit}", count=rule.interval)
    days = []
    if rule.weekdays or rule.unit == "weeks":
        days = _weekdays(words, rule, rule.weekdays or (WEEKDAYS[first.weekday()],))
    elif rule.unit in ("months", "years"):
        numbers = rule.month_days[-1:] if rule.positions else rule.month_days
        days = [
            words.say(
                f"times.say.{'last_day' if n == -1 else 'month_day'}",
                day=say_day_number(words, n),
            )
            for n in numbers or (first.day,)
        ]
    if days:
        said = words.say("times.say.rule_days", rule=said, days=words.join(days))
    if months := rule.months or ((first.month,) if rule.unit == "years" else ()):
        names = [words.data("times.say.months")[month - 1] for month in months]
        said = words.say("times.say.rule_months", rule=said, months=words.join(names))
    return said


def _weekdays(words: Words, rule: Recurrence, codes: tuple[str, ...]) -> list[str]:
    if codes in _SETS:
        names = [("", words.say(f"times.say.{_SETS[codes]}"))]
    else:
        forms = words.data("times.say.rule_weekdays")
        names = [(code[:-2], forms[WEEKDAYS.index(code[-2:])]) for code in codes]
    said = []
    for prefix, name in names:
        positions = (int(prefix),) if prefix else rule.positions
        ordinals = words.data("times.say.nth")
        nth = words.join([ordinals.get(n, str(n)) for n in positions])
        said.append(words.say("times.say.nth_day", nth=nth, day=name) if nth else name)
    return said
