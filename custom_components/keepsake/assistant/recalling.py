"""Chooses the memories that a model is shown in a turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary, WeakSet

from ..home.people import Channel, Speaker
from ..language.mode import Mode
from ..memory.records import Bank, Memory
from ..memory.vital import FACT_BANKS
from ..models.context_window import PromptBudget
from ..models.search import Search
from ..recall.index import DEFAULT_RELEVANCE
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
        self._not_encoded = WeakSet[Turn]()

    async def async_compose(self, turn: Turn, thread: Thread) -> Prompt:
        """Make the prompt, and note in the turn what its reply may draw on."""
        budget = await self._budget.async_for(turn.progress.agent_id)
        frame = self._prompting.frame(turn.speaker, budget)
        standing = await self._standing.async_for(
            turn.audience, turn.speaker.name, frame.fact_tokens
        )
        found = await self._async_recall(turn, thread, standing)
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
        used = use.clear
        if use.maybe_given and turn in self._not_encoded:
            # Only meaning can tell now, and a fact's value must not become a rule's.
            matches = await self._search.async_search(
                turn.record.said, turn.audience, limit=_BEST, banks=FACT_BANKS
            )
            used += (m.memory for m in matches if m.memory in use.maybe_given)
        recalled = {memory.id for memory in turn.provenance.recalled}
        turn.provenance.recalled += (m for m in used if m.id not in recalled)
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

    async def _async_recall(
        self, turn: Turn, thread: Thread, standing: Standing
    ) -> FoundMemories:
        query = turn.record.said
        if turn.progress.reading.mode is Mode.COMMAND:
            if standing.is_complete:
                # Whatever it could find by meaning is in the prompt already.
                self._not_encoded.add(turn)
            found = await self._async_stated(
                turn, query, FACT_BANKS, standing, by_meaning=not standing.is_complete
            )
        else:
            # Apart, or a question that was asked ten times would crowd out its answer.
            found = await self._async_stated(turn, query, STATED, standing)
            stated, said = found.best, await self._async_talk(turn, thread)
            best = [*stated[:3], *said[:2], *stated[3:], *said[2:]]
            found = FoundMemories(best, found.nearby)
        if thread.last and _leans_on_last(turn) and not _any_stated(found.best):
            query = f"{thread.last.said} {query}"
            more = await self._async_stated(turn, query, STATED, standing)
            return FoundMemories([*found.best, *more.best], more.nearby)
        return found

    async def _async_stated(
        self,
        turn: Turn,
        query: str,
        banks: tuple[Bank, ...],
        standing: Standing,
        *,
        by_meaning: bool = True,
    ) -> FoundMemories:
        """Find the best in one search and, if there is room, the nearest facts."""
        has_room = bool(standing.nearby_tokens)
        matches = await self._search.async_search(
            query,
            turn.audience,
            limit=_NEARBY if has_room else _BEST,
            banks=banks,
            min_relevance=_ANY_RELEVANCE if has_room else None,
            include_faded=False,
            by_meaning=by_meaning,
        )
        return FoundMemories(
            [m.memory for m in matches[:_BEST] if m.score >= DEFAULT_RELEVANCE],
            [m.memory for m in matches if has_room and m.memory.bank in FACT_BANKS],
        )

    async def _async_talk(self, turn: Turn, thread: Thread) -> list[Memory]:
        query = turn.record.said
        matches = await self._search.async_search(
            query, turn.audience, limit=_BEST, banks=_TALK, include_faded=False
        )
        shown = {*thread.logged, *(e.sources[0] for e in thread.earlier if e.sources)}
        talk = {
            match.memory.text.casefold(): match.memory
            for match in matches
            if match.memory.id not in shown
        }
        talk.pop(query.casefold(), None)
        return list(talk.values())


def _leans_on_last(turn: Turn) -> bool:
    is_short = len(turn.text) < _FOLLOW_UP
    return is_short and turn.words.find("learning.follow_up", turn.text) is not None


def _any_stated(memories: Sequence[Memory]) -> bool:
    return any(memory.bank in STATED for memory in memories)
