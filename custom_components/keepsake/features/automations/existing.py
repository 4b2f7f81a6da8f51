"""The automations that the home already has, and how a new one sits among them."""

import asyncio
import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import time, timedelta
from itertools import product

from homeassistant.core import HomeAssistant

from ...approvals.refusal import Note
from ...compat.automations import InvalidAutomationError, async_validate, loaded_config
from .effects import Effect, Reach, amounts_to
from .existence import watched_by
from .steps import Config, enabled, flat, listed, plain
from .sun import sun_event
from .targets import entities_in, name_of, read_target

MAX_WARNINGS = 6
_CLOSE = timedelta(minutes=15)
LABELS = ("alias", "id", "options", "metadata")


@dataclass(frozen=True, slots=True)
class Workings:
    """What sets an automation off, and what it then does."""

    triggers: tuple[Config, ...]
    watches: tuple[tuple[str, Config], ...]
    """Each entity that can set it off, with the trigger that watches it."""
    effects: tuple[Effect, ...]

    @classmethod
    def of(cls, hass: HomeAssistant, config: Config, reach: Reach) -> Workings:
        """Sum up a validated automation."""
        triggers = tuple(map(flat, enabled(config["triggers"])))
        watches = tuple(
            (entity_id, trigger)
            for trigger in triggers
            for entity_id in (
                *watched_by(hass, trigger),
                *entities_in(hass, read_target(hass, trigger.get("target")).places),
            )
        )
        return cls(triggers, watches, tuple(reach.effects))

    def sets_off(self, other: Workings) -> str | None:
        """Return an entity by which this automation can trigger the other."""
        for effect, (entity_id, trigger) in product(self.effects, other.watches):
            wanted = listed(trigger.get("to")) if "attribute" not in trigger else []
            if entity_id in effect.entities and (
                not wanted
                or effect.outcome is None
                or any(amounts_to(state, effect.outcome) for state in wanted)
            ):
                return entity_id
        return None


@dataclass(frozen=True, slots=True)
class Existing:
    """One of the home's automations, whoever made it."""

    id: str | None
    name: str
    is_on: bool
    workings: Workings


@dataclass(frozen=True, slots=True)
class ExistingAutomations:
    """All of the home's automations."""

    automations: tuple[Existing, ...]

    def automates(self, entity_id: str, state: str | None = None) -> bool:
        """Tell whether an automation that is on may bring an entity to a state."""
        return any(
            state is None or effect.outcome is None or amounts_to(state, effect.outcome)
            for automation in self.automations
            if automation.is_on
            for effect in automation.workings.effects
            if entity_id in effect.entities
        )

    def warnings(self, hass: HomeAssistant, new: Workings, own_id: str) -> list[Note]:
        """Warn of duplicates, loops and conflicts, the gravest first."""
        others = [other for other in self.automations if other.id != own_id]
        running = [other for other in others if other.is_on]
        notes = [
            *_loops(hass, new, running),
            *(_warning("duplicate", name=o.name) for o in others if _repeats(new, o)),
            *_conflicts(hass, new, running),
        ]
        return notes[:MAX_WARNINGS]


async def async_read_existing(hass: HomeAssistant) -> ExistingAutomations:
    """Read every automation that Home Assistant has loaded."""
    found = []
    for state in hass.states.async_all("automation"):
        if (raw := loaded_config(hass, state.entity_id)) is None:
            continue
        try:
            config = (await async_validate(hass, raw)).config
        except InvalidAutomationError:
            continue
        workings = Workings.of(hass, config, Reach(hass, config["actions"]))
        name = name_of(hass, state.entity_id)
        found.append(Existing(raw.get("id"), name, state.state == "on", workings))
        # A large home has hundreds, and none of the above gives way by itself.
        await asyncio.sleep(0)
    return ExistingAutomations(tuple(found))


def essence(part: object) -> object:
    """Strip a trigger or condition of its labels, so that equal ones compare equal."""
    if isinstance(part, list | tuple):
        items = [essence(item) for item in part]
        return items[0] if len(items) == 1 else items
    if not isinstance(part, dict):
        return str(plain(part))
    part = flat(part)
    if "platform" in part and (sun := sun_event(part)):
        return str(sun)
    kept = {str(plain(k)): essence(v) for k, v in part.items() if k not in LABELS}
    return json.dumps(kept, sort_keys=True)


