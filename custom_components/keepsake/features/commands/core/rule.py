"""A rule and its calls, and their shape in rules.json."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from ....language.command_wording import tokenise
from ....memory.audience import Audience
from ....storage.shape import Fields, Json, stamp, without_blanks

NUMBER = "{number}"
AREA = "{area}"
NO_ROOM = "no room"
"""Where a phone or a chat is. No area's id has a space."""
MAX_PHRASE = 200
MAX_CALLS = 20
_SLOTS_DIFFER = "{number} and {area} must each stand once in the phrase and in a call"

TARGET_ARGS = frozenset(("name", "area", "floor", "domain", "device_class"))


class RuleOrigin(StrEnum):
    """How a rule came to be."""

    LEARNED = "learned"
    TAUGHT = "taught"
    WRITTEN = "written"


@dataclass(frozen=True, slots=True)
class RuleCall:
    """One use of a tool of Home Assistant's Assist API."""

    tool: str
    args: Mapping[str, Any] = field(default_factory=dict)
    entities: Mapping[str, str] = field(default_factory=dict)
    """What it was seen to work on: entity id to name."""

    @property
    def script(self) -> str | None:
        """The entity id of the script that it runs, if it runs one."""
        owner, _, name = self.tool.partition("__")
        return f"script.{name}" if owner == "script" and name else None

    @property
    def action(self) -> str:
        """The tool's name without its integration's, such as `HassTurnOn`."""
        return self.script or self.tool.rpartition("__")[2]

    @property
    def settings(self) -> dict[str, Any]:
        """The arguments that say what to do, and not to what."""
        if self.script:
            return dict(self.args)
        return {k: v for k, v in self.args.items() if k not in TARGET_ARGS}

    def filled(self, values: Mapping[str, object]) -> RuleCall:
        """Put values into the slots."""
        args = {
            key: values.get(value, value) if isinstance(value, str) else value
            for key, value in self.args.items()
        }
        return replace(self, args=args)

    def as_json(self) -> Json:
        """Return the form that the files keep."""
        seen = {"entities": dict(self.entities)} if self.entities else {}
        return {"tool": self.tool, "args": dict(self.args), **seen}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    """Phrases, and the calls that answer them."""

    id: str
    phrases: tuple[str, ...]
    calls: tuple[RuleCall, ...] = ()
    means: str | None = None
    """What to do, in a person's words. It stands in until the calls are known."""
    origin: RuleOrigin = RuleOrigin.WRITTEN
    enabled: bool = True
    problem: str | None = None
    """Why Keepsake switched it off."""
    stopped: datetime | None = None
    room: str | None = None
    person: str | None = None
    language: str | None = None
    """Whose politeness its phrases are read without. None is the home's."""
    created: datetime | None = None
    turns: tuple[str, ...] = ()
    """The turns that it came from. Forgetting one of them erases it."""
    declined: tuple[str, ...] = ()
    """Wordings that turned out not to mean this."""
    asked: Mapping[str, str] = field(default_factory=dict)
    """The wordings that were asked about, by turn. Forgetting one erases just it."""
    private: Mapping[str, str] = field(default_factory=dict)
    """Who alone has said a phrase, by phrase. It works for others, unseen."""

    @property
    def name(self) -> str:
        """What people know it by."""
        return self.phrases[0]

    @property
    def slots(self) -> frozenset[str]:
        """The slots that its calls need filled."""
        values = [value for call in self.calls for value in call.args.values()]
        return frozenset(slot for slot in (NUMBER, AREA) if slot in values)

    def shown_to(self, audience: Audience) -> Rule | None:
        """Return the rule with the phrases that an audience may see, if it has any."""
        seen = tuple(p for p in self.phrases if audience.sees(self.private.get(p)))
        if not seen or not audience.sees(self.person):
            return None
        return self if seen == self.phrases else replace(self, phrases=seen)

    def as_json(self) -> Json:
        """Return the form that rules.json keeps."""
        return without_blanks(
            {
                "id": self.id,
                "phrases": list(self.phrases),
                "means": self.means,
                "calls": [call.as_json() for call in self.calls],
                "room": self.room,
                "person": self.person,
                "language": self.language,
                "origin": self.origin.value,
                "created": stamp(self.created),
                "problem": self.problem,
                "stopped": stamp(self.stopped),
                "turns": list(self.turns),
                "declined": list(self.declined),
                "asked": dict(self.asked) or None,
                "private": dict(self.private) or None,
            }
        ) | {"enabled": self.enabled}


def rule_id(*parts: object) -> str:
    """Name a rule after what makes it that rule."""
    text = repr(parts).encode()
    return f"{zlib.crc32(text):08x}{zlib.adler32(text) & 0xFFFF:04x}"


def give_ids(data: Json, _saved: datetime | None = None) -> None:
    """Give an id to each rule that a person wrote, or copied, without its own."""
    taken: set[str] = set()
    for rule in Fields(data).children("rules"):
        name = rule.text("id")
        while not name or name in taken:
            name = rule_id(name, rule.data.get("phrases"))
        taken.add(name)
        rule.data["id"] = name


def read_rules(fields: Fields) -> tuple[Rule, ...]:
    """Read rules.json. A rule that can't mean one thing is a `ShapeError`."""
    return tuple(map(_read_rule, fields.children("rules")))


def read_calls(fields: Fields) -> tuple[RuleCall, ...]:
    """Read the `calls` of an object."""
    calls = []
    for call in fields.children("calls"):
        entities = _texts_by_key(call.child("entities"))
        tool = call.required("tool").strip()
        calls.append(RuleCall(tool, dict(call.child("args").data), entities))
    return tuple(calls)


def _texts_by_key(fields: Fields) -> dict[str, str]:
    return {key: fields.text(key) or "" for key in fields.data}


def _read_rule(fields: Fields) -> Rule:
    rule = Rule(
        id=fields.required("id"),
        phrases=fields.texts("phrases"),
        calls=read_calls(fields),
        means=(fields.text("means") or "").strip() or None,
        origin=RuleOrigin(
            fields.choice("origin", list(RuleOrigin), RuleOrigin.WRITTEN)
        ),
        enabled=fields.flag("enabled", default=True),
        problem=fields.text("problem"),
        stopped=fields.moment("stopped"),
        room=fields.text("room") or None,
        person=fields.text("person") or None,
        language=fields.text("language") or None,
        created=fields.moment("created"),
        turns=fields.texts("turns"),
        declined=fields.texts("declined"),
        asked=_texts_by_key(fields.child("asked")),
        private=_texts_by_key(fields.child("private")),
    )
    if not rule.phrases:
        raise fields.wrong("phrases", "missing")
    if not rule.calls and not rule.means:
        raise fields.wrong("calls", "missing")
    slots = sorted(rule.slots)
    for phrase in rule.phrases:
        tokens = tokenise(phrase)
        if not tokens:
            raise fields.wrong("phrases", "missing")
        if sorted(token for token in tokens if token in (NUMBER, AREA)) != slots:
            raise fields.wrong("phrases", _SLOTS_DIFFER)
    return rule
