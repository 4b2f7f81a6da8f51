"""The files that say who the assistant is, whom it serves, and by what rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..storage.journal import FORMAT_KEY
from ..storage.shape import Fields
from .audience import Audience

_NOT_CONTENT = {FORMAT_KEY, "person"}


@dataclass(frozen=True, slots=True)
class Guidelines:
    """The household's rules for the agent, and the policy that code enforces."""

    rules: tuple[str, ...]
    policy: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Soul:
    """The persona, from `soul.json`."""

    name: str
    mission: str
    tone: str
    values: tuple[str, ...]
    behavior_rules: tuple[str, ...]
    extra: Mapping[str, str]
    """Any other text that a person put there, such as `core_duty`."""


@dataclass(frozen=True, slots=True)
class Profile:
    """One resident's part of `users.json`."""

    slug: str
    person: str
    traits: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Profiles:
    """All of `users.json`."""

    everyone: tuple[Profile, ...]

    def of(self, audience: Audience) -> Profile | None:
        """Return the profile that an audience may see: its own."""
        if audience.guests:
            return None
        return next((p for p in self.everyone if p.person == audience.person), None)


@dataclass(frozen=True, slots=True)
class Insights:
    """What the briefing needs of `insights.json`."""

    patterns: tuple[str, ...]
    pending: tuple[str, ...]
    suggestions: tuple[str, ...]


def read_soul(soul: Fields) -> Soul:
    """Read `soul.json`."""
    known = {"name", "mission", "tone", "values", "behavior_rules"}
    return Soul(
        name=soul.text("name") or "Keepsake",
        mission=soul.text("mission") or "",
        tone=soul.text("tone") or "",
        values=soul.texts("values"),
        behavior_rules=soul.texts("behavior_rules"),
        extra={
            key: value
            for key, value in soul.data.items()
            if isinstance(value, str) and key not in known and _is_content(key)
        },
    )


def read_guidelines(guidelines: Fields) -> Guidelines:
    """Read `guidelines.json`, in PERMEAR's layouts too."""
    rules = list(guidelines.texts("rules"))
    for key, value in guidelines.data.items():
        if key.startswith("guidelines_") and isinstance(value, dict):
            rules += guidelines.child(key).texts("rules")
        elif key.endswith("_guidelines") and isinstance(value, list):
            rules += guidelines.texts(key)
    return Guidelines(tuple(rules), guidelines.child("policy").data)


def read_profiles(users: Fields) -> Profiles:
    """Read `users.json`. A profile is its `person`'s, or else its namesake's."""
    profiles = []
    for slug, value in users.data.items():
        if not _is_content(slug) or not isinstance(value, dict | list):
            continue
        profile = users.child(slug)
        traits = {key: item for key, item in profile.data.items() if _is_content(key)}
        person = profile.text("person") or f"person.{slug.lower().replace(' ', '_')}"
        profiles.append(Profile(slug, person, traits))
    return Profiles(tuple(profiles))


def read_insights(insights: Fields) -> Insights:
    """Read `insights.json`. An item is a text, or an object with a `text`."""

    def texts(key: str) -> tuple[str, ...]:
        items = insights.data.get(key)
        if isinstance(items, list):
            items = [i.get("text", "") if isinstance(i, dict) else i for i in items]
        return tuple(filter(None, Fields({key: items}).texts(key)))

    return Insights(
        patterns=texts("detected_patterns"),
        pending=tuple(dict.fromkeys(texts("pending_items") + texts("pending"))),
        suggestions=texts("automation_suggestions"),
    )


def _is_content(key: str) -> bool:
    return key not in _NOT_CONTENT and not key.startswith("_")
