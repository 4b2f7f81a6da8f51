"""Puts triggers and conditions into words.

Each phrase takes the keys that it tells out of a copy of its part. Whatever is left
is shown as it stands, so a key that Home Assistant adds can't go untold.
"""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any

from homeassistant.const import WEEKDAYS
from homeassistant.core import HomeAssistant
from homeassistant.helpers.template import Template

from ...language.words import Words
from ...memory.texts import one_line
from .steps import Config, flat, listed
from .sun import sun_event
from .targets import Target, read_target
from .template_wording import TemplateWording
from .values import Join, ValueWording

type Untold = dict[str, Any]

_CHANGES = ("from", "not_from", "to", "not_to")


def untold(part: Config) -> Untold:
    """Copy a part without its author's label, which does nothing and could lie."""
    rest = flat(part)
    rest.pop("alias", None)
    if isinstance(rest.get("options"), Mapping):
        del rest["options"]
    return rest


class AutomationWording:
    """Tells what is configured, and never an alias or a description."""

    def __init__(self, hass: HomeAssistant, words: Words) -> None:
        self._hass = hass
        self.values = ValueWording(hass, words)
        self.templates = TemplateWording(self.values)
        self._say = self.values.say

    def trigger(self, trigger: Config) -> str:
        """Tell when a trigger fires."""
        part = untold(trigger)
        label = f" [{self.values.quote(part.pop('id'))}]" if "id" in part else ""
        return self.with_rest(self._trigger(part), part) + label

    def conditions(self, conditions: Iterable[Config]) -> str:
        """Tell what all has to hold."""
        told = self.values.each(map(self._whole_condition, conditions))
        return told or self._say("condition.always")

    def with_rest(self, text: str, part: Untold) -> str:
        """Finish a phrase with all of its part that is still untold."""
        notes = []
        if isinstance(enabled := part.pop("enabled", True), Template):
            told = self.templates.holds(enabled.template)
            notes.append(self._say("enabled_if", conditions=told))
        elif not enabled:
            notes.append(self._say("disabled"))
        if part.pop("continue_on_error", False):
            notes.append(self._say("despite_errors"))
        return self.values.with_notes(self.values.with_settings(text, part), notes)

    def _trigger(self, part: Untold) -> str:
        say, values = self._say, self.values
        sun, kind = sun_event(part), part.pop("platform")
        if sun:
            for key in ("event", "offset", "offset_type"):
                part.pop(key, None)
            moment = self._shifted(say(sun[0]), sun[1])
            return moment if sun[1] else say("trigger.sun", moment=moment)
        match kind:
            case "state":
                text = self._state_change(part)
            case "numeric_state":
                text = self._numeric("trigger.numeric", part, values.either)
            case "time":
                times = values.either(map(self._time, part.pop("at")))
                return self._on_days(say("trigger.time", times=times), part)
            case "conversation":
                commands = values.either(map(values.quote, part.pop("command")))
                return say("trigger.sentence", commands=commands)
            case "template":
                source = part.pop("value_template").template
                if told := self.templates.in_words(source):
                    text = say("trigger.becomes", conditions=told)
                else:
                    text = say("trigger.template", template=values.quote(source))
            case "homeassistant":
                return say(f"trigger.{part.pop('event')}")
            case "zone":
                return say(
                    f"trigger.{part.pop('event')}",
                    subject=self._subject(part, values.either),
                    zone=values.value(part.pop("zone")),
                )
            case _:
                text = self._other("trigger.other", kind, part)
        return self._lasting(text, part)

    def _whole_condition(self, condition: Config) -> str:
        part = untold(condition)
        return self.with_rest(self._condition(part), part)

    def _condition(self, part: Untold) -> str:
        say, values = self._say, self.values
        match kind := part.pop("condition"):
            case "and" | "or" | "not" if part["conditions"]:
                join = values.each if kind == "and" else values.either
                told = join(map(self._whole_condition, part.pop("conditions")))
                text = say(f"condition.{kind}", conditions=told)
            case "state":
                one = part.pop("match", None) == "any" or len(part["entity_id"]) == 1
                text = say(
                    "condition.state",
                    states=self._states(part, "state"),
                    subject=self._subject(part, values.either if one else values.each),
                    count=1 if one else 2,
                )
            case "numeric_state":
                text = self._numeric("condition.numeric", part, values.each)
            case "time" | "sun":
                text = self._period(kind, part)
            case "template":
                text = self.templates.holds(part.pop("value_template").template)
            case "trigger":
                ids = values.either(map(values.quote, part.pop("id")))
                text = say("condition.trigger", ids=ids)
            case "zone":
                subject, zones = self._subject(part, values.each), part.pop("zone")
                text = say("condition.zone", subject=subject, zone=self._any_of(zones))
            case "sun.is_up" | "sun.is_set":
                text = say(f"condition.{kind.removeprefix('sun.')}")
            case _:
                text = self._other("condition.other", kind, part)
        return self._lasting(text, part)

    def _period(self, kind: str, part: Untold) -> str:
        ends = {
            key: self._shifted(
                self._say(part.pop(key)), part.pop(f"{key}_offset", None)
            )
            if kind == "sun"
            else self.values.value(part.pop(key))
            for key in ("after", "before")
            if part.get(key) is not None
        }
        if not ends:
            return self._say("condition.days", days=self._days(part))
        phrase = "between" if len(ends) == 2 else next(iter(ends))
        return self._on_days(self._say(f"condition.{phrase}", **ends), part)

    def _state_change(self, part: Untold) -> str:
        # Even `to: null` counts: it leaves out changes to attributes alone.
        narrowed = any(key in part for key in (*_CHANGES, "attribute"))
        changes = {key: self._states(part, key) for key in _CHANGES if key in part}
        text = self._say(
            "trigger.state" if narrowed else "trigger.anything",
            subject=self._subject(part, self.values.either),
        )
        for key, states in changes.items():
            if states:
                text = self._say(f"trigger.{key}", text=text, states=states)
        return text

    def _other(self, phrase: str, kind: str, part: Untold) -> str:
        values = self.values
        if kind == "device":
            target = device_target(self._hass, part)
            kind = ".".join(str(part.pop(k)) for k in ("domain", "type") if k in part)
        else:
            named = {"entity_id": part.pop("entity_id", None)}
            target = read_target(self._hass, named, part.pop("target", None))
        if part.get("behavior") in ("each", "any"):
            del part["behavior"]
        subject = values.target(target, None if "behavior" in part else values.either)
        domain, _, event = kind.rpartition(".")
        if event in values.table("kind") and bool(subject) == bool(domain):
            if subject and not target.is_only_of(domain):
                subject = values.limited(subject, domain)
                if "behavior" not in part:
                    subject = self._say("target.any_of", target=subject)
            return self._say(f"kind.{event}", subject=subject)
        phrase += "_of" if subject else ""
        return self._say(phrase, kind=values.quote(kind), subject=subject)

    def _subject(self, part: Untold, join: Join) -> str:
        text = join([self.values.name(e) for e in listed(part.pop("entity_id"))])
        for key in ("attribute", "value_template"):
            if key in part:
                quoted = self.values.quote(part.pop(key))
                text = self._say(key, subject=text, attribute=quoted)
        return text

    def _states(self, part: Untold, key: str) -> str:
        states = part.pop(key)
        if states is None and key != "state":
            return ""
        if "attribute" in part or not states:
            return self._any_of(states)
        return self.values.either(
            self.values.state(part["entity_id"], state) for state in listed(states)
        )

    def _numeric(self, phrase: str, part: Untold, join: Join) -> str:
        limits = {
            key: self.values.value(part.pop(key))
            for key in ("above", "below")
            if key in part
        }
        text = self._say("_".join(("limit", *limits)), **limits)
        units = {
            state and state.attributes.get("unit_of_measurement")
            for state in map(self._hass.states.get, part["entity_id"])
        }
        is_state = not part.keys() & {"attribute", "value_template"}
        if is_state and len(units) == 1 and (unit := units.pop()):
            text += f" {one_line(unit)}"
        return self._say(phrase, subject=self._subject(part, join), limits=text)

    def _any_of(self, given: object) -> str:
        values = self.values
        return values.either(map(values.value, listed(given))) or values.value(given)

    def _lasting(self, text: str, part: Untold) -> str:
        if not (length := part.pop("for", None)):
            return text
        return self._say("lasting", text=text, duration=self.values.value(length))

    def _on_days(self, text: str, part: Untold) -> str:
        if "weekday" not in part:
            return text
        return self._say("on_days", text=text, days=self._days(part))

    def _days(self, part: Untold) -> str:
        names, chosen = self.values.table("weekdays"), listed(part.pop("weekday", None))
        return self.values.either(
            name for day, name in zip(WEEKDAYS, names, strict=True) if day in chosen
        ) or self.values.value(chosen)

    def _time(self, at: Any) -> str:
        if not isinstance(at, Mapping):
            return self.values.value(at)
        rest = dict(at)
        name = self.values.value(rest.pop("entity_id"))
        text = self._shifted(name, rest.pop("offset", None))
        return self.values.with_settings(text, rest)

    def _shifted(self, name: str, offset: timedelta | None) -> str:
        if not offset:
            return name
        side = "earlier" if offset < timedelta() else "later"
        return self._say(side, event=name, duration=self.values.value(abs(offset)))


def device_target(hass: HomeAssistant, part: Untold) -> Target:
    """Take out what a device's trigger, condition or action is about."""
    keys = ("entity_id", "device_id")
    target = read_target(hass, {key: part.pop(key, None) for key in keys})
    return Target(target.entities) if target.entities else target
