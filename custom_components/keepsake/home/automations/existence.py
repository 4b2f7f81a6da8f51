"""Checks what Home Assistant doesn't: that all an automation names is really there."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any

import probatio
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_prepare_call_from_config

from .effects import Reach, action_of, entities_in_data, script_behind
from .places import place_name, places_of
from .refusal import Note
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
    name_of,
    one_line,
    read_target,
    target_of,
    unnamed_in,
)

MAX_PROBLEMS = 8
_MAX_COMPARED = 100

_LOOKED_UP = re.compile(
    r"\b(?:states|is_state|state_attr|is_state_attr|has_value|state_translated)"
    r"\(\s*['\"](\w+\.\w+)['\"]\s*[,)]|\bstates\.(\w+\.\w+)"
)
_QUOTED = re.compile(r"['\"](\w+\.\w+)['\"]")
_MAY_NAME_AN_ENTITY = ("above", "below", "at", "after", "before", "zone", "entity")
_TWO_STATES = ("binary_sensor", "fan", "input_boolean", "light", "switch")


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
        problems = []
        for found in islice(self._problems(config, reach), MAX_PROBLEMS):
            problems.append(found)
            # Looking for close names takes a moment in a large home.
            await asyncio.sleep(0)
        return problems or [
            problem
            for step in all_steps(config["actions"])
            if (problem := await _async_bad_data(self._hass, step))
        ]

    def hides(self, config: Config) -> bool:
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

    def _problems(self, config: Config, reach: Reach) -> Iterator[Note]:
        hass = self._hass
        for part in (*all_triggers(config), *all_conditions(config)):
            yield from self._entities(watched_by(hass, part), self.may_read)
            target = read_target(hass, part, part.get("target"))
            yield from self._places(target)
            if "target" in part:
                kind = part.get("platform") or part["condition"]
                yield from self._hidden_among(kind, target)
            yield from _impossible_states(hass, part)
        for step in all_steps(config["actions"]):
            yield from self._step(step, reach)
        # An id may also stand in a variable, a list to repeat over or an action's data.
        yield from self._entities(_existing(hass, plain(config)), self.may_read)
        for source in templates_in(config):
            named = [first or second for first, second in _LOOKED_UP.findall(source)]
            named += [name for name in _QUOTED.findall(source) if hass.states.get(name)]
            yield from self._entities(map(str.lower, named), self.may_read)

    def _step(self, step: Config, reach: Reach) -> Iterator[Note]:
        hass, kind, action = self._hass, kind_of(step), action_of(step)

        def usable(entity_id: str) -> bool:
            return self.may_use(entity_id) or (
                hass.states.get(entity_id) is None and entity_id in reach.made_scenes
            )

        if kind == "scene":
            yield from self._entities([step["scene"]], usable)
        elif kind == "device":
            target = read_target(hass, step)
            yield from self._places(target)
            yield from self._entities(target.entities, usable)
            if not target.entities:
                yield from self._hidden_among(f"{step['domain']}.", target)
        elif kind == "call_service" and isinstance(action, str):
            data = data_of(step)
            target = target_of(hass, step)
            named = [*target.entities, *entities_in_data(hass, data)]
            yield from self._entities(named, usable)
            yield from self._places(target)
            if script := script_behind(hass, action):
                yield from self._entities([script], usable)
            elif hass.services.has_service(*action.split(".")):
                yield from self._hidden_among(action, target)
                yield from _misdirected(hass, action, target)
            else:
                yield _missing("action", action, _actions_like(hass, action))

    def _entities(
        self, named: Iterable[str], allowed: Callable[[str], bool]
    ) -> Iterator[Note]:
        for entity_id in dict.fromkeys(named):
            if not allowed(entity_id):
                # One message for both, so that a model can't probe for what is hidden.
                what = "exposed_entity" if self._exposed_only else "entity"
                yield _missing(what, entity_id, self._entities_like(entity_id, allowed))

    def _entities_like(self, wrong: str, allowed: Callable[[str], bool]) -> list[str]:
        domain, _, name = wrong.partition(".")
        words = [word for word in name.split("_")[:6] if word and word != domain]
        # Spelling is compared for only a few: those that share most words with it.
        everything = self._hass.states.async_entity_ids()
        shared = Counter(self._hass.states.async_entity_ids(domain))
        for word in words:
            shared.update([e for e in everything if word in e])
        likely = [entity_id for entity_id, _ in shared.most_common(_MAX_COMPARED)]
        spellings = {
            spelling: entity_id
            for entity_id in filter(allowed, likely)
            for spelling in (
                entity_id,
                f"{domain}.{name_of(self._hass, entity_id).lower().replace(' ', '_')}",
            )
        }
        return _closest(wrong, spellings)

    def _places(self, target: Target) -> Iterator[Note]:
        for key, place in target.places:
            if place_name(self._hass, key, place) is None:
                known = places_of(self._hass, key)
                spellings = {name.lower(): each for each, name in known.items()}
                spellings |= {each: each for each in known if key != "device_id"}
                yield _missing(key, place, _closest(place.lower(), spellings))

    def _hidden_among(self, action: str, target: Target) -> Iterator[Note]:
        if not self._exposed_only:
            return
        reached = filter(self._hass.states.get, unnamed_in(self._hass, action, target))
        if not all(map(self.may_use, reached)):
            yield Note("automations.refused.reaches_hidden", action=action.rstrip("."))


def _closest(wrong: str, spellings: Mapping[str, str]) -> list[str]:
    close = get_close_matches(wrong[:100], list(spellings)[:600], n=5, cutoff=0.6)
    return list(dict.fromkeys(spellings[spelling] for spelling in close))[:3]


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
    return _closest(wrong, {action: action for action in actions}) or (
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


def _impossible_states(hass: HomeAssistant, part: Config) -> Iterator[Note]:
    """Find a door that is waited on to be "open", when it can only be "on"."""
    if part.get("platform", part.get("condition")) != "state" or "attribute" in part:
        return
    domains = {domain_of(entity_id) for entity_id in part["entity_id"]}
    if domains.issubset(_TWO_STATES):
        possible = ["on", "off"]
    elif domains == {"person"}:
        zones = hass.states.async_all("zone")
        possible = ["home", "not_home"]
        possible += [zone.name for zone in zones if zone.entity_id != "zone.home"]
    else:
        return
    for key in ("to", "from", "state"):
        for state in listed(part.get(key)):
            if state not in (*possible, "unavailable", "unknown", "*") and (
                not valid_entity_id(state)
            ):
                yield Note(
                    "automations.refused.no_state",
                    name=", ".join(part["entity_id"]),
                    state=one_line(state),
                    possible=", ".join(possible),
                )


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
