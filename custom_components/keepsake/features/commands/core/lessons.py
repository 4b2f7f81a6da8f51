"""Decides whether what the model just did may be learned from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ....language.command_wording import CommandPhrase, CommandWording, find, tokenise
from ....language.mode import Mode, ModeReading
from ....memory.secrets import holds_secret
from .rule import MAX_CALLS, MAX_PHRASE, RuleCall
from .rule_index import SpeakerPlace
from .slots import as_number

# Settings whose values Home Assistant takes from a fixed list.
_CHOICES = frozenset(("color", "mode", "fan_mode", "volume_step"))
_NOT_ORDERS = ("story", "task", "negated", "pleasantry")
_OPPOSITES = [
    ({"HassTurnOn", "HassLightSet", "HassFanSetSpeed"}, {"HassTurnOff"}),
    ({"HassMediaPause"}, {"HassMediaUnpause"}),
    ({"HassMediaNext"}, {"HassMediaPrevious"}),
    ({"HassMediaPlayerMute"}, {"HassMediaPlayerUnmute"}),
    ({"HassVacuumStart", "HassVacuumCleanArea"}, {"HassVacuumReturnToBase"}),
    ({"HassLawnMowerStartMowing"}, {"HassLawnMowerDock"}),
]


class Objection(StrEnum):
    """Why a turn teaches nothing."""

    NOT_A_COMMAND = "not_a_command"
    FOLLOW_UP = "follow_up"
    UNKNOWN_SPEAKER = "unknown_speaker"
    FAILED = "failed"
    DEPENDENT = "dependent"
    RELATIVE = "relative"
    FREE_TEXT = "free_text"
    SENSITIVE = "sensitive"


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    """What the tools did in one turn."""

    calls: tuple[RuleCall, ...] = ()
    """The calls that worked a device."""
    failed: bool = False
    used_other_tools: bool = False
    """It also read something, or did something that no rule can repeat."""
    sensitive: bool = False
    rooms: frozenset[str] = frozenset()
    """The areas of the entities that it touched."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ObservedCommand:
    """A turn that the model answered."""

    text: str
    phrase: CommandPhrase
    reading: ModeReading
    place: SpeakerPlace
    run: Run
    recalled: str = ""
    """The memories and the profile that were in the prompt."""
    earlier: Sequence[RuleCall] = ()
    """What another phrase did just before, in this conversation."""
    answers_question: bool = False
    overheard: bool = False
    """Others heard it, as in a group chat."""


def objection(lesson: ObservedCommand, wording: CommandWording) -> Objection | None:
    """Return the first reason not to learn from a turn."""
    return _to_the_words(lesson, wording) or objection_to_run(
        lesson.run, lesson.phrase, lesson.recalled, wording
    )


def objection_to_run(
    run: Run, phrase: CommandPhrase, recalled: str, wording: CommandWording
) -> Objection | None:
    """Return a reason why these calls won't always be right for these words."""
    if run.failed or not 0 < len(run.calls) <= MAX_CALLS:
        return Objection.FAILED
    if run.sensitive:
        return Objection.SENSITIVE
    if any(_is_free_text(*item) for c in run.calls for item in c.settings.items()):
        return Objection.FREE_TEXT
    if (
        run.used_other_tools
        or wording.has("conditional", phrase)
        or _from_memory(run.calls, phrase, recalled)
    ):
        return Objection.DEPENDENT
    if (
        wording.has("relative", phrase)
        and not wording.has("absolute", phrase)
        and any(_sets_a_level(call.settings) for call in run.calls)
    ):
        return Objection.RELATIVE
    return None


def names_its_targets(phrase: CommandPhrase, calls: Sequence[RuleCall]) -> bool:
    """Tell whether a phrase says what each call works on."""

    def said(call: RuleCall) -> bool:
        names = [call.args[k] for k in ("name", "area", "floor") if k in call.args]
        names = list(call.entities.values()) if call.script else names
        return bool(names) and all(_mentions(phrase.tokens, name) for name in names)

    return all(map(said, calls))


def reverses(later: Sequence[RuleCall], earlier: Sequence[RuleCall]) -> bool:
    """Tell whether some calls undo the whole of an earlier step."""

    def undone(call: RuleCall) -> bool:
        opposed = [other for other in later if _are_opposite(call, other)]
        reached = {entity_id for other in opposed for entity_id in other.entities}
        return bool(call.entities) and reached.issuperset(call.entities)

    return any(map(undone, earlier))


def _to_the_words(lesson: ObservedCommand, wording: CommandWording) -> Objection | None:
    phrase, reading = lesson.phrase, lesson.reading
    if (
        phrase.question
        or not phrase.tokens
        or len(lesson.text) > MAX_PHRASE
        or any(token.startswith("{") for token in phrase.tokens)
        or any(wording.has(cue, phrase) for cue in _NOT_ORDERS)
        or holds_secret(lesson.text)
    ):
        return Objection.NOT_A_COMMAND
    stands_alone = reading.clear and reading.mode is Mode.COMMAND
    if (
        lesson.answers_question
        or wording.has("follow_up", phrase)
        or wording.has("wrong", phrase)
        or (reading.in_chat and not stands_alone)
        or _borrows(lesson, stands_alone=stands_alone)
    ):
        return Objection.FOLLOW_UP
    if lesson.place.person is None and wording.has("personal", phrase):
        return Objection.UNKNOWN_SPEAKER
    return None


def _borrows(lesson: ObservedCommand, *, stands_alone: bool) -> bool:
    """Tell whether the device ("off") or the verb ("the hall") came from before."""
    calls = lesson.run.calls
    if not lesson.earlier or not calls:
        return False
    if names_its_targets(lesson.phrase, calls):
        same_verb = {c.action for c in calls} <= {c.action for c in lesson.earlier}
        return same_verb and not stands_alone
    before = {entity_id for call in lesson.earlier for entity_id in call.entities}
    return any(before.intersection(call.entities) for call in calls)


def _is_free_text(key: str, value: object) -> bool:
    return not (key in _CHOICES or isinstance(value, bool)) and as_number(value) is None


def _sets_a_level(settings: Mapping[str, object]) -> bool:
    return any(
        key != "volume_step"
        and as_number(value) is not None
        and not (key == "position" and as_number(value) in (0, 100))
        for key, value in settings.items()
    )


def _from_memory(
    calls: Sequence[RuleCall], phrase: CommandPhrase, recalled: str
) -> bool:
    """Tell whether a value that nobody said stands in what the model was shown."""
    shown = tokenise(recalled)
    return any(
        _mentions(shown, value) and not _mentions(phrase.tokens, value)
        for call in calls
        for key, value in call.args.items()
        if key not in ("domain", "device_class")
    )


def _mentions(tokens: tuple[str, ...], value: object) -> bool:
    if (number := as_number(value)) is not None:
        return any(as_number(token.replace(",", ".")) == number for token in tokens)
    return find(tokenise(str(value)), tokens) is not None


def _are_opposite(one: RuleCall, other: RuleCall) -> bool:
    return any(
        (one.action in these and other.action in those)
        or (one.action in those and other.action in these)
        for these, those in _OPPOSITES
    )
