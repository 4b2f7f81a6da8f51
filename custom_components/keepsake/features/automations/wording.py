"""Puts triggers, conditions and the values in them into words."""

import json
from collections.abc import Iterable, Mapping
from datetime import time, timedelta
from typing import Any

from homeassistant.const import WEEKDAYS
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.template import Template
from homeassistant.helpers.translation import async_translate_state

from ...language.words import Words
from ...memory.texts import one_line
from .places import place_name
from .steps import Config, flat, listed, plain
from .sun import sun_event
from .targets import Target, domain_of, name_of, read_target

MASK = "•••"
_SECRETS = ("code", "password", "pin", "token", "api_key")
_BOOKKEEPING = frozenset(
    ("alias", "condition", "continue_on_error", "enabled", "id", "metadata", "options")
) | {"platform", "target", "entity_id", "device_id", "domain", "type", "variables"}


class AutomationWording:
    """Tells settings only: never an alias or a description, which could lie."""

    def __init__(self, hass: HomeAssistant, words: Words) -> None:
        self._hass = hass
        self._words = words

    def say(self, key: str, /, **values: object) -> str:
        """Fill in one of the description's phrases."""
        return self._words.say(f"automations.describe.{key}", **values)

    def trigger(self, trigger: Config) -> str:
        """Tell when a trigger fires."""
        part = flat(trigger)
        if sun := sun_event(part):
            moment = self._sun(*sun)
            return moment if sun[1] else self.say("trigger.sun", moment=moment)
        match part["platform"]:
            case "state":
                text = self._state_change(part)
            case "numeric_state" if "value_template" not in part:
                subject, limits = self._subject(part, self.either), self._limits(part)
                text = self.say("trigger.numeric", subject=subject, limits=limits)
            case "time":
                text = self.say("trigger.time", times=self._times(part["at"]))
                return self._on_days(text, part)
            case "conversation":
                commands = (self.quote(command) for command in part["command"])
                return self.say("trigger.sentence", commands=self.either(commands))
            case "template":
                text = self.say(
                    "trigger.template", template=self.value(part["value_template"])
                )
            case "zone" | "homeassistant" as kind:
                return self.say(
                    f"trigger.{part['event']}",
                    subject=self._subject(part, self.either) if kind == "zone" else "",
                    zone=self.value(part.get("zone")),
                )
            case kind:
                return self._other("trigger.other", kind, part)
        return self._lasting(text, part)

    def conditions(self, conditions: Iterable[Config]) -> str:
        """Tell what all has to hold."""
        told = [self._condition(flat(condition)) for condition in conditions]
        return self._words.join(told) or self.say("condition.always")

    def target(self, target: Target) -> str:
        """Name what is aimed at."""
        names = [name_of(self._hass, entity_id) for entity_id in target.entities]
        names += [
            self.say(
                f"target.{key}",
                name=one_line(place_name(self._hass, key, place) or place),
            )
            for key, place in target.places
        ]
        names += [self.say("target.everything")] * target.everything
        names += [self.say("target.templated")] * target.templated
        return self._words.join(names)

    def with_settings(self, text: str, settings: Mapping[Any, Any]) -> str:
        """Add the settings that a phrase didn't cover, so that none goes untold."""
        told = [
            self._setting(str(plain(key)), value)
            for key, value in settings.items()
            if value is not None
        ]
        if not told:
            return text
        return self.say("with_settings", text=text, settings=", ".join(told))

    def leftovers(self, part: Config) -> dict[str, Any]:
        """Return a device's or an integration's own settings."""
        return {key: value for key, value in part.items() if key not in _BOOKKEEPING}

    def value(self, value: Any) -> str:
        """Tell a time, a duration, an entity or anything else."""
        if isinstance(value, time):
            return value.isoformat("seconds" if value.second else "minutes")
        if isinstance(value, timedelta):
            return self._duration(value)
        if isinstance(value, float):
            return f"{value:.10g}"
        if isinstance(value, Template):
            return self.quote(value.template)
        if isinstance(value, str):
            known = valid_entity_id(value) and self._hass.states.get(value)
            return name_of(self._hass, value) if known else one_line(value)
        return one_line(
            json.dumps(masked(plain(value)), ensure_ascii=False, default=str)
        )

    def quote(self, text: object) -> str:
        """Mark text as somebody else's words."""
        return self.say("quote", text=one_line(plain(text)))

    def either(self, items: Iterable[str]) -> str:
        """List alternatives."""
        return self.say("or").join(items)

    def _setting(self, key: str, value: Any) -> str:
        if key in _SECRETS:
            return f"{key}: {MASK}"
        if key in self._words.data("automations.describe.setting"):
            return self.say(f"setting.{key}", value=self.value(value))
        return f"{one_line(key)}: {self.value(value)}"

    def _condition(self, part: Config) -> str:
        text = self._enabled_condition(part)
        return text if part.get("enabled", True) is True else self.say("off", text=text)

    def _enabled_condition(self, part: Config) -> str:
        match part["condition"]:
            case "and" | "or" | "not" as kind:
                told = [self._condition(flat(inner)) for inner in part["conditions"]]
                joined = self._words.join(told) if kind == "and" else self.either(told)
                return self.say(f"condition.{kind}", conditions=joined)
            case "state":
                join = self.either if part.get("match") == "any" else self._words.join
                text = self.say(
                    "condition.state",
                    subject=self._subject(part, join),
                    states=self._states(part, "state"),
                    count=1 if join == self.either else len(part["entity_id"]),
                )
                return self._lasting(text, part)
            case "numeric_state" if "value_template" not in part:
                subject = self._subject(part, self._words.join)
                return self.say(
                    "condition.numeric", subject=subject, limits=self._limits(part)
                )
            case "time" | "sun":
                return self._period(part)
            case "template":
                return self.say(
                    "condition.template", template=self.value(part["value_template"])
                )
            case "trigger":
                ids = self.either(map(self.quote, part["id"]))
                return self.say("condition.trigger", ids=ids)
            case "zone":
                subject = self._subject(part, self._words.join)
                return self.say(
                    "condition.zone", subject=subject, zone=self._values(part["zone"])
                )
            case "sun.is_up" | "sun.is_set" as kind:
                return self.say(f"condition.{kind.removeprefix('sun.')}")
        return self._other("condition.other", part["condition"], part)

    def _period(self, part: Config) -> str:
        ends = {
            key: self._sun(part[key], part.get(f"{key}_offset") or timedelta())
            if part["condition"] == "sun"
            else self.value(part[key])
            for key in ("after", "before")
            if part.get(key) is not None
        }
        if not ends:
            return self.say("condition.days", days=self._days(part))
        phrase = "between" if len(ends) == 2 else next(iter(ends))
        return self._on_days(self.say(f"condition.{phrase}", **ends), part)

    def _state_change(self, part: Config) -> str:
        text = self.say("trigger.state", subject=self._subject(part, self.either))
        for key in ("from", "not_from", "to", "not_to"):
            if part.get(key) is not None:
                states = self._states(part, key)
                text = self.say(f"trigger.{key}", text=text, states=states)
        return text

    def _other(self, phrase: str, kind: str, part: Config) -> str:
        target = read_target(self._hass, part, part.get("target"))
        if target.entities:
            target = Target(target.entities, target.places if "target" in part else ())
        kind = str(part.get("type", kind))
        if (event := kind.rpartition(".")[2]) in self._words.data(
            "automations.describe.kind"
        ):
            text = self.say(f"kind.{event}", subject=self.target(target))
        elif subject := self.target(target):
            text = self.say(f"{phrase}_of", kind=self.quote(kind), subject=subject)
        else:
            text = self.say(phrase, kind=self.quote(kind))
        settings = self.leftovers(part)
        if settings.get("behavior") in ("each", "any"):
            del settings["behavior"]
        if not settings.pop("for", None):
            part = {}
        return self._lasting(self.with_settings(text, settings), part)

    def _subject(self, part: Config, join: Any) -> str:
        names = str(join([name_of(self._hass, e) for e in listed(part["entity_id"])]))
        if "attribute" in part:
            return self.say(
                "attribute", subject=names, attribute=self.quote(part["attribute"])
            )
        return names

    def _states(self, part: Config, key: str) -> str:
        if "attribute" in part or not part["entity_id"]:
            return self._values(part[key])
        return self.either(
            self._state(part["entity_id"][0], s) for s in listed(part[key])
        )

    def _state(self, entity_id: str, state: str) -> str:
        """Use Home Assistant's own word for a state: a door is "Open", not "on"."""
        entry = er.async_get(self._hass).async_get(entity_id)
        current = self._hass.states.get(entity_id)
        word = async_translate_state(
            self._hass,
            state,
            domain_of(entity_id),
            entry.platform if entry else None,
            entry.translation_key if entry else None,
            current.attributes.get("device_class") if current else None,
        )
        return self.quote(self.value(word))

    def _limits(self, part: Config) -> str:
        limits = {
            key: self.value(part[key]) for key in ("above", "below") if key in part
        }
        text = self.say("_".join(("limit", *limits)), **limits)
        state = next(map(self._hass.states.get, part["entity_id"]), None)
        unit = state.attributes.get("unit_of_measurement") if state else None
        return f"{text} {one_line(unit)}" if unit and "attribute" not in part else text

    def _values(self, values: object) -> str:
        return self.either(map(self.value, listed(values)))

    def _lasting(self, text: str, part: Config) -> str:
        if not part.get("for"):
            return text
        return self.say("lasting", text=text, duration=self.value(part["for"]))

    def _on_days(self, text: str, part: Config) -> str:
        if not part.get("weekday"):
            return text
        return self.say("on_days", text=text, days=self._days(part))

    def _days(self, part: Config) -> str:
        names = self._words.data("automations.describe.weekdays")
        chosen = listed(part["weekday"])
        return self.either(
            name for day, name in zip(WEEKDAYS, names, strict=True) if day in chosen
        )

    def _times(self, times: Iterable[Any]) -> str:
        return self.either(
            self._shifted(self.value(at["entity_id"]), at.get("offset"))
            if isinstance(at, Mapping)
            else self.value(at)
            for at in times
        )

    def _sun(self, event: str, offset: timedelta) -> str:
        return self._shifted(self.say(event), offset)

    def _shifted(self, name: str, offset: timedelta | None) -> str:
        if not offset:
            return name
        side = "earlier" if offset < timedelta() else "later"
        return self.say(side, event=name, duration=self._duration(abs(offset)))

    def _duration(self, length: timedelta) -> str:
        hours, rest = divmod(abs(length.total_seconds()), 3600)
        amounts = zip(
            ("hours", "minutes", "seconds"), (hours, *divmod(rest, 60)), strict=True
        )
        told = [self.say(unit, count=n, amount=f"{n:g}") for unit, n in amounts if n]
        sign = "-" if length < timedelta() else ""
        return sign + (" ".join(told) or self.say("seconds", count=0, amount=0))


def masked(value: Any) -> Any:
    """Hide the codes and passwords in a configuration."""
    if isinstance(value, Mapping):
        return {k: MASK if k in _SECRETS else masked(v) for k, v in value.items()}
    return [masked(item) for item in value] if isinstance(value, list) else value
