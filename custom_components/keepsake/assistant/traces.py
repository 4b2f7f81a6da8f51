"""The last turns, with why each was answered as it was. Nothing here is stored."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from homeassistant.helpers.intent import IntentResponseErrorCode
from homeassistant.util import dt as dt_util

from ..memory.audience import Audience
from ..memory.forgetting import Erased
from ..memory.records import Bank, Memory
from ..memory.texts import shortened
from .turn import Reply, Turn

MAX_TRACES = 100
_MAX_TEXT = 2_000
_WITHHELD = "[…]"


class TurnOutcome(StrEnum):
    """How far the route that a turn took got with it."""

    ANSWERED = "answered"
    NOT_UNDERSTOOD = "not_understood"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class ToolTrace:
    """A tool that was called."""

    name: str
    failure: str | None
    """How it failed: argument, permission, environment, network or result."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Trace:
    """One turn. Like the turn itself, it is its speaker's."""

    id: str
    time: datetime
    person: str | None
    speaker: str | None
    channel: str
    text: str
    reply: str
    route: str
    outcome: TurnOutcome
    mode: str
    agent_id: str
    recalled: tuple[str, ...]
    """The ids of the memories that the reply could draw on."""
    tools: tuple[ToolTrace, ...]
    prompt: str
    """Exactly what was added to the model's prompt."""
    at_hand: Sequence[Mapping[str, str]]
    """Its lines, by memory id, for the facts that were there without a search."""
    sources: frozenset[str]
    """The turns and memories whose forgetting takes this with it."""


class Traces:
    """Keeps the latest turns that were on the record."""

    def __init__(self) -> None:
        self._traces: deque[Trace] = deque(maxlen=MAX_TRACES)

    def recent(self, audience: Audience) -> list[Trace]:
        """List those that an audience may see, newest first."""
        return [t for t in reversed(self._traces) if audience.sees(t.person)]

    def note(self, turn: Turn, reply: Reply) -> None:
        """Keep a turn that has finished."""
        if not turn.record.logged or turn.may_repeat_forgotten():
            return
        recalled = tuple(
            dict.fromkeys(memory.id for memory in turn.provenance.recalled)
        )
        trace = Trace(
            id=turn.id,
            time=dt_util.now(),
            person=turn.speaker.person,
            speaker=turn.speaker.name,
            channel=turn.speaker.channel.value,
            text=shortened(turn.record.said, _MAX_TEXT),
            reply=turn.record.answered,
            route=reply.route,
            outcome=_outcome(reply),
            mode=turn.progress.reading.mode.value,
            agent_id=turn.progress.agent_id,
            recalled=recalled,
            tools=tuple(
                ToolTrace(use.call.tool_name, use.failure) for use in turn.tool_uses()
            ),
            prompt=turn.draft.prompt,
            at_hand=tuple(turn.provenance.at_hand),
            sources=frozenset((turn.id, *turn.sources, *turn.provenance.follows)),
        )
        for erased in turn.provenance.forgotten:
            trace = _without(trace, erased.ids | erased.unshared)
        self._traces.append(trace)

    def follow_memories(self, put: Sequence[Memory], gone: Collection[str]) -> None:
        """Blank a fact in the prompts of those who may no longer see it."""
        private = [m for m in put if m.person and m.bank is not Bank.HISTORY]
        if not private and not gone:
            return
        kept = (
            _without(
                trace, {*gone, *(m.id for m in private if m.person != trace.person)}
            )
            for trace in self._traces
        )
        self._traces = deque(kept, maxlen=MAX_TRACES)

    def erase(self, erased: Erased) -> None:
        """Drop those that came from something forgotten."""
        kept = [
            trace
            for trace in self._traces
            if not erased.is_among(trace.sources)
            and not any(text in trace.prompt for text in erased.learned)
        ]
        self._traces = deque(kept, maxlen=MAX_TRACES)

    def follow_owner(self, old: str, new: str | None) -> None:
        """Keep them with an owner who is renamed, linked or gone."""
        kept = (
            replace(trace, person=new) if trace.person == old else trace
            for trace in self._traces
            if new or trace.person != old
        )
        self._traces = deque(kept, maxlen=MAX_TRACES)


def _outcome(reply: Reply) -> TurnOutcome:
    code = reply.response.error_code if reply.response else None
    if code is IntentResponseErrorCode.NO_INTENT_MATCH:
        return TurnOutcome.NOT_UNDERSTOOD
    return TurnOutcome.FAILED if reply.failed else TurnOutcome.ANSWERED


def _without(trace: Trace, ids: AbstractSet[str]) -> Trace:
    lines = {lines[i] for lines in trace.at_hand for i in lines.keys() & ids}
    if not lines:
        return trace
    return replace(
        trace,
        prompt="\n".join(
            _WITHHELD if line in lines else line for line in trace.prompt.split("\n")
        ),
        at_hand=[
            {i: line for i, line in each.items() if i not in ids}
            for each in trace.at_hand
        ],
    )
