"""Everything that a list of steps can do, followed through scripts and scenes."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from ...compat.automations import loaded_config
from .steps import Config, all_steps, is_template, kind_of, plain
from .targets import (
    Target,
    answering,
    data_of,
    domain_of,
    entities_in,
    entity_ids,
    members_of,
    target_of,
    unnamed_in,
    with_members,
)
from .template_choices import KnownValues
from .templated_calls import action_patterns, actions_matching, chosen_target

# Effects that are not an action's name.
EVENT = "event"
TEMPLATED = "templated"
UNREADABLE = "unreadable"

# With a template for its target, an action of these domains could run anything.
_RELAYS = ("automation", "homeassistant", "scene", "script")
_SWITCHING = ("turn_on", "turn_off", "toggle")
_OUTCOMES = {
    "turn_on": "on",
    "turn_off": "off",
    "open_cover": "open",
    "close_cover": "closed",
    "open_valve": "open",
    "close_valve": "closed",
    "lock": "locked",
    "unlock": "unlocked",
    "media_play": "playing",
    "media_pause": "paused",
    "alarm_arm_away": "armed_away",
    "alarm_arm_home": "armed_home",
    "alarm_arm_night": "armed_night",
    "alarm_disarm": "disarmed",
}


@dataclass(frozen=True, slots=True)
class Effect:
    """One action, and the entities that it can reach."""

    action: str
    """`light.turn_on`; or a pattern, for what a scene or a template may choose."""
    entities: frozenset[str] = frozenset()
    through: str | None = None
    """The script, scene or automation that does it, if the steps don't themselves."""
    data: Mapping[Any, Any] = field(default_factory=dict)

    @property
    def outcome(self) -> str | None:
        """The state that it leaves its entities in, where that is known."""
        service = self.action.partition(".")[2]
        chosen = self.data.get("hvac_mode", self.data.get("option"))
        if isinstance(chosen, str):
            return chosen
        return _OUTCOMES.get(service)


def amounts_to(state: str, outcome: str) -> bool:
    """Tell whether a state is that outcome: a heater that heats is on."""
    if outcome == "on":
        return state not in ("off", "unavailable", "unknown")
    return outcome in (state, {"opening": "open", "closing": "closed"}.get(state))


def action_of(step: Config) -> Any:
    """Return the action that a step calls: its name, or a template."""
    return step.get("action", step.get("service_template"))


def script_behind(hass: HomeAssistant, action: str) -> str | None:
    """Return the script entity that an action such as `script.bedtime` runs."""
    domain, _, key = action.partition(".")
    if domain != "script" or key in (*_SWITCHING, "reload"):
        return None
    return er.async_get(hass).async_get_entity_id("script", "script", key) or action


def device_action_name(hass: HomeAssistant, step: Config) -> str:
    """Name the action that a device action stands for."""
    domain, kind = step["domain"], step.get("type", "")
    names = (kind, f"{kind}_{domain}", f"alarm_{kind}", f"set_{domain}_position")
    known = names if kind == "set_position" else names[:3]
    found = (name for name in known if hass.services.has_service(domain, str(name)))
    return f"{domain}.{next(found, kind)}"


def entities_in_data(hass: HomeAssistant, data: Mapping[Any, Any]) -> list[str]:
    """Return entities that an action takes beside its target, such as a speaker."""
    return [e for key in _entity_keys(data) for e in entity_ids(hass, data[key])]


def _entity_keys(data: Mapping[Any, Any]) -> list[Any]:
    endings = ("_entity_id", "entities", "group_members")
    return [key for key in data if str(key).endswith(endings)]


