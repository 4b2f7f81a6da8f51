"""Chooses the memories that a model is shown in a turn."""

from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary

from ..home.people import Channel, Speaker
from ..language.mode import Mode
from ..memory.records import Bank, Memory
from ..memory.vital import FACT_BANKS
from ..models.context_window import PromptBudget
from ..models.search import Search
from .fact_use import find_use
from .prompting import FoundMemories, Prompt, Prompting, compose
from .standing_facts import Standing, StandingFacts
from .threads import Thread
from .turn import STATED, Reply, Turn

_TALK = (Bank.HISTORY, Bank.SESSIONS, Bank.EMOTIONS)
_FOLLOW_UP = 60
"""A turn this short may lean on the one before for its subject."""
_BEST = 8
_NEARBY = 80
# At nought, a search would take its query literally.
_ANY_RELEVANCE = 1e-9


@dataclass(frozen=True, slots=True)
class PromptFit:
    """How the household's prompt fits an agent."""

    budget: int
    rules_left_out: int
    vital_left_out: int


class Recalling:
    """Puts the standing facts and a turn's search together in a prompt."""

    def __init__(
        self,
        search: Search,
        prompting: Prompting,
        standing: StandingFacts,
        budget: PromptBudget,
    ) -> None:
        self._search = search
        self._prompting = prompting
        self._standing = standing
        self._budget = budget
        self._at_hand = WeakKeyDictionary[Turn, list[Memory]]()

    async def async_compose(self, turn: Turn, thread: Thread) -> Prompt:
        """Make the prompt, and note in the turn what its reply may draw on."""
        budget = await self._budget.async_for(turn.progress.agent_id)
        query, name = turn.record.said, turn.speaker.name
        best = await self._async_recall(turn, thread, query)
        if thread.last and _leans_on_last(turn) and not _any_stated(best):
            query = f"{thread.last.said} {query}"
            best += await self._async_find(turn, query, STATED)
        frame = self._prompting.frame(turn.speaker, budget)
        standing = await self._standing.async_for(
            turn.audience, name, frame.fact_tokens
        )
        found = FoundMemories(best, await self._async_nearby(turn, query, standing))
        composed = compose(turn, frame, standing, found, list(thread.earlier))
        turn.provenance.recalled += composed.memories
        turn.provenance.at_hand[:] = (standing.lines, composed.nearby)
        nearby = (memory for memory in found.nearby if memory.id in composed.nearby)
        self._at_hand[turn] = [*standing.memories, *nearby]
        return composed

    async def async_note_use(self, turn: Turn, reply: Reply) -> None:
        """Add the facts that a reply drew on without a search to its sources."""
        facts = self._at_hand.pop(turn, None)
        if not facts or not turn.draft.prompt:
            return
        arguments = " ".join(
            str(value)
            for use in turn.tool_uses()
            for value in use.call.tool_args.values()
        )
        use = await turn.chat_log.hass.async_add_executor_job(
            partial(find_use, facts, turn.words, turn.text, reply.text, arguments)
        )
        recalled = {memory.id for memory in turn.provenance.recalled}
        turn.provenance.recalled += (m for m in use.clear if m.id not in recalled)
        turn.provenance.echoed = tuple(memory.id for memory in use.possible)

    async def async_fit(self, agent_id: str) -> PromptFit:
        """Tell what an agent's prompts have no room for."""
        budget, anyone = (
            await self._budget.async_for(agent_id),
            Speaker(channel=Channel.ACTION),
        )
        tokens = self._prompting.frame(anyone, budget).fact_tokens
        standing = await self._standing.async_for(anyone.audience, None, tokens)
        return PromptFit(
            budget, self._prompting.left_out(budget), standing.vital_left_out
        )

    async def _async_nearby(
        self, turn: Turn, query: str, standing: Standing
    ) -> list[Memory]:
        if not standing.nearby_tokens:
            return []
        matches = await self._search.async_search(
            query,
            turn.audience,
            limit=_NEARBY,
            banks=FACT_BANKS,
            min_relevance=_ANY_RELEVANCE,
            include_faded=False,
        )
        return [match.memory for match in matches]

    async def _async_recall(
        self, turn: Turn, thread: Thread, query: str
    ) -> list[Memory]:
        if turn.progress.reading.mode is Mode.COMMAND:
            return await self._async_find(turn, query, FACT_BANKS)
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
        matches = await self._search.async_search(
            query, turn.audience, limit=_BEST, banks=banks, include_faded=False
        )
        return [match.memory for match in matches]


def _leans_on_last(turn: Turn) -> bool:
    is_short = len(turn.text) < _FOLLOW_UP
    return is_short and turn.words.find("learning.follow_up", turn.text) is not None


def _any_stated(memories: list[Memory]) -> bool:
    return any(memory.bank in STATED for memory in memories)
