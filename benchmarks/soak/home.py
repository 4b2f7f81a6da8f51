"""A seeded sample home: its entities, what happens in it and what is said."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

ROOMS = ["Hall", "Kitchen", "Lounge", "Study", "Porch", "Attic", "Cellar", "Nursery"]
LAMPS = [f"{room} {lamp}" for room in ROOMS for lamp in ("lamp", "spotlight")]
THINGS = """passport torch ladder charger umbrella blanket drill thermos camera tent
    stapler kite racket helmet lantern scarf atlas compass whistle easel""".split()  # noqa: SIM905
COLOURS = "red blue green old new small large spare grey wooden".split()  # noqa: SIM905
PLACES = "drawer cupboard shelf crate basket locker trunk wardrobe".split()  # noqa: SIM905
FACTS, TURNS = 20, 27
"""The memories that a full day leaves, as a year of such days showed."""
TALK = "interaction"
KINDS = [
    *[("binary_sensor", {"device_class": "motion"})] * 3,
    *[("binary_sensor", {"device_class": "door"})] * 3,
    *[("light", {})] * 3,
    ("switch", {}),
]


@dataclass(frozen=True)
class Change:
    """An entity reports a state."""

    entity_id: str
    state: str
    attributes: dict


@dataclass(frozen=True)
class Said:
    """A resident says something; `lamp` is set when it asks for that lamp."""

    text: str
    lamp: str | None = None


@dataclass(frozen=True)
class Noted:
    """An automation calls an action that writes."""

    action: str
    text: str
    kind: str | None = None


class Home:
    """At size 1: 2,000 entities, 200 monitored, 2,000 events and 100 turns a day."""

    def __init__(self, size: int, seed: int, first_number: int = 0) -> None:
        self.size = size
        self._random = random.Random(seed)
        self._serial = first_number
        self.monitored = {}
        for number in range(200 * size):
            domain, attributes = KINDS[number % len(KINDS)]
            kind = attributes.get("device_class", domain)
            name = f"{ROOMS[number % len(ROOMS)]} {kind} {number}"
            entity_id = f"{domain}.{name.lower().replace(' ', '_')}"
            self.monitored[entity_id] = {"friendly_name": name, **attributes}

    def first_states(self) -> Iterator[Change]:
        """Give every entity a state."""
        for entity_id, attributes in self.monitored.items():
            yield Change(entity_id, "off", attributes)
        for number in range(1800 * self.size):
            yield Change(f"sensor.meter_{number}", "0", {"unit_of_measurement": "W"})

    def fact(self) -> str:
        """Make up a fact that no other repeats."""
        pick = self._random.choice
        self._serial += 1
        thing = f"{pick(COLOURS)} {pick(THINGS)} number {self._serial}"
        return f"the {thing} is in the {pick(ROOMS).lower()} {pick(PLACES)}"

    def day(self, share: float = 1) -> list[tuple[float, Change | Said | Noted]]:
        """Return a day's happenings, in order, by their second of the day."""
        scale = self.size * share
        happenings = []
        entities = list(self.monitored)
        for _ in range(round(1000 * scale)):
            entity_id = self._random.choice(entities)
            began = self._waking_second()
            for second, state in (began, "on"), (began + self._lasting(), "off"):
                change = Change(entity_id, state, self.monitored[entity_id])
                happenings.append((second, change))
        actions = ["remember", "append_daily"] * math.ceil(5 * scale)
        words = [self._sentence() for _ in range(round(100 * scale))]
        words += [Noted(action, self.fact()) for action in actions]
        happenings += [(self._waking_second(), what) for what in words]
        return sorted(happenings, key=lambda happening: happening[0])

    def growth(self, share: float) -> list[Noted]:
        """Return writes that leave as many memories as a share of a day's talk does."""
        scale = self.size * share
        facts = [Noted("remember", self.fact()) for _ in range(round(FACTS * scale))]
        turns = [
            Noted("append_daily", f"I tidied up today, and now {self.fact()}", TALK)
            for _ in range(round(TURNS * scale))
        ]
        return facts + turns

    def _waking_second(self) -> float:
        return self._random.uniform(6.5, 22.5) * 3600

    def _lasting(self) -> float:
        return self._random.uniform(60, 900)

    def _sentence(self) -> Said:
        pick = self._random.choice
        kind = self._random.random()
        if kind < 0.4:
            lamp = pick(LAMPS)
            return Said(f"Turn {pick(['on', 'off'])} the {lamp.lower()}", lamp)
        if kind < 0.7:
            lamp = pick(LAMPS)
            return Said(f"Let the {lamp.lower()} glow", lamp)
        if kind < 0.85:
            return Said(f"Where did we put the {pick(COLOURS)} {pick(THINGS)}?")
        if kind < 0.95:
            return Said(f"I tidied up today, and now {self.fact()}")
        return Said(f"Remember that {self.fact()}")