class Reach:
    """Follows steps to all that they can do. Each script is entered once.

    A templated target counts as all that it could possibly be, which is what the policy
    goes by. Given the automation's `known` values, it counts as what those allow.
    """

    def __init__(
        self, hass: HomeAssistant, steps: list[Config], known: KnownValues | None = None
    ) -> None:
        self._hass = hass
        self._steps = steps
        self._known = known
        self._entered: set[str] = set()
        self.open_domains: set[str] = set()
        """The kinds of entity among which a template chooses, despite `known`."""
        self.effects = list(self._of_steps(steps, None))

    @property
    def entities(self) -> set[str]:
        """Every entity that can be acted on."""
        return {entity for effect in self.effects for entity in effect.entities}

    @cached_property
    def made_scenes(self) -> dict[str, list[str]]:
        """The scenes that exist only once some step has created them, with members."""
        owners = self._hass.states.async_entity_ids(("automation", "script"))
        configs = [plain(self._steps), *(loaded_config(self._hass, e) for e in owners)]
        scenes: dict[str, list[str]] = {}
        for data in _scene_creations(configs):
            members = scenes.setdefault(f"scene.{data.get('scene_id')}", [])
            members += entities_in_data(self._hass, data)
        return scenes

    def _of_steps(self, steps: list[Config], through: str | None) -> Iterator[Effect]:
        for step in all_steps(steps):
            match kind_of(step):
                case "event":
                    yield Effect(EVENT, through=through)
                case "scene":
                    yield from self._of_call("scene.turn_on", [step["scene"]], through)
                case "device":
                    entities = entity_ids(self._hass, step.get("entity_id"))
                    device = [("device_id", step["device_id"])]
                    action = device_action_name(self._hass, step)
                    reached = entities or answering(
                        self._hass, action, entities_in(self._hass, device)
                    )
                    yield from self._of_call(action, reached, through, step)
                case "call_service":
                    yield from self._of_action(step, through)

    def _of_action(self, step: Config, through: str | None) -> Iterator[Effect]:
        if isinstance(action := action_of(step), str):
            yield from self._of_named(action, step, through)
        elif patterns := action_patterns(action):
            for pattern in patterns:
                for each in dict.fromkeys(
                    (pattern, *actions_matching(self._hass, pattern))
                ):
                    yield from self._of_named(each, step, through)
        else:
            named = with_members(self._hass, target_of(self._hass, step).entities)
            yield Effect(TEMPLATED, frozenset(named), through)

    def _aimed_at(self, action: str, step: Config, through: str | None) -> set[str]:
        hass, target = self._hass, target_of(self._hass, step)
        possible = {*target.entities, *unnamed_in(hass, action, target)}
        if self._known is None or not target.templated:
            return possible
        written = Target(target.entities, target.places, target.everything)
        # A script has variables of its own.
        chosen = chosen_target(hass, step, {} if through else self._known)
        found = {
            entity_id
            for each in (written, chosen or Target())
            for entity_id in (*each.entities, *unnamed_in(hass, action, each))
        } & possible
        if chosen is None:
            self.open_domains |= set(map(domain_of, possible - found))
        return found

    def _of_named(
        self, action: str, step: Config, through: str | None
    ) -> Iterator[Effect]:
        hass, data = self._hass, data_of(step)
        if script := script_behind(hass, action):
            yield Effect(action, through=through)
            yield from self._of_call("script.turn_on", [script], through, data)
            return
        target = target_of(hass, step)
        unknown = target.templated or any(
            is_template(list(value) if isinstance(value, Mapping) else value)
            for value in map(data.get, _entity_keys(data))
        )
        if unknown and domain_of(action) in _RELAYS:
            yield Effect(TEMPLATED, through=through)
        entities = self._aimed_at(action, step, through)
        extra = entities_in_data(hass, data)
        if action in ("scene.apply", "scene.create"):
            yield Effect(action, through=through)
            yield from self._of_scene(extra, through)
        else:
            yield from self._of_call(action, [*entities, *extra], through, data)

    def _of_call(
        self,
        action: str,
        targets: Iterable[str],
        through: str | None,
        data: Mapping[Any, Any] | None = None,
    ) -> Iterator[Effect]:
        domain, _, service = action.partition(".")
        entities = with_members(self._hass, targets)
        if domain == "homeassistant" and service in _SWITCHING:
            yield Effect(action, through=through)
            for each, its in _by_domain(entities):
                yield Effect(f"{each}.{service}", its, through, data or {})
        else:
            yield Effect(action, frozenset(entities), through, data or {})
        if service in ("turn_on", "toggle", "trigger"):
            for entity_id in sorted(entities):
                yield from self._enter(entity_id)

    def _of_scene(self, members: list[str], through: str | None) -> Iterator[Effect]:
        entities = with_members(self._hass, members)
        for domain, its in _by_domain(entities):
            if domain != "group":
                yield Effect(f"{domain}.*", its, through)
        for entity_id in sorted(entities):
            yield from self._enter(entity_id)

    def _enter(self, entity_id: str) -> Iterator[Effect]:
        if entity_id in self._entered:
            return
        self._entered.add(entity_id)
        if domain_of(entity_id) == "scene":
            members = members_of(self._hass, entity_id)
            if self._hass.states.get(entity_id) is None:
                members = self.made_scenes.get(entity_id, [])
            yield from self._of_scene(members, entity_id)
        elif domain_of(entity_id) in ("script", "automation"):
            if (steps := _steps_of(self._hass, entity_id)) is None:
                yield Effect(UNREADABLE, through=entity_id)
            else:
                yield from self._of_steps(steps, entity_id)


def _steps_of(hass: HomeAssistant, entity_id: str) -> list[Config] | None:
    config = loaded_config(hass, entity_id) or {}
    key = next((key for key in ("sequence", "actions", "action") if key in config), "")
    try:
        return list(cv.SCRIPT_SCHEMA(deepcopy(config[key])))
    except KeyError, probatio.Invalid:
        return None


def _by_domain(entities: set[str]) -> list[tuple[str, frozenset[str]]]:
    return [
        (domain, frozenset(e for e in entities if domain_of(e) == domain))
        for domain in sorted({domain_of(e) for e in entities})
    ]


def _scene_creations(node: object) -> Iterator[Mapping[str, Any]]:
    if isinstance(node, Mapping):
        if node.get("action", node.get("service")) == "scene.create":
            yield data_of(node)
        else:
            yield from _scene_creations(list(node.values()))
    elif isinstance(node, list):
        for item in node:
            yield from _scene_creations(item)
