"""Notices "no, that's wrong" and prompt reversals, and unlearns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homeassistant.const import EVENT_STATE_CHANGED, STATE_OFF, STATE_ON
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.util import dt as dt_util
from lru import LRU

from ...assistant.turn import Reply, Turn
from ...language.mode import MODE_LASTS
from .backlog import Backlog
from .core.lessons import reverses
from .core.rule import Rule, RuleCall
from .core.rule_store import RuleStore
from .procedures import Procedures
from .turn_reader import SpokenPhrase, TurnReader

CORRECTED_WITHIN = timedelta(minutes=2)
REVERSED_WITHIN = timedelta(seconds=30)
# Sooner than a person can react, it is a device that reports its old state once more.
_REACTION = timedelta(seconds=1.5)
_MAX_SPEAKERS = 50
_SWITCHED = {STATE_ON: "HassTurnOn", STATE_OFF: "HassTurnOff"}


@dataclass(slots=True, kw_only=True)
class LastTurn:
    """A speaker's latest turn."""

    id: str
    conversation_id: str
    when: datetime
    heard: SpokenPhrase
    calls: Sequence[RuleCall]
    asked_back: bool
    """The reply ended with a question."""
    awaits_answer: bool
    """The model asked something and did nothing: "Which lamp?", not "Done. More?"."""
    teaches: bool
    """A rule ran, or may be learned from it. That can be taken back, once."""
    since: list[RuleCall] = field(default_factory=list)
    """What has been done to its devices since."""


class Corrections:
    """Remembers each speaker's latest turn for as long as it can be taken back."""

    def __init__(
        self,
        hass: HomeAssistant,
        rule_store: RuleStore,
        turn_reader: TurnReader,
        backlog: Backlog,
        procedures: Procedures,
    ) -> None:
        self._procedures = procedures
        self._hass = hass
        self._rule_store = rule_store
        self._turn_reader = turn_reader
        self._backlog = backlog
        self._last: LRU[tuple[str | None, ...], LastTurn] = LRU(_MAX_SPEAKERS)
        self._watched: list[LastTurn] = []

    @callback
    def start(self) -> CALLBACK_TYPE:
        """Watch for devices that are switched back by hand."""

        @callback
        def is_watched(data: EventStateChangedData) -> bool:
            return bool(self._watched) and any(
                data["entity_id"] in call.entities
                for last in self._fresh()
                for call in last.calls
            )

        return self._hass.bus.async_listen(
            EVENT_STATE_CHANGED, self._switched, is_watched
        )

    def before(self, turn: Turn) -> LastTurn | None:
        """Return this speaker's previous turn, if this one carries on from it."""
        last = self._last.get(_speaker(turn))
        if (
            last is None
            or last.conversation_id != turn.conversation_id
            or dt_util.utcnow() - last.when > MODE_LASTS
        ):
            return None
        return last

    def answers_model(self, turn: Turn) -> bool:
        """Tell whether a turn follows a question of the model's."""
        last = self.before(turn)
        return last is not None and last.awaits_answer

    def note(self, turn: Turn, last: LastTurn) -> None:
        """Take in a finished turn, which may reverse an earlier one."""
        for earlier in self._fresh():
            self._weigh(earlier, last.calls)
        self._last[_speaker(turn)] = last
        if last.teaches:
            # A phrase that is said again is judged by its latest time alone.
            others = [
                t for t in self._watched if t.heard.phrase.key != last.heard.phrase.key
            ]
            self._watched = [*others, last][-_MAX_SPEAKERS:]

    async def async_step(self, turn: Turn) -> Reply | None:
        """Unlearn on a correction. If it says more, the model gets it too."""
        last = self._last.get(_speaker(turn))
        if (
            turn.nested
            or last is None
            or not last.teaches
            or dt_util.utcnow() - last.when > CORRECTED_WITHIN
        ):
            return None
        heard = self._turn_reader.hear(turn)
        phrase, wording = heard.phrase, heard.wording
        if not wording.has("wrong", phrase) or (
            last.asked_back and wording.has("bare_no", phrase)
        ):
            return None
        last.teaches = False
        if (rule := await self._async_take_back(last, sure=True)) is None:
            return None
        name = last.heard.name_of(rule, turn.audience)
        reply = Reply(turn.words.say("commands.unlearned", phrase=name), "sentence")
        if not wording.has("amends", phrase):
            return reply
        turn.draft.remarks.append(reply)
        return None

    @callback
    def _switched(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if (
            old is None
            or new is None
            or {old.state, new.state} != set(_SWITCHED)
            or new.domain == "script"
            or event.context.parent_id
        ):
            return
        by_hand = RuleCall(_SWITCHED[new.state], entities={new.entity_id: new.name})
        for last in self._fresh():
            if dt_util.utcnow() - last.when >= _REACTION:
                self._weigh(last, [by_hand])

    def _fresh(self) -> list[LastTurn]:
        since = dt_util.utcnow() - REVERSED_WITHIN
        self._watched = [t for t in self._watched if t.teaches and t.when >= since]
        return self._watched

    def _weigh(self, last: LastTurn, done: Sequence[RuleCall]) -> None:
        last.since += [call for call in done if call not in last.since]
        if reverses(last.since, last.calls):
            last.teaches = False
            self._backlog.add(lambda: self._async_take_back(last, sure=False))

    async def _async_take_back(self, last: LastTurn, *, sure: bool) -> Rule | None:
        heard = last.heard
        await self._procedures.async_drop(heard)
        return await self._rule_store.correct(
            heard.phrase, heard.place, last.id, heard.rooms, sure=sure
        )


def _speaker(turn: Turn) -> tuple[str | None, ...]:
    return turn.speaker.user_id, turn.speaker.person, turn.input.device_id
