"""Checks what Home Assistant doesn't: that all an automation names is really there."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import probatio
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_prepare_call_from_config

from ...approvals.refusal import Note
from ...memory.texts import one_line
from .close_names import CloseEntities, closest
from .effects import Reach, action_of, entities_in_data, script_behind
from .places import place_name, places_of
from .possible_states import OddState, async_has_been, odd_states
from .steps import (
    Config,
    all_conditions,
    all_steps,
    all_triggers,
    is_template,
    kind_of,
    listed,
    plain,
    templates_in,
)
from .targets import (
    Target,
    answering,
    data_of,
    domain_of,
    entities_in,
    entity_ids,
    read_target,
    target_of,
    unnamed_in,
)
from .templated_calls import action_patterns, actions_matching
from .templates import lookups_in

MAX_PROBLEMS = 8

_EVERY_ENTITY_EVENTS = ("*", "call_service", "state_changed", "state_reported")
_MAY_NAME_AN_ENTITY = ("above", "below", "at", "after", "before", "zone", "entity")


def watched_by(hass: HomeAssistant, part: Config) -> list[str]:
    """Return the entities that a trigger or a condition names."""
    found: list[str] = []
    for key, value in part.items():
        if key == "entity_id":
            found += [e for e in entity_ids(hass, value) if e not in ("all", "none")]
        elif key not in ("conditions", "variables", "event_data"):
            for item in listed(value):
                if isinstance(item, Mapping):
                    found += watched_by(hass, item)
                elif isinstance(item, str) and _names_an_entity(key, item):
                    found.append(item)
    return found


def _names_an_entity(key: str, value: str) -> bool:
    if key == "state":
        return cv.INPUT_ENTITY_ID.match(value) is not None
    return key in _MAY_NAME_AN_ENTITY and valid_entity_id(value)


@dataclass(frozen=True, slots=True)
class _Unknown:
    """An entity that isn't there for this asker, to act on or only to read."""

    entity_id: str
    acted_on: bool = False


type _Problem = Note | _Unknown | OddState


class Names:
    """The names that one asker may use: all of them, or for a model the exposed."""

    def __init__(
        self, hass: HomeAssistant, *, exposed_only: bool, person: str | None = None
    ) -> None:
        self._hass = hass
        self._exposed_only = exposed_only
        self._person = person

    async def async_problems(self, config: Config, reach: Reach) -> list[Note]:
        """List what is wrong, with close names to try instead."""
        return await self._async_told(self._problems(config, reach)) or [
            problem
            for step in all_steps(config["actions"])
            if (problem := await _async_bad_data(self._hass, step))
        ]

    async def async_unknown_in(self, raw: Config) -> list[Note]:
        """List the wrong entities of an automation that Home Assistant rejects."""
        written = entity_ids(self._hass, list(_written_entities(raw)))
        named = [e for e in written if e not in ("", "all", "none")]
        return await self._async_told(self._unreadable(named))

    def hides(self, config: object) -> bool:
        """Tell whether an automation names an entity that the asker may not know of."""
        named = re.findall(r"(?=\b([a-z_]+\.\w+))", str(plain(config)))
        return any(self._hass.states.get(e) and not self.may_read(e) for e in named)

    def may_use(self, entity_id: str) -> bool:
        """Tell whether an entity exists and the asker may act on it."""
        return self._hass.states.get(entity_id) is not None and (
            not self._exposed_only
            or async_should_expose(self._hass, "conversation", entity_id)
        )

    def may_read(self, entity_id: str) -> bool:
        """Add what nobody exposes, yet "at dusk, when I'm home" needs."""
        if domain_of(entity_id) in ("sun", "zone") or entity_id == self._person:
            return self._hass.states.get(entity_id) is not None
        return self.may_use(entity_id)

    async def _async_told(self, problems: Iterable[_Problem]) -> list[Note]:
        """Word the first few, and each wrong entity only once."""
        close = {
            False: CloseEntities(self._hass, self.may_read),
            True: CloseEntities(self._hass, self.may_use),
        }
        # One message for both, so that a model can't probe for what is hidden.
        what = "exposed_entity" if self._exposed_only else "entity"
        notes: dict[object, Note] = {}
        for each in problems:
            if isinstance(each, Note):
                notes[each] = each
            elif isinstance(each, OddState):
                readable = filter(self.may_read, each.entity_ids)
                if not await async_has_been(self._hass, readable, each.state):
                    notes[each] = each.note()
            elif each.entity_id not in notes:
                like = await close[each.acted_on].async_like(each.entity_id)
                notes[each.entity_id] = _missing(what, each.entity_id, like)
            if len(notes) == MAX_PROBLEMS:
                break
        return list(notes.values())

    def _problems(self, config: Config, reach: Reach) -> Iterator[_Problem]:
        hass = self._hass
        for part in (*all_triggers(config), *all_conditions(config)):
            yield from self._unreadable(watched_by(hass, part))
            target = read_target(hass, part, part.get("target"))
            yield from self._places(target)
            if "target" in part:
                kind = part.get("platform") or part["condition"]
                yield from self._hidden_among(kind, target)
            yield from odd_states(hass, part)
            if self._exposed_only and _hears_every_entity(part):
                yield Note("automations.refused.hears_hidden")
        for step in all_steps(config["actions"]):
            yield from self._step(step, reach)
        # An id may also stand in a variable, a list to repeat over or an action's data.
        yield from self._unreadable(_existing(hass, plain(config)))
        trust_trigger = not any(
            "trigger" in (plain(part.get("variables")) or ())
            for part in (config, *all_triggers(config), *all_steps(config["actions"]))
        )
        for source in templates_in(config):
            found = lookups_in(source, trust_trigger=trust_trigger)
            quoted = filter(hass.states.get, found.quoted)
            yield from self._unreadable((*found.entities, *quoted))
            if self._exposed_only and found.open_ended:
                told = one_line(source, 80)
                yield Note("automations.refused.reads_hidden", template=told)

    def _step(self, step: Config, reach: Reach) -> Iterator[Note | _Unknown]:
        hass, kind, action = self._hass, kind_of(step), action_of(step)

        def unusable(named: Iterable[str]) -> Iterator[_Unknown]:
            for each in named:
                if not self.may_use(each) and (
                    hass.states.get(each) or each not in reach.made_scenes
                ):
                    yield _Unknown(each, acted_on=True)

        if kind == "scene":
            yield from unusable([step["scene"]])
        elif kind == "device":
            target = read_target(hass, step)
            yield from self._places(target)
            yield from unusable(target.entities)
            if not target.entities:
                yield from self._hidden_among(f"{step['domain']}.", target)
        elif kind == "call_service":
            data = data_of(step)
            target = target_of(hass, step)
            named = [*target.entities, *entities_in_data(hass, data)]
            yield from unusable(named)
            yield from self._places(target)
            if not isinstance(action, str):
                for pattern in action_patterns(action):
                    yield from self._hidden_among(pattern, target)
                    if not actions_matching(hass, pattern):
                        yield _missing("action", pattern, _actions_like(hass, pattern))
            elif script := script_behind(hass, action):
                yield from unusable([script])
            elif hass.services.has_service(*action.split(".")):
                yield from self._hidden_among(action, target)
                yield from _misdirected(hass, action, target)
            else:
                yield _missing("action", action, _actions_like(hass, action))

    def _unreadable(self, named: Iterable[str]) -> Iterator[_Unknown]:
        return (_Unknown(each) for each in named if not self.may_read(each))

    def _places(self, target: Target) -> Iterator[Note]:
        for key, place in target.places:
            if place_name(self._hass, key, place) is None:
                known = places_of(self._hass, key)
                spellings = {name.lower(): each for each, name in known.items()}
                spellings |= {each: each for each in known if key != "device_id"}
                yield _missing(key, place, closest(place.lower(), spellings))

    def _hidden_among(self, action: str, target: Target) -> Iterator[Note]:
        if not self._exposed_only:
            return
        reached = filter(self._hass.states.get, unnamed_in(self._hass, action, target))
        if not all(map(self.may_use, reached)):
            yield Note("automations.refused.reaches_hidden", action=action.rstrip("."))


