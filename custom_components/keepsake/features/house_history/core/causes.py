"""What made something change, and how that is said."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto

from ....language.words import Words

_ENTITY_ID = re.compile(r"\b[a-z_]+\.[a-z0-9_]+\b")
# Home Assistant describes a trigger in English, whatever the home's language.
_TRIGGERS = {
    "mqtt": "message",
    "webhook": "message",
    "event '": "event",
    "sunrise": "sunrise",
    "sunset": "sunset",
    "sun event": "sun",
    "home assistant start": "start",
    "template": "template",
    "time": "time",
    "tag scanned": "tag",
    "calendar": "calendar",
}


class CauseType(StrEnum):
    """Who or what was behind a change."""

    AUTOMATION = auto()
    SCRIPT = auto()
    SCENE = auto()
    PERSON = auto()
    COMMAND = auto()
    """An action with no user and no automation, as from a voice satellite."""
    DEVICE = auto()
    RECONNECTED = auto()
    BY_HAND = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class ChangeCause:
    """A cause, holding only what the asker may know."""

    type: CauseType
    name: str | None = None
    through: str | None = None
    """The script that an automation ran."""
    person: str | None = None
    """Who started the automation, script or scene."""
    trigger: str | None = None
    """A key under `house_history.triggers`."""
    trigger_name: str | None = None
    trigger_state: str | None = None


def trigger_entity(description: str) -> str | None:
    """Find the entity in a trigger's description, such as "state of light.hall"."""
    found = _ENTITY_ID.search(description)
    is_free_text = description.startswith(("mqtt", "event '"))
    return found[0] if found and not is_free_text else None


def trigger_kind(description: str) -> str | None:
    """Classify a trigger by its description."""
    lower = description.lower()
    return next((kind for word, kind in _TRIGGERS.items() if word in lower), None)


def say_cause(words: Words, cause: ChangeCause) -> str:
    """Word a cause as a phrase: "the automation “Hall”, triggered by sunset"."""
    nameless = cause.name is None and cause.type is CauseType.AUTOMATION
    key = "unnamed_automation" if nameless else cause.type
    said = words.say(f"house_history.causes.{key}", name=cause.name)
    if cause.through:
        said = words.say("house_history.causes.through", cause=said, name=cause.through)
    if cause.trigger:
        trigger = words.say(
            f"house_history.triggers.{cause.trigger}",
            name=cause.trigger_name,
            state=cause.trigger_state,
        )
        return words.say("house_history.causes.triggered", cause=said, trigger=trigger)
    if cause.person:
        return words.say("house_history.causes.started", cause=said, name=cause.person)
    return said
