"""Writes "tomorrow" into a fact as a date, and lets a one-off event lapse after it."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta

from ...language.times import Precision, Prefer, TimeReading, load_time_reader
from ...language.times.wording import say_day_number
from ...language.words import Words, load_languages
from ..records import Bank, Memory

_MAX_LENGTH = 400
_LONGEST_EVENT = timedelta(days=8)


def dated(memory: Memory, now: datetime, home: Words) -> Memory:
    """Return a fact that will mean the same on any later day. Blocks."""
    if memory.bank is not Bank.FACTS or len(memory.text) > _MAX_LENGTH:
        return memory
    said = memory.when.astimezone(now.tzinfo)
    # An action names no language, and a pipeline may speak another than the home's.
    for words in dict.fromkeys((home, *load_languages().reading(memory.text))):
        if (found := _dated(memory, said, words)) != memory:
            return found
    return memory


def say_date(words: Words, day: date, form: str = "bare") -> str:
    """Say a day in one of the forms under `dating.say`."""
    return words.say(
        f"dating.say.{form}",
        weekday=words.data("times.say.weekdays")[day.weekday()],
        on_weekday=words.data("times.say.on_weekdays")[day.weekday()],
        day=say_day_number(words, day.day),
        month=words.data("times.say.months")[day.month - 1],
        year=day.year,
    )


def _dated(memory: Memory, now: datetime, words: Words) -> Memory:
    def has(name: str) -> bool:
        return words.find(f"dating.patterns.{name}", memory.text) is not None

    if has("routine"):
        return memory
    is_event = has("event") and not has("yearly")
    found = list(words.pattern("dating.patterns.relative").finditer(memory.text))
    if is_event and not found:
        found = list(words.pattern("dating.patterns.named").finditer(memory.text))
    text, ends = memory.text, []
    for match in reversed(found):
        reading = _read(words, match[0], now, may_be_past=has("past"))
        if not reading or not (when := reading.when):
            continue
        last = max(when.start, when.end - timedelta(seconds=1))
        is_ahead = when.start.date() > now.date()
        # What is said of today may go on holding: "the tent is up today".
        is_once = is_ahead or is_event or reading.parts.part or has("timed")
        if is_once and last >= now and last - when.start <= _LONGEST_EVENT:
            ends.append(last)
        written = _written(words, reading, match, is_yearly=has("yearly"))
        text = text[: match.start()] + written + text[match.end() :]
    expires = memory.expires
    if ends and not expires and not any(map(has, ("yearly", "lasting", "past"))):
        expires = max(ends).replace(hour=23, minute=59, second=59)
    return replace(memory, text=text, expires=expires)


def _read(
    words: Words, said: str, now: datetime, *, may_be_past: bool
) -> TimeReading | None:
    """Leave a day alone if it depends on the tense: "I booked it on Friday"."""
    ahead, back = (load_time_reader(words).read(said, now, way) for way in Prefer)
    if words.find("dating.patterns.past", said):
        return back
    days = {each.when.start.date() for each in (ahead, back) if each.when}
    return None if may_be_past and len(days) > 1 else ahead


def _written(
    words: Words, reading: TimeReading, match: re.Match[str], *, is_yearly: bool
) -> str:
    assert reading.when is not None
    start, parts = reading.when.start, reading.parts
    is_led = words.find("dating.patterns.led", match.string[: match.start()])
    form = "bare" if is_led or match.string[match.end() :].startswith("'") else "day"
    if reading.when.precision is Precision.DAYS:
        is_month = reading.when.end - start > _LONGEST_EVENT
        span = "month" if is_month else "weekend" if parts.weekend else "week"
        form = span if form == "day" else f"bare_{span}"
    elif is_yearly:
        form = "yearly"
    said = say_date(words, start.date(), form)
    if parts.part in words.data("dating.parts"):
        said = words.say(f"dating.parts.{parts.part}", day=said)
    return (
        said[0].upper() + said[1:]
        if match[0][0].isupper() and not match.start()
        else said
    )
