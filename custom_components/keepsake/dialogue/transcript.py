"""Writes turns into the day log, without what was forgotten while they went on."""

from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from ..memory.daylog import DayLog
from ..memory.days import Kind
from ..memory.errors import KeepsakeError
from ..memory.forgetting import Erased, Forgetting
from .turn import Reply, Turn


class Transcript:
    """Forgetting searches the files, so it can't find a turn that is in none yet."""

    def __init__(self, daylog: DayLog, forgetting: Forgetting) -> None:
        self._daylog = daylog
        self._forgetting = forgetting
        self._open = WeakValueDictionary[str, Turn]()
        forgetting.gone.listen(self._note)

    def open(self, turn: Turn) -> None:
        """Tell a turn of whatever is forgotten, for as long as anything holds it."""
        self._open[turn.id] = turn

    async def async_write(self, turn: Turn, reply: Reply) -> None:
        """Log a turn that has been answered."""
        entry = self._daylog.entry(
            Kind.INTERACTION,
            turn.said,
            turn.speaker.channel.value,
            id=turn.id,
            person=turn.speaker.person,
            speaker=turn.speaker.name,
            conversation_id=turn.conversation_id,
            reply=turn.answered,
            no_search=not (reply.route == "model" and turn.is_talk),
            derived_from=tuple(memory.id for memory in turn.recalled),
            details={"route": reply.route},
        )
        async with self._forgetting.lock:
            if any(erased.quoted_in(turn.said) for erased in turn.forgotten):
                return
            if turn.may_repeat_forgotten():
                entry = replace(entry, reply=None)
            with suppress(KeepsakeError):
                await self._daylog.add(entry, lazy=True)

    def _note(self, erased: Erased) -> None:
        for turn in self._open.values():
            if erased.reaches(turn.speaker.person):
                turn.forgotten.append(erased)
