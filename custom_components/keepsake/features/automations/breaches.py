"""The ways in which an automation goes against the household's policy."""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from homeassistant.core import HomeAssistant

from ...approvals.policy import Policy, matches
from ...approvals.refusal import Note
from .effects import EVENT, TEMPLATED, UNREADABLE, Effect
from .steps import Config, all_triggers
from .targets import domain_of, name_of


def breaches(
    policy: Policy, hass: HomeAssistant, config: Config, effects: Iterable[Effect]
) -> Iterator[Note]:
    """Yield each way in which an automation goes against the policy."""
    for trigger in all_triggers(config):
        if matches(trigger["platform"], policy.forbidden_triggers):
            yield _breach("trigger", name=trigger["platform"])
    for effect in effects:
        for breach in _breaches_by(policy, effect):
            if effect.through:
                name = name_of(hass, effect.through)
                yield _breach("through", name=name, breach=breach)
            else:
                yield breach


def _breaches_by(policy: Policy, effect: Effect) -> Iterator[Note]:
    if effect.action == UNREADABLE:
        yield _breach("unreadable")
    elif effect.action == EVENT:
        yield from () if policy.allow_events else (_breach("event"),)
    elif effect.action == TEMPLATED:
        yield from () if policy.allow_templated_actions else (_breach("templated"),)
    elif _forbids(policy, effect.action):
        yield _breach("action", name=effect.action)
    for entity_id in sorted(effect.entities) if policy.forbidden_entities else ():
        if matches(entity_id, policy.forbidden_entities):
            yield _breach("entity", name=entity_id)


def _forbids(policy: Policy, action: str) -> bool:
    # A scene or a template may come to any action that starts so, even a future one.
    start, is_open, _ = action.partition("*")
    return matches(action, policy.forbidden_actions) or any(
        is_open
        and fnmatchcase(domain_of(action), domain_of(pattern))
        and domain_of(pattern) != "*"
        and _may_start_with(pattern.partition(".")[2], start.partition(".")[2])
        for pattern in policy.forbidden_actions
    )


def _may_start_with(pattern: str, start: str) -> bool:
    return any(fnmatchcase(start, pattern[:end]) for end in range(len(pattern) + 1))


def _breach(what: str, /, **values: object) -> Note:
    return Note(f"automations.policy.{what}", **values)
