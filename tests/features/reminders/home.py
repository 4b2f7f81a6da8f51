"""A sample home on Wednesday 11 March 2026 at 10:05, and requests in short form."""

from dataclasses import fields, is_dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from custom_components.keepsake.features.reminders.core.requests import KnownNames
from custom_components.keepsake.language.times import TimeReading, When

NOW = datetime(2026, 3, 11, 10, 5, tzinfo=ZoneInfo("Europe/London"))


def among(names):
    return lambda name: name.lower() in names.split(",")


NAMES = KnownNames(
    among("dad,sam,pai,ana,爸爸,小明"),
    among("work,school,trabalho,公司"),
    among("dishwasher,garage door,car,máquina de lavar,portão,洗衣机,车库门"),
)


def summary(value):
    if isinstance(value, TimeReading):
        return summary(value.doubt or value.when)
    if isinstance(value, When):
        return f"{summary(value.moment)} {value.repeat or ''}".strip()
    if isinstance(value, datetime):
        return f"{value:%m-%d %H:%M}"
    if isinstance(value, tuple):
        return " or ".join(map(summary, value))
    if not is_dataclass(value):
        return str(value)
    items = ((field.name, getattr(value, field.name)) for field in fields(value))
    shown = [name if item is True else summary(item) for name, item in items if item]
    return f"{type(value).__name__.replace('Reminder', '')}({'; '.join(shown)})"
