"""What delivering, finishing, snoozing and moving do to a reminder.

A repeat is counted out from its start, so call these off the event loop.
"""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from ....language.times import Recurrence, next_occurrence
from .reminder import Outcome, Reminder


def after_delivery(reminder: Reminder, now: datetime, outcome: Outcome) -> Reminder:
    """Go on to the next time. However many were missed, they come as one."""
    due, snoozed = reminder.due, reminder.snoozed
    if due and (reminder.cause or _has_come(due, now)):
        due = _following(reminder, now)
    return replace(
        reminder,
        due=due,
        snoozed=None if snoozed and _has_come(snoozed, now) else snoozed,
        cause=None,
        outcome=outcome,
        delivered=now,
    )


def after_hearing(reminder: Reminder, now: datetime) -> Reminder:
    """Count it as delivered, since its person has asked for it and heard it."""
    return after_delivery(replace(reminder, wait=None), now, Outcome.DELIVERED)


def finished(reminder: Reminder, now: datetime) -> Reminder | None:
    """Mark the time that has come as done, or else the next. None if that was all."""
    if reminder.last_done:
        return done_on(reminder, now.date())
    due = reminder.due if reminder.repeat else None
    if due and not reminder.outcome and not reminder.snoozed:
        due = _following(reminder, max(due, now, key=datetime.timestamp))
    return replace(reminder, due=due, snoozed=None, outcome=None) if due else None


def done_on(reminder: Reminder, day: date) -> Reminder | None:
    """Count a repeat afresh from a day, at its usual hour."""
    start = reminder.first or reminder.created
    first = datetime.combine(day, start.timetz())
    counted = replace(reminder, first=first, last_done=first)
    due = _following(counted, first)
    return replace(counted, due=due, snoozed=None, outcome=None) if due else None


def snoozed_for(reminder: Reminder, length: timedelta, now: datetime) -> Reminder:
    """Put off what has just come, or else what comes next."""
    start = now
    if not reminder.outcome and (coming := reminder.next_time):
        start = max(now, coming, key=datetime.timestamp)
    until = (start.astimezone(UTC) + length).astimezone(now.tzinfo)
    return snoozed_until(reminder, until)


def snoozed_until(reminder: Reminder, until: datetime) -> Reminder:
    """Have it come at a time. A repeat's later times stay as they are."""
    if not reminder.repeat:
        return replace(reminder, due=until, wait=None, cause=None, outcome=None)
    due = reminder.due
    if due and not reminder.outcome and not reminder.snoozed:
        due = _following(reminder, due)
    return replace(reminder, due=due, snoozed=until, outcome=None)


def moved(reminder: Reminder, due: datetime, repeat: str | None) -> Reminder:
    """Give it another time. A repeat moves as a whole, unless its days are fixed."""
    first = due
    if repeat is None and (repeat := reminder.repeat):
        rule = Recurrence.parse(repeat)
        if rule.hours or rule.minutes:
            first = reminder.first or due
    return replace(
        reminder,
        due=due,
        repeat=repeat,
        first=first if repeat else None,
        snoozed=None,
        wait=None,
        cause=None,
        outcome=None,
    )


def is_plain_interval(repeat: str) -> bool:
    """Tell "every three months", which can count from any day, from "on Mondays"."""
    rule = Recurrence.parse(repeat)
    return not rule.is_elapsed and rule == Recurrence(rule.unit, rule.interval)


def _following(reminder: Reminder, after: datetime) -> datetime | None:
    first = reminder.first or reminder.due
    if reminder.repeat is None or first is None:
        return None
    return next_occurrence(reminder.repeat, first, after)


def _has_come(moment: datetime, now: datetime) -> bool:
    # Times of one zone compare by the wall clock, which repeats an hour in autumn.
    return moment.timestamp() <= now.timestamp()