def _loops(
    hass: HomeAssistant, new: Workings, others: list[Existing]
) -> Iterator[Note]:
    if entity_id := new.sets_off(new):
        yield _warning("own_loop", entity=name_of(hass, entity_id))
    left = list(others)
    chain = [new]
    while chain:
        cause = chain.pop()
        for other in [other for other in left if cause.sets_off(other.workings)]:
            left.remove(other)
            chain.append(other.workings)
            if entity_id := other.workings.sets_off(new):
                yield _warning("loop", name=other.name, entity=name_of(hass, entity_id))


def _repeats(new: Workings, other: Existing) -> bool:
    return _together(new, other.workings) and any(
        ours.action == theirs.action
        and (ours.entities & theirs.entities or (ours.data and ours == theirs))
        and ours.outcome == theirs.outcome
        for ours, theirs in product(new.effects, other.workings.effects)
    )


def _conflicts(
    hass: HomeAssistant, new: Workings, others: list[Existing]
) -> Iterator[Note]:
    for other in others:
        fought = sorted(
            entity_id
            for ours, theirs in product(new.effects, other.workings.effects)
            if _oppose(ours, theirs)
            for entity_id in ours.entities & theirs.entities
        )
        if not fought:
            continue
        # On at dusk and off at eleven are a pair, not a conflict.
        if _together(new, other.workings):
            kind = "conflict"
        elif new.sets_off(other.workings) and not any(
            trigger.get("for") for trigger in other.workings.triggers
        ):
            kind = "reversed"
        else:
            kind = "shared"
        if kind != "shared" or not (_by_clock(new) and _by_clock(other.workings)):
            yield _warning(kind, name=other.name, entity=name_of(hass, fought[0]))


def _oppose(ours: Effect, theirs: Effect) -> bool:
    if ours.outcome and theirs.outcome and ours.outcome != theirs.outcome:
        return not amounts_to(ours.outcome, theirs.outcome) and not amounts_to(
            theirs.outcome, ours.outcome
        )
    shared = ours.data.keys() & theirs.data.keys()
    return ours.action == theirs.action and any(
        ours.data[key] != theirs.data[key] for key in shared - {"message", "title"}
    )


def _by_clock(workings: Workings) -> bool:
    return all(t["platform"] == "time" or sun_event(t) for t in workings.triggers)


def _together(one: Workings, other: Workings) -> bool:
    return any(_coincide(*pair) for pair in product(one.triggers, other.triggers))


def _coincide(one: Config, other: Config) -> bool:
    """Tell whether two triggers can fire at about the same moment."""
    if (sun := sun_event(one)) and (its := sun_event(other)):
        return sun[0] == its[0] and abs(sun[1] - its[1]) <= _CLOSE
    if one["platform"] == other["platform"] == "time":
        days = [set(listed(trigger.get("weekday"))) for trigger in (one, other)]
        return (not all(days) or not days[0].isdisjoint(days[1])) and any(
            _near(*pair) for pair in product(one["at"], other["at"])
        )
    if one["platform"] == other["platform"] == "state":
        states = [set(map(str, listed(t.get("to")))) for t in (one, other)]
        return (
            not set(one["entity_id"]).isdisjoint(other["entity_id"])
            and all(one.get(key) == other.get(key) for key in ("attribute", "for"))
            and (not all(states) or not states[0].isdisjoint(states[1]))
        )
    return essence(dict(one)) == essence(dict(other))


def _near(one: object, other: object) -> bool:
    if not (isinstance(one, time) and isinstance(other, time)):
        return one == other
    apart = timedelta(hours=one.hour - other.hour, minutes=one.minute - other.minute)
    return min(abs(apart), timedelta(days=1) - abs(apart)) <= _CLOSE


def _warning(what: str, /, **values: object) -> Note:
    return Note(f"automations.warning.{what}", **values)
