"""Finds the entities that a question's subject stands for."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from ....language.elision import unelided
from ....language.inflection import uninflected
from ....language.spelling import fold
from ....language.words import Words
from .questions import Asked, HouseQuestion
from .subjects import COOLING, HEATING, AskedEntity, Behaviour

_WORD = re.compile(r"[^\W_]+")
# A plug stays on while its dishwasher rests, so a switch is the last resort.
_RUNS = (Behaviour.APPLIANCE, Behaviour.STATUS, Behaviour.POWER, Behaviour.SWITCH)
_SWITCHES = (
    *(Behaviour.SWITCH, *_RUNS[:3]),
    *(Behaviour.OPENING, Behaviour.ALARM, Behaviour.DETECTOR),
)
_SOUNDS = (Behaviour.DETECTOR, Behaviour.MOMENT)
_OPENS = (Behaviour.OPENING, Behaviour.LOCK)


class Verb(NamedTuple):
    """What a question's verb fits, the best first, and which state it asks about."""

    fits: tuple[Behaviour, ...]
    active: bool


VERBS = {
    "on": Verb(_SWITCHES, True),
    "off": Verb(_SWITCHES[:-1], False),
    "run": Verb((*_RUNS, Behaviour.MOMENT, Behaviour.OPENING), True),
    "finish": Verb(_RUNS, False),
    "open": Verb(_OPENS, True),
    "close": Verb(_OPENS, False),
    "unlock": Verb((Behaviour.LOCK,), True),
    "lock": Verb((Behaviour.LOCK,), False),
    "arm": Verb((Behaviour.ALARM,), True),
    "disarm": Verb((Behaviour.ALARM,), False),
    "arrive": Verb((Behaviour.PERSON,), True),
    "leave": Verb((Behaviour.PERSON,), False),
    "detect": Verb(_SOUNDS, True),
}
_KINDS: dict[str, Callable[[AskedEntity], bool]] = {
    "heating": lambda e: e.domain == "climate",
    "cooling": lambda e: e.domain == "climate",
    "thermostat": lambda e: e.domain == "climate",
    "blind": lambda e: e.device_class in {"blind", "curtain", "shade", "shutter"},
    "garage": lambda e: e.device_class in {"garage", "garage_door"},
    "motion": lambda e: e.device_class in {"motion", "occupancy", "presence"},
    "door": lambda e: e.device_class == "door" or e.domain == "lock",
}
_ACTIONS = {"heating": HEATING, "cooling": COOLING}


@dataclass(frozen=True, slots=True)
class SubjectMatch:
    """The entities to answer about."""

    entities: Sequence[AskedEntity]
    behind_plug: Sequence[AskedEntity] = ()
    """What tells more, if the entities are switches that never change."""


