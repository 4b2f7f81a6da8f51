"""Finds the rule for a phrase. A match is exact, or there is none."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ....language.command_wording import CommandPhrase, CommandWording, Tokens
from .rule import AREA, NO_ROOM, NUMBER, Rule, RuleCall, RuleOrigin
from .slots import Rooms, Shape, shapes


@dataclass(frozen=True, slots=True)
class SpeakerPlace:
    """Who is speaking, and in which area."""

    room: str = NO_ROOM
    person: str | None = None


@dataclass(frozen=True, slots=True)
class RuleMatch:
    """A rule, with its slots filled from what was said."""

    rule: Rule
    calls: tuple[RuleCall, ...]
    numbered: Tokens = ()
    """What filled a number slot, with the word before it: it may be a device's name."""


class RuleIndex:
    """The rules of one reading of rules.json."""

    def __init__(
        self, rules: Iterable[Rule], wording_for: Callable[[str | None], CommandWording]
    ) -> None:
        self.rules = {rule.id: rule for rule in rules}
        self._by_key: dict[str, list[Rule]] = {}
        for rule in sorted(self.rules.values(), key=_precedence):
            for key in set(map(wording_for(rule.language).key, rule.phrases)):
                self._by_key.setdefault(key, []).append(rule)

    @property
    def keys(self) -> Iterable[str]:
        """Every rule's phrases, normalised, the newest first."""
        return reversed(self._by_key)

    def match(
        self, phrase: CommandPhrase, place: SpeakerPlace, rooms: Rooms
    ) -> RuleMatch | None:
        """Return the rule to run for a phrase."""
        found = self.look_up(phrase, place, rooms)
        if found is None or not found.rule.enabled:
            return None
        # "Ready for the film?" is a fine thing to teach, if it is taught as such.
        asks = found.rule.name.rstrip().endswith(("?", "？"))
        if phrase.question and (found.rule.origin is RuleOrigin.LEARNED or not asks):
            return None
        return found

    def look_up(
        self, phrase: CommandPhrase, place: SpeakerPlace, rooms: Rooms
    ) -> RuleMatch | None:
        """Return the rule that has a phrase, even if it is switched off."""
        if NUMBER in phrase.tokens or AREA in phrase.tokens:
            return None
        for shape in shapes(phrase.tokens, rooms):
            for rule in self._by_key.get(shape.key, ()):
                if holds_in(rule, place, rooms):
                    calls = tuple(call.filled(shape.values) for call in rule.calls)
                    return RuleMatch(rule, calls, _numbered(shape))
        return None

    def having(self, key: str) -> Sequence[Rule]:
        """Return every rule with a phrase, whatever its room and person."""
        return self._by_key.get(key, ())


def holds_in(rule: Rule, place: SpeakerPlace, rooms: Rooms) -> bool:
    """Tell whether a rule is for this speaker in this room."""
    return rule.person in (None, place.person) and (
        rule.room in (None, place.room) or rooms.id_of(rule.room) == place.room
    )


def _numbered(shape: Shape) -> Tokens:
    if NUMBER not in shape.tokens[1:]:
        return ()
    return shape.tokens[shape.tokens.index(NUMBER) - 1], str(shape.values[NUMBER])


def _precedence(rule: Rule) -> tuple[bool, ...]:
    learned = rule.origin is RuleOrigin.LEARNED
    resting = not learned and not rule.enabled
    return learned, rule.person is None, resting, rule.room is None
