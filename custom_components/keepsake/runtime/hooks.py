"""The one way in which a part plugs into the rest: its setup returns `Hooks`."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, cast

from homeassistant.components.sensor import SensorEntityDescription
from homeassistant.core import State

from ..approvals.approvals import Rehearsal
from ..approvals.proposal import Proposal, ProposalKind
from ..assistant.steps import TurnStep
from ..assistant.telegram_chats import SlashCommand
from ..assistant.tools import ToolSpec
from ..assistant.turn import Reply, Step, Turn
from ..channels.briefing_section import BriefingSource
from ..channels.buttons import Press, Pressed
from ..home.scheduler import Job
from ..language.words import Words
from ..memory.erased import Erased
from ..memory.forgetting import Eraser
from ..signals import Signal
from .doctor import Check, Examination, async_examine


@dataclass(frozen=True, slots=True)
class SensorSpec:
    """A sensor. It holds counts and times, and never a memory's text."""

    description: SensorEntityDescription
    value: Callable[[], str | int | float | datetime | None]
    signals: Sequence[Signal[...]]
    """The value may have changed at each of these."""
    attributes: Callable[[], dict[str, Any]] = dict


@dataclass(frozen=True, slots=True, kw_only=True)
class Hooks:
    """What a part adds to Keepsake while the entry is loaded. All of it is optional."""

    # In a conversation
    steps: Mapping[TurnStep, Step] = field(default_factory=dict)
    afterthoughts: Sequence[Callable[[Turn, Reply], Awaitable[None]]] = ()
    """Called before a reply is returned. They may add to `turn.draft.remarks`."""
    after_turn: Sequence[Callable[[Turn, Reply], object]] = ()
    tools: Sequence[ToolSpec] = ()
    slash_commands: Mapping[str, SlashCommand] = field(default_factory=dict)
    warm_ups: Sequence[Callable[[Words], object]] = ()
    """Build, on a thread and ahead of time, what a step needs for a language."""

    # By itself
    after_start: Sequence[Callable[[], Awaitable[None]]] = ()
    """Run in order, once the entry is loaded and the home's entities are there."""
    jobs: Sequence[Job] = ()
    each_round: Sequence[Callable[[], object]] = ()
    """Called every ten seconds, so they have to cost next to nothing."""
    briefing: Sequence[BriefingSource] = ()
    buttons: Mapping[str, Callable[[Press], Awaitable[Pressed]]] = field(
        default_factory=dict
    )
    """By the topic of the buttons under a message."""
    hushed: Sequence[Callable[[State], bool]] = ()
    """A monitored change for which one of these holds is logged, but not sent."""

    # For what it keeps
    erasers: Sequence[Eraser] = ()
    """Erase what was made from a memory. If one fails, so does the forgetting."""
    learned_from: Sequence[Callable[[frozenset[str]], Iterable[str]]] = ()
    """Name the texts that were learned from some memories, before these are erased."""
    after_forgetting: Sequence[Callable[[Erased], object]] = ()
    owner_keepers: Sequence[Callable[[str, str | None], Awaitable[bool]]] = ()
    """Give what an owner has to another, or erase it, and tell if there was any."""
    after_owner_move: Sequence[Callable[[str, str | None], object]] = ()

    # For approvals
    proposal_kinds: Mapping[str, tuple[ProposalKind, Rehearsal | None]] = field(
        default_factory=dict
    )
    """Each with its back-test, which runs once, when a change is proposed."""
    after_proposal_change: Sequence[Callable[[Proposal], object]] = ()

    # To show how things stand
    sensors: Sequence[SensorSpec] = ()
    checks: Sequence[Examination] = ()
    """For the doctor."""
    problems: Sequence[Callable[[], bool]] = ()
    """Each tells whether something is wrong in the house right now."""
    panel_topics: Mapping[str, Sequence[Signal[...]]] = field(default_factory=dict)
    """An open panel asks for a topic again at each of its signals."""


class StartedFeatures:
    """The parts of each feature that has been set up, and everyone's hooks."""

    def __init__(self) -> None:
        self.hooks: list[Hooks] = []
        self._parts: dict[type, object] = {}

    def __getitem__[T](self, kind: type[T]) -> T:
        return cast("T", self._parts[kind])

    def add(self, parts: object) -> None:
        """Keep a feature's parts, to be found by their class."""
        self._parts[type(parts)] = parts

    def collect[T](self, pick: Callable[[Hooks], Iterable[T]]) -> list[T]:
        """Gather one kind of hook, in the order of the features."""
        return [each for hooks in self.hooks for each in pick(hooks)]

    def has_problem(self) -> bool:
        """Tell whether something is wrong in the house right now."""
        return any(is_wrong() for is_wrong in self.collect(lambda h: h.problems))

    async def async_examine(self) -> list[Check]:
        """Run all of the doctor's checks."""
        return await async_examine(self.collect(lambda hooks: hooks.checks))
