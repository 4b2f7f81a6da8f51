"""Chooses the memories that a model is shown in a turn."""

from ..language.mode import Mode
from ..memory.records import Bank, Memory
from ..models.search import Search
from .prompting import Prompt, Prompting
from .threads import Thread
from .turn import STATED, Turn

_TALK = (Bank.HISTORY, Bank.SESSIONS, Bank.EMOTIONS)
_FOLLOW_UP = 60
"""A turn this short may lean on the one before for its subject."""


class Recalling:
    """Searches for a turn, and has the prompt laid out."""

    def __init__(self, search: Search, prompting: Prompting, budget: int) -> None:
        self._search = search
        self._prompting = prompting
        self._budget = budget

    async def async_compose(self, turn: Turn, thread: Thread) -> Prompt:
        """Make the prompt, and note in the turn what its reply may draw on."""
        query = turn.record.said
        found = await self._async_recall(turn, thread, query)
        if thread.last and _leans_on_last(turn) and not _any_stated(found):
            found += await self._async_find(turn, f"{thread.last.said} {query}", STATED)
        composed = self._prompting.compose(turn, found, list(thread.earlier))
        turn.provenance.recalled += composed.memories
        return composed

    async def _async_recall(
        self, turn: Turn, thread: Thread, query: str
    ) -> list[Memory]:
        if turn.progress.reading.mode is Mode.COMMAND:
            return await self._async_find(turn, query, (Bank.FACTS, Bank.PREFERENCES))
        # Apart, or a question that was asked ten times would crowd out its answer.
        stated = await self._async_find(turn, query, STATED)
        shown = {*thread.logged, *(e.sources[0] for e in thread.earlier if e.sources)}
        talk = {
            memory.text.casefold(): memory
            for memory in await self._async_find(turn, query, _TALK)
            if memory.id not in shown
        }
        talk.pop(query.casefold(), None)
        said = list(talk.values())
        return [*stated[:3], *said[:2], *stated[3:], *said[2:]]

    async def _async_find(
        self, turn: Turn, query: str, banks: tuple[Bank, ...]
    ) -> list[Memory]:
        limit = max(8, self._budget // 120)
        matches = await self._search.async_search(
            query, turn.audience, limit=limit, banks=banks, include_faded=False
        )
        return [match.memory for match in matches]


def _leans_on_last(turn: Turn) -> bool:
    is_short = len(turn.text) < _FOLLOW_UP
    return is_short and turn.words.find("learning.follow_up", turn.text) is not None


def _any_stated(memories: list[Memory]) -> bool:
    return any(memory.bank in STATED for memory in memories)