class NameIndex:
    """Matches names, aliases, areas and floors, however they were written down."""

    def __init__(self, words: Words, entities: Sequence[AskedEntity]) -> None:
        data = words.data("house_history")
        self._entities = entities
        self._language = words.language
        self._spaced = words.data("common.spaced")
        variants = [*words.data("times.variants"), *data["variants"]]
        self._variants = {ord(pair[0]): pair[1] for pair in variants}
        self._fillers = [fold(word) for word in data["name_fillers"]]
        self._plural = data["plural_ending"]
        self._key = cache(self._make_key)
        self._kinds = {
            self._key(word): kind for kind, of in data["kinds"].items() for word in of
        }
        self._parts = {*map(self._key, data["device_parts"]), *self._kinds}

    def match(
        self, question: HouseQuestion, area_id: str | None
    ) -> SubjectMatch | None:
        """Find a question's entities. `area_id` is where it was asked."""
        key = self._key(question.subject)
        if question.verb is None:
            found = self._measuring(question, key)
            return SubjectMatch(found) if found else None
        fits = VERBS[question.verb].fits
        for group in (self._of_device(key), self._of_kind(key, area_id)):
            ranked = _ranked([e for e in group if e.behaviour in fits], fits)
            if not ranked:
                continue
            best = ranked[0]
            named = [e for e in best if key in self._names(e)]
            if len(named) > 1:
                named = [e for e in named if area_id and e.area_id == area_id] or named
            is_plug = all(entity.domain == "switch" for entity in best)
            others = [g for g in ranked[1:] if is_plug and g[0].behaviour in _RUNS]
            chosen = [self._as_called(entity, key) for entity in named or best]
            behind = [self._as_called(e, key) for each in others[:1] for e in each]
            if question.verb in {"run", "finish"}:
                chosen = [_as_appliance(entity) for entity in chosen]
            return SubjectMatch(chosen, behind)
        return None

    def named(self, name: str) -> list[AskedEntity]:
        """Return everything that a name may stand for."""
        key = self._key(name)
        by_id = [entity for entity in self._entities if entity.entity_id == name]
        return by_id or self._of_device(key) or self._of_kind(key, None)

    def in_area(self, name: str) -> list[AskedEntity]:
        """Return what is in an area, or on a floor."""
        key = self._key(name)
        return [e for e in self._entities if key and key in self._areas(e)]

    def _as_called(self, entity: AskedEntity, key: str) -> AskedEntity:
        """Shorten "Dishwasher power" to "Dishwasher", since that is what ran."""
        name = entity.name
        is_sensor = entity.domain.endswith("sensor") and entity.behaviour in _RUNS
        if not is_sensor or self._key(name) == key:
            return entity
        cuts = (part for n in range(1, len(name)) for part in (name[:n], name[-n:]))
        short = [part.strip() for part in cuts if self._key(part) == key]
        words = (part for part in short if f" {part} " in f" {name} ")
        called = next(words if self._spaced else iter(short), name)
        return replace(entity, name=called[0].upper() + called[1:])

    def _make_key(self, text: str) -> str:
        plain = unelided(fold(text)).translate(self._variants).replace("'", "")
        words = _WORD.findall(plain)
        if self._spaced:
            kept = [word for word in words if word not in self._fillers] or words
            kept = [uninflected(word, self._language) for word in kept]
            return "".join(word.removesuffix(self._plural) or word for word in kept)
        key = "".join(words)
        for filler in self._fillers:
            key = key.replace(filler, "") or key
        return key

    def _areas(self, entity: AskedEntity) -> set[str]:
        return set(map(self._key, entity.area_names))

    def _names(self, entity: AskedEntity) -> set[str]:
        names = {self._key(name) for name in (entity.name, *entity.aliases)} - {""}
        return names | _beside(names, self._areas(entity))

    def _of_device(self, key: str) -> list[AskedEntity]:
        """Find what has the name, and the other entities of the same appliance."""
        if not key:
            return []
        named = [entity for entity in self._entities if key in self._names(entity)]
        # The sensors of a power strip are not those of what one socket feeds.
        devices = {
            entity.device_id
            for entity in named
            if entity.device_id
            and not any(
                other.device_id == entity.device_id and other.domain == entity.domain
                for other in self._entities
                if other is not entity
            )
        }
        parts = _beside([key], self._parts)
        found = [
            entity
            for entity in self._entities
            if (names := self._names(entity))
            and (
                key in names
                or not parts.isdisjoint(names)
                or self._is_device_part(entity, key, devices)
            )
        ]
        return found or [
            entity
            for entity in self._entities
            if entity.domain == "person"
            and key == self._key(entity.name.partition(" ")[0])
        ]

    def _is_device_part(
        self, entity: AskedEntity, key: str, devices: Collection[str]
    ) -> bool:
        device = self._key(entity.device_name or "")
        if entity.device_id not in devices and device != key:
            return False
        # An appliance has many sensors with words in them, and only one is its status.
        own = self._key(entity.name).removeprefix(device)
        return entity.behaviour is not Behaviour.STATUS or own in {"", *self._parts}

    def _of_kind(self, key: str, area_id: str | None) -> list[AskedEntity]:
        """Find "the heating", or "the lights in the hall"."""
        found: list[AskedEntity] = []
        for word, kind in self._kinds.items():
            if not (key.startswith(word) or key.endswith(word)):
                continue
            of_kind = [e for e in self._entities if _is_kind(e, kind)]
            if key != word:
                of_kind = [e for e in of_kind if key in _beside([word], self._areas(e))]
            elif area_id and kind not in _ACTIONS:
                of_kind = [e for e in of_kind if e.area_id == area_id] or of_kind
            if actions := _ACTIONS.get(kind):
                of_kind = [replace(entity, actions=actions) for entity in of_kind]
            found += of_kind
        return list({entity.entity_id: entity for entity in found}.values())

    def _measuring(self, question: HouseQuestion, key: str) -> list[AskedEntity]:
        groups = [self._of_device(key), self._of_kind(key, None)]
        if question.measure:
            groups.append(self.in_area(question.subject) if key else [*self._entities])
        for group in groups:
            if found := _measures(group, question):
                return [e for e in found if key in self._names(e)] or found
        return []


