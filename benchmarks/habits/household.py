"""A seeded household: planted habits, noise, and what only looks like a habit."""

import math
import random
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import count

from custom_components.keepsake.features.habits.core.habit import (
    EVERY_DAY,
    WEEKDAYS,
    WEEKEND,
    Act,
    After,
    Clock,
    Condition,
    Habit,
)

type Row = tuple[datetime, str, str]

FIRST = date(2026, 9, 7)
DAYS = 56
OUTSIDE = "sensor.outside_temperature"
HUMIDITY = "sensor.outside_humidity"
HOUR = 3600
DAY = 24 * HOUR


@dataclass
class Household:
    """State changes, oldest first, and the habits that were planted in them."""

    rows: list[Row] = field(default_factory=list)
    planted: list[Habit] = field(default_factory=list)


def simulate(
    seed: int, *, scale: int = 1, busy: bool = False, noise: float = 1
) -> Household:
    """Live eight weeks. A busy home has 200 entities and 2,000 changes a day.

    `noise` multiplies the jitter, the share of skipped chances and the random use.
    """
    life = _Life(random.Random(seed), noise)
    for _ in range(scale):
        for days in (EVERY_DAY,) * 3 + (WEEKDAYS,) * 3 + (WEEKEND,) * 2:
            life.plant_time(days)
        for _ in range(6):
            life.plant_sequence()
        for sensor in (OUTSIDE, OUTSIDE, OUTSIDE, HUMIDITY):
            life.plant_condition(sensor)
        life.give_up_a_habit()
        for _ in range(4):
            life.chatter()
        for _ in range(171 if busy else 20):
            life.now_and_then(life.name("switch"), life.random.uniform(0.5, 7.5))
    life.home.rows.sort()
    return life.home


class _Life:
    def __init__(self, chance: random.Random, noise: float) -> None:
        self.random = chance
        self._noise = noise
        self.home = Household()
        self._numbers = count()
        leaves = chance.randrange(DAYS - 7)
        away = range(leaves, leaves + chance.randint(3, 7))
        self._days = [day for day in range(DAYS) if day not in away]
        self._weather = {
            OUTSIDE: self._sensor(OUTSIDE, 18, -0.1, 3),
            HUMIDITY: self._sensor(HUMIDITY, 65, 0, 8),
            "sensor.pressure": self._sensor("sensor.pressure", 1010, 0, 5),
        }

    def name(self, domain: str) -> str:
        return f"{domain}.thing_{next(self._numbers)}"

    def plant_time(self, days: frozenset[int]) -> None:
        act = Act(self.name("light"), self.random.choice(("on", "off")))
        minute = self.random.randint(6 * 60, 24 * 60 - 1)
        chosen = [day for day in self._days if day % 7 in days]
        self._keep_to(act, minute, chosen)
        self.home.planted.append(Habit(act, Clock(minute, 30, days)))

    def plant_condition(self, sensor: str) -> None:
        act = Act(self.name("switch"), "on")
        minute = self.random.randint(6 * 60, 22 * 60)
        values = {
            day: self._weather[sensor][day * 24 + minute // 60] for day in self._days
        }
        ranked = sorted(values.values())
        threshold = ranked[int(len(ranked) * self.random.uniform(0.35, 0.65))]
        below = self.random.random() < 0.5
        chosen = [day for day in self._days if (values[day] < threshold) == below]
        self._keep_to(act, minute, chosen)
        condition = Condition(sensor, below, threshold)
        self.home.planted.append(Habit(act, Clock(minute, 30, condition=condition)))

    def plant_sequence(self) -> None:
        door, light = self.name("binary_sensor"), self.name("light")
        kept, slowest = self.random.uniform(0.75, 0.95), self.random.uniform(20, 120)
        for second in self._moments(self.random.uniform(1, 5)):
            self._use(Act(door, "on"), second, self.random.uniform(3, 30))
            if self.random.random() < 1 - (1 - kept) * self._noise:
                later = second + self.random.uniform(2, slowest)
                self._use(Act(light, "on"), later, self.random.uniform(60, HOUR))
        self.now_and_then(light, 1)
        self.home.planted.append(Habit(Act(light, "on"), After(Act(door, "on"), 120)))

    def give_up_a_habit(self) -> None:
        """Stop as the weather cools: no habit now, and never the weather's doing."""
        early = [day for day in self._days if day < DAYS * 0.6]
        minute = self.random.randint(6 * 60, 22 * 60)
        self._keep_to(Act(self.name("light"), "on"), minute, early)

    def chatter(self) -> None:
        act = Act(self.name("binary_sensor"), "on")
        for second in self._moments(8):
            for flicker in range(self.random.randint(1, 15)):
                self._use(act, second + flicker * 20, self.random.uniform(1, 15))

    def now_and_then(self, entity_id: str, a_day: float) -> None:
        for second in self._moments(a_day * self._noise):
            self._use(Act(entity_id, "on"), second, self.random.uniform(60, HOUR))

    def _keep_to(self, act: Act, minute: int, days: list[int]) -> None:
        jitter = self.random.uniform(3, 20) * self._noise
        skipped = self.random.uniform(0.05, 0.2) * self._noise
        for day in days:
            if self.random.random() >= skipped:
                second = day * DAY + self.random.gauss(minute, jitter) * 60
                lasts = self.random.uniform(0.1, 8) * HOUR
                self._use(act, second, -lasts if act.is_ending else lasts)
        self.now_and_then(act.entity_id, self.random.uniform(0, 1))

    def _moments(self, a_day: float) -> list[float]:
        """Random moments of waking life, thicker in the morning and the evening."""
        hours = ((7, 23), (7, 23), (7, 10), (17, 23))
        return [
            self.random.choice(self._days) * DAY
            + self.random.uniform(*self.random.choice(hours)) * HOUR
            for _ in range(round(a_day * len(self._days)))
        ]

    def _use(self, act: Act, second: float, undone_after: float) -> None:
        self._add(second, act.entity_id, act.state)
        self._add(
            second + undone_after, act.entity_id, "on" if act.is_ending else "off"
        )

    def _sensor(
        self, entity_id: str, level: float, trend: float, swing: float
    ) -> list[float]:
        values, spell = [], 0.0
        for hour in range(DAYS * 24):
            spell = 0.98 * spell + self.random.gauss(0, 0.2 * swing)
            daylight = swing * math.sin((hour - 9) * math.tau / 24)
            values.append(round(level + trend * hour / 24 + spell + daylight, 1))
            self._add(hour * HOUR, entity_id, str(values[-1]))
        return values

    def _add(self, second: float, entity_id: str, state: str) -> None:
        if 0 <= second < DAYS * DAY:
            midnight = datetime.combine(FIRST, datetime.min.time())
            when = midnight + timedelta(seconds=int(second))
            self.home.rows.append((when, entity_id, state))
