"""The household's policy, from `guidelines.json`: what an automation may never do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from fnmatch import fnmatchcase
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..memory.texts import one_line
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

    def is_sensitive(self, hass: HomeAssistant, entity_id: str) -> bool:
        """Tell whether a mistake with this entity could open or flood the house."""
        if matches(entity_id, self.sensitive_entities):
            return True
        if not entity_id.startswith("cover."):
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


def matches(name: str, patterns: Iterable[str]) -> bool:
    """Match patterns; a bare `lock` is taken to mean all of that domain."""
    return any(
        fnmatchcase(name, pattern) or pattern == name.partition(".")[0]
        for pattern in patterns
    )


def _broken(cause: str, key: str) -> Refused:
    mistake = Note(f"approvals.policy.{cause}", name=one_line(key, 60))
    return Refused(Note("approvals.policy.broken", mistake=mistake))