def _missing(what: str, name: str, close: list[str]) -> Note:
    problem = Note(f"automations.refused.no_{what}", name=one_line(name))
    if not close:
        return problem
    return Note("automations.refused.try", problem=problem, close=", ".join(close))


def _actions_like(hass: HomeAssistant, wrong: str) -> list[str]:
    domain = domain_of(wrong)
    offered = hass.services.async_services_for_domain(domain)
    domains = [domain] if offered else list(hass.services.async_services())
    actions = [
        f"{each}.{service}"
        for each in domains
        for service in hass.services.async_services_for_domain(each)
    ]
    return closest(wrong, {action: action for action in actions}) or (
        sorted(actions)[:5] if offered else []
    )


def _existing(hass: HomeAssistant, value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _existing(hass, item)
    elif isinstance(value, str) and hass.states.get(value):
        yield value.lower()


def _written_entities(value: Any) -> Iterator[str]:
    """Yield what stands under `entity_id` in an automation that isn't validated."""
    if isinstance(value, Mapping):
        for named in listed(value.get("entity_id")):
            if isinstance(named, str) and "{" not in named:
                yield named
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _written_entities(item)


def _hears_every_entity(part: Config) -> bool:
    kinds = listed(part.get("event_type")) if part.get("platform") == "event" else []
    return is_template(kinds) or any(plain(k) in _EVERY_ENTITY_EVENTS for k in kinds)


def _misdirected(hass: HomeAssistant, action: str, target: Target) -> Iterator[Note]:
    """Find calls that Home Assistant accepts, and that then do nothing."""
    service = action.partition(".")[2]
    for entity_id in target.entities:
        own = domain_of(entity_id)
        if hass.services.has_service(own, service) and not answering(
            hass, action, [entity_id]
        ):
            yield Note(
                "automations.refused.wrong_domain",
                action=action,
                name=entity_id,
                right=f"{own}.{service}",
            )
    known = [place for place in target.places if place_name(hass, *place)]
    only_places = known and not (target.entities or target.templated)
    inside = entities_in(hass, known)
    # Some integrations' actions take a device that has no entities at all.
    bare_device = not inside and all(key == "device_id" for key, _ in known)
    if only_places and not bare_device and not answering(hass, action, inside):
        yield Note("automations.refused.nothing_there", action=action)


async def _async_bad_data(hass: HomeAssistant, step: Config) -> Note | None:
    """Try a step's data on its action's schema, which HA does only at run time."""
    if kind_of(step) != "call_service" or is_template(step):
        return None
    try:
        call = async_prepare_call_from_config(hass, dict(step))
        offered = hass.services.async_services_for_domain(call["domain"])
        if (service := offered.get(call["service"])) and service.schema:
            data = call["service_data"] | (call["target"] or {})
            await cv.async_validate(hass, service.schema, data)
    except (probatio.Invalid, HomeAssistantError, TypeError, ValueError) as err:
        return Note(
            "automations.refused.bad_data",
            action=action_of(step),
            detail=one_line(err, 300),
        )
    return None
