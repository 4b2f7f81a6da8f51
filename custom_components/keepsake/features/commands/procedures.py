"""Keeps a task that took several steps as an experience, where the model finds it."""

from ...assistant.turn import Turn
from ...language.mode import Mode
from ...memory.memories import Memories
from ...memory.records import PROCEDURE, Bank, Memory
from ...memory.secrets import holds_secret
from ..automations.targets import domain_of
from .core.description import describe
from .core.lessons import ObservedCommand
from .core.rule import MAX_CALLS, MAX_PHRASE, NO_ROOM, rule_id
from .runs import as_call
from .turn_reader import SpokenPhrase

MAX_PROCEDURES = 200
_NOT_A_TASK = ("story", "follow_up", "wrong")


class Procedures:
    """One procedure for each request and person: the latest that worked."""

    def __init__(self, memories: Memories) -> None:
        self._memories = memories

    def draft(
        self, turn: Turn, lesson: ObservedCommand, heard: SpokenPhrase
    ) -> Memory | None:
        """Return a turn's procedure, if it makes one."""
        run, phrase, uses = lesson.run, heard.phrase, turn.tool_uses()
        if (
            not 1 < len(uses) <= MAX_CALLS
            or not (run.calls or turn.progress.reading.mode is Mode.TASK)
            or run.failed
            or run.sensitive
            or phrase.question
            or lesson.answers_question
            or len(turn.text) > MAX_PHRASE
            or any(heard.wording.has(cue, phrase) for cue in _NOT_A_TASK)
            or holds_secret(turn.text)
        ):
            return None
        devices = {(call.tool, repr(call.args)): call for call in run.calls}
        # Other tools go by name alone: their arguments may be anybody's private text.
        steps = [
            describe(device, turn.words)
            if (device := devices.get((call.tool, repr(call.args))))
            else call.tool
            for call in (as_call(use.call) for use in uses)
        ]
        line = turn.words.say("commands.step_separator").join(steps)
        domains = {domain_of(e) for call in run.calls for e in call.entities}
        return self._memories.draft(
            turn.words.say("commands.procedure", request=turn.text.strip(), steps=line),
            Bank.EXPERIENCE,
            PROCEDURE,
            id=_id(heard),
            person=heard.place.person,
            tags=(PROCEDURE, *sorted(domains), *sorted(run.rooms - {NO_ROOM})),
            inferred=True,
            derived_from=(turn.id,),
        )

    async def async_keep(self, procedure: Memory) -> None:
        """Store a procedure, and let the oldest go."""
        await self._memories.loaded.wait()
        known = self._memories.find(procedure.id)
        if known and known.text == procedure.text:
            return
        kept = [
            m
            for m in self._memories.everything([Bank.EXPERIENCE])
            if m.source == PROCEDURE
        ]
        kept.sort(key=lambda memory: memory.when, reverse=True)
        oldest = [m.id for m in kept[MAX_PROCEDURES - 1 :] if m.id != procedure.id]
        await self._memories.save([procedure], oldest, lazy=True)

    async def async_drop(self, heard: SpokenPhrase) -> None:
        """Remove the procedure of a request that turned out to be done wrong."""
        if self._memories.find(_id(heard)):
            await self._memories.save(drop=[_id(heard)])


def _id(heard: SpokenPhrase) -> str:
    return rule_id(PROCEDURE, heard.phrase.key, heard.place.person)
