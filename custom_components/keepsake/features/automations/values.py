"""Puts names, states, times and settings into words, without cutting or merging any."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import time, timedelta
from functools import cached_property
from typing import Any

from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers.script_variables import ScriptVariables
from homeassistant.helpers.template import Template
from jinja2 import nodes

from ...home.names import state_word
from ...language.words import Words
from ...memory.texts import one_line
from .places import place_name, places_of
from .steps import plain
from .targets import Target, name_of
from .templates import output_of, state_read_by

MASK = "•••"
_SECRETS = ("code", "password", "pin", "token", "api_key")
# Somebody else's text must not be able to end its quotation, or to start a line.
_ESCAPES = str.maketrans({"\n": "↵"} | {mark: f"\\{mark}" for mark in "“”⟨⟩↵"})

type Join = Callable[[list[str]], str]


class ValueWording:
    """The smallest parts of a description."""

    def __init__(self, hass: HomeAssistant, words: Words) -> None:
        self._hass = hass
        self._words = words

    def say(self, key: str, /, **values: object) -> str:
        """Fill in one of the description's phrases."""
        return self._words.say(f"automations.describe.{key}", **values)

    def table(self, key: str) -> Any:
        """Return one of the description's lists of words."""
        return self._words.data(f"automations.describe.{key}")

    def each(self, items: Iterable[str]) -> str:
        """List things that all count."""
        return self._words.join(list(items))

    def either(self, items: Iterable[str]) -> str:
        """List alternatives."""
        return self.say("or").join(items)

    def quote(self, text: object) -> str:
        """Give somebody else's words whole, and marked as theirs."""
        return self.say("quote", text=_escaped(str(plain(text))))

    def exists(self, value: object) -> bool:
        """Tell whether a value is the id of an entity."""
        return (
            isinstance(value, str)
            and valid_entity_id(value)
            and self._hass.states.get(value) is not None
        )

    def name(self, entity_id: str) -> str:
        """Name an entity, with its id if another has the same name."""
        name, state = name_of(self._hass, entity_id), self._hass.states.get(entity_id)
        if state and self._names[state.name] > 1:
            return self.say("with_settings", text=name, settings=entity_id)
        return name

    def state(self, entity_ids: Iterable[str], state: str) -> str:
        """Use Home Assistant's own word for a state: a door is "Open", not "on"."""
        if self.exists(state):
            return self.name(state)
        words = {self._word_for(entity_id, state) for entity_id in entity_ids}
        return self.quote(words.pop() if len(words) == 1 else state)

    def target(self, target: Target, join: Join | None = None) -> str:
        """Name what is aimed at."""
        names = [self.name(entity_id) for entity_id in target.entities]
        names += [self._place(key, place) for key, place in target.places]
        names += [self.say("target.everything")] * target.everything
        for key, source in target.templates:
            chosen = self.say("target.templated", template=self.quote(source))
            is_place = key in self.table("target")
            names.append(self.say(f"target.{key}", name=chosen) if is_place else chosen)
        return (join or self.each)(names)

    def limited(self, names: str, domain: str) -> str:
        """Tell which kind of thing is meant, of all that a target holds."""
        kind = self.table("domain").get(domain, domain)
        return self.say("target.limited", target=names, kind=kind)

    def with_settings(self, text: str, settings: Mapping[Any, Any]) -> str:
        """Add settings to a phrase, by their keys where there are no words for them."""
        return self.with_notes(text, [self.settings(settings)] if settings else [])

    def with_notes(self, text: str, notes: Iterable[str]) -> str:
        """Add remarks in brackets, before the colon if the phrase ends in one."""
        phrase = text.rstrip(":：")
        noted = phrase
        for note in notes:
            noted = self.say("with_settings", text=noted, settings=note)
        return noted + text[len(phrase) :]

    def settings(self, settings: Mapping[Any, Any]) -> str:
        """Tell every one of some settings."""
        return ", ".join(
            self._setting(str(plain(key)), value) for key, value in settings.items()
        )

    def value(self, value: Any) -> str:
        """Tell a time, a duration, an entity or anything else."""
        match value:
            case time():
                return value.isoformat("seconds" if value.second else "minutes")
            case timedelta():
                return self._duration(value)
            case float():
                return repr(value).removesuffix(".0")
            case Template():
                return self._filled_in(value.template) or self.quote(value)
            case str():
                return self.name(value) if self.exists(value) else self.quote(value)
            case ScriptVariables():
                # Templates refer to a variable by its name, so that is never reworded.
                named = value.as_dict().items()
                return ", ".join(self._by_key(str(key), item) for key, item in named)
        return _escaped(
            json.dumps(masked(plain(value)), ensure_ascii=False, default=str)
        )

    @cached_property
    def _names(self) -> Counter[str]:
        return Counter(state.name for state in self._hass.states.async_all())

    def _place(self, key: str, place: str) -> str:
        name = place_name(self._hass, key, place) or place
        if list(places_of(self._hass, key).values()).count(name) > 1:
            name = self.say("with_settings", text=name, settings=place)
        return self.say(f"target.{key}", name=one_line(name))

    def _word_for(self, entity_id: str, state: str) -> str:
        current = self._hass.states.get(entity_id)
        kind = current.attributes.get("device_class") if current else None
        return state_word(self._hass, entity_id, state, kind, self._words)

    def _setting(self, key: str, value: Any) -> str:
        if key in self.table("setting"):
            return self.say(f"setting.{key}", value=self.value(value))
        return self._by_key(key, value)

    def _by_key(self, key: str, value: Any) -> str:
        if key in _SECRETS and not self._only_refers(value):
            return f"{key}: {MASK}"
        label = key if key.isidentifier() else self.quote(key)
        return f"{label}: {self.value(value)}"

    def _only_refers(self, value: object) -> bool:
        """Tell whether a value names an entity, and so gives away no secret itself."""
        if not isinstance(value, Template):
            return self.exists(value)
        parts = output_of(value.template)
        return len(parts) == 1 and self.exists(state_read_by(parts[0]))

    def _filled_in(self, source: str) -> str | None:
        """Word a text whose only templates put in the states of entities."""
        told = []
        for part in output_of(source):
            if isinstance(part, nodes.TemplateData):
                told.append(_escaped(part.data))
            elif (entity_id := state_read_by(part)) and self.exists(entity_id):
                told.append(f"⟨{self.say('state_of', subject=self.name(entity_id))}⟩")
            else:
                return None
        return self.say("quote", text="".join(told)) if told else None

    def _duration(self, length: timedelta) -> str:
        hours, rest = divmod(abs(length.total_seconds()), 3600)
        amounts = zip(
            ("hours", "minutes", "seconds"), (hours, *divmod(rest, 60)), strict=True
        )
        told = [
            self.say(unit, count=n, amount=self.value(round(n, 6)))
            for unit, n in amounts
            if n
        ]
        sign = "-" if length < timedelta() else ""
        return sign + (" ".join(told) or self.say("seconds", count=0, amount=0))


def masked(value: Any) -> Any:
    """Hide the codes and passwords in a configuration."""
    if isinstance(value, Mapping):
        return {k: MASK if k in _SECRETS else masked(v) for k, v in value.items()}
    return [masked(item) for item in value] if isinstance(value, list) else value


def _escaped(text: str) -> str:
    return "".join(
        char if char.isprintable() else ascii(char)[1:-1]
        for char in text.translate(_ESCAPES)
    )
