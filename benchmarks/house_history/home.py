"""A made-up home of 2,000 entities, and its past in the recorder's database."""

import json
import os
import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

DAY = 86_400
KWH = {"unit_of_measurement": "kWh", "state_class": "total_increasing"}
CELSIUS = {"unit_of_measurement": "°C", "device_class": "temperature"}
WATTS = {"unit_of_measurement": "W", "device_class": "power"}


@dataclass(frozen=True)
class Thing:
    """An entity, and how many states it records in a day."""

    entity_id: str
    per_day: int
    attributes: dict[str, Any] = field(default_factory=dict)
    exposed: bool = True

    @property
    def name(self) -> str:
        """Its friendly name."""
        return self.entity_id.partition(".")[2].replace("_", " ").capitalize()

    def state(self, step: int) -> str:
        """Return the state of its nth record."""
        if self.attributes is WATTS:
            is_running = step % self.per_day < self.per_day / 16
            return str((1800 if is_running else 1) + step % 7 / 10)
        if self.attributes is KWH:
            return str(step % self.per_day / 100)
        if self.entity_id.startswith("sensor."):
            return str(18 + step % 40 / 10)
        if self.entity_id.startswith("person."):
            return ("not_home", "home")[step % 2]
        return (
            "heat" if self.entity_id.startswith("climate.") else ("on", "off")[step % 2]
        )


THINGS = [
    Thing("sensor.dishwasher_power", 8640, WATTS),
    Thing("sensor.dishwasher_energy", 288, KWH),
    Thing("sensor.bedroom_temperature", 288, CELSIUS),
    Thing("climate.thermostat", 288, {"hvac_action": "idle"}),
    Thing("light.hall_light", 20),
    Thing("switch.sauna", 0),
    Thing("person.alex", 2),
    *(Thing(f"light.lamp_{n}", 8) for n in range(100)),
    *(Thing(f"switch.plug_{n}", 2) for n in range(60)),
    *(
        Thing(f"binary_sensor.door_{n}", 10, {"device_class": "door"})
        for n in range(30)
    ),
    *(
        Thing(f"binary_sensor.pir_{n}", 80, {"device_class": "motion"})
        for n in range(10)
    ),
    *(Thing(f"sensor.room_{n}", 144, CELSIUS) for n in range(43)),
    *(Thing(f"sensor.other_{n}", 24, CELSIUS, exposed=False) for n in range(1750)),
]


def record(path: Path, start: float, days: int) -> int:
    """Add some days of states, and return how many the database then has."""
    with closing(sqlite3.connect(path)) as database, database:
        numbers = dict(
            database.execute("SELECT entity_id, metadata_id FROM states_meta")
        )
        actions = [
            database.execute(
                "INSERT INTO state_attributes (shared_attrs) VALUES (?)",
                [json.dumps({"hvac_action": action, "temperature": 20})],
            ).lastrowid
            for action in ("heating", "idle")
        ]
        for day in range(days):
            database.executemany(
                """INSERT INTO states (last_updated_ts, metadata_id, state,
                attributes_id, context_id_bin, origin_idx) VALUES (?, ?, ?, ?, ?, 0)""",
                sorted(_day(start + day * DAY, numbers, actions)),
            )
        _automate(database, numbers["light.hall_light"], start, start + days * DAY)
        return int(database.execute("SELECT COUNT(*) FROM states").fetchone()[0])


def _day(
    start: float, numbers: dict[str, int], actions: list[int | None]
) -> Iterator[tuple[float, int, str, int | None, bytes]]:
    chance = random.Random(start)
    for thing in THINGS:
        is_climate = thing.entity_id.startswith("climate.")
        for step in range(thing.per_day):
            time = start + (step + chance.random()) * DAY / thing.per_day
            attributes = actions[step // 12 % 2] if is_climate else None
            number = numbers[thing.entity_id]
            yield time, number, thing.state(step), attributes, os.urandom(16)


def _automate(
    database: sqlite3.Connection, light: int, start: float, end: float
) -> None:
    """Put an automation behind each change of a light."""
    database.execute(
        "INSERT OR IGNORE INTO event_types (event_type) VALUES ('automation_triggered')"
    )
    data = {"name": "Night light", "source": "state of binary_sensor.pir_0"}
    data_id = database.execute(
        "INSERT INTO event_data (shared_data) VALUES (?)", [json.dumps(data)]
    ).lastrowid
    database.execute(
        """INSERT INTO events
            (time_fired_ts, context_id_bin, event_type_id, data_id, origin_idx)
        SELECT last_updated_ts - 0.01, context_id_bin, event_type_id, ?, 0
        FROM states, event_types WHERE event_type = 'automation_triggered'
        AND metadata_id = ? AND last_updated_ts BETWEEN ? AND ?""",
        [data_id, light, start, end],
    )
