"""Tells whether two automations do the same, so that a no is remembered for both."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

from homeassistant.core import HomeAssistant

from ...approvals.proposal import fingerprint
from .effects import action_of
from .existing import LABELS, essence
from .steps import (
    Config,
    all_conditions,
    all_triggers,
    kind_of,
    plain,
    settings_of,
    templates_in,
)
from .sun import sun_event
from .targets import data_of, target_of

_PAYLOADS = ("data", "data_template", "event_data", "event_data_template", "for_each")
_OF_A_CALL = ("alias", "action", "service_template", "entity_id", "target")
_OF_THE_SUN = (*LABELS, "platform", "event", "offset", "offset_type")


def idea_of(hass: HomeAssistant, config: Config) -> str:
    """Identify what an automation does, whatever its name and its syntax.

    Stored refusals hold this hash, so it must stay the same for a plain automation.
    """
    steps = [
        _call(hass, step) if kind_of(step) == "call_service" else essence(step)
        for step in config["actions"]
    ]
    parts = [essence(config.get(part, [])) for part in ("triggers", "conditions")]
    return fingerprint(parts, plain(steps), *map(plain, _details(hass, config)))


def _call(hass: HomeAssistant, step: Config) -> tuple[object, ...]:
    target = asdict(target_of(hass, step))
    del target["templates"]
    return action_of(step), essence(target), essence(data_of(step))


def _details(hass: HomeAssistant, config: Config) -> Iterator[object]:
    """Yield whatever bears on behaviour, yet isn't part of the essence."""
    if settings := settings_of(config):
        yield settings
    for index, step in enumerate(config["actions"]):
        if kind_of(step) == "call_service":
            rest = _besides(step, (*_OF_A_CALL, *_PAYLOADS))
            if (templates := target_of(hass, step).templates) or rest:
                yield index, templates, rest
    triggers = list(all_triggers(config))
    for index, trigger in enumerate(triggers):
        if sun_event(trigger) and (rest := _besides(trigger, _OF_THE_SUN)):
            yield index, rest
    asked = [c["id"] for c in all_conditions(config) if c["condition"] == "trigger"]
    if asked or any("trigger" in source for source in templates_in(config)):
        yield asked, [trigger.get("id") for trigger in triggers]
    yield from _data_like_labels(plain(config), in_data=False)


def _besides(part: Config, keys: tuple[str, ...]) -> dict[str, object]:
    defaults = (("enabled", True), ("continue_on_error", False))
    return {k: v for k, v in part.items() if k not in keys and (k, v) not in defaults}


def _data_like_labels(value: object, *, in_data: bool) -> Iterator[object]:
    """Find an `id` or an `alias` that is an action's data, and so no mere label."""
    if isinstance(value, list):
        for item in value:
            yield from _data_like_labels(item, in_data=in_data)
    elif isinstance(value, Mapping):
        for key, item in value.items():
            if in_data and key in LABELS:
                yield key, item
            yield from _data_like_labels(item, in_data=in_data or key in _PAYLOADS)