def _as_appliance(entity: AskedEntity) -> AskedEntity:
    """Have a switch that is asked about its runs answer that it ran."""
    is_switch = entity.behaviour is Behaviour.SWITCH
    return replace(entity, behaviour=Behaviour.APPLIANCE) if is_switch else entity


def _as_thermometer(entity: AskedEntity) -> AskedEntity:
    """Return a thermostat as the sensor of its room's temperature."""
    return replace(
        entity,
        behaviour=Behaviour.READING,
        attribute="current_temperature",
        unit=entity.room_unit,
    )


def _measures(group: list[AskedEntity], question: HouseQuestion) -> list[AskedEntity]:
    measure = question.measure
    if question.asked is Asked.USED:
        meters = [e for e in group if e.behaviour is Behaviour.METER]
        if measure != "energy":
            return [e for e in meters if e.device_class == measure]
        return [e for e in meters if (e.unit or "").endswith(("Wh", "J"))] or [
            e for e in group if e.behaviour is Behaviour.POWER
        ]
    sensors = [
        entity
        for entity in group
        if entity.behaviour in {Behaviour.READING, Behaviour.POWER}
        if measure in {None, entity.device_class}
        or (measure == "temperature" and entity.unit in {"°C", "°F"})
    ]
    if sensors or measure != "temperature":
        return sensors
    return [_as_thermometer(entity) for entity in group if entity.room_unit]


def _is_kind(entity: AskedEntity, kind: str) -> bool:
    if kind in _KINDS:
        return _KINDS[kind](entity)
    is_light_sensor = kind == "light" and entity.domain != "light"
    return kind in {entity.domain, entity.device_class} and not is_light_sensor


def _beside(some: Iterable[str], others: Collection[str]) -> set[str]:
    """Join words in both orders, since languages differ on which comes first."""
    return {joined for a in some for b in others for joined in (a + b, b + a)}


def _ranked(
    entities: Sequence[AskedEntity], fits: Sequence[Behaviour]
) -> list[list[AskedEntity]]:
    """Group entities by how well they answer."""

    def rank(entity: AskedEntity) -> tuple[bool, int, bool]:
        behaviour = entity.behaviour
        # A sensor that is named after an appliance is there to say that it runs.
        says_running = (
            entity.domain == "binary_sensor" and behaviour is Behaviour.SWITCH
        )
        if says_running and Behaviour.APPLIANCE in fits:
            behaviour = Behaviour.APPLIANCE
        is_phone = entity.domain == "device_tracker"
        return not entity.is_recorded, fits.index(behaviour), is_phone

    ranks = sorted(set(map(rank, entities)))
    return [[e for e in entities if rank(e) == each] for each in ranks]
