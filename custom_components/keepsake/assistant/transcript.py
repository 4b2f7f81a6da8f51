"""Writes turns into the day log, without what was forgotten while they went on."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from ..errors import KeepsakeError, RefusedError
from ..memory.daylog import DayLog
from ..memory.days import EntryKind
from ..memory.facts.scraps import is_scrap
from ..memory.forgetting import Erased, Forgetting
from .turn import Reply, Turn


class Transcript:
    """Forgetting searches the files, so it can't find a turn that is in none yet."""

    def __init__(
        self,
        daylog: DayLog,
        forgetting: Forgetting,
        hand_over: Callable[[Turn, Reply], None],
    ) -> None:
        """`hand_over` takes a turn that ends after Keepsake was unloaded."""
        self._daylog = daylog
        self._forgetting = forgetting
        self._hand_over = hand_over
        self._open = WeakValueDictionary[str, Turn]()
        forgetting.gone.listen(self._note)

    def open(self, turn: Turn) -> AbstractContextManager[None]:
        """Tell a turn of whatever is forgotten, for as long as anything holds it.

        What is stored within the returned context is that turn's doing.
        """
        self._open[turn.id] = turn
        return self._forgetting.changes.made_by(turn.id)

    async def async_write(self, turn: Turn, reply: Reply) -> None:
        """Log a turn that has ended."""
        async with self._forgetting.lock:
            if any(turn.id in erased.ids for erased in turn.provenance.forgotten):
                return
            entry = self._daylog.entry(
                EntryKind.INTERACTION,
                turn.record.said,
                turn.speaker.channel.value,
                id=turn.id,
                person=turn.speaker.person,
                speaker=turn.speaker.name,
                conversation_id=turn.conversation_id,
                reply=turn.record.answered or None,
                no_search=not (reply.route == "model" and turn.is_talk)
                or is_scrap(turn.words, turn.record.said),
                derived_from=turn.sources,
                traced=True,
                about=self._about(turn, reply),
                details={"route": reply.route},
            )
            if turn.may_repeat_forgotten():
                entry = replace(entry, reply=None)
            try:
                with suppress(RefusedError):
                    await self._daylog.add(entry, lazy=True)
            except KeepsakeError as err:
                if err.key == "not_loaded":
                    self._hand_over(turn, reply)

    def _about(self, turn: Turn, reply: Reply) -> tuple[str, ...]:
        if worded := self._forgetting.changes.worded_by(turn.id):
            return worded
        # "Share that I am allergic with everyone" names a memory, and waits for a yes.
        is_request = reply.route == "sentence" and reply.question is not None
        return (
            tuple(memory.id for memory in turn.provenance.recalled[:1])
            if is_request
            else ()
        )

    def _note(self, erased: Erased) -> None:
        for turn in self._open.values():
            turn.provenance.forgotten.append(erased)
