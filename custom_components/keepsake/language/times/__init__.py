"""Reads times out of sentences, and puts them back into words."""

from .model import Doubt, Precision, Prefer, TimeReading, When
from .parts import TimeParts
from .reader import TimeReader, load_time_reader
from .recurrence import Recurrence, next_occurrence, occurrences
from .wording import say_doubt, say_moment, say_when

__all__ = [
    "Doubt",
    "Precision",
    "Prefer",
    "Recurrence",
    "TimeParts",
    "TimeReader",
    "TimeReading",
    "When",
    "load_time_reader",
    "next_occurrence",
    "occurrences",
    "say_doubt",
    "say_moment",
    "say_when",
]
