"""Small hand-made homes, in which the right answer is plain."""

import random
from datetime import date, datetime, time, timedelta

from custom_components.keepsake.features.habits.core.activity import (
    Activity,
    DayBuilder,
)
from custom_components.keepsake.features.habits.core.mining import find_habits

MONDAY = date(2026, 9, 7)


class Home:
    def __init__(self, days=56, away=(), first=MONDAY):
        self.first, self.length = first, days
        self.days = [day for day in range(days) if day not in away]
        self.random = random.Random(1)
        self.changes, self.readings = [], []
        for day in self.days:
            for _ in range(6):
                self.do(day, self.random.uniform(420, 1380), "switch.kettle")

    def at(self, day, minute):
        midnight = datetime.combine(self.first, time())
        return midnight + timedelta(days=day, minutes=minute)

    def do(self, day, minute, entity_id, state="on", *level):
        self.changes.append((self.at(day, minute), entity_id, state, *level))

    def keep(self, entity_id, minute, when=lambda day: True, state="on"):
        for day in filter(when, self.days):
            self.do(day, minute + (0, 7, -7, 3, -3)[day % 5], entity_id, state)

    def weather(self, values, entity_id="sensor.outside"):
        self.readings += [
            (self.at(day, 0), entity_id, value) for day, value in enumerate(values)
        ]

    @property
    def last(self):
        return self.first + timedelta(self.length - 1)

    def record(self):
        tally = DayBuilder()
        for change in sorted(self.changes):
            tally.change(*change)
        for reading in self.readings:
            tally.reading(*reading)
        return list(tally.days(self.first, self.last))

    def activity(self):
        return Activity.of(self.record(), self.first, self.last)

    def habits(self):
        return find_habits(self.activity())
