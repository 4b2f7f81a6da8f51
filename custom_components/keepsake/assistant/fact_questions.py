"""Answers plain questions from the facts, with no model."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from lru import LRU

from ..compat.conversation import async_try_sentence_triggers
from ..home.people import People
from ..home.pipelines import own_agents
from ..language.words import Words
from ..memory.facts.answering import Fit, closest, find_fits
from ..memory.facts.asking import MAX_LENGTH, FactQuestion, read_question
from ..memory.facts.dating import say_date
from ..memory.facts.lexicon import lexicon_for
from ..memory.facts.outline import outline
from ..memory.memories import Memories
from ..memory.records import Bank, Memory
from ..models.search import Search
from .house_questions import async_is_about_the_house, async_is_exact_intent
from .paraphrased import async_paraphrased_answer
from .speaker_label import ask_who
from .storing import quoted
from .turn import Reply, Turn

ROUTE = "sentence"
_FACTS = (Bank.FACTS, Bank.PREFERENCES)
_CLOSE = 0.7
_MAX_COMPARED = 3
_MAX_CONVERSATIONS = 200
_IN_MIND_FOR = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class _Subject:
    """The memory that "it" stands for."""

    memory_id: str
    when: datetime


class FactQuestions:
    """With a model, it only tells how things were before, which no prompt holds."""

    def __init__(
        self,
        hass: HomeAssistant,
        people: People,
        memories: Memories,
        search: Search,
        fallback_agent: str | None,
    ) -> None:
        self._hass = hass
        self._people = people
        self._memories = memories
        self._search = search
        self._fallback = fallback_agent
        self._subjects: LRU[str, _Subject] = LRU(_MAX_CONVERSATIONS)

    async def async_step(self, turn: Turn) -> Reply | None:
        """Answer before Home Assistant's own agent can guess at a device."""
        if not (question := await self._async_read(turn, turn.speaker.name)):
            return None
        if turn.progress.agent_id != conversation.HOME_ASSISTANT_AGENT:
            return await self._async_earlier(turn, question)
        hass = self._hass
        said = await async_try_sentence_triggers(hass, turn.input, turn.chat_log)
        if said is not None:
            return Reply(said, "trigger")
        if await async_is_exact_intent(hass, turn, question):
            return None
        if reply := await self._async_answer(turn, question):
            return reply
        if await async_is_about_the_house(hass, turn.words, question):
            return None
        if self._fallback and self._fallback not in own_agents(hass):
            turn.progress.agent_id = self._fallback
            return None
        return _unknown(turn)

    async def async_without_model(self, turn: Turn) -> Reply | None:
        """Answer in place of a model that is down, if a fact does."""
        question = await self._async_read(turn, turn.speaker.name)
        return await self._async_answer(turn, question) if question else None

    def note(self, turn: Turn, _reply: Reply) -> None:
        """Keep track of what "it" would mean in the next turn."""
        for memory in turn.provenance.recalled:
            if memory.bank in _FACTS:
                subject = _Subject(memory.id, dt_util.utcnow())
                self._subjects[turn.conversation_id] = subject
                return

    async def _async_read(self, turn: Turn, speaker: str | None) -> FactQuestion | None:
        if len(turn.text) > MAX_LENGTH:
            return None
        return await self._hass.async_add_executor_job(
            lambda: read_question(lexicon_for(turn.words), turn.text, speaker)
        )

    async def _async_answer(self, turn: Turn, question: FactQuestion) -> Reply | None:
        if question.is_about_earlier:
            return await self._async_earlier(turn, question)
        if turn.speaker.name is None and question.said.having("own"):
            return self._ask_who(turn)
        return await self._async_current(turn, question, turn)

    def _ask_who(self, turn: Turn) -> Reply | None:
        if turn.audience.guests or turn.nested:
            return None

        async def named(answer: Turn, name: str) -> Reply:
            # The name only picks among what this audience may hear anyway.
            question = await self._async_read(turn, name)
            found = question and await self._async_current(turn, question, answer)
            return found or _unknown(answer)

        return ask_who(turn, self._people, named)

    async def _async_current(
        self, turn: Turn, question: FactQuestion, answered_in: Turn
    ) -> Reply | None:
        now = dt_util.now()
        fits = await self._async_fits(answered_in, question, now)
        sure = [fit for fit in fits if not fit.needs_meaning]
        found = closest(
            sure or await self._async_close(turn.text, fits),
            latest=bool(question.said.having("latest")),
        )
        if not (sure or found):
            found = await async_paraphrased_answer(
                self._search, answered_in, question, now
            )
        if not found:
            return None
        answered_in.provenance.recalled += found
        lines = await self._async_quote(turn.words, found)
        said = turn.words.say("fact_replies.answer", facts=turn.words.join(lines))
        return Reply(said, ROUTE)

    async def _async_close(self, text: str, fits: list[Fit]) -> list[Fit]:
        if not 0 < len(fits) <= _MAX_COMPARED:
            return []
        texts = [fit.memory.text for fit in fits]
        cosines = await self._search.async_similarities(text, texts) or ()
        return [f for f, cosine in zip(fits, cosines, strict=False) if cosine >= _CLOSE]

    async def _async_fits(
        self, turn: Turn, question: FactQuestion, now: datetime | None
    ) -> list[Fit]:
        """Look among the facts that hold `now`, or else among the replaced ones."""
        await self._memories.loaded.wait()
        facts = (
            memory
            for memory in self._memories.snapshot(turn.audience, _FACTS)
            if (memory.is_current(now) if now else memory.replaced_by)
        )
        return await self._hass.async_add_executor_job(
            lambda: find_fits(lexicon_for(turn.words), question, facts)
        )

    async def _async_earlier(self, turn: Turn, question: FactQuestion) -> Reply | None:
        if not question.is_about_earlier:
            return None
        if question.needed:
            fits = await self._async_fits(turn, question, None)
            ids = {fit.memory.id for fit in fits}
            # Of one thing's versions, the latest is meant.
            found = closest(
                [
                    f
                    for f in fits
                    if f.memory.replaced_by not in ids and not f.needs_meaning
                ]
            )
        else:
            found = self._before_subject(turn)
        old = found[0] if len(found) == 1 else None
        new = old and self._memories.get(old.replaced_by or "", turn.audience)
        if not old or not new:
            return None
        turn.provenance.recalled.append(old)
        words = turn.words
        since, until = (dt_util.as_local(m.when).date() for m in (old, new))
        (text,) = await self._async_quote(words, [old])
        said = words.say(
            "fact_replies.earlier"
            if since != until
            else "fact_replies.earlier_that_day",
            text=text,
            since=say_date(words, since),
            until=say_date(words, until),
        )
        return Reply(said, ROUTE)

    def _before_subject(self, turn: Turn) -> list[Memory]:
        subject = self._subjects.get(turn.conversation_id)
        if subject is None or dt_util.utcnow() - subject.when > _IN_MIND_FOR:
            return []
        later = self._memories.get(subject.memory_id, turn.audience)
        old = later and self._memories.get(later.replaces or "", turn.audience)
        return [old] if old else []

    async def _async_quote(self, words: Words, found: list[Memory]) -> list[str]:
        quote = partial(_with_speaker, words)
        return await self._hass.async_add_executor_job(lambda: list(map(quote, found)))


def _with_speaker(words: Words, memory: Memory) -> str:
    """Say whose "I" it is. Portuguese leaves the word out, so a doubt names them."""
    said, text = outline(lexicon_for(words), memory.text), quoted(words, memory)
    opens_with_verb = any(
        word.has("verb", "weak", "holding", "keeping", "negation")
        for word in said.words[:1]
    )
    if memory.speaker and (said.having("self", "own") or opens_with_verb):
        return words.say("memory.said_by", text=text, name=memory.speaker)
    return text


def _unknown(turn: Turn) -> Reply:
    key = "guests" if turn.audience.guests else "unknown"
    return Reply(turn.words.say(f"fact_replies.{key}"), ROUTE)
