"""Takes in "I moved the tent to the loft", said with no "remember"."""

import asyncio
from dataclasses import dataclass, replace
from itertools import pairwise

from homeassistant.components import conversation

from ..compat.conversation import async_try_sentence_triggers
from ..errors import RefusedError
from ..memory.facts.lexicon import lexicon_for
from ..memory.facts.outline import VERBS, outline
from ..memory.records import Bank, Memory
from ..memory.sensitivity import asks_for_secrecy, may_be_private, sounds_private
from .house_questions import async_is_exact_intent
from .outdated import Outdated, Unsettled, may_replace
from .storing import Storing, quoted
from .turn import Question, Reply, Turn

_MAX_LENGTH = 160


@dataclass(frozen=True, slots=True)
class _Change:
    """A draft, owned as the memory is that it may replace."""

    new: Memory
    old: Memory
    is_clear: bool


@dataclass(frozen=True, slots=True)
class _Telling:
    """How a turn is worded."""

    is_secret: bool
    is_plain: bool
    """It can't be an order, and isn't the speaker's own news."""


@dataclass(frozen=True, slots=True)
class _Told:
    """A statement that hasn't been compared with the facts yet."""

    draft: Memory
    telling: _Telling


class FactChanges:
    """A statement that changes no known fact is left to the agent."""

    def __init__(self, storing: Storing) -> None:
        self._storing = storing
        self._doubtful: dict[str, _Told | _Change | Unsettled] = {}

    async def async_step(self, turn: Turn) -> Reply | None:
        """Replace what has clearly changed. A doubt waits until a model has replied."""
        if not (told := await self._async_read(turn)):
            return None
        has_model = turn.progress.agent_id != conversation.HOME_ASSISTANT_AGENT
        if has_model and not (
            told.telling.is_plain
            and await asyncio.to_thread(may_replace, turn.words, told.draft)
        ):
            # It can lead to a question at most, so the model needn't wait for it.
            self._doubtful = {turn.id: told}
            return None
        found = await self._async_compare(turn, told)
        if has_model and isinstance(found, Unsettled):
            self._doubtful = {turn.id: found}
            return None
        if not (change := await self._async_settled(found)):
            return None
        if not has_model:
            hass = turn.chat_log.hass
            said = await async_try_sentence_triggers(hass, turn.input, turn.chat_log)
            if said is not None:
                return Reply(said, "trigger")
            if await async_is_exact_intent(hass, turn):
                return None
        if change.is_clear:
            return await self._storing.async_replace(turn, change.old, change.new)
        if has_model:
            self._doubtful = {turn.id: change}
            return None
        return self._ask(turn, change)

    async def async_afterthought(self, turn: Turn, reply: Reply) -> None:
        """Ask, unless the model has dealt with it or has a question of its own."""
        found = self._doubtful.pop(turn.id, None)
        is_asking = reply.continues or any(r.question for r in turn.draft.remarks)
        if not found or is_asking or turn.tool_uses() or not turn.record.logged:
            return
        if isinstance(found, _Told):
            found = await self._async_compare(turn, found)
        change = await self._async_settled(found)
        # It may have been forgotten while the model answered.
        if change and self._storing.memories.find(change.old.id):
            turn.draft.remarks.append(self._ask(turn, change))

    async def _async_settled(self, found: _Change | Unsettled | None) -> _Change | None:
        if not isinstance(found, Unsettled):
            return found
        outdated = await self._storing.finder.async_settle(found)
        return _change(found.new, outdated, is_plain=False)

    async def _async_read(self, turn: Turn) -> _Told | None:
        record, speaker = turn.record, turn.speaker
        if (
            len(turn.text) > _MAX_LENGTH
            or turn.nested
            or not (turn.by_person or speaker.user_id)
            or not record.logged
            or record.off_record
            or record.said != turn.text
            or not (telling := await asyncio.to_thread(_read, turn))
        ):
            return None
        draft = self._storing.memories.draft(
            turn.text,
            Bank.FACTS,
            speaker.channel.value,
            speaker=speaker.name,
            derived_from=(turn.id,),
        )
        try:
            return _Told(await self._storing.remembering.prepare(draft), telling)
        except RefusedError:
            return None

    async def _async_compare(
        self, turn: Turn, told: _Told
    ) -> _Change | Unsettled | None:
        draft, telling = told.draft, told.telling
        owners = turn.audience.owners - ({None} if telling.is_secret else set())
        finder = self._storing.finder
        found = await finder.async_compare(turn, draft, owners, in_passing=True)
        if isinstance(found, Unsettled):
            return found
        return _change(draft, found, is_plain=telling.is_plain)

    def _ask(self, turn: Turn, change: _Change) -> Reply:
        async def on_yes(answer: Turn) -> Reply:
            return await self._storing.async_replace(answer, change.old, change.new)

        turn.provenance.recalled.append(change.old)
        words, owner = turn.words, "private" if change.old.person else "household"
        asked = words.say(
            f"fact_replies.changed.{owner}", old=quoted(words, change.old)
        )
        return Reply(asked, "sentence", Question(on_yes, needs_person=turn.by_person))


def _change(
    draft: Memory, outdated: Outdated | None, *, is_plain: bool
) -> _Change | None:
    if outdated is None or not outdated.is_likely:
        return None
    old = outdated.memory
    new = replace(draft, person=old.person, bank=old.bank)
    return _Change(new, old, outdated.is_clear and is_plain)


def _read(turn: Turn) -> _Telling | None:
    """Return None for a question, an order, a plan or a supposition."""
    words, text = turn.words, turn.text
    said = outline(lexicon_for(words), text, turn.speaker.name)
    if (
        not said.phrases
        or "?" in text.replace("？", "?")
        or said.having("unreal")
        or any(a.has("negation") and b.has("changed") for a, b in pairwise(said.words))
        or words.find("learning.patterns.asking", text)
        or words.find("learning.patterns.supposing", text)
        or words.find("memory.patterns.second_request", text)
        or words.find("learning.patterns.imperative", text)
    ):
        return None
    is_private = turn.record.confided or sounds_private(words, text, turn.speaker.name)
    is_bare = said.words[0].has(*VERBS) and not said.words[0].has("changed", "fetched")
    is_sure = not is_bare and not said.having("passing", "hedge")
    return _Telling(
        turn.record.confided
        or asks_for_secrecy(words, text)
        or (is_private and not turn.audience.person),
        is_sure and not is_private and not may_be_private(words, text),
    )
