"""The household's policy, from `guidelines.json`: what an automation may never do."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from fnmatch import fnmatchcase
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..features.automations.effects import EVENT, TEMPLATED, UNREADABLE, Effect
from ..features.automations.steps import Config, all_triggers
from ..features.automations.targets import domain_of, name_of, one_line
from .refusal import Note, Refused


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    """Each list holds names, or patterns with `*`."""

    forbidden_actions: tuple[str, ...] = (
        "shell_command.*",
        "rest_command.*",
        "python_script.*",
        "pyscript.*",
        "hassio.*",
        "homeassistant.restart",
        "homeassistant.stop",
        "homeassistant.set_location",
        "*.reload*",
        "update.install",
        "recorder.*",
        "backup.*",
        "cloud.*",
        "downloader.*",
        "group.set",
        "mqtt.publish",
        "conversation.*",
        "keepsake.*",
    )
    forbidden_triggers: tuple[str, ...] = ("webhook",)
    forbidden_entities: tuple[str, ...] = ()
    allow_events: bool = False
    allow_templated_actions: bool = False
    sensitive_entities: tuple[str, ...] = ("lock.*", "alarm_control_panel.*", "valve.*")
    sensitive_covers: tuple[str, ...] = ("garage", "gate", "door")
    proposal_days: int = 7

    def breaches(
        self, hass: HomeAssistant, config: Config, effects: Iterable[Effect]
    ) -> Iterator[Note]:
        """Yield each way in which an automation goes against the policy."""
        for trigger in all_triggers(config):
            if _matches(trigger["platform"], self.forbidden_triggers):
                yield _breach("trigger", name=trigger["platform"])
        for effect in effects:
            for breach in self._breaches_by(effect):
                if effect.through:
                    name = name_of(hass, effect.through)
                    yield _breach("through", name=name, breach=breach)
                else:
                    yield breach

    def is_sensitive(self, hass: HomeAssistant, entity_id: str) -> bool:
        """Tell whether a mistake with this entity could open or flood the house."""
        if _matches(entity_id, self.sensitive_entities):
            return True
        if domain_of(entity_id) != "cover":
            return False
        state, entry = (
            hass.states.get(entity_id),
            er.async_get(hass).async_get(entity_id),
        )
        classes = {
            state and state.attributes.get("device_class"),
            entry and entry.original_device_class,
        }
        return not classes.isdisjoint(self.sensitive_covers)

    def _breaches_by(self, effect: Effect) -> Iterator[Note]:
        if effect.action == UNREADABLE:
            yield _breach("unreadable")
        elif effect.action == EVENT:
            yield from () if self.allow_events else (_breach("event"),)
        elif effect.action == TEMPLATED:
            yield from () if self.allow_templated_actions else (_breach("templated"),)
        elif self._forbids(effect.action):
            yield _breach("action", name=effect.action)
        for entity_id in sorted(effect.entities) if self.forbidden_entities else ():
            if _matches(entity_id, self.forbidden_entities):
                yield _breach("entity", name=entity_id)

    def _forbids(self, action: str) -> bool:
        # A scene may use any of a domain's actions to restore a state.
        by_scene = action.endswith(".*") and any(
            domain_of(pattern) == domain_of(action)
            for pattern in self.forbidden_actions
        )
        return by_scene or _matches(action, self.forbidden_actions)


def read_policy(raw: Mapping[str, Any]) -> Policy:
    """Read the `policy` object. A key that is left out keeps its default.

    A policy with a mistake in it is refused, and with it every proposal.
    """
    known = {field.name for field in fields(Policy)}
    # A misspelt key would quietly leave open what its author meant to forbid.
    if unknown := [key for key in raw if key not in known and not key.startswith("_")]:
        raise _broken("unknown", unknown[0])
    return Policy(
        **{
            field.name: _read(field.name, raw[field.name], field.default)
            for field in fields(Policy)
            if field.name in raw
        }
    )


def _read(key: str, value: object, default: object) -> Any:
    if isinstance(default, bool):
        if isinstance(value, bool):
            return value
        raise _broken("flag", key)
    if isinstance(default, int):
        if type(value) is int and 1 <= value <= 365:
            return value
        raise _broken("days", key)
    names = [value] if isinstance(value, str) else value
    if isinstance(names, list | tuple) and all(isinstance(n, str) for n in names):
        return tuple(name.strip().lower() for name in names)
    raise _broken("list", key)


def _matches(name: str, patterns: Iterable[str]) -> bool:
    """Match patterns; a bare `lock` is taken to mean all of that domain."""
    return any(
        fnmatchcase(name, pattern) or pattern == domain_of(name) for pattern in patterns
    )


def _breach(what: str, /, **values: object) -> Note:
    return Note(f"automations.policy.{what}", **values)


def _broken(cause: str, key: str) -> Refused:
    mistake = Note(f"approvals.policy.{cause}", name=one_line(key, 60))
    return Refused(Note("approvals.policy.broken", mistake=mistake))
